throw:
  level: 0.42
  layers:
    - { wave: noise, seconds: 0.025, highpass: 1800, lowpass: 6000, volume: 0.6 }
    - { wave: noise, seconds: 0.11, start: 0.01, attack: 0.015, highpass: 1100, lowpass: [6000, 2400], volume: 0.8 }
    - { wave: sine, pitch: [880, 440], seconds: 0.07, volume: 0.16 }
hit:
  level: 0.7
  layers:
    - { wave: noise, seconds: 0.015, highpass: 2500, volume: 0.45 }
    - { wave: sine, pitch: 1760, seconds: 0.1, volume: 0.7 }
    - { wave: sine, pitch: 2690, seconds: 0.06, volume: 0.35 }
    - { wave: triangle, pitch: [700, 587], seconds: 0.04, volume: 0.3 }
pop:
  level: 0.9
  layers:
    - { wave: sine, pitch: [587, 220, 147], seconds: 0.09, volume: 0.8 }
    - { wave: noise, seconds: 0.07, highpass: 500, lowpass: [4500, 1200], volume: 0.8 }
    - { wave: noise, seconds: 0.018, start: 0.07, highpass: 2200, lowpass: 7000, volume: 0.5 }
    - { wave: noise, seconds: 0.015, start: 0.105, highpass: 3000, lowpass: 7000, volume: 0.35 }
    - { wave: noise, seconds: 0.018, start: 0.13, highpass: 1800, lowpass: 6000, volume: 0.35 }
    - { wave: noise, seconds: 0.02, start: 0.18, highpass: 2600, lowpass: 6000, volume: 0.2 }
dash:
  level: 0.5
  layers:
    - { wave: noise, seconds: 0.2, attack: 0.05, hold: 0.25, highpass: 350, lowpass: [800, 4200, 900] }
    - { wave: sine, pitch: [220, 440, 294], seconds: 0.17, attack: 0.04, volume: 0.1 }
dim:
  level: 0.95
  layers:
    - { wave: sine, pitch: [175, 73, 55], seconds: 0.28, hold: 0.15 }
    - { wave: triangle, pitch: [311, 220], seconds: 0.17, volume: 0.55 }
    - { wave: sine, pitch: 1245, seconds: 0.14, volume: 0.22 }
    - { wave: sine, pitch: 1175, seconds: 0.17, volume: 0.18 }
    - { wave: noise, seconds: 0.18, start: 0.04, attack: 0.02, hold: 0.2, highpass: 1200, lowpass: [6000, 3000], volume: 0.45 }
    - { wave: noise, seconds: 0.21, start: 0.2, attack: 0.02, highpass: 900, lowpass: [4200, 1200], volume: 0.4 }
refill:
  level: 0.65
  layers:
    - { wave: sine, pitch: [170, 370], seconds: 0.07, attack: 0.008, hold: 0.3, volume: 0.8 }
    - { wave: sine, pitch: [220, 480], seconds: 0.07, start: 0.075, attack: 0.008, hold: 0.3, volume: 0.7 }
    - { wave: triangle, pitch: 587.3, seconds: 0.2, start: 0.14, volume: 0.55 }
    - { wave: triangle, pitch: 880, seconds: 0.22, start: 0.2, volume: 0.5 }
    - { wave: sine, pitch: 1174.7, seconds: 0.26, start: 0.26, hold: 0.1, volume: 0.6 }
    - { wave: sine, pitch: 2349.3, seconds: 0.18, start: 0.26, volume: 0.12 }
stun:
  level: 0.7
  layers:
    - { wave: sine, pitch: [196, 82], seconds: 0.14 }
    - { wave: noise, seconds: 0.09, lowpass: [900, 250], volume: 0.6 }
    - { wave: triangle, pitch: [523, 392, 494, 349, 440, 294, 349], seconds: 0.44, start: 0.06, attack: 0.03, hold: 0.45, vibrato: 0.6, lowpass: 1500, volume: 0.4 }
bell: # hum, prime, minor third, fifth and nominal of a bell on D
  level: 0.75
  layers:
    - { wave: noise, seconds: 0.025, lowpass: 3000, volume: 0.3 }
    - { wave: sine, pitch: 146.8, seconds: 1.6, hold: 0.1, volume: 0.35 }
    - { wave: sine, pitch: 293.7, seconds: 1.55, hold: 0.08, volume: 0.6 }
    - { wave: sine, pitch: 349.2, seconds: 1.3, volume: 0.35 }
    - { wave: sine, pitch: 587.3, seconds: 1.4, volume: 0.7 }
    - { wave: sine, pitch: 590, seconds: 1.3, volume: 0.2 }
    - { wave: sine, pitch: 880, seconds: 0.8, volume: 0.3 }
    - { wave: sine, pitch: 1560, seconds: 0.35, volume: 0.18 }
