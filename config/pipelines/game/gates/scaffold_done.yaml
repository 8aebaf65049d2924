gate:
  name: scaffold_done
  reads:
    - design/design.yaml
    - contracts/interactions.yaml
    - contracts/objectives.yaml
    - contracts/layout.yaml
    - src/frame/**
  checks:
    - { name: contracts, type: game_contracts, priority: P0, params: { gaps: true } }
    - { name: scenarios kept, type: game_scenarios_kept, at_acceptance: true }
    # After a change, the scenes are still the old ones. Their own gates follow.
    - name: types
      type: game_types
      priority: P0
      params: { except: [src/scenes/**, src/game/**, src/presentation/**] }
    - { name: boot, type: game_boots, priority: P0, params: { empty_frame: true } }
    - { name: scenarios fail on the empty frame, type: game_scenarios_fail, at_acceptance: true }
    # A warning, as a scenario may ask for code that is yet to change.
    - { name: altered scenarios, type: game_scenarios_altered, priority: P2, at_acceptance: true }
