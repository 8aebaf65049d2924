ding:
  layers: [{ wave: sine, pitch: [880, 1320], seconds: 0.2 }]
theme:
  bpm: 120
  echo: 0.2
  tracks:
    - { instrument: bell, step: 1, notes: "C5 E5 G5 - | A5 G5 E5 . | F5 E5 D5 - | C5 - - ." }
    - { instrument: pad, step: 4, notes: C4+E4+G4 A3+C4+E4 }
    - { instrument: hat, volume: 0.2, notes: x . x x }
