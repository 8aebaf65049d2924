objectives:
  - name: ring the bell at the top of level 3
    kind: win
    weight: 3
    covers: [R2, R15, R20]
    reach: { scene: Result, state: { level: 3, outcome: cleared }, text: The clock strikes! }
    within: 540
  - name: lose all four lives
    kind: lose
    covers: [R19]
    reach: { scene: Result, state: { lives: 0, outcome: lost }, text: Out of lives }
    within: 160
  - name: clear level 1 with its three gears
    weight: 2
    covers: [R13]
    reach: { state: { level: 1, outcome: cleared, gearsHeld: [true, true, true] } }
    within: 120
  - name: unlock level 3
    covers: [R10, R15]
    reach: { state: { unlocked: 3 } }
    within: 300
