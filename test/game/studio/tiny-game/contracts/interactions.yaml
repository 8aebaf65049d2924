scenarios:
  - name: start begins a game
    covers: [R4]
    steps:
      - click: { text: Start }
      - until: { scene: Play }
  - name: the arrows move the jar
    covers: [R1]
    given: { scene: Play }
    steps:
      - hold: { key: ArrowRight, seconds: 0.4 }
      - expect: { objects: { jar: { x: { changed_by: { min: 100 } } } } }
  - name: the third star wins
    covers: [R2]
    about: time
    given: { scene: Play, state: { score: 2 }, objects: { jar: { at: star } } }
    steps:
      - until: { text: You win, state: { best: 3 } }
  - name: a missed star loses
    covers: [R3]
    about: time
    given: { scene: Play }
    steps:
      - until: { text: You lose }
