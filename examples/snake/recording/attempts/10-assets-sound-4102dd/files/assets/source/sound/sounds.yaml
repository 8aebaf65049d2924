# D major pentatonic. A marimba note is a sine with a short partial two octaves up.
turn:
  level: 0.28
  layers:
    - { wave: noise, seconds: 0.04, highpass: 1500, lowpass: [5500, 2500], volume: 0.7 }
    - { wave: sine, pitch: [880, 740], seconds: 0.025, volume: 0.3 }
eat:
  level: 0.7
  layers:
    - { wave: noise, seconds: 0.05, highpass: 500, lowpass: [4200, 900], volume: 0.55 }
    - { wave: sine, pitch: [330, 150, 440], seconds: 0.06, volume: 0.5 }
    - { wave: sine, pitch: 440, seconds: 0.13, start: 0.02, hold: 0.15 }
    - { wave: sine, pitch: 1760, seconds: 0.05, start: 0.02, volume: 0.3 }
warp:
  level: 0.55
  layers:
    - { wave: sine, pitch: [587, 294, 440, 1175], seconds: 0.3, attack: 0.03, hold: 0.55, vibrato: 0.3, volume: 0.6 }
    - { wave: triangle, pitch: [880, 440, 659, 1760], seconds: 0.28, start: 0.02, attack: 0.05, hold: 0.45, volume: 0.18 }
    - { wave: noise, seconds: 0.3, attack: 0.06, hold: 0.5, highpass: 400, lowpass: [2800, 800, 6000], volume: 0.45 }
warp-bite:
  level: 0.8
  layers:
    - { wave: noise, seconds: 0.05, highpass: 500, lowpass: [4500, 900], volume: 0.6 }
    - { wave: sine, pitch: [330, 150, 587], seconds: 0.08, volume: 0.7 }
    - { wave: sine, pitch: 1174.7, seconds: 0.2, start: 0.04, volume: 0.6 }
    - { wave: sine, pitch: 1480, seconds: 0.2, start: 0.11, volume: 0.6 }
    - { wave: sine, pitch: 1760, seconds: 0.22, start: 0.18, hold: 0.1, volume: 0.65 }
    - { wave: sine, pitch: 3242, seconds: 0.08, start: 0.04, volume: 0.14 }
    - { wave: sine, pitch: 4085, seconds: 0.08, start: 0.11, volume: 0.12 }
    - { wave: sine, pitch: 4858, seconds: 0.14, start: 0.18, volume: 0.1 }
shuffle:
  level: 0.5
  layers:
    - { wave: sine, pitch: [294, 587, 587], seconds: 0.07 }
    - { wave: sine, pitch: [370, 740, 740], seconds: 0.07, start: 0.085 }
    - { wave: sine, pitch: [247, 494, 494], seconds: 0.08, start: 0.17 }
    - { wave: noise, seconds: 0.015, lowpass: 1800, volume: 0.3 }
    - { wave: noise, seconds: 0.015, start: 0.085, lowpass: 2200, volume: 0.3 }
    - { wave: noise, seconds: 0.015, start: 0.17, lowpass: 1600, volume: 0.3 }
crash:
  level: 0.9
  layers:
    - { wave: sine, pitch: [294, 110, 73], seconds: 0.18, hold: 0.15 }
    - { wave: triangle, pitch: [440, 185, 294, 165, 220, 147], seconds: 0.34, hold: 0.2, vibrato: 0.8, volume: 0.65 }
    - { wave: noise, seconds: 0.04, lowpass: [2400, 500], volume: 0.6 }
    - { wave: noise, seconds: 0.18, start: 0.04, attack: 0.02, highpass: 1800, lowpass: [6500, 3500], volume: 0.3 }
    - { wave: noise, seconds: 0.23, start: 0.17, attack: 0.03, highpass: 2200, lowpass: [6000, 3000], volume: 0.2 }
clear:
  level: 0.8
  layers:
    - { wave: sine, pitch: 587.3, seconds: 0.3, volume: 0.75 }
    - { wave: sine, pitch: 2349, seconds: 0.06, volume: 0.22 }
    - { wave: sine, pitch: 659.3, seconds: 0.3, start: 0.1, volume: 0.75 }
    - { wave: sine, pitch: 740, seconds: 0.3, start: 0.2, volume: 0.8 }
    - { wave: sine, pitch: 2960, seconds: 0.06, start: 0.2, volume: 0.2 }
    - { wave: sine, pitch: 880, seconds: 0.3, start: 0.3, volume: 0.85 }
    - { wave: sine, pitch: 1174.7, seconds: 0.5, start: 0.4, hold: 0.08 }
    - { wave: sine, pitch: 4699, seconds: 0.07, start: 0.4, volume: 0.16 }
