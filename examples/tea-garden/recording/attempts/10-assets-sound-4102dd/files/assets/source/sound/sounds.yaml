# D 宫五声：D E F# A B
tap:
  level: 0.55
  layers:
    - { wave: sine, pitch: [930, 880, 870], seconds: 0.08, attack: 0.001 }
    - { wave: sine, pitch: 2090, seconds: 0.025, volume: 0.25 }
    - { wave: noise, seconds: 0.012, highpass: 900, lowpass: 3200, volume: 0.35 }
build:
  level: 0.85
  layers:
    - { wave: sine, pitch: [190, 73], seconds: 0.14 }
    - { wave: noise, seconds: 0.06, lowpass: [1600, 250], volume: 0.6 }
    - { wave: saw, pitch: 146.83, lowpass: [2600, 400], start: 0.02, seconds: 0.28, volume: 0.55 }
    - { wave: triangle, pitch: 293.66, start: 0.02, seconds: 0.26, volume: 0.35 }
upgrade:
  level: 0.7
  layers:
    - { wave: saw, pitch: 293.66, lowpass: [3000, 600], seconds: 0.18, volume: 0.5 }
    - { wave: saw, pitch: 369.99, lowpass: [3200, 700], start: 0.04, seconds: 0.18, volume: 0.5 }
    - { wave: saw, pitch: 440, lowpass: [3200, 700], start: 0.08, seconds: 0.18, volume: 0.55 }
    - { wave: saw, pitch: 493.88, lowpass: [3400, 800], start: 0.115, seconds: 0.18, volume: 0.55 }
    - { wave: saw, pitch: 587.33, lowpass: [3600, 900], start: 0.15, seconds: 0.2, volume: 0.6 }
    - { wave: saw, pitch: 659.26, lowpass: [3600, 900], start: 0.18, seconds: 0.2, volume: 0.6 }
    - { wave: saw, pitch: 880, lowpass: [3800, 1000], start: 0.21, seconds: 0.22, volume: 0.65 }
    - { wave: triangle, pitch: 1174.66, start: 0.25, seconds: 0.25, vibrato: 0.15, volume: 0.9 }
sell:
  level: 0.55
  layers:
    - { wave: noise, seconds: 0.015, highpass: 3500, lowpass: 8000, volume: 0.3 }
    - { wave: sine, pitch: 1760, seconds: 0.12, volume: 0.8 }
    - { wave: sine, pitch: 4170, seconds: 0.06, volume: 0.25 }
    - { wave: sine, pitch: 1975.5, start: 0.065, seconds: 0.12, volume: 0.7 }
    - { wave: sine, pitch: 4790, start: 0.065, seconds: 0.05, volume: 0.2 }
    - { wave: sine, pitch: 2349.3, start: 0.12, seconds: 0.18, volume: 0.8 }
    - { wave: sine, pitch: 5560, start: 0.12, seconds: 0.07, volume: 0.18 }
lick:
  level: 0.28
  layers:
    - { wave: sine, pitch: [520, 700, 1175], seconds: 0.07, attack: 0.004 }
    - { wave: sine, pitch: [330, 294], seconds: 0.03, volume: 0.3 }
spit:
  level: 0.25
  layers:
    - { wave: noise, seconds: 0.12, attack: 0.03, highpass: 900, lowpass: [1600, 4000, 2000] }
    - { wave: sine, pitch: [880, 1480], seconds: 0.1, attack: 0.02, volume: 0.15 }
burst:
  level: 0.5
  layers:
    - { wave: sine, pitch: [2200, 2960, 2350], seconds: 0.06, attack: 0.006, volume: 0.35 }
    - { wave: sine, pitch: [220, 73], start: 0.06, seconds: 0.19 }
    - { wave: noise, lowpass: [1300, 220], start: 0.06, seconds: 0.17, volume: 0.8 }
pop:
  level: 0.45
  layers:
    - { wave: noise, seconds: 0.03, highpass: 500, lowpass: [3000, 1000], volume: 0.55 }
    - { wave: sine, pitch: [587, 220], seconds: 0.07 }
    - { wave: sine, pitch: [440, 294], start: 0.05, seconds: 0.07, volume: 0.45 }
