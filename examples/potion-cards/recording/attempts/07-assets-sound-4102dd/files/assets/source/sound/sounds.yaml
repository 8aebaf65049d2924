deal:
  layers:
    - { wave: noise, seconds: 0.09, attack: 0.018, highpass: 900, lowpass: [2400, 5200, 1800], volume: 0.55 }
    - { wave: noise, seconds: 0.025, start: 0.05, highpass: 500, lowpass: 2600, volume: 0.3 }
    - { wave: sine, pitch: [262, 175], seconds: 0.04, start: 0.05, volume: 0.1 }
plop:
  layers:
    - { wave: sine, pitch: [392, 165, 349], seconds: 0.14, attack: 0.004, hold: 0.25, volume: 0.9 }
    - { wave: noise, seconds: 0.11, highpass: 300, lowpass: [2000, 450], volume: 0.2 }
    - { wave: sine, pitch: [440, 880], seconds: 0.08, start: 0.13, attack: 0.005, hold: 0.2, volume: 0.42 }
    - { wave: sine, pitch: [698, 1175], seconds: 0.07, start: 0.22, attack: 0.005, volume: 0.2 }
bell: # two swings of a small brass bell on A6
  layers:
    - { wave: sine, pitch: 1760, seconds: 0.3, attack: 0.003, volume: 0.5 }
    - { wave: sine, pitch: 4224, seconds: 0.09, attack: 0.002, volume: 0.08 }
    - { wave: sine, pitch: 880, seconds: 0.48, attack: 0.004, volume: 0.22 }
    - { wave: sine, pitch: 1764, seconds: 0.42, start: 0.11, attack: 0.003, volume: 0.38 }
    - { wave: sine, pitch: 2093, seconds: 0.3, start: 0.11, attack: 0.003, volume: 0.15 }
    - { wave: sine, pitch: 4224, seconds: 0.08, start: 0.11, attack: 0.002, volume: 0.05 }
perfect: # the cork, then F5 A5 C6 F6 on glass
  layers:
    - { wave: noise, seconds: 0.025, highpass: 400, lowpass: [3200, 900], volume: 0.45 }
    - { wave: sine, pitch: [260, 700], seconds: 0.06, attack: 0.002, hold: 0.3, volume: 0.85 }
    - { wave: sine, pitch: 698.5, seconds: 0.35, start: 0.1, attack: 0.003, volume: 0.4 }
    - { wave: sine, pitch: 880, seconds: 0.38, start: 0.18, attack: 0.003, volume: 0.4 }
    - { wave: sine, pitch: 1046.5, seconds: 0.45, start: 0.26, attack: 0.003, volume: 0.4 }
    - { wave: sine, pitch: 1396.9, seconds: 0.52, start: 0.34, attack: 0.003, volume: 0.45 }
    - { wave: sine, pitch: 2793.8, seconds: 0.42, start: 0.34, attack: 0.003, volume: 0.12 }
    - { wave: sine, pitch: 4186, seconds: 0.2, start: 0.34, attack: 0.003, volume: 0.05 }
good: # F4, then C5
  layers:
    - { wave: triangle, pitch: 349.2, seconds: 0.26, attack: 0.003, volume: 0.6 }
    - { wave: saw, pitch: 349.2, seconds: 0.18, attack: 0.002, lowpass: [2400, 450], volume: 0.3 }
    - { wave: triangle, pitch: 523.3, seconds: 0.3, start: 0.13, attack: 0.003, volume: 0.65 }
    - { wave: saw, pitch: 523.3, seconds: 0.22, start: 0.13, attack: 0.002, lowpass: [2800, 600], volume: 0.3 }
spoil:
  layers:
    - { wave: triangle, pitch: [349, 330, 247, 131], seconds: 0.55, attack: 0.02, hold: 0.45, vibrato: 0.8, lowpass: [1600, 500], volume: 0.65 }
    - { wave: noise, seconds: 0.55, attack: 0.04, hold: 0.15, highpass: 500, lowpass: [3800, 700], volume: 0.25 }
    - { wave: sine, pitch: [220, 110, 165], seconds: 0.11, start: 0.5, attack: 0.006, volume: 0.45 }
combo: # a pentatonic run, which agrees with the chime of perfect
  bpm: 240
  tracks:
    - { instrument: pluck, step: 0.25, notes: F4 A4 C5 D5 F5 A5 C6 F6 }