win:
  bpm: 270
  level: 0.9
  tracks:
    - { instrument: bell, volume: 0.7, notes: "A5 A5 B5 D6 - B5 E6 - D6+F#6 - - -" }
    - { instrument: pluck, volume: 0.8, notes: "D4+D5 F#4 A4 D5+F#5 . F#4+B4 A4+E5 E5 D4+A4+D5 - - -" }
    - { instrument: bass, volume: 0.5, notes: "D2 - - B2 - - A2 - D2 - - -" }
lose:
  level: 0.55
  layers:
    - { wave: sine, pitch: [880, 988, 740, 587, 440, 294, 220], seconds: 0.85, attack: 0.03, hold: 0.75, vibrato: 0.5, volume: 0.7 }
    - { wave: triangle, pitch: [440, 494, 370, 294, 220, 147, 110], seconds: 0.85, attack: 0.03, hold: 0.7, vibrato: 0.5, volume: 0.35 }
    - { wave: triangle, pitch: [220, 147, 123], seconds: 0.22, start: 0.82, volume: 0.7 }
    - { wave: noise, seconds: 0.6, start: 0.6, attack: 0.15, hold: 0.3, highpass: 3500, lowpass: [8000, 5000], volume: 0.18 }
click:
  level: 0.55
  layers:
    - { wave: sine, pitch: [740, 587, 587], seconds: 0.08 }
    - { wave: sine, pitch: 1620, seconds: 0.025, volume: 0.3 }
    - { wave: noise, seconds: 0.012, lowpass: 2600, volume: 0.35 }
music:
  bpm: 112
  echo: 0.2
  level: 0.7
  tracks:
    - instrument: pluck # the marimba melody
      volume: 0.85
      notes: >-
        D5 . F#5 A5 . F#5 E5 D5 | E5 . F#5 D5 - . A4 . | B4 . D5 F#5 . D5 B4 A4 | B4 . D5 B4 - . . . |
        E5 . E5 D5 . B4 D5 E5 | F#5 . E5 B4 - . D5 . | E5 . A5 E5 . D5 B4 A4 | E5 - - . . . A4 B4 |
        F#5 - B5 . A5 F#5 . D5 | F#5 . A5 F#5 - . . . | E5 - B5 . A5 E5 . D5 | E5 . D5 B4 - . A4 B4 |
        D5 . F#5 A5 . F#5 E5 D5 | B4 . D5 F#5 . A5 B5 . | A5 . E5 . D5 B4 A4 B4 | D5 - - . . . A4 . |
    - instrument: pluck
      volume: 0.28
      notes: >-
        . A3 . D4 . F#4 . D4 | . A3 . D4 . F#4 A4 F#4 | . B3 . D4 . F#4 . D4 | . B3 . D4 . F#4 A4 F#4 |
        . B3 . E4 . B3 . D4 | . B3 . E4 . A4 . E4 | . A3 . E4 . A3 . E4 | . A3 . D4 E4 A4 . . |
        . B3 . D4 . F#4 . D4 | . B3 . D4 . F#4 A4 F#4 | . B3 . E4 . B3 . D4 | . A3 . E4 . A3 . E4 |
        . A3 . D4 . F#4 . D4 | . B3 . D4 . F#4 . D4 | . A3 . E4 . A3 . E4 | . A3 . D4 F#4 D4 . . |
    - instrument: bell
      volume: 0.28
      step: 1
      notes: >-
        D6 - . . | . . A5 D6 | . . . . | . . F#6 D6 | B5 - . . | . . . . | . . . . | . A5 B5 E6 |
        D6 - . . | . . D6 B5 | E6 - . . | . . E6 . | F#6 - . . | D6 - . . | E6 - . . | . A5 D6 - |
    - instrument: bass
      volume: 0.6
      notes: >-
        D2 - . D2 A2 . D3 . | D2 - . D2 F#2 . A2 . | B2 - . B2 F#2 . B2 . | B2 - . B2 A2 . F#2 . |
        E2 - . E2 B2 . E2 . | E2 - . E2 B2 . D3 . | A2 - . A2 E2 . A2 . | A2 - . E2 A2 . . . |
        B2 - . B2 F#2 . B2 . | B2 - . B2 A2 . F#2 . | E2 - . E2 B2 . E2 . | A2 - . A2 E2 . A2 . |
        D2 - . D2 A2 . D3 . | B2 - . B2 F#2 . B2 . | A2 - . A2 E2 . A2 . | D2 - . D2 F#2 . A2 . |
    - instrument: pad
      volume: 0.2
      step: 4
      notes: >-
        A3+D4+F#4 - B3+D4+F#4 - B3+D4+E4 - A3+D4+E4 -
        B3+D4+F#4 - B3+D4+E4 A3+D4+E4 A3+D4+F#4 B3+D4+F#4 A3+D4+E4 A3+D4+F#4
    - { instrument: hat, volume: 0.12, step: 0.25, notes: "x . x x x . x . x . x x x . x x" }