bite:
  level: 0.9
  layers:
    - { wave: noise, seconds: 0.045, highpass: 1300, lowpass: 5500, volume: 0.7 }
    - { wave: noise, start: 0.065, seconds: 0.07, highpass: 800, lowpass: [4500, 1600], volume: 0.8 }
    - { wave: sine, pitch: [150, 73, 58], start: 0.07, seconds: 0.28 }
    - { wave: triangle, pitch: [220, 110], start: 0.07, seconds: 0.16, volume: 0.45 }
gong: # 泛音偏高，降八度后小喇叭上仍听得清
  level: 0.85
  layers:
    - { wave: noise, seconds: 0.1, lowpass: [3500, 600], volume: 0.4 }
    - { wave: triangle, pitch: [304, 294, 290], seconds: 1.2, hold: 0.08 }
    - { wave: sine, pitch: [308, 298, 294], seconds: 1.2, volume: 0.45 }
    - { wave: sine, pitch: [452, 440, 436], seconds: 1.15, volume: 0.55 }
    - { wave: sine, pitch: [706, 688], seconds: 1.05, attack: 0.02, volume: 0.5 }
    - { wave: sine, pitch: [1010, 985], seconds: 0.9, attack: 0.04, vibrato: 0.1, volume: 0.35 }
    - { wave: sine, pitch: [1440, 1405], seconds: 0.7, attack: 0.05, volume: 0.22 }
    - { wave: sine, pitch: [2130, 2080], seconds: 0.45, volume: 0.12 }
win:
  bpm: 150
  level: 0.85
  tracks:
    - { instrument: flute, volume: 0.8, notes: "A4 B4 D5 F#5 A5 B5 D6 -" }
    - { instrument: pluck, volume: 0.6, step: 0.25, notes: "D3 A3 D4 E4 F#4 A4 B4 D5 E4 A4 B4 E5 D4+A4+D5+F#5 - - -" }
lose:
  level: 0.8
  layers:
    - { wave: saw, pitch: 220, lowpass: [2000, 350], seconds: 0.65, volume: 0.7 }
    - { wave: triangle, pitch: 220, seconds: 0.65, volume: 0.5 }
    - { wave: saw, pitch: 185, lowpass: [1800, 300], start: 0.38, seconds: 0.7, volume: 0.7 }
    - { wave: triangle, pitch: 185, start: 0.38, seconds: 0.7, volume: 0.5 }
    - { wave: saw, pitch: 123.47, lowpass: [1700, 250], start: 0.8, seconds: 1, vibrato: 0.2, volume: 0.9 }
    - { wave: triangle, pitch: 246.94, start: 0.8, seconds: 1, vibrato: 0.2, volume: 0.4 }
music:
  bpm: 88
  echo: 0.28
  level: 0.75
  tracks:
    - instrument: flute # 竹笛
      volume: 0.65
      notes: "F#5 - - A5 B5 - A5 F#5 | E5 - D5 B4 D5 - - . | E5 - - F#5 A5 - F#5 D5 | E5 - - - - - . . | F#5 - - A5 B5 - D6 B5 | A5 - F#5 E5 F#5 - - . | E5 - F#5 E5 B4 - A4 B4 | D5 - - - - - . ."
    - instrument: pluck # 古筝分解和弦
      volume: 0.55
      notes: "D3 A3 D4 E4 F#4 - D4 A3 | B2 F#3 B3 D4 F#4 - D4 B3 | E3 B3 E4 F#4 A4 - E4 B3 | A2 E3 A3 B3 E4 - A4 B4 | D3 A3 D4 F#4 A4 - F#4 D4 | B2 F#3 B3 D4 F#4 - A4 F#4 | E3 B3 E4 B3 A2 E3 A3 E4 | D3 A3 D4 F#4 A4 - . ."
    - instrument: pluck # 句尾刮奏
      volume: 0.28
      step: 0.25
      notes: ". . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . | . . . . . . . . . . . . A4 B4 D5 E5"
    - { instrument: bass, volume: 0.22, step: 2, notes: "D2 - B2 - E2 - A2 - D2 - B2 - E2 A2 D2 -" }
    - instrument: pluck # 极短的高音拨弦代木鱼
      volume: 0.2
      step: 0.25
      notes: ". . . . A5 . . . . . . . A5 . D5 ."
