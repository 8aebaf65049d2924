screens:
  - name: title
    scene: Title
    covers: [R18]
    mockup: design/mockups/Title.svg
    elements:
      - { name: titleText, box: { x: 200, y: 20, width: 880, height: 185 }, may_overlap: true }
      - { name: goalText, box: { x: 100, y: 165, width: 1080, height: 85 } }
      - { name: portal-blue, box: { x: 390, y: 245, width: 500, height: 170 }, min_width: 80 }
      - { name: controlsPanel, box: { x: 200, y: 415, width: 880, height: 150 } }
      - { name: playButton, box: { x: 460, y: 550, width: 360, height: 105 }, min_height: 44 }
      - { name: bestText, box: { x: 460, y: 640, width: 360, height: 75 } }
  - name: play
    scene: Play
    covers: [R17]
    mockup: design/mockups/Play.svg
    elements:
      - { name: heart1, box: { x: 74, y: 0, width: 80, height: 80 } }
      - { name: heart3, box: { x: 166, y: 0, width: 80, height: 80 } }
      - { name: gardenText, box: { x: 270, y: 0, width: 280, height: 80 } }
      - { name: fruitText, box: { x: 620, y: 0, width: 200, height: 80 } }
      - { name: scoreText, box: { x: 830, y: 0, width: 330, height: 80 } }
      - { name: hintText, box: { x: 40, y: 656, width: 1200, height: 64 } }
  - name: through the portal
    scene: Play
    covers: [R9, R10]
    given: { scene: Play }
    steps:
      - until: { state: { snake.0: "15,7" }, within: 6 }
      - set: { state: { timer: 5000 } }
    elements:
      - { name: snake-head, box: { x: 790, y: 414, width: 180, height: 120 }, min_width: 44, may_overlap: true }
      - { name: snake-tail, box: { x: 260, y: 206, width: 240, height: 120 }, may_overlap: true }
      - { name: portal-blue, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: starfruit, box: { x: 944, y: 414, width: 120, height: 120 }, min_width: 36 }
  - name: garden 2
    scene: Play
    covers: [R10, R17]
    given: { scene: Play, state: { garden: 2 } }
    steps: [{ press: ArrowUp }, { set: { state: { timer: 5000 } } }]
    elements:
      - { name: hedge, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 44, may_overlap: true }
      - { name: portal-blue, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: portal-orange, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: starfruit, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 36, may_overlap: true }
      - { name: hintText, box: { x: 40, y: 656, width: 1200, height: 64 } }
  - name: garden 3
    scene: Play
    covers: [R10, R17]
    given: { scene: Play, state: { garden: 3 } }
    steps: [{ press: ArrowRight }, { set: { state: { timer: 5000 } } }]
    elements:
      - { name: hedge, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 44, may_overlap: true }
      - { name: portal-blue, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: portal-orange, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: portal-pink, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: starfruit, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 36, may_overlap: true }
      - { name: hintText, box: { x: 40, y: 656, width: 1200, height: 64 } }
  - name: garden 4
    scene: Play
    covers: [R10, R17]
    given: { scene: Play, state: { garden: 4 } }
    steps: [{ press: ArrowUp }, { set: { state: { timer: 5000 } } }]
    elements:
      - { name: hedge, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 44, may_overlap: true }
      - { name: portal-blue, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: portal-orange, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: starfruit, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 36, may_overlap: true }
      - { name: hintText, box: { x: 40, y: 656, width: 1200, height: 64 } }
  - name: garden 5
    scene: Play
    covers: [R10, R17]
    given: { scene: Play, state: { garden: 5 } }
    steps: [{ press: ArrowUp }, { set: { state: { timer: 5000 } } }]
    elements:
      - { name: hedge, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 44, may_overlap: true }
      - { name: portal-blue, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: portal-orange, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: portal-pink, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 52, may_overlap: true }
      - { name: starfruit, box: { x: 74, y: 64, width: 1132, height: 612 }, min_width: 36, may_overlap: true }
      - { name: hintText, box: { x: 40, y: 656, width: 1200, height: 64 } }
  - name: result won
    scene: Result
    covers: [R15, R19]
    mockup: design/mockups/Result.svg
    given: { scene: Result, state: { outcome: won, garden: 5, hearts: 3, score: 1190 } }
    steps: [{ wait: 1 }]
    elements:
      - { name: headingText, box: { x: 300, y: 85, width: 680, height: 110 } }
      - { name: star2, box: { x: 580, y: 315, width: 120, height: 120 }, may_overlap: true }
      - { name: scoreText, box: { x: 380, y: 420, width: 520, height: 110 }, may_overlap: true }
      - { name: bestText, box: { x: 420, y: 485, width: 440, height: 80 } }
      - { name: againButton, box: { x: 330, y: 535, width: 320, height: 105 }, min_height: 44 }
      - { name: menuButton, box: { x: 630, y: 535, width: 320, height: 105 }, min_height: 44 }
  - name: result lost
    scene: Result
    covers: [R16, R19]
    given: { scene: Result, state: { outcome: lost, cause: hedge, garden: 3, hearts: 0, score: 320 } }
    elements:
      - { name: headingText, box: { x: 300, y: 85, width: 680, height: 110 } }
      - { name: snake-head, box: { x: 540, y: 145, width: 200, height: 170 }, min_width: 70, may_overlap: true }
      - { name: detailText, box: { x: 300, y: 270, width: 680, height: 80 } }
      - { name: scoreText, box: { x: 380, y: 420, width: 520, height: 110 } }
      - { name: againButton, box: { x: 330, y: 535, width: 320, height: 105 }, min_height: 44 }
      - { name: menuButton, box: { x: 630, y: 535, width: 320, height: 105 }, min_height: 44 }
