screens:
  - name: title
    scene: Title
    covers: [R16]
    mockup: design/mockups/Title.svg
    elements:
      - { name: titleText, box: { x: 170, y: 50, width: 940, height: 170 }, min_height: 60 }
      - { name: hedgehog, box: { x: 150, y: 220, width: 280, height: 280 }, min_height: 190, may_overlap: true }
      - { name: cauldron, box: { x: 480, y: 240, width: 320, height: 250 }, min_width: 220 }
      - { name: titleCard, box: { x: 780, y: 230, width: 440, height: 260 }, min_height: 160, may_overlap: true }
      - { name: helpPanel, box: { x: 210, y: 465, width: 860, height: 150 } }
      - { name: startButton, box: { x: 460, y: 595, width: 360, height: 115 }, min_height: 56 }
  - name: play
    scene: Play
    covers: [R15, R16]
    mockup: design/mockups/Play.svg
    given: { scene: Play, state: { day: 4, coins: 96 } }
    steps:
      - &ready { until: { state: { phase: choosing }, within: 8 } }
      - set: { state: { customer: 3, streak: 2, hand: [y1, b3, "", r1, b2], cauldron: [r2], order: { red: 4, yellow: 1, blue: 3 }, price: 11 } }
    elements:
      - { name: handCard, box: { x: 240, y: 490, width: 800, height: 230 }, min_width: 120, min_height: 165 }
      - { name: cauldron, box: { x: 620, y: 225, width: 330, height: 245 }, min_width: 220 }
      - { name: orderBubble, box: { x: 270, y: 85, width: 350, height: 300 }, min_width: 260 }
      - { name: brewPanel, box: { x: 950, y: 85, width: 330, height: 280 }, min_width: 260 }
      - { name: deckText, box: { x: 0, y: 640, width: 230, height: 80 } }
      - { name: discardText, box: { x: 1050, y: 640, width: 230, height: 80 } }
  - name: first turn
    scene: Play
    covers: [R16]
    given: { scene: Play }
    steps: [*ready]
    elements:
      - { name: dayText, box: { x: 0, y: 0, width: 280, height: 95 } }
      - { name: coinsText, box: { x: 270, y: 0, width: 580, height: 95 } }
      - { name: hedgehog, box: { x: 20, y: 140, width: 290, height: 320 }, min_height: 230 }
      - { name: hintText, box: { x: 210, y: 450, width: 760, height: 65 } }
      - { name: redrawButton, box: { x: 300, y: 365, width: 310, height: 100 }, min_height: 56 }
      - { name: brewButton, box: { x: 960, y: 345, width: 310, height: 100 }, min_height: 56 }
  - name: the Owl Queen's order, with a tooltip
    scene: Play
    covers: [R14, R16, R19, R20, R21]
    given: { scene: Play, state: { day: 5 } }
    steps:
      - *ready
      - set: { state: { customer: 6, coins: 240, streak: 5, hand: ["", r3y3t6, y1t16, r5t3, b6t6], cauldron: [b3], deck: [r2, y1, y2, b1, r1, b2], order: { red: 0, yellow: 0, blue: 6 }, price: 12 } }
      - wait: 0.4
      - click: { name: brewButton }
      - until: { state: { customer: 7, phase: choosing }, within: 5 }
      - drag: { from: { name: handCard, data: { place: 4 } }, to: { name: cauldron } }
      - wait: 0.5
      - hover: { name: handCard, data: { place: 1 } }
    elements:
      - { name: owl-queen, box: { x: 15, y: 140, width: 300, height: 320 }, min_height: 230 }
      - { name: slotCard, box: { x: 635, y: 100, width: 110, height: 130 }, min_height: 80 }
      - { name: flame, box: { x: 635, y: 195, width: 110, height: 75 }, may_overlap: true }
      - { name: comboText, box: { x: 850, y: 0, width: 300, height: 95 } }
      - { name: gradeText, box: { x: 960, y: 285, width: 310, height: 75 } }
      - { name: tooltip, box: { x: 200, y: 200, width: 600, height: 340 }, max_width: 410, may_overlap: true }
  - name: shop
    scene: Shop
    covers: [R16]
    mockup: design/mockups/Shop.svg
    given: { scene: Shop, state: { day: 1, coins: 37 } }
    elements:
      - { name: shopTitle, box: { x: 10, y: 0, width: 600, height: 95 } }
      - { name: shopCard, box: { x: 20, y: 170, width: 560, height: 230 }, min_height: 165 }
      - { name: buyButton, box: { x: 20, y: 385, width: 560, height: 95 }, min_height: 50 }
      - { name: ownedCard, box: { x: 600, y: 150, width: 660, height: 460 }, min_height: 80 }
      - { name: removeButton, box: { x: 585, y: 615, width: 450, height: 100 }, min_height: 56 }
      - { name: nextButton, box: { x: 1025, y: 615, width: 250, height: 100 }, min_height: 56 }
  - name: shop with the largest deck
    scene: Shop
    given:
      scene: Shop
      state:
        day: 4
        coins: 188
        owned: [r1, r1, r2, r2, r3, y1, y1, y2, y2, y3, b1, b1, b2, b2, b3, r2y1, y2b1, r1b2, r4t3, y4t3, b4t3, r5t3, y3b2t3, b1t10, y5t4, r2b3t4, r1t12]
    elements:
      - { name: stockPanel, box: { x: 5, y: 85, width: 590, height: 540 } }
      - { name: deckPanel, box: { x: 585, y: 85, width: 690, height: 540 } }
      - { name: ownedCard, box: { x: 600, y: 150, width: 660, height: 460 }, min_height: 80 }
      - { name: rentText, box: { x: 740, y: 0, width: 410, height: 95 } }
      - { name: tomorrowText, box: { x: 10, y: 620, width: 580, height: 90 } }
  - name: won
    scene: Result
    covers: [R16, R22]
    mockup: design/mockups/Result.svg
    given: { scene: Result, state: { outcome: won, day: 5, coins: 142, perfects: 24, served: 27, bestCombo: 6 } }
    steps: [{ wait: 1 }]
    elements:
      - { name: resultTitle, box: { x: 290, y: 90, width: 700, height: 110 } }
      - { name: potion, box: { x: 470, y: 180, width: 340, height: 130 }, min_height: 64 }
      - { name: rankText, box: { x: 340, y: 295, width: 600, height: 70 } }
      - { name: owl-queen, box: { x: 0, y: 320, width: 300, height: 320 }, min_height: 220 }
      - { name: againButton, box: { x: 340, y: 525, width: 305, height: 110 }, min_height: 56 }
      - { name: titleButton, box: { x: 635, y: 525, width: 305, height: 110 }, min_height: 56 }
  - name: lost
    scene: Result
    covers: [R13, R16]
    given: { scene: Result, state: { outcome: lost, day: 3, coins: 93, perfects: 8, served: 14, bestCombo: 3 } }
    steps: [{ wait: 1 }]
    elements:
      - { name: resultTitle, box: { x: 290, y: 90, width: 700, height: 110 } }
      - { name: shortfallText, box: { x: 290, y: 295, width: 700, height: 70 } }
      - { name: perfectsText, box: { x: 340, y: 390, width: 600, height: 65 } }
      - { name: toad, box: { x: 0, y: 320, width: 300, height: 320 }, min_height: 220 }
      - { name: cauldron, box: { x: 980, y: 395, width: 300, height: 250 }, min_width: 220 }
      - { name: againButton, box: { x: 340, y: 525, width: 305, height: 110 }, min_height: 56 }
