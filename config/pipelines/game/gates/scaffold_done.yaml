gate:
  name: scaffold_done
  reads:
    - design/design.yaml
    - contracts/interactions.yaml
    - contracts/objectives.yaml
    - contracts/layout.yaml
    - src/frame/**
  checks:
    - { name: contracts, type: game_contracts, priority: P0 }
    - { name: types, type: game_types, priority: P0 }
    - { name: boot, type: game_boots, priority: P0 }
    - { name: scenarios fail on the empty frame, type: game_scenarios_fail, at_acceptance: true }
