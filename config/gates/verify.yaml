# What `gatecrew verify` runs. A check whose contract the game does not have is skipped.
gate:
  name: verify
  include: [dist/**, build/**]
  checks:
    - { name: contracts, type: game_contracts }
    - { name: boot, type: game_boots }
    - { name: scenarios, type: game_scenarios, needs: [boot] }
    - { name: explore, type: game_explore, needs: [boot] }
    - { name: layout, type: game_layout, params: { pictured: true }, needs: [boot] }
    - { name: objectives, type: game_objectives, needs: [boot] }
    - { name: visual, type: game_visual, needs: [boot] }
    - { name: mockups, type: game_mockups, needs: [visual], optional: true }
