throw:
  layers:
    - { wave: noise, seconds: 0.02, lowpass: 3200, highpass: 900, volume: 0.5 }
    - { wave: noise, seconds: 0.11, start: 0.01, attack: 0.015, lowpass: [4200, 1200], highpass: 600, volume: 0.45 }
    - { wave: sine, pitch: [587, 294], seconds: 0.07, volume: 0.22 }
pop:
  layers:
    - { wave: noise, seconds: 0.05, lowpass: [3800, 900], highpass: 300, volume: 0.7 }
    - { wave: sine, pitch: [698, 220], seconds: 0.08, volume: 0.7 }
    - { wave: noise, seconds: 0.02, start: 0.06, lowpass: 7000, highpass: 2500, volume: 0.4 }
    - { wave: noise, seconds: 0.02, start: 0.105, lowpass: 7000, highpass: 3000, volume: 0.25 }
    - { wave: sine, pitch: 1760, seconds: 0.13, start: 0.05, volume: 0.13 }
clank:
  layers:
    - { wave: noise, seconds: 0.015, lowpass: 5000, highpass: 1500, volume: 0.4 }
    - { wave: sine, pitch: 880, seconds: 0.12, volume: 0.55 }
    - { wave: sine, pitch: 2429, seconds: 0.06, volume: 0.2 }
    - { wave: triangle, pitch: [370, 294], seconds: 0.04, volume: 0.3 }
dash:
  layers:
    - { wave: noise, seconds: 0.25, attack: 0.05, hold: 0.2, lowpass: [600, 3600, 700], highpass: 220, volume: 0.8 }
    - { wave: sine, pitch: [147, 294, 196], seconds: 0.2, attack: 0.03, volume: 0.22 }
    - { wave: noise, seconds: 0.025, start: 0.16, lowpass: 6000, highpass: 2500, volume: 0.16 }
dim:
  layers:
    - { wave: sine, pitch: [196, 73, 55], seconds: 0.3, hold: 0.2, volume: 0.9 }
    - { wave: triangle, pitch: [311, 277], seconds: 0.34, hold: 0.1, volume: 0.45 }
    - { wave: sine, pitch: [831, 790], seconds: 0.24, volume: 0.3 }
    - { wave: noise, seconds: 0.05, lowpass: [2200, 400], volume: 0.5 }
    - { wave: noise, seconds: 0.2, start: 0.06, attack: 0.03, lowpass: [5000, 2000], highpass: 1000, volume: 0.3 }
    - { wave: noise, seconds: 0.23, start: 0.22, attack: 0.03, lowpass: [3500, 900], highpass: 700, volume: 0.24 }
refill:
  layers:
    - { wave: sine, pitch: [260, 170, 380], seconds: 0.08, hold: 0.3, volume: 0.6 }
    - { wave: sine, pitch: [320, 230, 520], seconds: 0.07, start: 0.07, hold: 0.3, volume: 0.5 }
    - { wave: triangle, pitch: 698.5, seconds: 0.22, start: 0.12, volume: 0.45 }
    - { wave: sine, pitch: 880, seconds: 0.26, start: 0.18, volume: 0.5 }
    - { wave: sine, pitch: 1174.7, seconds: 0.27, start: 0.24, hold: 0.1, volume: 0.55 }
    - { wave: sine, pitch: 2349.3, seconds: 0.18, start: 0.24, volume: 0.13 }
bell:
  layers:
    - { wave: noise, seconds: 0.03, lowpass: [3500, 900], volume: 0.35 }
    - { wave: sine, pitch: 146.8, seconds: 1.8, hold: 0.1, volume: 0.4 }
    - { wave: sine, pitch: 293.7, seconds: 1.8, hold: 0.05, volume: 0.6 }
    - { wave: sine, pitch: 295.5, seconds: 1.7, volume: 0.22 }
    - { wave: sine, pitch: 349.2, seconds: 1.4, volume: 0.35 }
    - { wave: sine, pitch: 587.3, seconds: 1.4, volume: 0.55 }
    - { wave: sine, pitch: 884, seconds: 0.8, volume: 0.25 }
    - { wave: sine, pitch: 1590, seconds: 0.35, volume: 0.13 }
screech:
  echo: 0.12
  layers:
    - { wave: saw, pitch: [440, 880, 831, 415], seconds: 0.78, attack: 0.07, hold: 0.5, vibrato: 1.2, lowpass: [1200, 2400, 900], volume: 0.45 }
    - { wave: triangle, pitch: [622, 1245, 1109, 587], seconds: 0.74, start: 0.03, attack: 0.1, hold: 0.4, vibrato: 1.8, volume: 0.25 }
    - { wave: noise, seconds: 0.1, attack: 0.02, lowpass: 3000, highpass: 700, volume: 0.4 }
    - { wave: noise, seconds: 0.1, start: 0.11, attack: 0.02, lowpass: 3500, highpass: 800, volume: 0.5 }
    - { wave: noise, seconds: 0.1, start: 0.22, attack: 0.02, lowpass: 3500, highpass: 800, volume: 0.5 }
    - { wave: noise, seconds: 0.1, start: 0.33, attack: 0.02, lowpass: 3000, highpass: 700, volume: 0.45 }
    - { wave: noise, seconds: 0.1, start: 0.45, attack: 0.02, lowpass: 2600, highpass: 600, volume: 0.4 }
    - { wave: noise, seconds: 0.2, start: 0.58, attack: 0.02, lowpass: 2000, highpass: 500, volume: 0.3 }
