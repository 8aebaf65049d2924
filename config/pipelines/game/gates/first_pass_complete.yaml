gate:
  name: first_pass_complete
  reads: [index.html, src/**, assets/**, levels/**, contracts/**, playtest/**]
  checks:
    - { name: performance, type: game_performance }
    # The critic is shown its frames. A build that is too slow is not filmed.
    - { name: video, type: game_video, needs: [performance] }