clink:
  layers:
    - { wave: sine, pitch: 2093, seconds: 0.09, attack: 0.001, volume: 0.4 }
    - { wave: sine, pitch: 5230, seconds: 0.035, attack: 0.001, volume: 0.08 }
    - { wave: sine, pitch: 2794, seconds: 0.13, start: 0.055, attack: 0.001, volume: 0.3 }
    - { wave: sine, pitch: 2349, seconds: 0.14, start: 0.11, attack: 0.001, volume: 0.2 }
    - { wave: noise, seconds: 0.02, start: 0.055, highpass: 3000, lowpass: 7000, volume: 0.1 }
    - { wave: sine, pitch: [220, 131], seconds: 0.08, start: 0.1, attack: 0.004, volume: 0.22 }
win:
  bpm: 200
  tracks:
    - { instrument: bell, volume: 0.9, notes: "C5 F5 A5 C6 - A5 | D6 E6 F6 - - -" }
    - { instrument: bell, volume: 0.4, notes: ". . F5 A5 - F5 | Bb5 G5 A5+C6 - - -" }
    - { instrument: pluck, volume: 0.5, notes: "F3+C4 - - F4+A4 - - | Bb3+F4 C4+G4 F3+C4+A4 - - -" }
lose:
  bpm: 150
  tracks:
    - { instrument: flute, step: 1, notes: A5 F5 D5 - }
music: # F Dm Bb C | F Am Gm C7 | F F7 Bb Gm | F/C C7 F C7. The music box has the tune, the flute answers.
  bpm: 88
  echo: 0.2
  tracks:
    - instrument: bell
      volume: 0.6
      notes: >-
        A5 - - G5 F5 - | D5 - F5 - A5 - | Bb5 - - A5 F5 - | G5 - - - . . |
        A5 - - G5 F5 - | E5 - A5 - C6 - | Bb5 - A5 G5 D5 - | E5 - G5 - . . |
        . . C6 - A5 - | . . C6 - Eb6 - | D6 - - - . . | . . Bb5 - D6 - |
        C6 - - Bb5 A5 - | G5 - - A5 E5 - | F5 - - - . . | . . C5 - E5 G5
    - instrument: flute
      volume: 0.42
      notes: >-
        . . . . . . | . . . . . . | . . . . . . | . . E4 G4 C5 Bb4 |
        A4 - - - - - | C5 - - - - . | D5 - - - Bb4 - | G4 - - - A4 Bb4 |
        C5 - - - F5 - | Eb5 - - D5 C5 - | D5 - F5 - D5 C5 | Bb4 - - - - . |
        A4 - - - C5 - | Bb4 - - - G4 - | A4 - C5 Bb4 A4 - | G4 - - - . .
    - instrument: pluck
      volume: 0.34
      step: 1
      notes: >-
        . A3+C4+F4 A3+C4+F4 | . A3+D4+F4 A3+D4+F4 | . Bb3+D4+F4 Bb3+D4+F4 | . G3+C4+E4 G3+C4+E4 |
        . A3+C4+F4 A3+C4+F4 | . A3+C4+E4 A3+C4+E4 | . Bb3+D4+G4 Bb3+D4+G4 | . Bb3+C4+E4 Bb3+C4+E4 |
        . A3+C4+F4 A3+C4+F4 | . A3+C4+Eb4 A3+C4+Eb4 | . Bb3+D4+F4 Bb3+D4+F4 | . Bb3+D4+G4 Bb3+D4+G4 |
        . A3+C4+F4 A3+C4+F4 | . Bb3+C4+E4 Bb3+C4+E4 | . A3+C4+F4 A3+C4+F4 | . G3+Bb3+E4 .
    - instrument: pluck
      volume: 0.45
      step: 1
      notes: >-
        F3 - . | D3 - . | Bb2 - . | C3 - . | F3 - . | A2 - . | G2 - . | C3 - E3 |
        F3 - . | A2 - . | Bb2 - . | G2 - . | C3 - . | C3 - . | F3 - . | C3 - E3
    - instrument: bass
      volume: 0.26
      step: 1
      notes: >-
        F2 - . | D2 - . | Bb2 - . | C2 - . | F2 - . | A2 - . | G2 - . | C2 - . |
        F2 - . | A2 - . | Bb2 - . | G2 - . | C2 - . | C2 - . | F2 - . | C2 - .
