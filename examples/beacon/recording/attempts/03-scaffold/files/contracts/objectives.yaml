objectives:
  - name: win
    kind: win
    weight: 3
    covers: [R13, R18]
    reach: { scene: Result, state: { outcome: won }, text: The Village Is Saved }
    within: 330
  - name: lose
    kind: lose
    covers: [R11, R19]
    reach: { scene: Result, state: { outcome: lost }, text: The Lantern Went Out }
    within: 65
  - name: reach wave two with a bright lantern
    covers: [R8]
    reach: { scene: Play, state: { wave: 2, light: { min: 70 } } }
    within: 70
  - name: meet the Moth Queen
    covers: [R7]
    reach: { scene: Play, state: { wave: 4 }, objects: { queen: { visible: true } } }
    within: 220
