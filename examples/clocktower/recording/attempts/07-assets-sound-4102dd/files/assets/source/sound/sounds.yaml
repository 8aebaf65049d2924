# Pitched effects use notes of D minor; D, A and E also suit the D major fanfare.
jump:
  layers:
    - { wave: noise, seconds: 0.012, highpass: 2500, volume: 0.2 }
    - { wave: triangle, pitch: [294, 520, 880], seconds: 0.15, hold: 0.25, vibrato: 0.8, volume: 0.8 }
    - { wave: saw, pitch: [294, 520, 880], lowpass: [2600, 1100], seconds: 0.11, vibrato: 0.8, volume: 0.22 }
land:
  layers:
    - { wave: noise, seconds: 0.03, lowpass: [1800, 500], volume: 0.35 }
    - { wave: sine, pitch: [294, 147], seconds: 0.08, volume: 0.8 }
    - { wave: triangle, pitch: 1175, seconds: 0.035, volume: 0.13 }
tick: # far above the music's woodblock
  layers:
    - { wave: noise, seconds: 0.012, highpass: 4000, volume: 0.5 }
    - { wave: triangle, pitch: [2489, 2349], seconds: 0.05, volume: 0.7 }
    - { wave: sine, pitch: 3322, seconds: 0.03, volume: 0.3 }
rewind:
  layers:
    - { wave: square, pitch: 587, lowpass: 2800, seconds: 0.025, volume: 0.35 }
    - { wave: noise, highpass: 2200, seconds: 0.016, volume: 0.4 }
    - { wave: square, pitch: 698, lowpass: 3000, seconds: 0.025, start: 0.075, volume: 0.35 }
    - { wave: noise, highpass: 2500, seconds: 0.016, start: 0.075, volume: 0.4 }
    - { wave: square, pitch: 784, lowpass: 3200, seconds: 0.022, start: 0.135, volume: 0.38 }
    - { wave: noise, highpass: 2800, seconds: 0.014, start: 0.135, volume: 0.4 }
    - { wave: square, pitch: 880, lowpass: 3400, seconds: 0.02, start: 0.18, volume: 0.4 }
    - { wave: square, pitch: 1047, lowpass: 3600, seconds: 0.02, start: 0.215, volume: 0.4 }
    - { wave: square, pitch: 1175, lowpass: 3800, seconds: 0.018, start: 0.242, volume: 0.4 }
    - { wave: sine, pitch: 1760, seconds: 0.23, start: 0.27, hold: 0.1, volume: 0.8 }
    - { wave: sine, pitch: 3520, seconds: 0.14, start: 0.27, volume: 0.22 }
chime:
  layers:
    - { wave: sine, pitch: 1175, seconds: 0.24, volume: 0.6 }
    - { wave: sine, pitch: 4699, seconds: 0.05, volume: 0.12 }
    - { wave: sine, pitch: 1760, seconds: 0.26, start: 0.07, volume: 0.6 }
    - { wave: sine, pitch: 5274, seconds: 0.05, start: 0.07, volume: 0.1 }
    - { wave: sine, pitch: 2349, seconds: 0.36, start: 0.14, volume: 0.6 }
    - { wave: sine, pitch: 4699, seconds: 0.14, start: 0.14, volume: 0.12 }
stomp:
  layers:
    - { wave: noise, seconds: 0.08, highpass: 700, lowpass: [6000, 1500], volume: 0.7 }
    - { wave: square, pitch: [932, 311], lowpass: 3000, seconds: 0.055, volume: 0.3 }
    - { wave: triangle, pitch: [220, 147, 440, 587], seconds: 0.21, start: 0.04, hold: 0.35, vibrato: 1.5, volume: 0.8 }
hurt:
  layers:
    - { wave: noise, seconds: 0.04, highpass: 1500, volume: 0.8 }
    - { wave: saw, pitch: [1175, 392, 147], lowpass: [4000, 600], seconds: 0.3, hold: 0.15, vibrato: 2, volume: 0.6 }
    - { wave: sine, pitch: [220, 73], seconds: 0.14, volume: 0.6 }
    - { wave: triangle, pitch: 2217, seconds: 0.05, start: 0.13, volume: 0.4 }
    - { wave: triangle, pitch: 1568, seconds: 0.05, start: 0.2, volume: 0.38 }
    - { wave: noise, highpass: 3000, seconds: 0.03, start: 0.2, volume: 0.3 }
    - { wave: triangle, pitch: 2794, seconds: 0.04, start: 0.25, volume: 0.3 }
    - { wave: triangle, pitch: 1865, seconds: 0.05, start: 0.34, volume: 0.28 }
    - { wave: noise, highpass: 3000, seconds: 0.025, start: 0.34, volume: 0.2 }
    - { wave: triangle, pitch: 1397, seconds: 0.07, start: 0.43, volume: 0.2 }
wind-down:
  layers:
    - { wave: square, pitch: 1175, lowpass: 3600, seconds: 0.025, volume: 0.5 }
    - { wave: square, pitch: 1047, lowpass: 3200, seconds: 0.028, start: 0.05, volume: 0.5 }
    - { wave: square, pitch: 880, lowpass: 2800, seconds: 0.03, start: 0.115, volume: 0.5 }
    - { wave: square, pitch: 698, lowpass: 2400, seconds: 0.035, start: 0.2, volume: 0.5 }
    - { wave: square, pitch: 587, lowpass: 2000, seconds: 0.04, start: 0.305, volume: 0.5 }
    - { wave: square, pitch: 440, lowpass: 1600, seconds: 0.05, start: 0.44, volume: 0.5 }
    - { wave: square, pitch: [294, 220], lowpass: 1200, seconds: 0.09, start: 0.61, volume: 0.55 }
    - { wave: triangle, pitch: [440, 294, 110], seconds: 0.66, hold: 0.4, volume: 0.14 }