puff:
  layers:
    - { wave: noise, seconds: 0.22, attack: 0.03, lowpass: [500, 1400, 250], volume: 0.9 }
    - { wave: sine, pitch: [147, 62], seconds: 0.19, attack: 0.02, volume: 0.55 }
    - { wave: noise, seconds: 0.27, start: 0.08, attack: 0.05, lowpass: [7500, 4000], highpass: 3200, volume: 0.2 }
    - { wave: sine, pitch: [1760, 1397], seconds: 0.26, start: 0.09, attack: 0.04, vibrato: 0.8, volume: 0.08 }
win:
  bpm: 210
  echo: 0.2
  tracks:
    - { instrument: bell, volume: 0.8, notes: "D5 F#5 A5 D6 A5 D6 E6 F#6+D6 - - - -" }
    - { instrument: bell, volume: 0.45, notes: "D4 - - F#4 - A4 - D5+A4 - - - -" }
    - { instrument: pluck, volume: 0.4, notes: "D3+A3 - - - A3+E4 - - D3+A3+F#4 - - - -" }
lose:
  echo: 0.15
  layers:
    - { wave: noise, seconds: 0.4, attack: 0.02, lowpass: [3500, 250], volume: 0.6 }
    - { wave: sine, pitch: [147, 55], seconds: 0.25, volume: 0.4 }
    - { wave: sine, pitch: 880, seconds: 0.7, start: 0.3, volume: 0.5 }
    - { wave: sine, pitch: 2640, seconds: 0.2, start: 0.3, volume: 0.1 }
    - { wave: sine, pitch: 698.5, seconds: 0.75, start: 0.65, volume: 0.48 }
    - { wave: sine, pitch: 2095, seconds: 0.2, start: 0.65, volume: 0.1 }
    - { wave: sine, pitch: 587.3, seconds: 0.9, start: 1.08, volume: 0.5 }
    - { wave: sine, pitch: 1762, seconds: 0.3, start: 1.08, volume: 0.1 }
# Dm Dm Bb C | Dm Gm A A | F C Gm Dm | Bb Gm A Dm-A
music:
  bpm: 108
  echo: 0.22
  tracks:
    - instrument: bell
      volume: 0.65
      notes: >-
        A5 - - F5 E5 - D5 - | E5 F5 A5 - A4 - - . | Bb5 - - A5 F5 - D5 - | E5 F5 G5 - E5 - - . |
        A5 - - F5 E5 - D5 - | G5 A5 Bb5 - D6 - Bb5 - | A5 - - G5 F5 - D5 - | E5 - - - . . A5 Bb5 |
        C6 - - A5 G5 - F5 - | G5 A5 C6 - G5 - - . | Bb5 - - A5 G5 - D5 - | F5 G5 A5 - F5 - - . |
        D6 - - C6 Bb5 - F5 - | G5 A5 Bb5 - G5 - D5 - | E5 - G5 F5 E5 - C#5 - | D5 - - - . . . . 
    - instrument: pluck
      volume: 0.38
      notes: >-
        D3 A3 D4 A3 F4 A3 D4 A3 | D3 A3 D4 A3 F4 A3 E4 D4 | Bb2 F3 Bb3 F3 D4 F3 Bb3 F3 | C3 G3 C4 G3 E4 G3 C4 G3 |
        D3 A3 D4 A3 F4 A3 D4 A3 | G3 Bb3 D4 Bb3 G4 Bb3 D4 Bb3 | E3 A3 E4 A3 D4 A3 D4 A3 | E3 A3 C#4 A3 E4 A3 C#4 G3 |
        F3 A3 C4 A3 F4 A3 C4 A3 | C3 G3 C4 G3 E4 G3 C4 G3 | G3 Bb3 D4 Bb3 G4 Bb3 D4 Bb3 | D3 A3 D4 A3 F4 A3 D4 A3 |
        Bb2 F3 Bb3 F3 D4 F3 Bb3 F3 | G3 Bb3 D4 Bb3 G4 Bb3 D4 Bb3 | E3 A3 C#4 A3 E4 A3 G3 A3 | D3 A3 D4 F4 E4 C#4 A3 E3
    - instrument: bass
      volume: 0.42
      notes: >-
        D2 - . D2 A2 - . . | D2 - . D2 A2 - F2 . | Bb2 - . Bb2 F2 - . . | C2 - . C2 G2 - E2 . |
        D2 - . D2 A2 - . . | G2 - . G2 D2 - G2 . | A2 - . A2 E2 - . . | A2 - . A2 E2 - G2 . |
        F2 - . F2 C2 - . . | C2 - . C2 G2 - E2 . | G2 - . G2 D2 - . . | D2 - . D2 F2 - A2 . |
        Bb2 - . Bb2 F2 - . . | G2 - . G2 D2 - G2 . | A2 - . A2 E2 - . . | D2 - . D2 A2 - C#2 .
    - instrument: pad
      volume: 0.16
      step: 4
      notes: A3+D4+F4 - Bb3+D4+F4 G3+C4+E4 A3+D4+F4 Bb3+D4+G4 A3+D4+E4 A3+C#4+E4 A3+C4+F4 G3+C4+E4 Bb3+D4+G4 A3+D4+F4 Bb3+D4+F4 Bb3+D4+G4 A3+C#4+E4 D3+A3
    - { instrument: kick, volume: 0.3, notes: "x . . x x . . . | x . . x x . . x" }
    - { instrument: snare, volume: 0.08, notes: ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x" }
    - { instrument: hat, volume: 0.07, notes: ". x . x" }
