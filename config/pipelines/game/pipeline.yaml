# From a brief to a Phaser game that has been played to a win. docs/making-games.md explains it.
name: game
description: Makes a Phaser game from a brief, with art and sound, and plays it to a win.
workspace: new
template: template
request_file: brief.md
takes_changes: true
max_rounds: 2
repair_rounds: 2
max_blocks: 6
on_question: assume
next:
  Play it: gatecrew play {{dir}}

agents:
  design:
    prompt: prompts/design.md
    owns: [design/**]
    tools: [genre_notes, preview_mockups]
  level-design:
    prompt: prompts/level-design.md
    owns: [levels/**]
    tools: [genre_notes, preview_mockups, preview_level]
  scaffold:
    prompt: prompts/contractor.md
    owns: [contracts/**, src/frame/**]
    tools: [play_game]
    concurrency: 2
  implement:
    prompt:
      [prompts/implement.md, prompts/frame.md, prompts/meeting-contracts.md, prompts/playing.md]
    owns: [src/scenes/**, src/game/**]
    tools: [play_game, run_bot, preview_art, preview_mockups, phaser_manual, genre_notes]
  assets:
    prompt: prompts/assets.md
    owns: [assets/source/**]
    tools: [preview_art, preview_mockups, generate_image]
    concurrency: 4
  asset-integration:
    prompt: [prompts/asset-integration.md, prompts/playing.md]
    owns: [src/presentation/**]
    tools: [play_game, preview_art]
  verify:
    prompt: [prompts/verify.md, ../../../docs/bots.md, prompts/playing.md]
    owns: [playtest/**]
    tools: [run_bot, play_game]
  critic:
    prompt: [prompts/critic.md, prompts/playing.md]
    owns: [critique/**]
    hidden: [index.html, src/**, assets/source/**, "dist/game.js*", game.zip]
    tools: [read_reports, play_game, run_bot]

tasks:
  design:
    agent: design
    goal: "Design the game that this brief asks for:\n\n{{request}}"
    reads: [brief.md]
    outputs: [design/design.yaml, design/mockups/*.svg]
    gate: design_done

  level-design:
    agent: level-design
    goal: Make every level that the design lists, as levels/<key>.json, and their schema.
    when: { file: design/design.yaml, at: levels }
    needs: [design]
    reads: [{ file: design/design.yaml, at: [levels, size] }]
    see: [brief.md]
    outputs: [levels/schema.json]
    gate: levels_done

  asset-plan:
    agent: scaffold
    goal: Write the asset plan, and only that.
    prompt: prompts/asset-plan.md
    needs: [design]
    reads: [{ file: design/design.yaml, at: [assets, size, style] }]
    see: [design/mockups/*.svg]
    writes: [contracts/assets.yaml]
    outputs: [contracts/assets.yaml]
    gate: plan_done

  scaffold:
    agent: scaffold
    goal: Set up the frame, and write the scenarios, objectives and layout.
    prompt: [prompts/scaffold.md, prompts/frame.md, ../../../docs/contracts.md]
    needs: [design, level-design]
    reads:
      - file: design/design.yaml
        at: [title, language, size, requirements, rules, controls, scenes, goals]
      - { file: design/design.yaml, at: [style.fonts, style.finish, style.palette] }
    see: [brief.md, design/mockups/*.svg, src/frame/settings.ts, src/frame/state.ts, levels/**]
    writes:
      - contracts/interactions.yaml
      - contracts/objectives.yaml
      - contracts/layout.yaml
      - src/frame/**
    outputs: [contracts/interactions.yaml, contracts/objectives.yaml, contracts/layout.yaml]
    gate: scaffold_done

  catalog:
    step: game_catalog
    needs: [asset-plan]
    outputs: [src/generated/catalog.ts]

  assets:
    agent: assets
    goal: Make the assets of the batch "{{item.key}}".
    prompt:
      - { file: prompts/art.md, when: item.images }
      - { file: prompts/sound.md, when: item.sounds }
    each: { file: contracts/assets.yaml, at: batches, key: key }
    needs: [asset-plan]
    reads: []
    see: [design/design.yaml]
    writes: ["assets/source/{{item.key}}/**"]
    gate: batch_done

  manifest:
    step: game_merge_assets
    needs: [assets, catalog]
    reads: [contracts/assets.yaml, assets/source/**, assets/supplied/**]
    outputs: [assets/manifest.json, assets/built/**]

  implement:
    agent: implement
    goal: Build the scene {{item.key}}, whole.
    each: { file: design/design.yaml, at: scenes, key: key, serial: true }
    needs: [scaffold, catalog]
    reads: []
    see:
      - brief.md
      - design/design.yaml
      - contracts/*.yaml
      - src/frame/settings.ts
      - src/frame/state.ts
      - src/game/**
      - levels/**
    outputs: ["src/scenes/{{item.key}}.ts"]
    gate: scene_done

  scene-list:
    step: game_scene_list
    needs: [implement]
    reads: [{ file: design/design.yaml, at: [scenes] }, src/scenes/*.ts]
    outputs: [src/generated/scenes.ts]

  asset-integration:
    agent: asset-integration
    goal: Make the art and sound sit well in the game.
    needs: [scene-list, manifest]
    reads: []
    see:
      - design/design.yaml
      - contracts/*.yaml
      - src/presentation/**
      - src/scenes/**
      - src/game/**
    outputs: [src/presentation/*.ts]
    gate: integration_done

  polish:
    agent: implement
    goal: >-
      Do the polish round. Every scene is built and the real art is in. If "What must change" below
      names findings, do those alone.
    needs: [asset-integration]
    history: needs
    # No scenario need notice that a number of the design has changed, so this task must.
    reads: [{ file: design/design.yaml, at: [rules, controls, feel, goals] }]
    see:
      - brief.md
      - design/design.yaml
      - contracts/*.yaml
      - src/frame/settings.ts
      - src/frame/state.ts
      - src/scenes/**
      - src/game/**
      - src/presentation/**
      - levels/**
    gate: polish_done

  fonts:
    step: game_fonts
    needs: [polish]
    reads:
      - { file: design/design.yaml, at: [language, style.fonts] }
      - src/**
      - "!src/generated/**"
      - levels/**
    writes: [src/generated/fonts.ts, assets/fonts/extra/**]
    outputs: [src/generated/fonts.ts]

  verify:
    agent: verify
    goal: Write the bot that reaches every objective.
    # The bot is proved on the polished game, and iteration_ready then has that proof already.
    needs: [fonts]
    reads: []
    see:
      - design/design.yaml
      - contracts/objectives.yaml
      - contracts/interactions.yaml
      - src/frame/state.ts
      - src/scenes/**
      - src/game/**
      - levels/**
    outputs: [playtest/bot.js]
    gate: bot_done

  iteration_ready:
    needs: [level-design, polish, fonts, verify]
    gate: iteration_ready

  first_pass_complete:
    needs: [iteration_ready]
    gate: first_pass_complete

  ship:
    step: game_ship
    needs: [iteration_ready]
    reads: [index.html, src/**, assets/**, levels/**, design/design.yaml, contracts/assets.yaml]
    # Git ignores these, so only what is named as an output is kept.
    outputs: [dist/**, game.zip]
    # `npm run build` writes there too.
    derived: true

  critic:
    agent: critic
    goal: Play the game and judge it.
    needs: [ship, iteration_ready, first_pass_complete]
    # build.json stands for the game's own files. The rest is what the game is judged against.
    reads: [dist/build.json, contracts/*.yaml, design/mockups/*.svg]
    history: since
    see: [brief.md, design/design.yaml]
    outputs: [critique/critique.yaml]
    gate: critique_done

  ready_to_ship:
    needs: [critic, first_pass_complete]
    gate: ready_to_ship
    # A new game that is passed at first sight is still made better once.
    polish: { rounds: 1, task: polish }

# A task's gate reads only the task's own files, so that later work does not make it run again.
# The checkpoints, in gates/, read the whole game.
gates:
  design_done:
    reads: [brief.md, design/**]
    checks: [{ name: design, type: game_design }]
  levels_done:
    reads: [design/design.yaml, levels/**]
    checks: [{ name: levels, type: game_levels }]
  plan_done:
    reads: [design/design.yaml, contracts/assets.yaml]
    checks: [{ name: asset plan, type: game_asset_plan }]
  scaffold_done: gates/scaffold_done.yaml
  batch_done:
    reads: ["assets/source/{{item.key}}/**"]
    checks: [{ name: assets, type: game_asset_batch, params: { batch: "{{item.key}}" } }]
  scene_done:
    reads: ["src/scenes/{{item.key}}.ts"]
    checks:
      - { name: types, type: game_types, priority: P0, params: { except: [src/presentation/**] } }
      - { name: glyphs, type: game_glyphs, at_acceptance: true }
      - { name: assets used, type: game_assets_used, params: { scene: "{{item.key}}" } }
      - name: scenarios
        type: game_scenarios
        at_acceptance: true
        params: { due: "{{item.key}}", controls: false }
      - { name: layout, type: game_layout, at_acceptance: true, params: { due: "{{item.key}}" } }
  integration_done:
    reads: [src/presentation/**]
    checks:
      - { name: types, type: game_types, priority: P0 }
      - { name: integrated, type: game_manifest, at_acceptance: true }
      - { name: boot, type: game_boots, at_acceptance: true }
  polish_done:
    reads: [src/scenes/**, src/game/**]
    checks:
      - { name: types, type: game_types, priority: P0 }
      - { name: glyphs, type: game_glyphs }
      - { name: assets used, type: game_assets_used }
      - { name: scenarios, type: game_scenarios, at_acceptance: true, params: { controls: false } }
      - { name: layout, type: game_layout, at_acceptance: true, params: { pictured: true } }
  bot_done:
    reads: [playtest/**]
    checks:
      - { name: objectives, type: game_objectives, params: { film: true } }
      # The win keeps one tab busy. These warn of a game at fault, and iteration_ready reuses their runs.
      - { name: exploration, type: game_explore, priority: P2, at_acceptance: true }
      - { name: scenarios, type: game_scenarios, priority: P2, at_acceptance: true }
  iteration_ready: gates/iteration_ready.yaml
  first_pass_complete: gates/first_pass_complete.yaml
  critique_done:
    reads: [critique/**]
    checks: [{ name: critique, type: game_critique }]
  ready_to_ship: gates/ready_to_ship.yaml