bong: # a bell on D: hum, prime (beating), minor third, fifth, nominal and upper partials
  layers:
    - { wave: noise, seconds: 0.04, lowpass: [2600, 500], volume: 0.3 }
    - { wave: sine, pitch: 146.8, seconds: 1.8, hold: 0.15, attack: 0.01, volume: 0.6 }
    - { wave: sine, pitch: 293.7, seconds: 1.8, hold: 0.1, volume: 0.6 }
    - { wave: sine, pitch: 296, seconds: 1.7, volume: 0.25 }
    - { wave: sine, pitch: 349.2, seconds: 1.5, volume: 0.4 }
    - { wave: sine, pitch: 440, seconds: 1.1, volume: 0.18 }
    - { wave: sine, pitch: 587.3, seconds: 1.4, volume: 0.5 }
    - { wave: sine, pitch: 882, seconds: 0.7, volume: 0.22 }
    - { wave: sine, pitch: 1215, seconds: 0.4, volume: 0.12 }
fanfare: # the last two changes of the Westminster quarters
  bpm: 240
  tracks:
    - { instrument: bell, step: 1, notes: "F#5 D5 E5 A4 - | A4 E5 F#5 D5 -" }
    - { instrument: bell, step: 1, volume: 0.4, notes: "F#6 D6 E6 A5 - | A5 E6 F#6 D6+A5+F#5 -" }
    - { instrument: bell, step: 1, volume: 0.4, notes: "D4 - - A3 - | A3 - - D4 -" }
click:
  layers:
    - { wave: noise, seconds: 0.012, highpass: 2000, volume: 0.45 }
    - { wave: triangle, pitch: [1000, 880], seconds: 0.025, volume: 0.55 }
    - { wave: triangle, pitch: 1760, seconds: 0.035, start: 0.025, volume: 0.5 }
music: # Dm Dm Gm A | Dm F Gm A | Bb C F Dm | Gm Bb A A7
  bpm: 120
  echo: 0.14
  tracks:
    - instrument: bell
      volume: 0.7
      notes: >-
        D5 . F5 A5 G#5 A5 . F5 | D5 E5 F5 A5 D6 - . . | G5 . Bb5 D6 C#6 D6 . Bb5 | A5 G5 F5 E5 A5 - . . |
        D5 . F5 A5 G#5 A5 . D6 | F5 G5 A5 C6 F6 - E6 . | D6 . Bb5 G5 A5 Bb5 D6 . | C#6 - A5 . E5 - . . |
        D5 F5 Bb5 . A5 Bb5 D6 . | E5 G5 C6 . B5 C6 E6 . | F5 A5 C6 F6 E6 . C6 . | D6 - A5 . F5 - . . |
        G5 A5 Bb5 D6 G6 - F6 E6 | F6 . D6 Bb5 D6 - F6 . | E6 . C#6 A5 G#5 A5 C#6 E6 | A5 - G5 . E5 . C#5 .
    - instrument: bell
      volume: 0.22
      notes: >-
        . A4 . F4 . A4 . F4 | . A4 . F4 . A4 F4 A4 | . Bb4 . G4 . Bb4 . G4 | . A4 . E4 . A4 E4 C#4 |
        . A4 . F4 . A4 . F4 | . A4 . F4 . C5 . A4 | . Bb4 . G4 . Bb4 . G4 | . A4 . E4 . G4 A4 C#5 |
        Bb3 F4 D4 F4 Bb4 F4 D4 F4 | C4 G4 E4 G4 C5 G4 E4 G4 | C4 A4 F4 A4 C5 A4 F4 A4 | D4 A4 F4 A4 D5 A4 F4 A4 |
        D4 Bb4 G4 Bb4 D5 Bb4 G4 Bb4 | D4 Bb4 F4 Bb4 D5 Bb4 F4 Bb4 | E4 A4 C#5 A4 E4 A4 C#5 A4 | . E4 . G4 . A4 . E4
    - instrument: pluck
      volume: 0.6
      step: 1
      notes: >-
        D3 A2 D3 A2 | D3 A2 F3 D3 | G2 D3 G2 Bb2 | A2 E3 A2 C#3 |
        D3 A2 D3 E3 | F3 C3 F2 A2 | G2 D3 G2 Bb2 | A2 E3 C#3 A2 |
        Bb2 F3 Bb2 F2 | C3 G2 C3 E3 | F3 C3 F3 E3 | D3 A2 D3 A2 |
        G2 D3 G2 A2 | Bb2 F3 D3 Bb2 | A2 E3 A2 E3 | A2 G2 A2 C#3
    - instrument: bass
      volume: 0.35
      step: 1
      notes: >-
        D2 . D2 . | D2 . D2 . | G2 . G2 . | A2 . A2 . | D2 . D2 . | F2 . F2 . | G2 . G2 . | A2 . A2 . |
        Bb2 . Bb2 . | C2 . C2 . | F2 . F2 . | D2 . D2 . | G2 . G2 . | Bb2 . Bb2 . | A2 . A2 . | A2 . A2 .
    - { instrument: pluck, volume: 0.2, step: 0.25, notes: "D6 . . . A5 . . ." } # the woodblock's tick-tock
    - { instrument: hat, volume: 0.08, step: 1, notes: "x x" }
