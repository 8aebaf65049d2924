gate:
  name: ready_to_ship
  reads: [brief.md, index.html, src/**, assets/**, levels/**, design/**, contracts/**, critique/**]
  checks:
    - { name: critic, type: game_critic_passes }
