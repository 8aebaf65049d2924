# 名字的含义见 interactions.yaml 开头。
screens:
  - name: title
    scene: Title
    covers: [R16, R17]
    mockup: design/mockups/Title.svg
    given: { scene: Title, state: { best: 10 } }
    elements:
      - { name: title-backdrop, min_width: 1200, may_overlap: true }
      - { name: titleText, box: { x: 180, y: 60, width: 400, height: 200 }, min_height: 80 }
      - { name: startButton, box: { x: 200, y: 310, width: 360, height: 120 }, min_height: 56 }
      - { name: bestText, box: { x: 200, y: 400, width: 360, height: 75 } }
      - { name: helpPanel, box: { x: 40, y: 450, width: 680, height: 220 }, min_width: 560 }
      - { name: spider-1, box: { x: 920, y: 480, width: 140, height: 140 } }
  - name: play
    scene: Play
    covers: [R13, R16, R17]
    mockup: design/mockups/Play.svg
    elements:
      - { name: play-backdrop, min_width: 1200, may_overlap: true }
      - { name: goldText, box: { x: 50, y: 0, width: 190, height: 76 } }
      - { name: livesText, box: { x: 240, y: 0, width: 180, height: 76 } }
      - { name: waveText, box: { x: 390, y: 0, width: 200, height: 76 } }
      - { name: speedButton, box: { x: 1000, y: 0, width: 165, height: 76 }, min_height: 44 }
      - { name: garden, box: { x: 700, y: 20, width: 320, height: 190 }, min_width: 200 }
  - name: plot-selected
    scene: Play
    covers: [R16]
    given: { scene: Play, state: { gold: 70, wave: 7, wavesCleared: 7, countdown: 5 } }
    steps: [{ click: { x: 400, y: 490 } }]
    elements:
      - { name: frogButton, box: { x: 0, y: 616, width: 312, height: 104 }, min_width: 250, min_height: 68 }
      - { name: spiderButton, box: { x: 292, y: 616, width: 312, height: 104 }, min_width: 250, min_height: 68 }
      - { name: sparrowButton, box: { x: 584, y: 616, width: 312, height: 104 }, min_width: 250, min_height: 68 }
      - { name: previewCount, box: { x: 890, y: 660, width: 275, height: 60 } }
      - { name: callButton, box: { x: 1145, y: 620, width: 135, height: 100 }, min_height: 56 }
      - { name: hintText, box: { x: 480, y: 580, width: 320, height: 56 } }
  - name: tower-selected
    scene: Play
    covers: [R16, R20]
    given: { scene: Play, state: { countdown: 5 } }
    steps: [{ click: { x: 600, y: 490 } }, { press: Digit1 }]
    elements:
      - { name: tower, box: { x: 540, y: 418, width: 120, height: 120 }, min_height: 50, may_overlap: true }
      - { name: towerTitle, box: { x: 10, y: 616, width: 400, height: 80 }, may_overlap: true }
      - { name: towerStats, box: { x: 10, y: 655, width: 400, height: 65 } }
      - { name: upgradeButton, box: { x: 390, y: 620, width: 260, height: 100 }, min_height: 56 }
      - { name: sellButton, box: { x: 635, y: 620, width: 260, height: 100 }, min_height: 56 }
  - name: boss
    scene: Play
    covers: [R12, R17]
    given: { scene: Play, state: { wave: 8, wavesCleared: 7 } }
    steps:
      - set: { state: { phase: wave, waveTime: 0, queue: [{ kind: beetle, at: 0, progress: 1560 }] } }
    elements:
      - { name: beetle, min_width: 180, max_width: 240 }
      - { name: bossName, box: { x: 10, y: 60, width: 130, height: 65 } }
      - { name: bossBar, box: { x: 110, y: 66, width: 480, height: 54 }, min_width: 400 }
      - { name: statusText, box: { x: 885, y: 620, width: 275, height: 100 } }
  - name: paused
    scene: Pause
    covers: [R16]
    given: { scene: Play }
    steps: [{ press: Escape }]
    elements:
      - { name: resumeButton, box: { x: 460, y: 300, width: 360, height: 120 }, min_height: 44 }
      - { name: quitButton, box: { x: 460, y: 390, width: 360, height: 120 }, min_height: 44 }
      - { name: pauseButton, box: { x: 1150, y: 0, width: 130, height: 70 } }
  - name: result-won
    scene: Result
    covers: [R16, R17, R21]
    mockup: design/mockups/Result.svg
    given: { scene: Result, state: { outcome: won, phase: over, wave: 8, wavesCleared: 8, lives: 10, kills: 150 } }
    elements:
      - { name: title-backdrop, min_width: 1200, may_overlap: true }
      - { name: resultTitle, box: { x: 140, y: 85, width: 520, height: 150 }, min_height: 60 }
      - { name: seal, box: { x: 470, y: 255, width: 200, height: 200 }, min_width: 110 }
      - { name: againButton, box: { x: 230, y: 450, width: 340, height: 110 }, min_height: 56 }
      - { name: homeButton, box: { x: 230, y: 530, width: 340, height: 110 }, min_height: 56 }
      - { name: spider-3, box: { x: 910, y: 430, width: 160, height: 200 } }
  - name: result-lost
    scene: Result
    covers: [R16, R17]
    given: { scene: Result, state: { outcome: lost, phase: over, wave: 4, wavesCleared: 3, lives: 0, kills: 31 } }
    elements:
      - { name: resultTitle, box: { x: 140, y: 85, width: 520, height: 150 }, min_height: 60 }
      - { name: beetle, box: { x: 840, y: 430, width: 300, height: 240 }, min_width: 180 }
      - { name: againButton, box: { x: 230, y: 450, width: 340, height: 110 }, min_height: 56 }
      - { name: homeButton, box: { x: 230, y: 530, width: 340, height: 110 }, min_height: 56 }
