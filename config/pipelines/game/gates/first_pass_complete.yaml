gate:
  name: first_pass_complete
  reads: [index.html, src/**, assets/**, levels/**, contracts/**, playtest/**]
  checks:
    - { name: performance, type: game_performance }
