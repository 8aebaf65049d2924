objectives:
  - { name: defeat the Moth Queen, kind: win, weight: 3, covers: [R14], reach: { scene: Result, state: { outcome: won } }, within: 360 }
  - { name: let the lantern go out, kind: lose, covers: [R8, R14], reach: { scene: Result, state: { outcome: lost } }, within: 60 }
  - { name: reach wave two, covers: [R5], reach: { scene: Play, state: { wave: { min: 2 } } }, within: 70 }
  - { name: reach the Moth Queen, covers: [R10], reach: { scene: Play, state: { phase: queen } }, within: 250 }
