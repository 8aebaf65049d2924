objectives:
  - { name: win, kind: win, weight: 3, covers: [R13, R14, R15], reach: { scene: Result, state: { outcome: won, garden: 5 } }, within: 300 }
  - { name: lose, kind: lose, covers: [R6, R16], reach: { scene: Result, state: { outcome: lost, hearts: 0 } }, within: 45 }
  - { name: clear garden 1, covers: [R5, R8, R11], reach: { scene: Play, state: { garden: 2 } }, within: 40 }
  - { name: reach the shuffle, covers: [R13], reach: { scene: Play, state: { garden: 5 } }, within: 220 }
