# What the scenarios, the layout and the bot rely on. State is described in src/frame/state.ts.
#
# Title:  title-backdrop, lantern, lamplighter, drifter, titleText, goalText, controlsPanel, playButton, bestText.
#         `music` starts on the first click, tap or key, not before it.
# Play:   village, reticle, spark, dust, oil, window-light
#         lantern       keeps its name when its texture becomes lantern-out
#         lightPool     the lantern's glow, twice its radius wide
#         lamplighter   data: facing ("left" or "right", as drawn), dashing, stunned, safe (blinking after a stun)
#         drifter, zigzagger, armoured
#                       data: carrier. An armoured moth keeps its name as its texture changes
#         queen         data: enraged, fans (how many she has fired in the whole fight)
#         spawnRing     the pale ring before a spawn
#         diveLane, divePip   one divePip for each pip that is still lit
#         HUD           flame-icon, lightBar, lightText, waveText, mothsText, queenBar, scoreText, streakText,
#                       dash-icon, dashBar, hintText. A bar's data `value` is 0 to 1; dashBar is 1 when ready
#         touch         touch-stick, touch-dash
# Result: dawn-backdrop or title-backdrop, lantern (won) or lantern-out (lost), lamplighter, drifter, headingText,
#         detailText, scorePanel, scoreText, bestText, newBestText, retryButton, titleButton.
#
# - Flags in `data` are always true or false, never missing.
# - After-images, glows, shadows and death effects do not share the name of the thing that they belong to.
# - Whatever blinks keeps an alpha of 0.2 or more, so that it can still be seen from here.
# - Scenarios move the lamplighter, moths, sparks and orbs by setting x and y. Each carries on from where it is
#   put: a moth heads for the lantern from there, and a spark or an orb keeps its direction.

