# What `gatecrew verify --full` runs: verify.yaml, with performance and video.
gate:
  name: full
  include: [dist/**, build/**]
  checks:
    - { name: contracts, type: game_contracts }
    - { name: boot, type: game_boots }
    - { name: scenarios, type: game_scenarios, needs: [boot] }
    - { name: explore, type: game_explore, needs: [boot] }
    - { name: layout, type: game_layout, params: { pictured: true }, needs: [boot] }
    - { name: objectives, type: game_objectives, params: { film: true }, needs: [boot] }
    - { name: visual, type: game_visual, needs: [boot] }
    - { name: mockups, type: game_mockups, needs: [visual], optional: true }
    - { name: performance, type: game_performance, needs: [boot] }
    - { name: video, type: game_video, needs: [boot] }
