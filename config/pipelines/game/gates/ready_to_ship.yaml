gate:
  name: ready_to_ship
  reads: [index.html, src/**, assets/**, levels/**, design/**, contracts/**, critique/**]
  checks:
    - { name: critic, type: game_critic_passes, priority: P0 }
    # The slowest check of all, so only the build that ships is filmed.
    - { name: video, type: game_video }
