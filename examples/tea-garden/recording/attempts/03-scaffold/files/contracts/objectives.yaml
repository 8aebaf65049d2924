objectives:
  - name: 守住八波
    kind: win
    weight: 3
    covers: [R11, R12]
    reach: { scene: Result, text: 茶园保住了, state: { outcome: won, wavesCleared: 8, lives: { min: 1 } } }
    within: 520
  - name: 茶园失守
    kind: lose
    covers: [R2]
    reach: { scene: Result, text: 茶园失守, state: { outcome: lost, lives: 0 } }
    within: 160
  - name: 把一座塔升到三级
    covers: [R7]
    reach: { scene: Play, objects: { tower: { data: { level: 3 } } } }
    within: 260
  - name: 守住前四波
    covers: [R11]
    reach: { scene: Play, state: { wavesCleared: { min: 4 }, lives: { min: 1 } } }
    within: 260