scenarios:
  - name: the title shows the name, goal, controls and best, and the first input starts the music
    covers: [R16, R23]
    steps:
      - until:
          scene: Title
          text:
            - The Last Lantern
            - Keep the lantern lit through three waves, then defeat the Moth Queen.
            - "WASD or arrows: move"
            - "Mouse: aim. Click: throw a spark"
            - "Space: dash. Esc or P: pause"
            - Collect oil to refill the lantern
            - "Best: 0"
          within: 2
      - expect:
          objects:
            title-backdrop: { texture: title-backdrop }
            lantern: { texture: lantern }
            lamplighter: { texture: lamplighter }
            drifter: { count: 3 }
            playButton: { visible: true, data: { enabled: true } }
      - click: { x: 520, y: 670 }
      - until: { scene: Title, sound: music, within: 1 }

  - name: Play and Enter start wave 1, and pausing freezes it
    covers: [R1, R16, R17]
    steps:
      - click: { name: playButton }
      - &freshRun
        until:
          scene: Play
          state: { wave: 1, phase: wave, light: 100, score: 0, streak: 0, spawned: 0, queenHealth: 100, outcome: none }
          text: [Wave 1 of 3, "Moths left: 14", Light 100, Score 0]
          objects:
            village: { texture: village }
            lantern: { texture: lantern, x: { min: 637, max: 643 }, y: { min: 377, max: 383 } }
            lamplighter: { texture: lamplighter, x: { min: 634, max: 646 }, y: { min: 474, max: 486 } }
            drifter: { count: 0 }
            zigzagger: { count: 0 }
            queen: { visible: false }
          within: 1
      - until: { text: WASD or arrows to move. Click to throw. Space to dash., within: 0.5 }
      - until: { state: { spawned: 1 }, within: 1.3 }
      - press: Space
      - wait: 0.3
      - press: Escape
      - &paused { until: { scene: Pause, state: { paused: true }, text: Paused, within: 0.3 } }
      - mark: true
      - wait: 2
      - expect:
          state: { spawned: 1, spawnIn: { changed: false } }
          objects: { drifter: { x: { changed: false } }, dashBar: { data: { value: { changed: false, max: 0.5 } } } }
      - press: Escape
      - &resumed { until: { scene: Play, state: { paused: false }, within: 0.3 } }
      - wait: 0.2
      - expect:
          state: { spawned: 1 }
          objects:
            drifter: { x: { changed_by: { min: 10, max: 30 } } }
            dashBar: { data: { value: { changed_by: { min: 0.1, max: 0.3 } } } }
      - press: KeyP
      - *paused
      - press: KeyP
      - *resumed
      - mark: true
      - press: KeyM
      - expect: { state: { muted: true } }
      - click: { name: muteButton }
      - click: { name: pauseButton }
      - *paused
      - expect: { state: { muted: false, thrown: { changed: false } } }
      - click: { name: resumeButton }
      - *resumed
      - set: { state: { score: 70, light: 60 } }
      - press: Escape
      - click: { name: quitButton }
      - until: { scene: Title, within: 1 }
      - wait: 0.3
      - press: Enter
      - *freshRun

  - name: each key moves the lamplighter, no faster diagonally, inside the square
    covers: [R2]
    given: { scene: Play, state: { spawnIn: 99 } }
    steps:
      - mark: true
      - hold: { key: KeyW, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -6, max: 6 } }, y: { changed_by: { min: -159, max: -121 } } } } }
      - mark: true
      - hold: { key: KeyA, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -159, max: -121 } }, y: { changed_by: { min: -6, max: 6 } } } } }
      - mark: true
      - hold: { key: KeyS, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -6, max: 6 } }, y: { changed_by: { min: 121, max: 159 } } } } }
      - mark: true
      - hold: { key: KeyD, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: 121, max: 159 } }, y: { changed_by: { min: -6, max: 6 } } } } }
      - mark: true
      - hold: { key: ArrowUp, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -6, max: 6 } }, y: { changed_by: { min: -159, max: -121 } } } } }
      - mark: true
      - hold: { key: ArrowLeft, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -159, max: -121 } }, y: { changed_by: { min: -6, max: 6 } } } } }
      - mark: true
      - hold: { key: ArrowDown, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -6, max: 6 } }, y: { changed_by: { min: 121, max: 159 } } } } }
      - mark: true
      - hold: { key: ArrowRight, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: 121, max: 159 } }, y: { changed_by: { min: -6, max: 6 } } } } }
      - mark: true
      - hold: { key: [KeyW, KeyD], seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: 85, max: 113 } }, y: { changed_by: { min: -113, max: -85 } } } } }
      - mark: true
      - hold: { key: [ArrowDown, ArrowLeft], seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -113, max: -85 } }, y: { changed_by: { min: 85, max: 113 } } } } }
      - set: { objects: { lamplighter: { x: 170, y: 120 } } }
      - hold: { key: [KeyA, KeyW], seconds: 0.6 }
      - expect: { objects: { lamplighter: { x: { min: 134, max: 146 }, y: { min: 84, max: 96 } } } }
      - wait: 0.15
      - set: { objects: { lamplighter: { x: 1110, y: 610 } } }
      - hold: { key: [KeyD, KeyS], seconds: 0.6 }
      - expect:
          state: { light: 100 }
          objects: { lamplighter: { x: { min: 1134, max: 1146 }, y: { min: 634, max: 646 } } }
          camera: { x: 0, y: 0 }

  - name: the mouse aims, a click throws one spark, and holding throws four a second
    covers: [R3, R4, R23]
    given: { scene: Play, state: { spawnIn: 99 } }
    steps:
      - hover: { x: 300, y: 250 }
      - expect:
          objects:
            reticle: { texture: reticle, x: { min: 295, max: 305 }, y: { min: 245, max: 255 } }
            lamplighter: { data: { facing: left } }
      - hold: { key: KeyD, seconds: 0.3 }
      - expect: { objects: { lamplighter: { data: { facing: left } } } }
      - hover: { x: 1200, y: 560 }
      - hold: { key: KeyA, seconds: 0.3 }
      - expect:
          state: { thrown: 0 }
          objects:
            reticle: { x: { min: 1195, max: 1205 }, y: { min: 555, max: 565 } }
            lamplighter: { data: { facing: right } }
      - wait: 0.2
      # 900 px/s, from x 324 to x 774.
      - set: { objects: { lamplighter: { x: 300, y: 560 } } }
      - click: { x: 1200, y: 560 }
      - expect: { state: { thrown: 1 }, sound: throw, objects: { spark: { count: 1, texture: spark } } }
      - until: { objects: { spark: { x: { min: 450 } } }, within: 0.25 }
      - mark: true
      - wait: 0.2
      - expect: { objects: { spark: { x: { changed_by: { min: 155, max: 205 } }, y: { min: 548, max: 572 } } } }
      - until: { objects: { spark: { x: { min: 710 } } }, within: 0.15 }
      - until: { objects: { spark: { count: 0 } }, within: 0.15 }
      - expect: { state: { thrown: 1 } }
      - click: { x: 100, y: 360 }
      - until: { objects: { spark: { x: { min: 130, max: 170 }, y: { min: 390, max: 430 } } }, within: 0.3 }
      - wait: 0.5
      # A second click is too early, and is thrown when the wait ends.
      - click: { x: 1200, y: 560 }
      - click: { x: 1200, y: 560 }
      - expect: { state: { thrown: 3 } }
      - until: { state: { thrown: 4 }, within: 0.2 }
      - wait: 0.6
      - expect: { state: { thrown: 4 } }
      - mark: true
      - hold: { mouse: { x: 1200, y: 560 }, seconds: 2.9 }
      - expect: { state: { thrown: { changed_by: { min: 11, max: 13 } } } }
      - wait: 0.3
      - mark: true
      - wait: 0.6
      - expect: { state: { thrown: { changed: false } }, objects: { spark: { count: 0 } } }

  - name: Space dashes when the bar is full, and a moth stuns him except in a dash
    covers: [R5, R6, R23]
    given: { scene: Play, state: { spawnIn: 99 }, objects: { lamplighter: { x: 300, y: 560 } } }
    steps:
      - hover: { x: 1200, y: 560 }
      - expect: { text: Space, objects: { dashBar: { data: { value: 1 } }, dash-icon: { texture: dash-icon } } }
      - press: Space
      - wait: 0.05
      - expect:
          sound: dash
          objects: { lamplighter: { data: { dashing: true } }, dashBar: { data: { value: { max: 0.15 } } } }
      - until: { objects: { lamplighter: { data: { dashing: false } } }, within: 0.12 }
      - wait: 0.55
      - expect:
          objects:
            lamplighter: { x: { min: 455, max: 507 }, y: { min: 552, max: 568 } }
            dashBar: { data: { value: { min: 0.42, max: 0.6 } } }
      # Refused at about 1.2 s.
      - wait: 0.45
      - mark: true
      - press: Space
      - expect: { objects: { dashBar: { data: { value: { min: 0.75, max: 0.98 } } } } }
      - &dashReady { until: { objects: { dashBar: { data: { value: { min: 0.999 } } } }, within: 0.4 } }
      - wait: 0.05
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -6, max: 6 } } } }, not: { sound: dash } }
      # A held direction comes before the pointer.
      - down: KeyW
      - press: Space
      - up: KeyW
      - wait: 0.3
      - expect:
          objects: { lamplighter: { x: { changed_by: { min: -8, max: 8 } }, y: { changed_by: { min: -225, max: -155 } } } }
      - wait: 1
      - *dashReady
      # Through a moth, unharmed on both sides.
      - &oneMoth
        repeat:
          times: 1
          steps:
            - mark: true
            - set: { state: { spawnIn: 0 } }
            - until: { state: { spawned: { changed_by: 1 } }, within: 0.2 }
            - set: { state: { spawnIn: 99 } }
      - set: { objects: { lamplighter: { x: 200, y: 560 }, drifter: { x: 280, y: 560 } } }
      - press: Space
      - wait: 0.2
      - expect:
          objects: { lamplighter: { x: { min: 355 }, data: { stunned: false } }, drifter: { count: 1 } }
          not: { sound: stun }
      - set: { objects: { drifter: { x: 100, y: 100 } } }
      - wait: 1.1
      - *dashReady
      # Stunned for 0.6 s, then safe for 1.5 s.
      - mark: true
      - set: { objects: { drifter: { at: lamplighter } } }
      - until: { objects: { lamplighter: { data: { stunned: true } } }, sound: stun, within: 0.1 }
      - hold: { key: [KeyD, Space], mouse: { x: 1200, y: 560 }, seconds: 0.45 }
      - expect:
          state: { light: 100, thrown: { changed: false } }
          objects:
            lamplighter: { x: { changed_by: { min: -8, max: 8 } }, data: { stunned: true } }
            drifter: { count: 1 }
          not: { sound: dash }
      - set: { objects: { drifter: { x: 100, y: 100 } } }
      - until: { objects: { lamplighter: { data: { stunned: false, safe: true } } }, within: 0.25 }
      - wait: 0.4
      - set: { objects: { drifter: { at: lamplighter } } }
      - wait: 0.1
      - expect: { objects: { lamplighter: { data: { stunned: false } } } }
      - set: { objects: { drifter: { x: 100, y: 100 } } }
      - wait: 0.78
      - expect: { objects: { lamplighter: { data: { safe: true } } } }
      - until: { objects: { lamplighter: { data: { safe: false } } }, within: 0.45 }

  - name: wave 1 has 14 drifters, which die to a spark or dim the lantern by 8
    covers: [R7, R8, R11, R23]
    given: { scene: Play, objects: { lamplighter: { x: 1000, y: 380 } } }
    steps:
      - until:
          text: [Wave 1 of 3, Throw sparks at the moths. Keep the lantern lit!, "Moths left: 14", Light 100, Score 0]
          objects:
            lightBar: { data: { value: 1 } }
            lightPool: { width: { min: 660, max: 860 } }
            flame-icon: { texture: flame-icon }
            queenBar: { visible: false }
          within: 0.8
      - until: { state: { spawned: 1 }, objects: { drifter: { texture: drifter, x: { min: -55, max: -25 }, y: { min: 365, max: 395 } } }, within: 1.2 }
      - mark: true
      - wait: 1.3
      - expect:
          state: { spawned: 1 }
          objects:
            drifter: { x: { changed_by: { min: 79, max: 103 } }, y: { min: 372, max: 388 } }
            spawnRing: { x: { min: 1235, max: 1265 }, y: { min: 365, max: 395 } }
      - until: { state: { spawned: 2 }, objects: { drifter: { x: { min: 1305, max: 1335 }, y: { min: 365, max: 395 } } }, within: 0.4 }
      - set: { state: { spawnIn: 99 } }
      - until: { objects: { drifter: { x: { min: 1100, max: 1230 } } }, within: 2 }
      - click: { x: 1250, y: 380 }
      - until: { state: { score: 10 }, sound: pop, camera: { shaking: true }, within: 0.4 }
      - until:
          text: [Score 10, "Moths left: 13"]
          objects: { drifter: { count: 1 }, spark: { count: 0 }, oil: { count: 0 } }
          within: 0.2
      - set: { objects: { drifter: { x: 530, y: 380 } } }
      - until: { objects: { drifter: { x: { min: 582 } } }, state: { light: 100 }, within: 1 }
      - until: { state: { light: 92 }, sound: dim, camera: { shaking: true }, within: 0.25 }
      - wait: 0.6
      - expect:
          state: { light: 92, score: 10 }
          text: [Light 92, "Moths left: 12"]
          objects: { drifter: { count: 0 }, lightBar: { data: { value: { min: 0.91, max: 0.93 } } } }
      # The warning comes at 30 light, not at 31.
      - *oneMoth
      - set: { state: { light: 39 }, objects: { drifter: { x: 585, y: 380 } } }
      - until: { state: { light: 31 }, within: 0.4 }
      - wait: 0.4
      - expect: { not: { text: The lantern is fading! } }
      - *oneMoth
      - set: { state: { light: 38 }, objects: { drifter: { x: 585, y: 380 } } }
      - until:
          state: { light: 30 }
          text: [Light 30, The lantern is fading! Find oil!]
          objects: { lightBar: { data: { value: { min: 0.29, max: 0.31 } } }, lightPool: { width: { min: 330, max: 435 } } }
          within: 1.2
      # The whole wave, hurried.
      - set: { state: { spawned: 0, light: 100 } }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 1 }, objects: { drifter: { x: { min: -55, max: -25 }, y: { min: 365, max: 395 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 2 }, objects: { drifter: { x: { min: 1305, max: 1335 }, y: { min: 365, max: 395 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 3 }, objects: { drifter: { x: { min: 105, max: 135 }, y: { min: -55, max: -25 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 4 }, objects: { drifter: { x: { min: 1145, max: 1175 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 5 }, objects: { drifter: { x: { min: 1145, max: 1175 }, y: { min: -55, max: -25 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 6 }, objects: { drifter: { x: { min: 105, max: 135 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 7 }, objects: { drifter: { x: { min: 625, max: 655 }, y: { min: -55, max: -25 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 8 }, objects: { drifter: { x: { min: 625, max: 655 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - &restOfWave { repeat: { times: 34, steps: [{ set: { state: { spawnIn: 0 } } }, { wait: 0.05 }] } }
      - expect:
          state: { spawned: 14 }
          objects: { drifter: { count: 14 }, zigzagger: { count: 0 }, armoured: { count: 0 } }
      - expect: { objects: { drifter: { count: 2, data: { carrier: true } } } }

  - name: wave 2 has 30 moths and adds zig-zaggers, worth 20 and dimming 6
    covers: [R7, R9, R11]
    given: { scene: Play, state: { wave: 2, spawnIn: 99 }, objects: { lamplighter: { x: 900, y: 600 } } }
    steps:
      - *oneMoth
      - mark: true
      - wait: 2
      - expect: { objects: { zigzagger: { texture: zigzagger, x: { changed_by: { min: -340, max: -260 } } } } }
      - until: { objects: { zigzagger: { x: { max: 708 }, y: { min: 370, max: 390 } } }, state: { light: 100 }, within: 2.7 }
      - until: { state: { light: 94, score: 0 }, objects: { zigzagger: { count: 0 } }, within: 0.4 }
      # 45 px to each side and no more, once a second.
      - set: { state: { spawned: 0 } }
      - *oneMoth
      - until: { objects: { zigzagger: { y: { min: 418 } } }, within: 1.1 }
      - until: { not: { objects: { zigzagger: { y: { min: 400, max: 432 } } } }, within: 0.3 }
      - expect: { objects: { zigzagger: { y: { max: 400 } } } }
      - until: { objects: { zigzagger: { y: { max: 342 } } }, within: 0.45 }
      - until: { not: { objects: { zigzagger: { y: { min: 328, max: 360 } } } }, within: 0.3 }
      - expect: { objects: { zigzagger: { y: { min: 360 } } } }
      - wait: 0.23
      - expect: { objects: { zigzagger: { y: { min: 385, max: 417 } } } }
      - until: { objects: { zigzagger: { y: { min: 418 } } }, within: 0.17 }
      - click: { x: 500, y: 600 }
      - set: { objects: { spark: { at: zigzagger } } }
      - until: { state: { score: 20, light: 94 }, sound: pop, objects: { zigzagger: { count: 0 } }, within: 0.3 }
      # The whole wave: one interval as it is, then hurried.
      - set: { state: { spawned: 0 } }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 1 }, objects: { zigzagger: { x: { min: 1265, max: 1375 }, y: { min: 325, max: 435 } } }, within: 0.2 }
      - wait: 0.78
      - expect: { state: { spawned: 1 } }
      - until: { state: { spawned: 2 }, objects: { drifter: { x: { min: 105, max: 135 }, y: { min: -55, max: -25 } } }, within: 0.25 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 3 }, objects: { drifter: { x: { min: 105, max: 135 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 4 }, objects: { zigzagger: { x: { min: -95, max: 15 }, y: { min: 325, max: 435 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 5 }, objects: { drifter: { x: { min: 625, max: 655 }, y: { min: -55, max: -25 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 6 }, objects: { drifter: { x: { min: 1145, max: 1175 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 7 }, objects: { zigzagger: { x: { min: 1105, max: 1215 }, y: { min: -95, max: 15 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 8 }, objects: { drifter: { x: { min: 625, max: 655 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 9 }, objects: { zigzagger: { x: { min: 65, max: 175 }, y: { min: 705, max: 815 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 10 }, objects: { drifter: { x: { min: 1305, max: 1335 }, y: { min: 365, max: 395 } } }, within: 0.2 }
      - *restOfWave
      - expect:
          state: { spawned: 30 }
          text: [Wave 2 of 3, "Moths left: 30"]
          objects: { drifter: { count: 18 }, zigzagger: { count: 12 }, armoured: { count: 0 } }

  - name: wave 3 has 40 moths and adds armoured ones, which take three hits or dim 15
    covers: [R7, R10, R11, R23]
    given: { scene: Play, state: { wave: 3, spawnIn: 99 }, objects: { lamplighter: { x: 160, y: 380 } } }
    steps:
      - *oneMoth
      - mark: true
      - wait: 2
      - expect:
          objects:
            armoured: { texture: armoured, x: { changed_by: { min: 94, max: 126 } }, y: { min: 372, max: 388 } }
      - set: { objects: { armoured: { x: 320, y: 380 } } }
      - click: { x: 600, y: 380 }
      - until: { objects: { armoured: { texture: armoured-cracked } }, sound: hit, within: 0.4 }
      - wait: 0.3
      - expect: { state: { score: 0 }, objects: { armoured: { count: 1, texture: armoured-cracked }, spark: { count: 0 } } }
      - click: { x: 600, y: 380 }
      - until: { objects: { armoured: { texture: armoured-bare } }, within: 0.4 }
      - wait: 0.3
      - expect: { state: { score: 0 }, objects: { armoured: { count: 1, texture: armoured-bare } }, not: { sound: pop } }
      - click: { x: 600, y: 380 }
      - until: { state: { score: 40, light: 100 }, sound: pop, objects: { armoured: { count: 0 } }, within: 0.5 }
      - set: { state: { spawned: 0 } }
      - *oneMoth
      - set: { objects: { armoured: { x: 570, y: 380 } } }
      - until: { state: { light: 85, score: 40 }, objects: { armoured: { count: 0 } }, within: 0.7 }
      # The whole wave: one interval as it is, then hurried.
      - set: { state: { spawned: 0 } }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 1 }, objects: { armoured: { x: { min: -55, max: -25 }, y: { min: 365, max: 395 } } }, within: 0.2 }
      - wait: 0.65
      - expect: { state: { spawned: 1 } }
      - until: { state: { spawned: 2 }, objects: { drifter: { x: { min: 1145, max: 1175 }, y: { min: -55, max: -25 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 3 }, objects: { drifter: { x: { min: 625, max: 655 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 4 }, objects: { zigzagger: { x: { min: 1265, max: 1375 }, y: { min: 325, max: 435 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 5 }, objects: { zigzagger: { x: { min: 1105, max: 1215 }, y: { min: 705, max: 815 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 6 }, objects: { armoured: { x: { min: 1145, max: 1175 }, y: { min: -55, max: -25 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 7 }, objects: { drifter: { x: { min: 625, max: 655 }, y: { min: -55, max: -25 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 8 }, objects: { zigzagger: { x: { min: 65, max: 175 }, y: { min: 705, max: 815 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 9 }, objects: { drifter: { x: { min: 1145, max: 1175 }, y: { min: 745, max: 775 } } }, within: 0.2 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 10 }, objects: { zigzagger: { x: { min: 65, max: 175 }, y: { min: -95, max: 15 } } }, within: 0.2 }
      - *restOfWave
      - expect:
          state: { spawned: 40 }
          text: [Wave 3 of 3, "Moths left: 40"]
          objects: { drifter: { count: 16 }, zigzagger: { count: 16 }, armoured: { count: 8 } }

  - name: the waves come in turn, and then the Queen with her health bar
    covers: [R7, R13]
    given: { scene: Play, state: { spawned: 13, spawnIn: 99 }, objects: { lamplighter: { x: 860, y: 380 } } }
    steps:
      - wait: 0.3
      - expect: { state: { phase: wave }, text: "Moths left: 1", objects: { window-light: { count: 0 } } }
      - *oneMoth
      - wait: 0.3
      - expect: { state: { phase: wave, spawned: 14, score: 0 } }
      - set: { objects: { drifter: { at: lantern } } }
      - until: { state: { phase: break, score: 100 }, text: [Wave cleared, "+100"], sound: bell, within: 0.3 }
      - wait: 2.6
      - expect: { state: { wave: 1, phase: break }, objects: { window-light: { count: 2, texture: window-light } } }
      - mark: true
      - until:
          state: { wave: 2, phase: wave }
          text: [Wave 2 of 3, Zig-zaggers are fast. Let them come close!, "Moths left: 30"]
          sound: bell
          within: 0.8
      - wait: 0.85
      - expect: { state: { spawned: 0 } }
      - until: { state: { spawned: 1 }, within: 0.3 }
      - set: { state: { spawned: 30 }, objects: { zigzagger: { at: lantern } } }
      - until: { state: { phase: break, score: 300 }, text: [Wave cleared, "+200"], within: 0.3 }
      - wait: 2.6
      - expect: { state: { wave: 2, phase: break }, objects: { window-light: { count: 4 } } }
      - until:
          state: { wave: 3, phase: wave }
          text: [Wave 3 of 3, Armoured moths take three hits!, "Moths left: 40"]
          within: 0.8
      - set: { state: { spawned: 40 } }
      - until: { state: { phase: break, score: 600 }, text: [Wave cleared, "+300"], within: 0.3 }
      - mark: true
      - wait: 2.6
      - expect:
          state: { wave: 3, phase: break }
          objects: { window-light: { count: 6 }, queen: { visible: false }, queenBar: { visible: false } }
      - until:
          state: { wave: 4, phase: queen, queenMove: arrive }
          text: Dodge her dust. Hit her to break her dive!
          objects: { queen: { x: { min: 1300 } } }
          within: 0.8
      # She cannot be hurt on her way in.
      - hold: { mouse: { x: 1250, y: 380 }, seconds: 1.35 }
      - wait: 0.35
      - expect: { state: { queenMove: arrive } }
      - until: { state: { queenMove: rest }, within: 0.6 }
      - until:
          state: { queenHealth: 100 }
          sound: screech
          objects:
            queen: { texture: queen, x: { min: 1045, max: 1075 }, y: { min: 365, max: 395 } }
            waveText: { text: The Moth Queen }
            queenBar: { visible: true, data: { value: 1 } }
            mothsText: { visible: false }
          within: 0.2
      - click: { x: 1250, y: 380 }
      - until:
          state: { queenHealth: 99, score: 600 }
          sound: hit
          objects: { queenBar: { data: { value: { min: 0.985, max: 0.995 } } } }
          within: 0.6
      - set: { state: { queenHealth: 60 } }
      - until: { objects: { queenBar: { data: { value: { min: 0.59, max: 0.61 } } } }, within: 0.6 }

  - name: every sixth moth drops oil, which refills 10 light and lasts 8 s
    covers: [R12, R23]
    given: { scene: Play, state: { spawned: 4, spawnIn: 99, light: 50 } }
    steps:
      # The next drifter is shot at about (412, 380).
      - &killDrifter
        repeat:
          times: 1
          steps:
            - mark: true
            - set: { state: { spawnIn: 0 } }
            - until: { state: { spawned: { changed_by: 1 } }, within: 0.2 }
            - set: { state: { spawnIn: 99 }, objects: { drifter: { x: 400, y: 380 }, lamplighter: { x: 200, y: 380 } } }
            - click: { x: 600, y: 380 }
            - until: { objects: { drifter: { count: 0 } }, sound: pop, within: 0.6 }
            - wait: 0.2
      - expect: { state: { spawned: 5, score: 10 }, objects: { oil: { count: 0 } } }
      - *killDrifter
      - until:
          text: Grab the oil to refill the lantern!
          objects: { oil: { count: 1, texture: oil, x: { min: 395, max: 435 }, y: { min: 365, max: 395 } } }
          within: 0.5
      # It stays put at 120 px, and slides to him as he walks up.
      - set: { objects: { lamplighter: { x: 412, y: 500 } } }
      - wait: 0.5
      - expect: { state: { light: 50, score: 20 }, objects: { oil: { y: { min: 365, max: 395 } } } }
      - hold: { key: KeyW, seconds: 0.15 }
      - until:
          state: { light: 60, score: 45 }
          sound: refill
          text: [Light 60, "+10 light"]
          objects: { oil: { count: 0 } }
          within: 1
      - set: { state: { spawned: 11, light: 95 } }
      - *killDrifter
      - set: { objects: { lamplighter: { at: oil } } }
      - until: { state: { light: 100, score: 80 }, objects: { oil: { count: 0 } }, within: 0.4 }
      # A carrier that reaches the lantern leaves nothing.
      - set: { state: { spawned: 5 } }
      - *oneMoth
      - expect: { objects: { drifter: { data: { carrier: true } } } }
      - set: { objects: { drifter: { at: lantern } } }
      - wait: 0.3
      - expect: { state: { light: 92, score: 80 }, objects: { oil: { count: 0 } } }
      - set: { state: { spawned: 5 } }
      - *killDrifter
      - wait: 6.8
      - expect: { objects: { oil: { count: 1 } } }
      - until: { objects: { oil: { count: 0 } }, within: 2 }
      - expect: { state: { light: 92, score: 90 } }

  - name: every 8 kills raise the multiplier up to x4, and dimming resets it
    covers: [R24]
    given: { scene: Play, state: { streak: 6, spawnIn: 99 } }
    steps:
      - *killDrifter
      - expect: { state: { score: 10, streak: 7 }, objects: { streakText: { visible: false } } }
      - *killDrifter
      - expect: { state: { score: 20, streak: 8 }, text: Streak x2 }
      - *killDrifter
      - expect: { state: { score: 40, streak: 9 } }
      - set: { state: { streak: 15, spawned: 0 } }
      - *killDrifter
      - expect: { state: { score: 60 }, text: Streak x3 }
      - *killDrifter
      - expect: { state: { score: 90 } }
      - set: { state: { streak: 23 } }
      - *killDrifter
      - expect: { state: { score: 120 }, text: Streak x4 }
      - *killDrifter
      - expect: { state: { score: 160 } }
      - set: { state: { streak: 32, spawned: 0 } }
      - *killDrifter
      - expect: { state: { score: 200, streak: 33 }, text: Streak x4 }
      - *oneMoth
      - set: { objects: { drifter: { at: lantern } } }
      - until: { state: { light: 92, streak: 0 }, objects: { streakText: { visible: false } }, within: 0.5 }
      - *killDrifter
      - expect: { state: { score: 210, streak: 1 } }

  - name: Dust Fan fires two fans of five orbs, and three when she is enraged
    covers: [R14]
    given:
      scene: Play
      state: { wave: 4, spawnIn: 99, queenHealth: 51, streak: 9 }
      objects: { lamplighter: { x: 900, y: 640 } }
    steps:
      - until: { state: { queenMove: fanWarning }, within: 4.2 }
      - wait: 0.68
      - expect: { objects: { dust: { count: 0 }, queen: { data: { enraged: false, fans: 0 } } } }
      - until: { state: { queenMove: fan }, objects: { dust: { count: 5, texture: dust } }, sound: dash, within: 0.25 }
      # In 0.5 s each orb flies 100 px: at him, and 20 and 40 degrees to each side.
      - mark: true
      - wait: 0.5
      - expect: { objects: { dust: { x: { changed_by: { min: 3, max: 27 } }, y: { changed_by: { min: 87, max: 111 } } } } }
      - expect: { objects: { dust: { x: { changed_by: { min: -32, max: -8 } }, y: { changed_by: { min: 86, max: 110 } } } } }
      - expect: { objects: { dust: { x: { changed_by: { min: -64, max: -40 } }, y: { changed_by: { min: 73, max: 97 } } } } }
      - expect: { objects: { dust: { x: { changed_by: { min: -90, max: -66 } }, y: { changed_by: { min: 50, max: 74 } } } } }
      - expect: { objects: { dust: { x: { changed_by: { min: -107, max: -83 } }, y: { changed_by: { min: 20, max: 44 } } } } }
      - wait: 0.08
      - expect: { objects: { dust: { count: 5 } } }
      - until: { objects: { dust: { count: 10 } }, within: 0.25 }
      - until: { objects: { lamplighter: { data: { stunned: true } }, dust: { count: 9 } }, sound: stun, within: 1 }
      - expect: { state: { light: 100 } }
      - set: { objects: { dust: { at: lantern }, lamplighter: { x: 200, y: 600 } } }
      - until: { state: { light: 96, streak: 0 }, sound: dim, within: 0.2 }
      - until: { state: { queenMove: rest }, within: 1 }
      - wait: 0.1
      - expect: { state: { light: 96 }, objects: { queen: { data: { fans: 2 } } } }
      # Enraged at 50.
      - mark: true
      - set: { state: { queenHealth: 50, queenMove: fanWarning } }
      - wait: 0.68
      - expect: { sound: screech, objects: { queen: { data: { enraged: true, fans: 2 } } } }
      - until: { objects: { queen: { data: { fans: 3 } } }, within: 0.25 }
      # A spark pops an orb, for no points.
      - click: { x: 200, y: 200 }
      - set: { objects: { dust: { at: spark } } }
      - until: { sound: hit, objects: { spark: { count: 0 } }, within: 0.15 }
      - expect: { state: { score: 0, queenHealth: 50 }, objects: { dust: { count: 0, x: { max: 260 } } } }
      - until: { state: { queenMove: rest }, within: 2.3 }
      - wait: 0.68
      - expect: { state: { queenMove: rest }, objects: { queen: { data: { fans: 5 } } } }
      - until: { state: { queenMove: diveWarning }, within: 0.25 }
      - wait: 1.03
      - expect: { state: { queenMove: diveWarning } }
      - until: { state: { queenMove: dive }, within: 0.35 }
      - mark: true
      - wait: 0.5
      - expect: { objects: { queen: { x: { changed_by: { min: -143, max: -110 } } } } }
      # Her drifters come every 3 s, and the third carries oil.
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 1 }, objects: { drifter: { x: { min: 625, max: 655 }, y: { min: -55, max: -25 }, data: { carrier: false } } }, within: 0.2 }
      - wait: 2.6
      - expect: { state: { spawned: 1 } }
      - until: { state: { spawned: 2 }, objects: { drifter: { x: { min: 105, max: 135 }, y: { min: 745, max: 775 }, data: { carrier: false } } }, within: 0.8 }
      - set: { state: { spawnIn: 0 } }
      - until: { state: { spawned: 3 }, objects: { drifter: { x: { min: 1145, max: 1175 }, y: { min: -55, max: -25 }, data: { carrier: true } } }, within: 0.2 }

  - name: Lantern Dive takes 20 light, unless six sparks break it
    covers: [R15]
    given: { scene: Play, state: { wave: 4, spawnIn: 99 }, objects: { lamplighter: { x: 900, y: 640 } } }
    steps:
      - until: { state: { queenMove: rest }, within: 2.4 }
      - wait: 1.28
      - expect: { state: { queenMove: rest } }
      - until: { state: { queenMove: fanWarning }, within: 0.45 }
      - until: { state: { queenMove: rest }, within: 2.6 }
      - mark: true
      - wait: 1.28
      - expect: { state: { queenMove: rest }, objects: { diveLane: { visible: false } } }
      - until: { state: { queenMove: diveWarning }, within: 0.45 }
      - wait: 1.03
      - expect:
          state: { queenMove: diveWarning }
          text: Hit her!
          sound: screech
          objects: { diveLane: { visible: true }, divePip: { count: 6 }, queen: { x: { min: 1040 } } }
      - until: { state: { queenMove: dive }, within: 0.35 }
      - mark: true
      - wait: 0.5
      - expect: { objects: { queen: { x: { changed_by: { min: -115, max: -85 } }, y: { min: 365, max: 395 } } } }
      - until: { objects: { queen: { x: { max: 785 } } }, state: { light: 100 }, within: 1.2 }
      - until: { state: { light: 80, queenMove: return }, sound: dim, camera: { shaking: true }, within: 0.25 }
      - wait: 0.66
      - expect: { state: { queenMove: return } }
      - until: { state: { queenMove: cross }, objects: { queen: { x: { min: 1030, max: 1080 } } }, within: 0.3 }
      - wait: 0.7
      - until: { objects: { queen: { x: { min: 600, max: 680 }, y: { min: 145, max: 200 } } }, within: 0.6 }
      - wait: 0.7
      - expect: { state: { queenMove: cross } }
      - until: { state: { queenMove: rest }, objects: { queen: { x: { min: 205, max: 235 }, y: { min: 365, max: 395 } } }, within: 0.7 }
      - expect: { state: { light: 80, score: 0 } }
      # Five hits do not break the next dive, and the sixth does.
      - set: { state: { queenMove: diveWarning }, objects: { lamplighter: { x: 680, y: 380 } } }
      - repeat: { times: 5, steps: [{ click: { x: 100, y: 380 } }, { wait: 0.17 }] }
      - until: { state: { queenHealth: 95, queenMove: dive, score: 0 }, objects: { divePip: { count: 1 } }, within: 0.6 }
      - mark: true
      - click: { x: 100, y: 380 }
      - until: { state: { queenHealth: 94, queenMove: reel, score: 100 }, text: Dive broken!, sound: pop, within: 0.6 }
      - mark: true
      - wait: 0.8
      - expect: { state: { queenMove: reel }, objects: { queen: { x: { changed_by: { min: -20, max: 20 } } } } }
      - until: { state: { queenMove: return }, within: 0.35 }
      - until: { state: { queenMove: cross }, within: 1 }
      - expect: { state: { light: 80, score: 100 }, objects: { diveLane: { visible: false } } }

  - name: killing the Queen wins, and the best score outlives a reload
    covers: [R18, R20, R21]
    given:
      scene: Play
      state: { wave: 4, spawnIn: 99, queenHealth: 2, light: 70, score: 500, best: 1000 }
      objects: { lamplighter: { x: 860, y: 380 } }
    steps:
      - until: { state: { queenMove: rest }, within: 2.4 }
      - *oneMoth
      - click: { x: 1060, y: 380 }
      - until: { state: { queenHealth: 1 }, within: 0.4 }
      - wait: 0.2
      - expect: { state: { outcome: none, score: 500 } }
      - click: { x: 1060, y: 380 }
      - until: { state: { queenHealth: 0, outcome: won, phase: ending }, within: 0.4 }
      - wait: 1.65
      - expect: { scene: Play, state: { score: 2200, light: 70 }, objects: { drifter: { count: 0 } } }
      - until: { scene: Result, sound: win, within: 0.65 }
      - until:
          state: { best: 2200 }
          text:
            - The Village Is Saved
            - The Queen is gone, and the lantern burns till dawn.
            - Score 2200
            - "Best: 2200"
            - New best!
          objects: { dawn-backdrop: { texture: dawn-backdrop }, lantern: { texture: lantern } }
          not: { text: The Lantern Went Out }
          within: 2
      - click: { name: retryButton }
      - *freshRun
      - reload: true
      - until: { scene: Title, text: "Best: 2200", within: 3 }

  - name: at 0 light the game is lost, and Retry, Enter and R start again
    covers: [R19, R20, R21]
    given: { scene: Play, state: { wave: 2, spawnIn: 99, light: 7, score: 300 } }
    steps:
      - *oneMoth
      - set: { objects: { zigzagger: { at: lantern } } }
      - wait: 0.3
      - expect: { state: { light: 1, outcome: none } }
      - *oneMoth
      - *oneMoth
      - set: { objects: { drifter: { at: lantern } } }
      - until: { state: { light: 0, outcome: lost, phase: ending }, within: 0.2 }
      - wait: 0.05
      - mark: true
      - hold: { key: [KeyD, Space], mouse: { x: 300, y: 300 }, seconds: 0.5 }
      - wait: 0.7
      - expect:
          scene: Play
          state: { light: 0, thrown: 0 }
          objects:
            lantern: { texture: lantern-out }
            lamplighter: { x: { changed_by: { min: -6, max: 6 } } }
            drifter: { x: { changed_by: { min: -6, max: 6 } } }
      - until: { scene: Result, within: 0.5 }
      - until:
          text: [The Lantern Went Out, You held out until wave 2., Score 300, "Best: 300", New best!]
          objects: { title-backdrop: { texture: title-backdrop }, lantern-out: { texture: lantern-out }, drifter: { count: 3 } }
          not: { text: The Village Is Saved }
          within: 2
      - click: { name: retryButton }
      - *freshRun
      # A lower score, and an equal one, are no record.
      - mark: true
      - set: { state: { score: 120, light: 0 } }
      - until:
          scene: Result
          sound: lose
          text: [You held out until wave 1., Score 120, "Best: 300"]
          within: 3.5
      - wait: 0.5
      - expect: { not: { text: New best! } }
      - press: Enter
      - *freshRun
      - set: { state: { score: 300, light: 0 } }
      - until: { scene: Result, text: [Score 300, "Best: 300"], within: 3.5 }
      - wait: 0.5
      - expect: { not: { text: New best! } }
      - press: KeyR
      - *freshRun
      - set: { state: { score: 301, light: 0 } }
      - until: { scene: Result, text: ["Best: 301", New best!], within: 3.5 }
      - click: { name: titleButton }
      - until: { scene: Title, text: "Best: 301", within: 1 }
      - reload: true
      - until: { scene: Title, text: "Best: 301", within: 3 }

  - name: on a touch screen the stick moves, the button dashes and a tap throws
    covers: [R2, R4, R5]
    given: { touch: true }
    steps:
      - until: { scene: Title, text: ["Stick: move", "Tap or hold: throw sparks", "Dash button: dash"], within: 2 }
      - tap: { name: playButton }
      - until: { scene: Play, text: Stick to move. Tap to throw sparks., within: 1 }
      - set: { state: { spawnIn: 99 } }
      - wait: 0.3
      - mark: true
      - hold: { touch: { name: touch-stick, offset: { x: -70, y: 0 } }, seconds: 0.5 }
      - wait: 0.2
      - expect:
          state: { thrown: { changed: false } }
          objects: { lamplighter: { x: { changed_by: { min: -161, max: -119 } } } }
      - mark: true
      - tap: { name: touch-dash }
      - wait: 0.35
      - expect:
          state: { thrown: { changed: false } }
          objects: { lamplighter: { x: { changed_by: { min: -207, max: -153 } }, y: { changed_by: { min: -8, max: 8 } } } }
      - tap: { x: 900, y: 300 }
      - expect: { state: { thrown: { changed_by: 1 } } }
      - wait: 0.3
      - mark: true
      - hold: { touch: [{ name: touch-stick, offset: { x: 70, y: 0 } }, { x: 900, y: 300 }], seconds: 0.9 }
      - expect:
          state: { thrown: { changed_by: { min: 3, max: 5 } } }
          objects: { lamplighter: { x: { changed_by: { min: 200, max: 290 } } } }
