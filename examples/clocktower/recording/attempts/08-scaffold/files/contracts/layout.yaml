screens:
  - name: title
    scene: Title
    covers: [R17]
    mockup: design/mockups/Title.svg
    elements:
      - { name: titleText, box: { x: 0, y: 40, width: 900, height: 200 }, min_height: 70 }
      - { name: playButton, box: { x: 260, y: 310, width: 360, height: 120 }, min_height: 56 }
      - { name: helpPanel, box: { x: 70, y: 440, width: 740, height: 170 }, min_width: 620 }
      - { name: mouse, box: { x: 810, y: 340, width: 240, height: 330 }, min_width: 130, may_overlap: true }
      - { name: key, box: { x: 1020, y: 460, width: 180, height: 210 }, min_height: 120, may_overlap: true }

  - name: level select
    scene: LevelSelect
    covers: [R14, R15, R17]
    mockup: design/mockups/LevelSelect.svg
    given:
      scene: LevelSelect
      state:
        unlocked: 2
        found: [[true, true, false], [false, false, false], [false, false, false]]
        bestRanks: [Journeyman, "", ""]
    elements:
      - { name: headingText, box: { x: 340, y: 10, width: 600, height: 100 }, may_overlap: true }
      - { name: totalText, box: { x: 440, y: 80, width: 400, height: 70 } }
      - { name: card-1, box: { x: 70, y: 180, width: 380, height: 440 }, min_width: 320, min_height: 380 }
      - { name: card-2, box: { x: 450, y: 160, width: 380, height: 440 }, min_width: 320, min_height: 380 }
      - { name: card-3, box: { x: 830, y: 140, width: 380, height: 440 }, min_width: 320, min_height: 380 }
      - { name: backButton, box: { x: 10, y: 610, width: 260, height: 110 }, min_height: 56 }

  - name: play, level 3, on a phone
    scene: Play
    covers: [R17, R18]
    mockup: design/mockups/Play.svg
    given:
      scene: Play
      touch: true
      state: { level: 3, lives: 3, time: 42, gearsHeld: [true, false, false] }
      objects: { mouse: { at: key-2, offset: { x: 0, y: 12 } } }
    steps: [{ wait: 1.5 }]
    elements:
      - { name: springBar, box: { x: 50, y: 0, width: 300, height: 64 }, min_width: 240 }
      - { name: levelText, box: { x: 555, y: 0, width: 310, height: 68 } }
      - { name: hintText, box: { x: 300, y: 630, width: 780, height: 90 } }
      - { name: touch-left, box: { x: 30, y: 560, width: 140, height: 140 }, min_width: 114 }
      - { name: touch-right, box: { x: 170, y: 560, width: 140, height: 140 }, min_width: 114 }
      - { name: touch-jump, box: { x: 1100, y: 560, width: 140, height: 140 }, min_width: 114 }

  - name: play, the start of level 1
    scene: Play
    covers: [R17, R19]
    given: { scene: Play, state: { level: 1 } }
    elements:
      - { name: life-*, box: { x: 355, y: 0, width: 210, height: 64 }, min_height: 34 }
      - { name: slot-*, box: { x: 855, y: 0, width: 160, height: 64 }, min_height: 34, max_height: 48 }
      - { name: timeText, box: { x: 1010, y: 0, width: 145, height: 68 } }
      - { name: levelText, box: { x: 555, y: 0, width: 310, height: 68 } }
      - { name: hintText, box: { x: 300, y: 630, width: 780, height: 90 } }
      - { name: mouse, box: { x: 180, y: 330, width: 170, height: 140 }, min_height: 56, max_height: 80 }

  # The camera holds the feet at y 430, and its centre 120 px ahead, while the HUD stays put.
  - name: play, the middle of level 2
    scene: Play
    covers: [R16, R17]
    given:
      scene: Play
      state: { level: 2 }
      objects: { mouse: { at: key-2, offset: { x: 0, y: 12 } } }
    steps: [{ wait: 1.5 }]
    elements:
      - { name: mouse, box: { x: 460, y: 346, width: 120, height: 104 }, may_overlap: true }
      - { name: key-2, box: { x: 460, y: 300, width: 120, height: 150 }, min_height: 84, may_overlap: true }
      - { name: springBar, box: { x: 50, y: 0, width: 300, height: 64 }, min_width: 240 }
      - { name: life-*, box: { x: 355, y: 0, width: 210, height: 64 } }
      - { name: slot-*, box: { x: 855, y: 0, width: 160, height: 64 } }
      - { name: timeText, box: { x: 1010, y: 0, width: 145, height: 68 } }

  - name: result, cleared
    scene: Result
    covers: [R17, R20]
    mockup: design/mockups/Result.svg
    given:
      scene: Result
      state: { level: 1, outcome: cleared, time: 64, lives: 3, gearsHeld: [true, true, false], rank: Journeyman }
    steps: [{ wait: 1 }]
    elements:
      - { name: headingText, box: { x: 270, y: 70, width: 740, height: 100 } }
      - { name: slot-*, box: { x: 510, y: 300, width: 260, height: 90 }, min_height: 48 }
      - { name: statsText, box: { x: 270, y: 380, width: 740, height: 60 } }
      - { name: rankText, box: { x: 270, y: 415, width: 740, height: 100 }, may_overlap: true }
      - { name: mainButton, box: { x: 330, y: 570, width: 310, height: 110 }, min_height: 56 }
      - { name: levelsButton, box: { x: 640, y: 570, width: 310, height: 110 }, min_height: 56 }

  - name: result, out of lives
    scene: Result
    covers: [R17, R19]
    given:
      scene: Result
      state: { level: 3, outcome: lost, cause: beetle, time: 75, lives: 0, gearsHeld: [true, false, false] }
    elements:
      - { name: resultPanel, box: { x: 240, y: 40, width: 800, height: 540 }, min_width: 720, min_height: 470 }
      - { name: headingText, box: { x: 270, y: 70, width: 740, height: 100 } }
      - { name: mouse, box: { x: 540, y: 170, width: 200, height: 160 }, min_width: 90, may_overlap: true }
      - { name: causeText, box: { x: 270, y: 435, width: 740, height: 60 } }
      - { name: mainButton, box: { x: 330, y: 570, width: 310, height: 110 }, min_height: 56 }
      - { name: levelsButton, box: { x: 640, y: 570, width: 310, height: 110 }, min_height: 56 }
