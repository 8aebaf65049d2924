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
    # The longest single run starts first.
    - { name: objectives, type: game_objectives, params: { film: true } }
    - { name: scenarios, type: game_scenarios }
    - { name: layout, type: game_layout, params: { pictured: true } }
    - { name: exploration, type: game_explore }
    - { name: visual, type: game_visual }
