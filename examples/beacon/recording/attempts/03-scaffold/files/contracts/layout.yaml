screens:
  - name: title
    scene: Title
    covers: [R12]
    mockup: design/mockups/Title.svg
    elements:
      - { name: titleText, box: { x: 20, y: 60, width: 780, height: 160 }, min_height: 56 }
      - { name: controlsPanel, box: { x: 80, y: 270, width: 640, height: 230 }, min_width: 480 }
      - { name: playButton, box: { x: 220, y: 490, width: 360, height: 120 }, min_height: 44 }
      - { name: bestText, box: { x: 200, y: 590, width: 400, height: 100 } }
      - { name: lantern, box: { x: 780, y: 180, width: 360, height: 380 }, min_height: 200, may_overlap: true }
  - name: play
    scene: Play
    covers: [R1, R17]
    mockup: design/mockups/Play.svg
    elements:
      - { name: lantern, box: { x: 540, y: 260, width: 200, height: 220 }, min_height: 100, may_overlap: true }
      - { name: lamplighter, box: { x: 540, y: 400, width: 200, height: 170 }, min_height: 56, max_height: 120, may_overlap: true }
      - { name: lightBar, box: { x: 30, y: 10, width: 370, height: 80 }, min_width: 220 }
      - { name: waveText, box: { x: 440, y: 0, width: 400, height: 80 } }
      - { name: scoreText, box: { x: 860, y: 0, width: 300, height: 80 } }
      - { name: dashBar, box: { x: 480, y: 650, width: 320, height: 70 }, min_width: 160 }
  - name: queen
    scene: Play
    given: { scene: Play, state: { wave: 4 } }
    steps: [{ wait: 1.8 }]
    mockup: design/mockups/Play.svg
    elements:
      - { name: queen, box: { x: 30, y: 100, width: 400, height: 400 }, min_height: 160, may_overlap: true }
      - { name: queenBar, box: { x: 390, y: 45, width: 500, height: 60 }, min_width: 380, may_overlap: true }
      - { name: waveText, box: { x: 440, y: 0, width: 400, height: 80 } }
      - { name: lightBar, box: { x: 30, y: 10, width: 370, height: 80 }, min_width: 220 }
  - name: won
    scene: Result
    given: { scene: Result, state: { outcome: won, wave: 4, score: 24800, best: 24800, newBest: true } }
    mockup: design/mockups/Result.svg
    elements: &result
      - { name: resultText, box: { x: 280, y: 235, width: 720, height: 120 }, min_height: 40 }
      - { name: scoreText, box: { x: 340, y: 375, width: 600, height: 90 } }
      - { name: bestText, box: { x: 340, y: 440, width: 600, height: 90 } }
      - { name: retryButton, box: { x: 330, y: 540, width: 320, height: 130 }, min_height: 44 }
      - { name: titleButton, box: { x: 630, y: 540, width: 320, height: 130 }, min_height: 44 }
  - name: lost
    scene: Result
    given: { scene: Result, state: { outcome: lost, wave: 2, light: 0, score: 3400, best: 12400 } }
    mockup: design/mockups/Result.svg
    elements: *result