screech:
  level: 1
  layers:
    - { wave: triangle, pitch: [1480, 1760, 1320, 1570, 1110, 1320, 930, 1110, 740, 880, 587], seconds: 0.8, attack: 0.04, hold: 0.55, volume: 0.45 }
    - { wave: saw, pitch: [1245, 1047, 415], seconds: 0.76, attack: 0.06, hold: 0.4, vibrato: 1.2, lowpass: [2800, 1000], volume: 0.2 }
    - { wave: noise, seconds: 0.2, attack: 0.03, lowpass: [900, 180], volume: 0.9 }
    - { wave: noise, seconds: 0.2, start: 0.27, attack: 0.03, lowpass: [850, 180], volume: 0.9 }
    - { wave: noise, seconds: 0.24, start: 0.54, attack: 0.03, lowpass: [750, 150], volume: 0.8 }
    - { wave: sine, pitch: [120, 55], seconds: 0.2, attack: 0.02, volume: 0.6 }
    - { wave: sine, pitch: [115, 55], seconds: 0.2, start: 0.27, attack: 0.02, volume: 0.6 }
    - { wave: sine, pitch: [110, 50], seconds: 0.24, start: 0.54, attack: 0.02, volume: 0.55 }
win:
  bpm: 168
  level: 0.9
  tracks:
    - { instrument: bell, step: 0.25, notes: "D5 F#5 A5 D6 F#5 A5 D6 E6 D6+F#6+A6 - - - - - - -" }
    - { instrument: bell, volume: 0.6, step: 1, notes: "D4 A4 D4+D5 -" }
    - { instrument: pad, volume: 0.35, step: 4, notes: "D3+A3+F#4" }
lose: # the snuff, then A, F and D on a music box
  level: 0.8
  layers:
    - { wave: noise, seconds: 0.26, attack: 0.02, lowpass: [3800, 300], volume: 0.7 }
    - { wave: sine, pitch: [147, 55], seconds: 0.2, volume: 0.45 }
    - { wave: sine, pitch: 880, seconds: 0.55, start: 0.22, volume: 0.6 }
    - { wave: sine, pitch: 3520, seconds: 0.14, start: 0.22, volume: 0.1 }
    - { wave: sine, pitch: 698.5, seconds: 0.55, start: 0.5, volume: 0.6 }
    - { wave: sine, pitch: 2794, seconds: 0.14, start: 0.5, volume: 0.1 }
    - { wave: sine, pitch: 587.3, seconds: 0.72, start: 0.83, hold: 0.1, volume: 0.65 }
    - { wave: sine, pitch: 2349, seconds: 0.2, start: 0.83, volume: 0.1 }
music: # Dm Dm Bb A | Dm F Gm A | Bb F Gm Dm | Bb Gm A Dm
  bpm: 104
  echo: 0.22
  level: 0.45
  tracks:
    - instrument: bell
      volume: 0.7
      notes: >-
        A5 - - F5 D5 - E5 F5 | A5 - G5 F5 D5 - - . | F5 - - G5 Bb5 - A5 G5 | A5 - E5 - - - . . |
        A5 - - F5 D5 - E5 F5 | A5 - C6 - A5 - - . | Bb5 - A5 G5 D5 - G5 F5 | E5 - - - C#5 - . A5 |
        D6 - - C6 Bb5 - C6 D6 | C6 - A5 - F5 - - . | Bb5 - - A5 G5 - A5 Bb5 | A5 - F5 - D5 - - . |
        F5 - G5 A5 Bb5 - D6 - | Bb5 - A5 G5 D5 - - G5 | A5 - G5 F5 E5 - C#5 - | D5 - - - - - . .
    - instrument: pluck
      volume: 0.42
      notes: >-
        D3 A3 D4 A3 F4 A3 D4 A3 | D3 A3 D4 A3 F4 E4 D4 A3 | Bb2 F3 Bb3 F3 D4 F3 Bb3 F3 | A2 E3 A3 E3 C#4 E3 A3 C#4 |
        D3 A3 D4 A3 F4 A3 D4 A3 | F3 A3 C4 A3 F4 A3 C4 A3 | G3 Bb3 D4 Bb3 G4 Bb3 D4 Bb3 | A2 E3 A3 E3 C#4 E4 C#4 A3 |
        Bb2 F3 Bb3 D4 F4 D4 Bb3 F3 | F3 A3 C4 F4 A4 F4 C4 A3 | G3 Bb3 D4 G4 D4 Bb3 D4 Bb3 | D3 A3 D4 F4 A4 F4 D4 A3 |
        Bb2 F3 Bb3 F3 D4 F3 Bb3 F3 | G3 Bb3 D4 Bb3 G4 Bb3 D4 Bb3 | A2 E3 A3 E3 C#4 E3 G3 E3 | D3 A3 D4 A3 F4 E4 D4 A3
    - instrument: pad
      volume: 0.32
      step: 4
      notes: D2+A2+D3 - D2+Bb2+D3 A2+E3 | D2+A2+D3 F2+C3 G2+D3 A2+E3 | Bb2+F3 F2+C3 G2+D3 D2+A2+D3 | D2+Bb2+D3 G2+D3 A2+E3 D2+A2+D3
    - { instrument: kick, volume: 0.34, notes: "x . . x x . . . | x . . x x . x ." }
    - { instrument: snare, volume: 0.07, step: 0.25, notes: ". . . . x . . . . . . . x . . . | . . . . x . . . . . x . . . x x" }
