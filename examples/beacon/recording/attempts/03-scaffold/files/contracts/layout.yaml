screens:
  - name: title
    scene: Title
    covers: [R16, R22]
    mockup: design/mockups/Title.svg
    elements:
      - { name: titleText, box: { x: 120, y: 30, width: 1040, height: 180 }, min_height: 80, may_overlap: true }
      - { name: goalText, box: { x: 140, y: 170, width: 1000, height: 70 } }
      - { name: lantern, box: { x: 170, y: 260, width: 260, height: 320 }, min_height: 220 }
      - { name: controlsPanel, box: { x: 590, y: 240, width: 580, height: 270 }, min_width: 480 }
      - { name: playButton, box: { x: 700, y: 495, width: 360, height: 110 }, min_height: 56 }
      - { name: bestText, box: { x: 700, y: 590, width: 360, height: 80 } }
  - name: play
    scene: Play
    covers: [R1, R22]
    mockup: design/mockups/Play.svg
    elements:
      - { name: lantern, box: { x: 570, y: 295, width: 140, height: 170 }, min_height: 110, may_overlap: true }
      - { name: lamplighter, box: { x: 580, y: 420, width: 120, height: 120 }, min_height: 64, may_overlap: true }
      - { name: lightBar, box: { x: 50, y: 5, width: 290, height: 65 }, min_width: 220 }
      - { name: waveText, box: { x: 440, y: 0, width: 400, height: 65 } }
      - { name: scoreText, box: { x: 880, y: 0, width: 275, height: 65 } }
      - { name: dashBar, box: { x: 535, y: 660, width: 230, height: 60 }, min_width: 160 }
  - name: queen
    scene: Play
    covers: [R13, R22]
    given: { scene: Play, state: { wave: 4, light: 80, score: 4210, streak: 8, queenHealth: 70, spawnIn: 99 } }
    steps:
      - until: { state: { queenMove: rest }, within: 3 }
    elements:
      - { name: queen, box: { x: 880, y: 200, width: 360, height: 360 }, min_height: 180 }
      - { name: queenBar, box: { x: 395, y: 40, width: 490, height: 55 }, min_width: 400 }
      - { name: lightText, box: { x: 55, y: 40, width: 260, height: 55 } }
      - { name: streakText, box: { x: 900, y: 40, width: 255, height: 55 } }
  - name: play on touch
    scene: Play
    given: { scene: Play, touch: true }
    elements:
      - { name: touch-stick, box: { x: 20, y: 440, width: 260, height: 260 } }
      - { name: touch-dash, box: { x: 1085, y: 525, width: 170, height: 170 } }
      - { name: hintText, box: { x: 260, y: 605, width: 760, height: 70 } }
      - { name: mothsText, box: { x: 480, y: 40, width: 320, height: 55 } }
  - name: paused
    scene: Pause
    covers: [R17]
    given: { scene: Play, state: { spawnIn: 99 } }
    steps: [{ wait: 3 }, { press: Escape }]
    elements:
      - { name: resumeButton, box: { x: 460, y: 300, width: 360, height: 120 }, min_height: 56 }
      - { name: quitButton, box: { x: 460, y: 390, width: 360, height: 120 }, min_height: 56 }
      - { name: pauseButton, box: { x: 1150, y: 0, width: 130, height: 70 } }
  - name: won
    scene: Result
    covers: [R18, R22]
    mockup: design/mockups/Result.svg
    given: { scene: Result, state: { outcome: won, wave: 4, score: 7420, best: 7420, newBest: true } }
    elements:
      - { name: headingText, box: { x: 240, y: 65, width: 800, height: 110 } }
      - { name: lantern, box: { x: 170, y: 260, width: 260, height: 320 }, min_height: 220 }
      - { name: scorePanel, box: { x: 590, y: 230, width: 580, height: 270 }, min_width: 480 }
      - { name: newBestText, box: { x: 720, y: 390, width: 320, height: 80 } }
      - { name: retryButton, box: { x: 700, y: 485, width: 360, height: 110 }, min_height: 56 }
      - { name: titleButton, box: { x: 700, y: 570, width: 360, height: 110 }, min_height: 56 }
  - name: lost
    scene: Result
    covers: [R19, R22]
    given: { scene: Result, state: { outcome: lost, wave: 4, light: 0, score: 4210, best: 7420 } }
    steps:
      - until: { text: You held out until the Moth Queen., within: 2 }
    elements:
      - { name: headingText, box: { x: 240, y: 65, width: 800, height: 110 } }
      - { name: detailText, box: { x: 240, y: 155, width: 800, height: 70 } }
      - { name: lantern-out, box: { x: 170, y: 260, width: 260, height: 320 }, min_height: 220 }
      - { name: scoreText, box: { x: 640, y: 265, width: 480, height: 100 } }
      - { name: bestText, box: { x: 680, y: 345, width: 400, height: 70 } }
      - { name: retryButton, box: { x: 700, y: 485, width: 360, height: 110 }, min_height: 56 }
