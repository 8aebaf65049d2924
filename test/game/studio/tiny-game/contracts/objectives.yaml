objectives:
  - { name: win, kind: win, reach: { text: You win }, within: 20 }
  - { name: lose, kind: lose, reach: { text: You lose }, within: 20 }
