gate:
  name: iteration_ready
  reads: [index.html, src/**, assets/**, levels/**, design/**, contracts/**, playtest/**]
  checks:
    - { name: contracts, type: game_contracts }
    - { name: no stand-ins, type: game_manifest }
    - { name: assets used, type: game_assets_used }
    - { name: glyphs, type: game_glyphs }
    - { name: types, type: game_types }
    - { name: boot, type: game_boots, priority: P0 }
    - { name: scenarios, type: game_scenarios }
    - { name: layout, type: game_layout, params: { pictured: true } }
    - { name: exploration, type: game_explore }
    # A bot that loses a game whose rules are broken is not to blame.
    - { name: objectives, type: game_objectives, params: { film: true }, needs: [scenarios] }
    - { name: visual, type: game_visual }
