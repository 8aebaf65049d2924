objectives:
  - name: pay the rent on all five days
    kind: win
    weight: 3
    covers: [R1, R2, R12, R17]
    reach: { scene: Result, state: { outcome: won, day: 5, served: 27 }, text: The stall is yours! }
    within: 720
  - name: miss the rent
    kind: lose
    covers: [R13]
    reach: { scene: Result, state: { outcome: lost }, text: The stall is closed }
    within: 120
  - name: brew all of day 1 perfectly and reach the shop
    covers: [R7, R8]
    reach: { scene: Shop, state: { day: 1, perfects: 4, bestCombo: 4, coins: { min: 31 } } }
    within: 120
  - name: become Royal Alchemist
    covers: [R22]
    reach: { scene: Result, state: { outcome: won, perfects: { min: 26 }, coins: { min: 180 } }, objects: { rankText: { text: Royal Alchemist } } }
    within: 720
