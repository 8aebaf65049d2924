# Names and data that the contracts rely on. The state is described in src/frame/state.ts.
#
# Title:  titleText, controlsPanel, playButton, bestText, lantern, lamplighter
# Play:   lamplighter, lantern, reticle, spark, oil, drifter, zigzagger, queen, dust
#         armoured    keeps this name when its texture becomes armoured-cracked. data hitsLeft: 3, 2, 1
#         lightPool   the lantern's glow. data radius: its eased radius in px, without the flicker
#         diveLane    the red lane, visible during the Dive's warning
#         lightBar, dashBar, queenBar   data value: the share shown, 0 to 1. The frame's Bar.setValue
#                     writes it. queenBar is hidden outside her fight
#         waveText (top centre), scoreText
# Result: resultText (the headline), scoreText, bestText, retryButton, titleButton
# Pause:  resumeButton (the frame's)
#
# Only the real thing carries a name: after-images, shadows and death effects take another or none.
# Scenarios move the lamplighter and moths by setting x and y; each must go on from where it is put.
scenarios:
  - name: the title explains the game and Play starts wave 1
    covers: [R12, R5]
    steps:
      - until:
          scene: Title
          text: ["The Last Lantern", "Keep the village's last lantern alight", "WASD or arrows: move", "Best: 0"]
          within: 3
      - click: { name: playButton }
      - until:
          scene: Play
          state: { wave: 1, light: 100, score: 0 }
          text: ["Wave 1 / 3", "Drifters! Click to throw sparks"]
          objects: { drifter: { visible: true }, lantern: { visible: true }, lamplighter: { visible: true } }
          within: 3

  - name: WASD and arrows move the lamplighter inside the square
    covers: [R2]
    given: { scene: Play, objects: { lamplighter: { x: 300, y: 400 } } }
    steps:
      - hold: { key: KeyD, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: 110, max: 175 } }, y: { changed_by: { min: -8, max: 8 } } } } }
      - mark: true
      - hold: { key: [KeyW, KeyA], seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -124, max: -75 } }, y: { changed_by: { min: -124, max: -75 } } } } }
      - mark: true
      - hold: { key: [KeyS, ArrowRight], seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { x: { changed_by: { min: 75, max: 124 } }, y: { changed_by: { min: 75, max: 124 } } } } }
      - mark: true
      - hold: { key: ArrowUp, seconds: 0.5 }
      - wait: 0.15
      - expect: { objects: { lamplighter: { y: { changed_by: { min: -175, max: -110 } } } } }
      - set: { objects: { lamplighter: { x: 130, y: 570 } } }
      - hold: { key: [ArrowLeft, ArrowDown], seconds: 1 }
      - expect: { objects: { lamplighter: { x: { min: 42, max: 75 }, y: { min: 625, max: 658 } } } }

  - name: a click throws at the reticle, one spark kills a drifter, and holding repeats
    covers: [R3, R5, R17]
    given: { scene: Play }
    steps:
      - hover: { x: 200, y: 480 }
      - until: { objects: { reticle: { x: { min: 190, max: 210 }, y: { min: 470, max: 490 } } }, within: 0.5 }
      - click: { x: 200, y: 480 }
      - until:
          state: { thrown: { changed_by: 1 } }
          objects: { spark: { x: { max: 500 }, y: { min: 455, max: 505 } } }
          sound: throw
          within: 0.5
      - wait: 0.3
      - set: { objects: { lamplighter: { x: 900, y: 330 }, drifter: { x: 1080, y: 330 } } }
      - mark: true
      - click: { name: drifter, nearest: lamplighter }
      - until: { state: { kills: 1, score: 100, thrown: { changed_by: 1 } }, sound: pop, within: 1 }
      - wait: 0.3
      - mark: true
      - hold: { mouse: { x: 900, y: 600 }, seconds: 2 }
      - expect: { state: { thrown: { changed_by: { min: 7, max: 9 } } } }

  - name: Space dashes, and not again until the bar is full
    covers: [R4]
    given: { scene: Play, objects: { lamplighter: { x: 300, y: 520 } } }
    steps:
      - hover: { x: 1100, y: 520 }
      - expect: { text: DASH, objects: { dashBar: { data: { value: { min: 0.99 } } } } }
      - press: Space
      - wait: 0.25
      - expect:
          state: { dashCooldown: { min: 0.6, max: 1.1 } }
          objects:
            lamplighter: { x: { changed_by: { min: 130, max: 210 } } }
            dashBar: { visible: true, data: { value: { max: 0.5 } } }
          sound: dash
      - mark: true
      - press: Space
      - wait: 0.25
      - expect: { objects: { lamplighter: { x: { changed_by: { min: -15, max: 15 } } } } }
      - until: { state: { dashCooldown: 0 }, objects: { dashBar: { data: { value: { min: 0.99 } } } }, within: 0.8 }
      - mark: true
      - hold: { key: [KeyW, Space], seconds: 0.1 }
      - until: { sound: dash, state: { dashCooldown: { min: 0.6 } }, within: 0.3 }

  - name: three waves come in order, each adding a moth, and then the Queen
    covers: [R5, R6, R7, R10]
    about: time
    given: { scene: Play }
    steps:
      - until: { text: "Wave 1 / 3", objects: { drifter: { visible: true } }, within: 2 }
      - set: { objects: { drifter: { x: 1100, y: 370 } } }
      - wait: 1
      - expect: { objects: { drifter: { x: { min: 1005, max: 1045 } } } }
      - wait: 2.5
      - expect: { objects: { drifter: { count: { min: 2 } }, zigzagger: { count: 0 }, armoured: { count: 0 }, queenBar: { visible: false } } }
      - set: { state: { toSpawn: 0 } }
      - until: { state: { phase: break, score: 500 }, text: Wave cleared, within: 16 }
      - until: { state: { wave: 2 }, text: ["Wave 2 / 3", "Zig-zaggers are fast"], objects: { zigzagger: { count: { min: 1 } } }, within: 5 }
      - set: { state: { toSpawn: 0, light: 100 }, objects: { zigzagger: { x: 100, y: 370 } } }
      - wait: 1
      - expect: { objects: { zigzagger: { x: { min: 200, max: 275 } }, armoured: { count: 0 } } }
      - until: { objects: { zigzagger: { y: { min: 350, max: 390 } } }, within: 1.5 }
      - until: { any: [{ objects: { zigzagger: { y: { max: 349 } } } }, { objects: { zigzagger: { y: { min: 391 } } } }], within: 1 }
      - until: { state: { wave: 3 }, text: ["Wave 3 / 3", "Armoured moths take three hits"], objects: { armoured: { count: { min: 1 } } }, within: 12 }
      - set: { state: { toSpawn: 0, light: 100 }, objects: { armoured: { x: 760, y: 370 } } }
      - until: { state: { light: 85 }, within: 3 }
      - until: { state: { wave: 4, phase: queen }, text: Moth Queen, objects: { queen: { visible: true }, queenBar: { visible: true } }, within: 8 }

  - name: an armoured moth cracks, and dies on exactly the third hit
    covers: [R7]
    given: { scene: Play, state: { wave: 3 } }
    steps:
      - until: { objects: { armoured: { data: { hitsLeft: 3 } } }, within: 2 }
      - set: { objects: { lamplighter: { x: 820, y: 370 }, armoured: { x: 1020, y: 370 } } }
      - click: { name: armoured }
      - until: { objects: { armoured: { texture: armoured-cracked, data: { hitsLeft: 2 } } }, sound: clank, within: 0.7 }
      - wait: 0.3
      - click: { name: armoured }
      - until: { objects: { armoured: { data: { hitsLeft: 1 } } }, within: 0.7 }
      - wait: 0.3
      - expect: { state: { kills: 0 }, objects: { armoured: { visible: true } } }
      - click: { name: armoured }
      - until: { state: { kills: 1, score: 300, thrown: 3 }, objects: { armoured: { count: 0 } }, within: 1 }

  - name: a moth that reaches the lantern dims it and resets the multiplier
    covers: [R8, R17, R18]
    about: time
    given: { scene: Play }
    steps:
      - until: { objects: { drifter: { visible: true } }, within: 2 }
      - set: { state: { streak: 10, streakTime: 4 } }
      - until: { state: { multiplier: 3 }, text: x3, within: 0.5 }
      - set: { objects: { drifter: { x: 700, y: 370 } } }
      - until: { state: { light: 92 }, camera: { shaking: true }, sound: dim, within: 1 }
      - wait: 0.6
      - expect:
          state: { light: 92, score: 0, kills: 0, streak: 0, multiplier: 1 }
          objects:
            drifter: { x: { min: 540, max: 740 }, y: { min: 270, max: 470 }, count: 0 }
            lightBar: { data: { value: { min: 0.9, max: 0.94 } } }
            lightPool: { data: { radius: { min: 312, max: 328 } } }
          not: { text: x3 }

  - name: every fifth kill drops oil that refills up to 100, and a streak multiplies up to x4
    covers: [R9, R18, R6]
    given: { scene: Play, state: { wave: 2, light: 50, kills: 4, streak: 4, streakTime: 4 } }
    steps:
      - until: { objects: { zigzagger: { count: { min: 1 } } }, within: 2 }
      # Close up, as a zig-zagger would dodge a long throw.
      - set: { objects: { lamplighter: { x: 300, y: 370 }, zigzagger: { x: 190, y: 370 } } }
      - click: { name: zigzagger }
      - until: { state: { kills: 5, streak: 5, multiplier: 2, thrown: 1 }, text: x2, within: 0.5 }
      - hold: { key: KeyA, seconds: 1, until: { state: { light: 62 }, sound: refill } }
      - until: { objects: { drifter: { count: { min: 1 } } }, within: 6 }
      - set:
          state: { light: 95, kills: 9, streak: 20, streakTime: 4 }
          objects: { lamplighter: { x: 850, y: 370 }, drifter: { x: 1080, y: 370 } }
      - mark: true
      - click: { name: drifter, nearest: lamplighter }
      - until:
          state: { kills: 10, multiplier: 4, score: { changed_by: 400 }, light: 95 }
          objects: { oil: { visible: true } }
          within: 1
      - hold: { key: KeyD, seconds: 1.2, until: { state: { light: 100, score: { changed_by: 450 } } } }

  - name: the Queen alternates Dust Fan and Dive, each after a warning
    covers: [R11]
    about: time
    given: { scene: Play, state: { wave: 4 }, objects: { lamplighter: { x: 1200, y: 640 } } }
    steps:
      - until: { state: { queenAction: fanWarning }, objects: { queen: { x: { max: 330 } }, dust: { count: 0 } }, within: 6 }
      - wait: 0.5
      - expect: { objects: { dust: { count: 0 } } }
      - until: { state: { queenAction: fan }, objects: { dust: { count: { min: 5 } } }, sound: puff, within: 1.5 }
      - until: { state: { queenAction: diveWarning }, objects: { diveLane: { visible: true } }, within: 5 }
      - wait: 0.8
      - expect: { state: { queenAction: diveWarning } }
      - until: { state: { queenAction: dive }, within: 1 }
      - mark: true
      - until: { state: { light: { changed_by: { max: -18 } } }, objects: { queen: { x: { min: 500 } } }, within: 3 }
      - until: { state: { queenAction: fanWarning }, objects: { queen: { x: { min: 950 } } }, within: 6 }

  - name: hits break the dive and drain the Queen, her death wins, and Enter retries
    covers: [R10, R11, R14, R15, R16]
    given: { scene: Play, state: { wave: 4 }, objects: { lamplighter: { x: 1200, y: 640 } } }
    steps:
      - until: { state: { queenAction: diveWarning }, text: Moth Queen, within: 12 }
      - set: { objects: { lamplighter: { x: 170, y: 470 } } }
      - mark: true
      - hold: { mouse: { name: queen }, seconds: 2.4, until: { state: { queenAction: dazed } } }
      - expect: { state: { queenHealth: { changed_by: { min: -6, max: -5 } } } }
      - until: { objects: { queenBar: { visible: true, data: { value: { min: 0.9, max: 0.96 } } } }, within: 0.6 }
      - set: { state: { queenHealth: 1 } }
      - hold: { mouse: { name: queen }, seconds: 2, until: { state: { outcome: won } } }
      - until:
          scene: Result
          state: { score: { min: 3000 }, best: { min: 3000 } }
          text: ["The Light Lives On!", "Score", "New best"]
          sound: win
          within: 4
      - wait: 0.7
      - press: Enter
      - until: { scene: Play, state: { wave: 1, light: 100, score: 0, queenHealth: 100, outcome: none }, objects: { queen: { count: 0 } }, within: 2 }

  - name: Escape and P pause and resume, and nothing runs meanwhile
    covers: [R13]
    given: { scene: Play }
    steps:
      - until: { objects: { drifter: { visible: true } }, within: 2 }
      - press: Space
      - wait: 0.25
      - press: Escape
      - until: { scene: Pause, state: { paused: true, dashCooldown: { min: 0.1 } }, within: 1 }
      - mark: true
      - hold: { key: KeyD, seconds: 2 }
      - expect:
          state: { dashCooldown: { changed: false }, toSpawn: { changed: false } }
          objects: { drifter: { x: { changed: false } }, lamplighter: { x: { changed: false } } }
      - press: KeyP
      - expect: { scene: Play, state: { paused: false, dashCooldown: { min: 0.1 } } }
      - until: { objects: { drifter: { x: { changed_by: { max: -20 } } } }, within: 2 }
      - press: KeyP
      - until: { scene: Pause, within: 1 }
      - press: Escape
      - until: { scene: Play, state: { paused: false }, within: 1 }

  - name: a dark lantern loses, Retry starts afresh, and the best survives a reload
    covers: [R14, R15, R16]
    given: { scene: Play, state: { wave: 2, light: 8, score: 850 } }
    steps:
      - until: { objects: { zigzagger: { count: { min: 1 } } }, within: 2 }
      - set: { objects: { zigzagger: { x: 580, y: 370 } } }
      - until:
          scene: Result
          state: { outcome: lost, light: 0, best: 850 }
          text: ["The Lantern Went Out", "You reached wave 2 of 3", "Score: 850", "New best: 850"]
          sound: lose
          within: 5
      - wait: 0.7
      - click: { name: retryButton }
      - until: { scene: Play, state: { wave: 1, light: 100, score: 0, outcome: none }, text: "Wave 1 / 3", within: 2 }
      - reload: true
      - until: { scene: Title, state: { best: 850 }, text: "Best: 850", within: 3 }
