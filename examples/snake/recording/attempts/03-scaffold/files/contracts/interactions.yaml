# Names and data that the scenarios, the layout and the bot rely on. State: src/frame/state.ts.
# A cell is "column,row", with its centre at x = 120 + 52 * column, y = 110 + 52 * row.
# `snake.0` is the head's cell in the model. The drawn head may be up to one step behind it.
#
# Title:  title-backdrop, titleText, goalText, controlsPanel, playButton, bestText, and the show's
#         portal-blue (2), hedge (3) and snake-head.
# Play:   play-backdrop, lawn-light, lawn-dark
#         hedge          one sprite on each hedge cell
#         portal-blue, portal-orange, portal-pink
#                        one sprite on each portal cell, named after the colour that it has now
#         snake-head     keeps this name while its texture is snake-dizzy
#         snake-body, snake-tail   the beads and the tail, and their second copies at a portal
#         headGlow       shown only while the warp charge is above 0
#         exit-arrow     data `color`: blue, orange, pink or danger, as it is tinted
#         starfruit      the one on the board
#         heart1, heart2, heart3   from the left, with the texture heart or heart-empty
#         gardenText, starfruit-icon, fruitText, scoreText, hintText
# Result: headingText, snake-head (texture snake-head or snake-dizzy), detailText, scoreText, bestText,
#         star1, star2, star3 (texture star or star-empty), againButton, menuButton
scenarios:
  - name: the title shows the goal, the controls and the portal show
    covers: [R18]
    about: time
    steps:
      - until: { scene: Title, text: ["Portal Snake", "Dive through portals. Eat every starfruit. Clear all 5 gardens.", "Steer with the arrow keys or WASD, or swipe.", "Avoid hedges, the edge and your own tail.", "Best 0"], within: 2 }
      - until: { objects: { playButton: { visible: true }, title-backdrop: { texture: title-backdrop }, portal-blue: { texture: portal-blue, count: 2 }, hedge: { count: 3 } }, within: 1 }
      - until: { objects: { snake-head: { x: { min: 100, max: 400 } } }, within: 8 }
      - until: { objects: { snake-head: { x: { min: 850, max: 1000 } } }, within: 4 }

  - name: Play, Enter and Space start a new run, which sets off after 2 s or on a direction
    covers: [R18, R1]
    steps:
      - until: { scene: Title, within: 2 }
      - click: { name: playButton }
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0 }, sound: click, within: 1 }
      - until: { text: "1. Twin Lawns", within: 0.6 }
      - set: { state: { garden: 2, hearts: 1, score: 70, fruit: 2 } }
      - press: Escape
      - until: { scene: Pause, state: { paused: true }, within: 1 }
      - click: { name: quitButton }
      - until: { scene: Title, within: 2 }
      - wait: 0.3
      - press: Enter
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0 }, within: 1 }
      - wait: 1.65
      - expect: { state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right } }
      - until: { state: { phase: moving }, within: 0.6 }
      - until: { state: { snake.0: "3,3" }, within: 0.3 }
      - set: { state: { garden: 2, hearts: 1, score: 70, fruit: 2 } }
      - press: Escape
      - until: { scene: Pause, state: { paused: true }, within: 1 }
      - click: { name: quitButton }
      - until: { scene: Title, within: 2 }
      - wait: 0.3
      - press: Space
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0 }, within: 1 }
      - wait: 0.3
      - press: ArrowDown
      - expect: { state: { phase: moving } }
      - until: { state: { snake.0: "2,4", heading: down }, within: 0.25 }
      - until: { not: { text: "1. Twin Lawns" }, within: 0.3 }
      # Pausing stops the snake.
      - press: KeyP
      - until: { scene: Pause, within: 0.5 }
      - mark: true
      - wait: 1
      - expect: { state: { snake.0: { changed: false } } }
      - click: { name: resumeButton }
      - until: { scene: Play, state: { snake.0: { changed: true } }, within: 0.5 }

  - name: keys turn the snake, two turns queue, and a reversal is refused
    covers: [R1, R2, R3]
    given: { scene: Play }
    steps:
      # While ready, a reversal does nothing and the key ahead sets off.
      - press: ArrowLeft
      - wait: 0.3
      - expect: { state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, turns: [] } }
      - press: ArrowRight
      - expect: { state: { phase: moving } }
      - until: { state: { snake.0: "3,3" }, within: 0.3 }
      # A full circle: each turn is taken on the next step.
      - set: { state: { snake: ["4,8", "3,8", "2,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 220 } }
      - mark: true
      - press: ArrowUp
      - until: { state: { snake.0: "4,7", heading: up }, within: 0.2 }
      - press: ArrowLeft
      - until: { state: { snake.0: "3,7", heading: left }, within: 0.2 }
      - press: ArrowDown
      - until: { state: { snake.0: "3,8", heading: down }, within: 0.2 }
      - press: ArrowRight
      - until: { state: { snake.0: "4,8", heading: right }, within: 0.2 }
      - expect: { sound: turn, state: { snake: ["4,8", "3,8", "3,7"] } }
      # A full circle: each turn is taken on the next step.
      - set: { state: { snake: ["4,8", "3,8", "2,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 220 } }
      - mark: true
      - press: KeyW
      - until: { state: { snake.0: "4,7", heading: up }, within: 0.2 }
      - press: KeyA
      - until: { state: { snake.0: "3,7", heading: left }, within: 0.2 }
      - press: KeyS
      - until: { state: { snake.0: "3,8", heading: down }, within: 0.2 }
      - press: KeyD
      - until: { state: { snake.0: "4,8", heading: right }, within: 0.2 }
      - expect: { sound: turn, state: { snake: ["4,8", "3,8", "3,7"] } }
      # A reversal while moving.
      - set: { state: { snake: ["3,8", "2,8", "1,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 220 } }
      - press: KeyA
      - until: { state: { snake.0: "5,8", heading: right, hearts: 3, phase: moving }, within: 0.6 }
      # Two turns are queued, and a third is not.
      - set: { state: { snake: ["4,8", "3,8", "2,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 500 } }
      - press: ArrowUp
      - press: ArrowLeft
      - press: ArrowDown
      - expect: { state: { snake.0: "4,8", turns: [up, left] } }
      - until: { state: { snake.0: "4,7" }, within: 0.3 }
      - until: { state: { snake.0: "3,7" }, within: 0.27 }
      - until: { state: { snake: ["2,7", "3,7", "4,7"] }, within: 0.27 }
      # An input equal or opposite to the last queued turn is ignored.
      - set: { state: { snake: ["4,8", "3,8", "2,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 500 } }
      - press: ArrowUp
      - press: KeyW
      - press: ArrowDown
      - expect: { state: { turns: [up] } }
      - until: { state: { snake.0: "4,6", hearts: 3 }, within: 0.6 }

  - name: drags and clicks steer with the mouse
    covers: [R4]
    given: { scene: Play }
    steps:
      # The head rests at (276,422). Both ends of these drags are too near its line to count as taps.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 700, y: 408 }, to: { x: 700, y: 436 }, seconds: 0.15 }
      - wait: 0.2
      - expect: { state: { snake.0: "3,6", phase: ready, turns: [] } }
      - drag: { from: { x: 700, y: 406 }, to: { x: 700, y: 438 }, seconds: 0.15 }
      - until: { state: { phase: moving, heading: down, turns: [] }, within: 0.4 }
      # Each swipe lies on the side where a tap would turn the other way, and goes by its longer axis.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 700, y: 620 }, to: { x: 720, y: 540 }, seconds: 0.15 }
      - until: { state: { phase: moving, heading: up, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 900, y: 300 }, to: { x: 820, y: 320 }, seconds: 0.15 }
      - until: { state: { phase: moving, heading: left, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 110, y: 300 }, to: { x: 190, y: 280 }, seconds: 0.15 }
      - until: { state: { phase: moving, heading: right, turns: [] }, within: 0.4 }
      # Taps within 26 px of the line of travel, or above y 70, do nothing.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - click: { x: 700, y: 445 }
      - click: { x: 700, y: 64 }
      - wait: 0.2
      - expect: { state: { snake.0: "3,6", phase: ready, turns: [] } }
      - click: { x: 700, y: 76 }
      - until: { state: { phase: moving, heading: up, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - click: { x: 700, y: 452 }
      - until: { state: { phase: moving, heading: down, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - click: { x: 253, y: 200 }
      - wait: 0.2
      - expect: { state: { snake.0: "3,6", phase: ready, turns: [] } }
      - click: { x: 246, y: 200 }
      - until: { state: { phase: moving, heading: left, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - click: { x: 306, y: 200 }
      - until: { state: { phase: moving, heading: right, turns: [] }, within: 0.4 }
      # And while moving.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - wait: 0.05
      - click: { x: 700, y: 600 }
      - until: { state: { snake.0: "3,7", heading: down }, within: 0.4 }

  - name: swipes and taps steer on a touch screen
    covers: [R4]
    given: { scene: Play, touch: true }
    steps:
      # The head rests at (276,422). Both ends of these drags are too near its line to count as taps.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 700, y: 408 }, to: { x: 700, y: 436 }, seconds: 0.15, touch: true }
      - wait: 0.2
      - expect: { state: { snake.0: "3,6", phase: ready, turns: [] } }
      - drag: { from: { x: 700, y: 406 }, to: { x: 700, y: 438 }, seconds: 0.15, touch: true }
      - until: { state: { phase: moving, heading: down, turns: [] }, within: 0.4 }
      # Each swipe lies on the side where a tap would turn the other way, and goes by its longer axis.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 700, y: 620 }, to: { x: 720, y: 540 }, seconds: 0.15, touch: true }
      - until: { state: { phase: moving, heading: up, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 900, y: 300 }, to: { x: 820, y: 320 }, seconds: 0.15, touch: true }
      - until: { state: { phase: moving, heading: left, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - drag: { from: { x: 110, y: 300 }, to: { x: 190, y: 280 }, seconds: 0.15, touch: true }
      - until: { state: { phase: moving, heading: right, turns: [] }, within: 0.4 }
      # Taps within 26 px of the line of travel, or above y 70, do nothing.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - tap: { x: 700, y: 445 }
      - tap: { x: 700, y: 64 }
      - wait: 0.2
      - expect: { state: { snake.0: "3,6", phase: ready, turns: [] } }
      - tap: { x: 700, y: 76 }
      - until: { state: { phase: moving, heading: up, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - tap: { x: 700, y: 452 }
      - until: { state: { phase: moving, heading: down, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - tap: { x: 253, y: 200 }
      - wait: 0.2
      - expect: { state: { snake.0: "3,6", phase: ready, turns: [] } }
      - tap: { x: 246, y: 200 }
      - until: { state: { phase: moving, heading: left, turns: [] }, within: 0.4 }
      - set: { state: { snake: ["3,6", "3,7", "3,8"], heading: up, turns: [], growth: 0, charge: 0, phase: ready, timer: 2000 } }
      - wait: 0.1
      - tap: { x: 306, y: 200 }
      - until: { state: { phase: moving, heading: right, turns: [] }, within: 0.4 }
      # And while moving.
      - set: { state: { snake: ["3,6", "2,6", "1,6"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - wait: 0.05
      - tap: { x: 700, y: 600 }
      - until: { state: { snake.0: "3,7", heading: down }, within: 0.4 }

  - name: going straight on eats, grows, takes the portal and makes a warp bite
    covers: [R1, R5, R8, R9, R10, R12, R17]
    about: time
    given: { scene: Play }
    steps:
      - until: { state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0 }, text: ["Garden 1/5", "0/6", "Score 0"], objects: { heart1: { texture: heart }, heart2: { texture: heart }, heart3: { texture: heart }, snake-head: { texture: snake-head, x: { min: 216, max: 232 }, y: { min: 258, max: 274 } }, snake-body: { texture: snake-body }, snake-tail: { texture: snake-tail, x: { min: 106, max: 134 }, y: { min: 252, max: 280 } }, starfruit: { texture: starfruit, x: { min: 372, max: 388 }, y: { min: 258, max: 274 } } }, within: 1 }
      - expect: { objects: { play-backdrop: { texture: play-backdrop }, lawn-light: { texture: lawn-light }, lawn-dark: { texture: lawn-dark }, starfruit-icon: { texture: starfruit-icon } } }
      # The portal is 5 cells ahead, then 4.
      - expect: { objects: { exit-arrow: { visible: false }, headGlow: { visible: false } } }
      - until: { state: { snake.0: "3,3" }, within: 3 }
      - until: { objects: { exit-arrow: { texture: exit-arrow, x: { min: 840, max: 856 }, y: { min: 466, max: 482 }, angle: { min: -5, max: 5 }, data: { color: blue } } }, within: 0.2 }
      - until: { state: { snake.0: "4,3", score: 0, fruit: 0 }, within: 0.6 }
      - mark: true
      - until: { state: { snake.0: "5,3", score: 10, fruit: 1, growth: 2, snake.length: 3 }, within: 0.6 }
      - until: { sound: eat, text: ["Score 10", "1/6", "+10"], objects: { starfruit: { x: { min: 996, max: 1012 }, y: { min: 466, max: 482 } } }, within: 0.2 }
      - until: { state: { snake: ["6,3", "5,3", "4,3", "3,3"] }, within: 0.3 }
      - mark: true
      - until: { state: { snake: ["14,7", "6,3", "5,3", "4,3", "3,3"], heading: right, charge: 5, growth: 0 }, within: 0.3 }
      # The wait after a portal is doubled, once.
      - wait: 0.12
      - expect: { objects: { snake-head: { x: { min: 520, max: 760 }, count: 0 }, snake-body: { x: { min: 520, max: 760 }, count: 0 }, snake-tail: { x: { min: 520, max: 760 }, count: 0 } } }
      - wait: 0.24
      - expect: { state: { snake.0: "14,7" }, sound: warp, objects: { headGlow: { visible: true } } }
      - until: { state: { snake: ["15,7", "14,7", "6,3", "5,3", "4,3"], charge: 4 }, within: 0.16 }
      # A segment shrinks into one end and grows out of the other, with nothing between.
      - until: { objects: { snake-body: { x: { min: 440, max: 492 }, y: { min: 258, max: 274 }, width: { max: 36 } } }, within: 0.22 }
      - expect: { objects: { snake-head: { x: { min: 520, max: 760 }, count: 0 }, snake-body: { x: { min: 520, max: 760 }, count: 0 }, snake-tail: { x: { min: 520, max: 760 }, count: 0 } } }
      - until: { state: { snake.0: "16,7", charge: 3 }, within: 0.27 }
      - until: { objects: { snake-body: { x: { min: 788, max: 840 }, y: { min: 466, max: 482 }, width: { max: 36 } } }, within: 0.22 }
      - expect: { objects: { snake-head: { x: { min: 520, max: 760 }, count: 0 }, snake-body: { x: { min: 520, max: 760 }, count: 0 }, snake-tail: { x: { min: 520, max: 760 }, count: 0 } } }
      - mark: true
      - until: { state: { snake.0: "17,7", score: 40, fruit: 2, charge: 0, growth: 2 }, within: 0.3 }
      - until: { sound: warp-bite, text: ["Warp bite! +30", "Score 40", "2/6"], within: 0.3 }
      - expect: { not: { sound: eat } }
      - until: { state: { snake.0: "19,7", snake.length: 7 }, within: 0.6 }
      - until: { state: { snake.0: "20,7", snake.length: 7 }, within: 0.6 }

  - name: portals work from every side, and the warp charge lasts 5 cells
    covers: [R8, R10, R12]
    given: { scene: Play }
    steps:
      # Both ways, from all four sides.
      - set: { state: { snake: ["7,4", "7,5", "7,6"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "13,6", heading: up, charge: 5, hearts: 3 }, within: 0.3 }
      - set: { state: { snake: ["7,2", "7,1", "7,0"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "13,8", heading: down, charge: 5, hearts: 3 }, within: 0.3 }
      - set: { state: { snake: ["8,3", "9,3", "10,3"], heading: left, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "12,7", heading: left, charge: 5, hearts: 3 }, within: 0.3 }
      - set: { state: { snake: ["6,3", "5,3", "4,3"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "14,7", heading: right, charge: 5, hearts: 3 }, within: 0.3 }
      - set: { state: { snake: ["13,8", "13,9", "13,10"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "7,2", heading: up, charge: 5, hearts: 3 }, within: 0.3 }
      - set: { state: { snake: ["13,6", "13,5", "13,4"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "7,4", heading: down, charge: 5, hearts: 3 }, within: 0.3 }
      - set: { state: { snake: ["14,7", "15,7", "16,7"], heading: left, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "6,3", heading: left, charge: 5, hearts: 3 }, within: 0.3 }
      - set: { state: { snake: ["12,7", "11,7", "10,7"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - until: { state: { snake.0: "8,3", heading: right, charge: 5, hearts: 3 }, within: 0.3 }
      # The arrow points along the heading, and does not show through a hedge.
      - set: { state: { snake: ["7,6", "7,7", "7,8"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 1000 } }
      - until: { objects: { exit-arrow: { x: { min: 788, max: 804 }, y: { min: 414, max: 430 }, angle: { min: -95, max: -85 } } }, within: 0.4 }
      - set: { state: { snake: ["9,7", "8,7", "7,7"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 1000 } }
      - until: { objects: { exit-arrow: { visible: false } }, within: 0.4 }
      - wait: 0.2
      - expect: { objects: { exit-arrow: { visible: false } } }
      # The 4th cell after the exit is still a warp bite.
      - set: { state: { snake: ["6,3", "5,3", "4,3"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 3, score: 0 } }
      - until: { state: { snake.0: "16,7" }, within: 1.2 }
      - press: ArrowUp
      - until: { state: { snake.0: "16,6", charge: 2 }, within: 0.6 }
      - until: { state: { snake.0: "16,5", score: 30, fruit: 4, charge: 0 }, within: 0.6 }
      # The 5th is not.
      - set: { state: { snake: ["7,4", "7,5", "7,6"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 1, score: 0 } }
      - until: { state: { snake.0: "13,6" }, within: 0.6 }
      - press: ArrowRight
      - until: { state: { snake.0: "17,6", charge: 1 }, within: 1.5 }
      - press: ArrowDown
      - until: { state: { snake.0: "17,7", score: 10, fruit: 2, charge: 0 }, within: 0.6 }
      - until: { objects: { headGlow: { visible: false } }, within: 0.4 }

  - name: a hedge or an edge costs a heart, after a last chance to turn
    covers: [R6, R17]
    given: { scene: Play, state: { score: 40, fruit: 2 } }
    steps:
      # Last chance: a turn 50 ms into the hold is taken at once.
      - set: { state: { snake: ["9,1", "8,1", "7,1"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - wait: 0.15
      - press: ArrowDown
      - expect: { state: { snake.0: "9,2", hearts: 3, phase: moving } }
      # Without one, the crash comes 120 ms after the step was due.
      - set: { state: { snake: ["9,1", "8,1", "7,1"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - mark: true
      - wait: 0.18
      - expect: { state: { hearts: 3, phase: moving } }
      - until: { state: { phase: crashed, cause: hedge, hearts: 2 }, within: 0.1 }
      - press: ArrowUp
      - wait: 0.7
      - expect: { sound: crash, state: { snake.0: "9,1", phase: crashed, turns: [] }, objects: { heart1: { texture: heart }, heart2: { texture: heart }, heart3: { texture: heart-empty }, snake-head: { texture: snake-dizzy } } }
      - until: { state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 2, score: 40, fruit: 2, growth: 4, charge: 0, turns: [] }, within: 0.35 }
      - until: { text: ["Get ready!", "Score 40", "2/6"], objects: { snake-head: { texture: snake-head, x: { min: 216, max: 232 }, y: { min: 258, max: 274 } }, starfruit: { x: { min: 320, max: 336 }, y: { min: 362, max: 378 } } }, within: 0.6 }
      # Each edge: the last cell is safe, and the next is a crash.
      - set: { state: { snake: ["19,1", "18,1", "17,1"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, hearts: 2 } }
      - until: { state: { snake.0: "20,1", hearts: 2, phase: moving }, within: 0.6 }
      - until: { state: { phase: crashed, cause: edge, hearts: 1 }, within: 0.6 }
      - expect: { state: { snake.0: "20,1" } }
      - until: { state: { phase: ready }, within: 1.2 }
      - set: { state: { snake: ["1,8", "2,8", "3,8"], heading: left, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, hearts: 2 } }
      - until: { state: { snake.0: "0,8", hearts: 2, phase: moving }, within: 0.6 }
      - until: { state: { phase: crashed, cause: edge, hearts: 1 }, within: 0.6 }
      - expect: { state: { snake.0: "0,8" } }
      - until: { state: { phase: ready }, within: 1.2 }
      - set: { state: { snake: ["3,1", "3,2", "3,3"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, hearts: 2 } }
      - until: { state: { snake.0: "3,0", hearts: 2, phase: moving }, within: 0.6 }
      - until: { state: { phase: crashed, cause: edge, hearts: 1 }, within: 0.6 }
      - expect: { state: { snake.0: "3,0" } }
      - until: { state: { phase: ready }, within: 1.2 }
      - set: { state: { snake: ["3,9", "3,8", "3,7"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, hearts: 2 } }
      - until: { state: { snake.0: "3,10", hearts: 2, phase: moving }, within: 0.6 }
      - until: { state: { phase: crashed, cause: edge, hearts: 1 }, within: 0.6 }
      - expect: { state: { snake.0: "3,10" } }
      - until: { state: { phase: ready }, within: 1.2 }
      - until: { objects: { heart1: { texture: heart }, heart2: { texture: heart-empty }, heart3: { texture: heart-empty } }, within: 0.3 }

  - name: the body costs a heart, also across a portal exit, but a leaving tail does not
    covers: [R7, R10]
    given: { scene: Play }
    steps:
      - set: { state: { snake: ["3,8", "3,9", "2,9", "2,8"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 220 } }
      - press: ArrowLeft
      - until: { state: { snake: ["2,8", "3,8", "3,9", "2,9"], hearts: 3, phase: moving }, within: 0.3 }
      # A tail that stays to grow is solid.
      - set: { state: { snake: ["3,8", "3,9", "2,9", "2,8"], heading: up, turns: [], growth: 1, charge: 0, phase: moving, timer: 220 } }
      - press: ArrowLeft
      - until: { state: { phase: crashed, cause: self, hearts: 2 }, within: 0.6 }
      - until: { state: { phase: ready }, within: 1.2 }
      - set: { state: { snake: ["3,8", "3,9", "2,9", "2,8", "2,7"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 220, hearts: 3 } }
      - press: ArrowLeft
      - until: { state: { phase: crashed, cause: self, hearts: 2 }, within: 0.6 }
      - until: { state: { phase: ready }, within: 1.2 }
      # Through the portal and back into it, while the body still lies on (14,7).
      - set: { state: { snake: ["13,6", "14,6", "14,7", "15,7", "16,7", "17,7", "18,7", "19,7", "20,7", "20,8", "20,9"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, hearts: 3, fruit: 2 } }
      - until: { state: { snake.0: "7,4" }, within: 0.6 }
      - press: ArrowLeft
      - until: { state: { snake.0: "5,4" }, within: 1 }
      - press: ArrowUp
      - until: { state: { snake.0: "5,3" }, within: 0.6 }
      - press: ArrowRight
      - until: { state: { snake.0: "6,3", hearts: 3 }, within: 0.6 }
      - until: { objects: { exit-arrow: { x: { min: 840, max: 856 }, y: { min: 466, max: 482 }, data: { color: danger } } }, within: 0.2 }
      - until: { state: { phase: crashed, cause: self, hearts: 2 }, within: 0.6 }
      - expect: { state: { snake.0: "6,3" } }

  - name: garden 1 has its layout and speed, and 6 starfruit clear it
    covers: [R11, R13, R17]
    about: time
    given: { scene: Play, state: { garden: 1 } }
    steps:
      - until: { state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right }, text: ["1. Twin Lawns", "Garden 1/5", "0/6", "Steer with arrows, WASD or swipes. Take the portal to reach the starfruit!"], within: 1 }
      - set: { state: { timer: 10000 } }
      # Hedges, portals and the starfruit in order.
      - until: { objects: { hedge: { texture: hedge, count: 11 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 632, max: 648 }, count: 11 } }, within: 1 }
      - until: { objects: { portal-blue: { count: 2 }, portal-orange: { count: 0 }, portal-pink: { count: 0 } }, within: 1 }
      - until: { objects: { portal-blue: { x: { min: 788, max: 804 }, y: { min: 466, max: 482 } } }, within: 1 }
      - set: { state: { fruit: 0 } }
      - until: { objects: { starfruit: { x: { min: 372, max: 388 }, y: { min: 258, max: 274 } } }, within: 0.5 }
      - set: { state: { fruit: 1 } }
      - until: { objects: { starfruit: { x: { min: 996, max: 1012 }, y: { min: 466, max: 482 } } }, within: 0.5 }
      - set: { state: { fruit: 2 } }
      - until: { objects: { starfruit: { x: { min: 320, max: 336 }, y: { min: 362, max: 378 } } }, within: 0.5 }
      - set: { state: { fruit: 3 } }
      - until: { objects: { starfruit: { x: { min: 944, max: 960 }, y: { min: 362, max: 378 } } }, within: 0.5 }
      - set: { state: { fruit: 4 } }
      - until: { objects: { starfruit: { x: { min: 424, max: 440 }, y: { min: 466, max: 482 } } }, within: 0.5 }
      - set: { state: { fruit: 5 } }
      - until: { objects: { starfruit: { x: { min: 892, max: 908 }, y: { min: 310, max: 326 } } }, within: 0.5 }
      # Seven steps of 220 ms.
      - set: { state: { snake: ["0,8", "0,9", "0,10"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 0 } }
      - until: { state: { snake.0: "0,7" }, within: 0.6 }
      - wait: 1.36
      - expect: { not: { state: { snake.0: "0,0" } } }
      - until: { state: { snake.0: "0,0" }, within: 0.39 }
      # Each pair is linked.
      - set: { state: { snake: ["6,3", "5,3", "4,3"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 476, max: 492 }, y: { min: 258, max: 274 } }, exit-arrow: { x: { min: 840, max: 856 }, y: { min: 466, max: 482 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "14,7" }, within: 0.4 }
      # The hedge is solid.
      - set: { state: { snake: ["11,9", "12,9", "13,9"], heading: left, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - until: { state: { phase: crashed, cause: hedge, hearts: 2 }, within: 0.6 }
      - until: { state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right }, within: 1.2 }
      # The last starfruit but one does not clear the garden.
      - set: { state: { snake: ["6,8", "6,9", "6,10"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 4, score: 100, hearts: 2 } }
      - until: { state: { fruit: 5, score: 110 }, within: 0.3 }
      - wait: 0.05
      - expect: { state: { phase: moving } }
      # The last one does.
      - set: { state: { snake: ["15,5", "15,6", "15,7"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 5 } }
      - mark: true
      - until: { state: { fruit: 6, score: 120, phase: cleared }, within: 0.3 }
      - wait: 1.28
      - expect: { sound: clear, text: ["Garden clear!", "6/6"], state: { garden: 1, phase: cleared } }
      - until: { state: { garden: 2, phase: ready, snake: ["1,8", "1,9", "1,10"], heading: up, hearts: 3, score: 120, fruit: 0, growth: 0 }, within: 0.45 }
      - until: { text: ["2. Three Terraces", "Garden 2/5", "0/7", "Matching portals are linked. You come out heading the way you went in."], objects: { heart1: { texture: heart }, heart2: { texture: heart }, heart3: { texture: heart }, hedge: { count: 22 }, starfruit: { x: { min: 528, max: 544 }, y: { min: 362, max: 378 } } }, within: 1 }

  - name: garden 2 has its layout and speed, and 7 starfruit clear it
    covers: [R11, R13, R17]
    about: time
    given: { scene: Play, state: { garden: 2 } }
    steps:
      - until: { state: { garden: 2, phase: ready, snake: ["1,8", "1,9", "1,10"], heading: up }, text: ["2. Three Terraces", "Garden 2/5", "0/7", "Matching portals are linked. You come out heading the way you went in."], within: 1 }
      - set: { state: { timer: 10000 } }
      # Hedges, portals and the starfruit in order.
      - until: { objects: { hedge: { texture: hedge, count: 22 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 424, max: 440 }, count: 11 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 840, max: 856 }, count: 11 } }, within: 1 }
      - until: { objects: { portal-blue: { count: 2 }, portal-orange: { count: 2 }, portal-pink: { count: 0 } }, within: 1 }
      - until: { objects: { portal-blue: { x: { min: 632, max: 648 }, y: { min: 466, max: 482 } }, portal-orange: { x: { min: 996, max: 1012 }, y: { min: 466, max: 482 } } }, within: 1 }
      - set: { state: { fruit: 0 } }
      - until: { objects: { starfruit: { x: { min: 528, max: 544 }, y: { min: 362, max: 378 } } }, within: 0.5 }
      - set: { state: { fruit: 1 } }
      - until: { objects: { starfruit: { x: { min: 1048, max: 1064 }, y: { min: 258, max: 274 } } }, within: 0.5 }
      - set: { state: { fruit: 2 } }
      - until: { objects: { starfruit: { x: { min: 736, max: 752 }, y: { min: 570, max: 586 } } }, within: 0.5 }
      - set: { state: { fruit: 3 } }
      - until: { objects: { starfruit: { x: { min: 216, max: 232 }, y: { min: 466, max: 482 } } }, within: 0.5 }
      - set: { state: { fruit: 4 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 310, max: 326 } } }, within: 0.5 }
      - set: { state: { fruit: 5 } }
      - until: { objects: { starfruit: { x: { min: 528, max: 544 }, y: { min: 154, max: 170 } } }, within: 0.5 }
      - set: { state: { fruit: 6 } }
      - until: { objects: { starfruit: { x: { min: 320, max: 336 }, y: { min: 414, max: 430 } } }, within: 0.5 }
      # Seven steps of 200 ms.
      - set: { state: { snake: ["0,8", "0,9", "0,10"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 0 } }
      - until: { state: { snake.0: "0,7" }, within: 0.6 }
      - wait: 1.23
      - expect: { not: { state: { snake.0: "0,0" } } }
      - until: { state: { snake.0: "0,0" }, within: 0.35 }
      # Each pair is linked.
      - set: { state: { snake: ["2,3", "1,3", "0,3"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 268, max: 284 }, y: { min: 258, max: 274 } }, exit-arrow: { x: { min: 684, max: 700 }, y: { min: 466, max: 482 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "11,7" }, within: 0.4 }
      - set: { state: { snake: ["9,3", "8,3", "7,3"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-orange: { texture: portal-orange, x: { min: 632, max: 648 }, y: { min: 258, max: 274 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 466, max: 482 }, data: { color: orange } } }, within: 0.25 }
      - until: { state: { snake.0: "18,7" }, within: 0.4 }
      # The hedge is solid.
      - set: { state: { snake: ["13,9", "12,9", "11,9"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - until: { state: { phase: crashed, cause: hedge, hearts: 2 }, within: 0.6 }
      - until: { state: { garden: 2, phase: ready, snake: ["1,8", "1,9", "1,10"], heading: up }, within: 1.2 }
      # The last starfruit but one does not clear the garden.
      - set: { state: { snake: ["8,2", "8,3", "8,4"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 5, score: 100, hearts: 3 } }
      - until: { state: { fruit: 6, score: 110 }, within: 0.3 }
      - wait: 0.05
      - expect: { state: { phase: moving } }
      # The last one does.
      - set: { state: { snake: ["4,7", "4,8", "4,9"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 6 } }
      - mark: true
      - until: { state: { fruit: 7, score: 120, phase: cleared }, within: 0.3 }
      - wait: 1.28
      - expect: { sound: clear, text: ["Garden clear!", "7/7"], state: { garden: 2, phase: cleared } }
      - until: { state: { garden: 3, phase: ready, snake: ["2,1", "1,1", "0,1"], heading: right, hearts: 3, score: 120, fruit: 0, growth: 0 }, within: 0.45 }
      - until: { text: ["3. Four Corners", "Garden 3/5", "0/8", "Eat within 5 cells of leaving a portal for a warp bite: triple points!"], objects: { heart1: { texture: heart }, heart2: { texture: heart }, heart3: { texture: heart }, hedge: { count: 31 }, starfruit: { x: { min: 944, max: 960 }, y: { min: 570, max: 586 } } }, within: 1 }

  - name: garden 3 has its layout and speed, and 8 starfruit clear it
    covers: [R11, R13, R17]
    about: time
    given: { scene: Play, state: { garden: 3 } }
    steps:
      - until: { state: { garden: 3, phase: ready, snake: ["2,1", "1,1", "0,1"], heading: right }, text: ["3. Four Corners", "Garden 3/5", "0/8", "Eat within 5 cells of leaving a portal for a warp bite: triple points!"], within: 1 }
      - set: { state: { timer: 10000 } }
      # Hedges, portals and the starfruit in order.
      - until: { objects: { hedge: { texture: hedge, count: 31 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 632, max: 648 }, count: 11 } }, within: 1 }
      - until: { objects: { hedge: { y: { min: 362, max: 378 }, count: 21 } }, within: 1 }
      - until: { objects: { portal-blue: { count: 2 }, portal-orange: { count: 2 }, portal-pink: { count: 2 } }, within: 1 }
      - until: { objects: { portal-blue: { x: { min: 788, max: 804 }, y: { min: 518, max: 534 } }, portal-orange: { x: { min: 996, max: 1012 }, y: { min: 206, max: 222 } }, portal-pink: { x: { min: 476, max: 492 }, y: { min: 518, max: 534 } } }, within: 1 }
      - set: { state: { fruit: 0 } }
      - until: { objects: { starfruit: { x: { min: 944, max: 960 }, y: { min: 570, max: 586 } } }, within: 0.5 }
      - set: { state: { fruit: 1 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 154, max: 170 } } }, within: 0.5 }
      - set: { state: { fruit: 2 } }
      - until: { objects: { starfruit: { x: { min: 268, max: 284 }, y: { min: 466, max: 482 } } }, within: 0.5 }
      - set: { state: { fruit: 3 } }
      - until: { objects: { starfruit: { x: { min: 944, max: 960 }, y: { min: 258, max: 274 } } }, within: 0.5 }
      - set: { state: { fruit: 4 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 570, max: 586 } } }, within: 0.5 }
      - set: { state: { fruit: 5 } }
      - until: { objects: { starfruit: { x: { min: 268, max: 284 }, y: { min: 258, max: 274 } } }, within: 0.5 }
      - set: { state: { fruit: 6 } }
      - until: { objects: { starfruit: { x: { min: 944, max: 960 }, y: { min: 154, max: 170 } } }, within: 0.5 }
      - set: { state: { fruit: 7 } }
      - until: { objects: { starfruit: { x: { min: 320, max: 336 }, y: { min: 570, max: 586 } } }, within: 0.5 }
      # Seven steps of 185 ms.
      - set: { state: { snake: ["1,10", "0,10", "0,9"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 0 } }
      - until: { state: { snake.0: "2,10" }, within: 0.6 }
      - wait: 1.14
      - expect: { not: { state: { snake.0: "9,10" } } }
      - until: { state: { snake.0: "9,10" }, within: 0.32 }
      # Each pair is linked.
      - set: { state: { snake: ["6,2", "5,2", "4,2"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 476, max: 492 }, y: { min: 206, max: 222 } }, exit-arrow: { x: { min: 840, max: 856 }, y: { min: 518, max: 534 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "14,8" }, within: 0.4 }
      - set: { state: { snake: ["16,8", "15,8", "14,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-orange: { texture: portal-orange, x: { min: 996, max: 1012 }, y: { min: 518, max: 534 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 206, max: 222 }, data: { color: orange } } }, within: 0.25 }
      - until: { state: { snake.0: "18,2" }, within: 0.4 }
      - set: { state: { snake: ["12,2", "11,2", "10,2"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-pink: { texture: portal-pink, x: { min: 788, max: 804 }, y: { min: 206, max: 222 } }, exit-arrow: { x: { min: 528, max: 544 }, y: { min: 518, max: 534 }, data: { color: pink } } }, within: 0.25 }
      - until: { state: { snake.0: "8,8" }, within: 0.4 }
      # The hedge is solid.
      - set: { state: { snake: ["2,4", "2,3", "2,2"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - until: { state: { phase: crashed, cause: hedge, hearts: 2 }, within: 0.6 }
      - until: { state: { garden: 3, phase: ready, snake: ["2,1", "1,1", "0,1"], heading: right }, within: 1.2 }
      # The last starfruit but one does not clear the garden.
      - set: { state: { snake: ["16,2", "16,3", "16,4"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 6, score: 100, hearts: 1 } }
      - until: { state: { fruit: 7, score: 110 }, within: 0.3 }
      - wait: 0.05
      - expect: { state: { phase: moving } }
      # The last one does.
      - set: { state: { snake: ["4,8", "4,7", "4,6"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 7 } }
      - mark: true
      - until: { state: { fruit: 8, score: 120, phase: cleared }, within: 0.3 }
      - wait: 1.28
      - expect: { sound: clear, text: ["Garden clear!", "8/8"], state: { garden: 3, phase: cleared } }
      - until: { state: { garden: 4, phase: ready, snake: ["1,8", "1,9", "1,10"], heading: up, hearts: 2, score: 120, fruit: 0, growth: 0 }, within: 0.45 }
      - until: { text: ["4. The Vault", "Garden 4/5", "0/9", "The vault is tight. Do not block your own way out."], objects: { heart1: { texture: heart }, heart2: { texture: heart }, heart3: { texture: heart-empty }, hedge: { count: 28 }, starfruit: { x: { min: 788, max: 804 }, y: { min: 310, max: 326 } } }, within: 1 }

  - name: garden 4 has its layout and speed, and 9 starfruit clear it
    covers: [R11, R13, R17]
    about: time
    given: { scene: Play, state: { garden: 4 } }
    steps:
      - until: { state: { garden: 4, phase: ready, snake: ["1,8", "1,9", "1,10"], heading: up }, text: ["4. The Vault", "Garden 4/5", "0/9", "The vault is tight. Do not block your own way out."], within: 1 }
      - set: { state: { timer: 10000 } }
      # Hedges, portals and the starfruit in order.
      - until: { objects: { hedge: { texture: hedge, count: 28 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 424, max: 440 }, y: { min: 206, max: 534 }, count: 7 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 840, max: 856 }, y: { min: 206, max: 534 }, count: 7 } }, within: 1 }
      - until: { objects: { hedge: { y: { min: 206, max: 222 }, count: 9 } }, within: 1 }
      - until: { objects: { hedge: { y: { min: 518, max: 534 }, count: 9 } }, within: 1 }
      - until: { objects: { portal-blue: { count: 2 }, portal-orange: { count: 2 }, portal-pink: { count: 0 } }, within: 1 }
      - until: { objects: { portal-blue: { x: { min: 632, max: 648 }, y: { min: 362, max: 378 } }, portal-orange: { x: { min: 996, max: 1012 }, y: { min: 518, max: 534 } } }, within: 1 }
      - set: { state: { fruit: 0 } }
      - until: { objects: { starfruit: { x: { min: 788, max: 804 }, y: { min: 310, max: 326 } } }, within: 0.5 }
      - set: { state: { fruit: 1 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 362, max: 378 } } }, within: 0.5 }
      - set: { state: { fruit: 2 } }
      - until: { objects: { starfruit: { x: { min: 476, max: 492 }, y: { min: 414, max: 430 } } }, within: 0.5 }
      - set: { state: { fruit: 3 } }
      - until: { objects: { starfruit: { x: { min: 216, max: 232 }, y: { min: 154, max: 170 } } }, within: 0.5 }
      - set: { state: { fruit: 4 } }
      - until: { objects: { starfruit: { x: { min: 788, max: 804 }, y: { min: 414, max: 430 } } }, within: 0.5 }
      - set: { state: { fruit: 5 } }
      - until: { objects: { starfruit: { x: { min: 892, max: 908 }, y: { min: 622, max: 638 } } }, within: 0.5 }
      - set: { state: { fruit: 6 } }
      - until: { objects: { starfruit: { x: { min: 476, max: 492 }, y: { min: 310, max: 326 } } }, within: 0.5 }
      - set: { state: { fruit: 7 } }
      - until: { objects: { starfruit: { x: { min: 320, max: 336 }, y: { min: 570, max: 586 } } }, within: 0.5 }
      - set: { state: { fruit: 8 } }
      - until: { objects: { starfruit: { x: { min: 736, max: 752 }, y: { min: 258, max: 274 } } }, within: 0.5 }
      # Seven steps of 170 ms.
      - set: { state: { snake: ["0,8", "0,9", "0,10"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 0 } }
      - until: { state: { snake.0: "0,7" }, within: 0.6 }
      - wait: 1.05
      - expect: { not: { state: { snake.0: "0,0" } } }
      - until: { state: { snake.0: "0,0" }, within: 0.3 }
      # Each pair is linked.
      - set: { state: { snake: ["2,5", "1,5", "0,5"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 268, max: 284 }, y: { min: 362, max: 378 } }, exit-arrow: { x: { min: 684, max: 700 }, y: { min: 362, max: 378 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "11,5" }, within: 0.4 }
      - set: { state: { snake: ["16,2", "15,2", "14,2"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-orange: { texture: portal-orange, x: { min: 996, max: 1012 }, y: { min: 206, max: 222 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 518, max: 534 }, data: { color: orange } } }, within: 0.25 }
      - until: { state: { snake.0: "18,8" }, within: 0.4 }
      # The hedge is solid.
      - set: { state: { snake: ["8,1", "8,0", "8,-1"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - until: { state: { phase: crashed, cause: hedge, hearts: 2 }, within: 0.6 }
      - until: { state: { garden: 4, phase: ready, snake: ["1,8", "1,9", "1,10"], heading: up }, within: 1.2 }
      # The last starfruit but one does not clear the garden.
      - set: { state: { snake: ["4,8", "4,7", "4,6"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 7, score: 100, hearts: 2 } }
      - until: { state: { fruit: 8, score: 110 }, within: 0.3 }
      - wait: 0.05
      - expect: { state: { phase: moving } }
      # The last one does.
      - set: { state: { snake: ["12,4", "12,5", "12,6"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 8 } }
      - mark: true
      - until: { state: { fruit: 9, score: 120, phase: cleared }, within: 0.3 }
      - wait: 1.28
      - expect: { sound: clear, text: ["Garden clear!", "9/9"], state: { garden: 4, phase: cleared } }
      - until: { state: { garden: 5, phase: ready, snake: ["8,8", "8,9", "8,10"], heading: up, hearts: 3, score: 120, fruit: 0, growth: 0 }, within: 0.45 }
      - until: { text: ["5. The Shuffle", "Garden 5/5", "0/10", "The middle portals swap colours after every starfruit!"], objects: { heart1: { texture: heart }, heart2: { texture: heart }, heart3: { texture: heart }, hedge: { count: 28 }, starfruit: { x: { min: 216, max: 232 }, y: { min: 206, max: 222 } } }, within: 1 }

  - name: garden 5 has its layout and speed, and its middle portals shuffle
    covers: [R11, R13, R17, R14]
    about: time
    given: { scene: Play, state: { garden: 5 } }
    steps:
      - until: { state: { garden: 5, phase: ready, snake: ["8,8", "8,9", "8,10"], heading: up }, text: ["5. The Shuffle", "Garden 5/5", "0/10", "The middle portals swap colours after every starfruit!"], within: 1 }
      - set: { state: { timer: 10000 } }
      # Hedges, portals and the starfruit in order.
      - until: { objects: { hedge: { texture: hedge, count: 28 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 424, max: 440 }, count: 11 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 840, max: 856 }, count: 11 } }, within: 1 }
      - until: { objects: { hedge: { x: { min: 880 }, y: { min: 362, max: 378 }, count: 6 } }, within: 1 }
      - until: { objects: { portal-blue: { count: 2 }, portal-orange: { count: 2 }, portal-pink: { count: 2 } }, within: 1 }
      - until: { objects: { portal-blue: { x: { min: 268, max: 284 }, y: { min: 362, max: 378 } }, portal-orange: { x: { min: 996, max: 1012 }, y: { min: 206, max: 222 } }, portal-pink: { x: { min: 996, max: 1012 }, y: { min: 518, max: 534 } } }, within: 1 }
      - set: { state: { fruit: 0 } }
      - until: { objects: { starfruit: { x: { min: 216, max: 232 }, y: { min: 206, max: 222 } } }, within: 0.5 }
      - set: { state: { fruit: 1 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 154, max: 170 } } }, within: 0.5 }
      - set: { state: { fruit: 2 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 570, max: 586 } } }, within: 0.5 }
      - set: { state: { fruit: 3 } }
      - until: { objects: { starfruit: { x: { min: 320, max: 336 }, y: { min: 518, max: 534 } } }, within: 0.5 }
      - set: { state: { fruit: 4 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 258, max: 274 } } }, within: 0.5 }
      - set: { state: { fruit: 5 } }
      - until: { objects: { starfruit: { x: { min: 216, max: 232 }, y: { min: 518, max: 534 } } }, within: 0.5 }
      - set: { state: { fruit: 6 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 466, max: 482 } } }, within: 0.5 }
      - set: { state: { fruit: 7 } }
      - until: { objects: { starfruit: { x: { min: 320, max: 336 }, y: { min: 206, max: 222 } } }, within: 0.5 }
      - set: { state: { fruit: 8 } }
      - until: { objects: { starfruit: { x: { min: 1100, max: 1116 }, y: { min: 154, max: 170 } } }, within: 0.5 }
      - set: { state: { fruit: 9 } }
      - until: { objects: { starfruit: { x: { min: 216, max: 232 }, y: { min: 570, max: 586 } } }, within: 0.5 }
      # Seven steps of 160 ms.
      - set: { state: { snake: ["0,8", "0,9", "0,10"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 0 } }
      - until: { state: { snake.0: "0,7" }, within: 0.6 }
      - wait: 0.99
      - expect: { not: { state: { snake.0: "0,0" } } }
      - until: { state: { snake.0: "0,0" }, within: 0.28 }
      # Each pair is linked.
      - set: { state: { snake: ["9,2", "8,2", "7,2"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 632, max: 648 }, y: { min: 206, max: 222 } }, exit-arrow: { x: { min: 320, max: 336 }, y: { min: 362, max: 378 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "4,5" }, within: 0.4 }
      - set: { state: { snake: ["9,5", "8,5", "7,5"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-orange: { texture: portal-orange, x: { min: 632, max: 648 }, y: { min: 362, max: 378 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 206, max: 222 }, data: { color: orange } } }, within: 0.25 }
      - until: { state: { snake.0: "18,2" }, within: 0.4 }
      - set: { state: { snake: ["9,8", "8,8", "7,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-pink: { texture: portal-pink, x: { min: 632, max: 648 }, y: { min: 518, max: 534 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 518, max: 534 }, data: { color: pink } } }, within: 0.25 }
      - until: { state: { snake.0: "18,8" }, within: 0.4 }
      # Starfruit 1 shuffles the middle portals.
      - set: { state: { snake: ["2,3", "2,4", "2,5"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 0 } }
      - mark: true
      - until: { state: { fruit: 1 }, within: 0.3 }
      - set: { state: { timer: 2000 } }
      - until: { sound: shuffle, within: 0.4 }
      - wait: 0.25
      - set: { state: { snake: ["9,2", "8,2", "7,2"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-pink: { texture: portal-pink, x: { min: 632, max: 648 }, y: { min: 206, max: 222 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 518, max: 534 }, data: { color: pink } } }, within: 0.25 }
      - until: { state: { snake.0: "18,8" }, within: 0.4 }
      - set: { state: { snake: ["9,5", "8,5", "7,5"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 632, max: 648 }, y: { min: 362, max: 378 } }, exit-arrow: { x: { min: 320, max: 336 }, y: { min: 362, max: 378 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "4,5" }, within: 0.4 }
      - set: { state: { snake: ["9,8", "8,8", "7,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-orange: { texture: portal-orange, x: { min: 632, max: 648 }, y: { min: 518, max: 534 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 206, max: 222 }, data: { color: orange } } }, within: 0.25 }
      - until: { state: { snake.0: "18,2" }, within: 0.4 }
      # Starfruit 2 shuffles the middle portals.
      - set: { state: { snake: ["19,2", "19,3", "19,4"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 1 } }
      - mark: true
      - until: { state: { fruit: 2 }, within: 0.3 }
      - set: { state: { timer: 2000 } }
      - until: { sound: shuffle, within: 0.4 }
      - wait: 0.25
      - set: { state: { snake: ["9,2", "8,2", "7,2"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-orange: { texture: portal-orange, x: { min: 632, max: 648 }, y: { min: 206, max: 222 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 206, max: 222 }, data: { color: orange } } }, within: 0.25 }
      - until: { state: { snake.0: "18,2" }, within: 0.4 }
      - set: { state: { snake: ["9,5", "8,5", "7,5"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-pink: { texture: portal-pink, x: { min: 632, max: 648 }, y: { min: 362, max: 378 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 518, max: 534 }, data: { color: pink } } }, within: 0.25 }
      - until: { state: { snake.0: "18,8" }, within: 0.4 }
      - set: { state: { snake: ["9,8", "8,8", "7,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 632, max: 648 }, y: { min: 518, max: 534 } }, exit-arrow: { x: { min: 320, max: 336 }, y: { min: 362, max: 378 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "4,5" }, within: 0.4 }
      # Starfruit 3 shuffles the middle portals.
      - set: { state: { snake: ["19,8", "19,7", "19,6"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 2 } }
      - mark: true
      - until: { state: { fruit: 3 }, within: 0.3 }
      - set: { state: { timer: 2000 } }
      - until: { sound: shuffle, within: 0.4 }
      - wait: 0.25
      - set: { state: { snake: ["9,2", "8,2", "7,2"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-blue: { texture: portal-blue, x: { min: 632, max: 648 }, y: { min: 206, max: 222 } }, exit-arrow: { x: { min: 320, max: 336 }, y: { min: 362, max: 378 }, data: { color: blue } } }, within: 0.25 }
      - until: { state: { snake.0: "4,5" }, within: 0.4 }
      - set: { state: { snake: ["9,5", "8,5", "7,5"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-orange: { texture: portal-orange, x: { min: 632, max: 648 }, y: { min: 362, max: 378 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 206, max: 222 }, data: { color: orange } } }, within: 0.25 }
      - until: { state: { snake.0: "18,2" }, within: 0.4 }
      - set: { state: { snake: ["9,8", "8,8", "7,8"], heading: right, turns: [], growth: 0, charge: 0, phase: moving, timer: 300 } }
      - until: { objects: { portal-pink: { texture: portal-pink, x: { min: 632, max: 648 }, y: { min: 518, max: 534 } }, exit-arrow: { x: { min: 1048, max: 1064 }, y: { min: 518, max: 534 }, data: { color: pink } } }, within: 0.25 }
      - until: { state: { snake.0: "18,8" }, within: 0.4 }
      # The hedge is solid.
      - set: { state: { snake: ["19,4", "19,3", "19,2"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - until: { state: { phase: crashed, cause: hedge, hearts: 2 }, within: 0.6 }
      - until: { state: { garden: 5, phase: ready, snake: ["8,8", "8,9", "8,10"], heading: up }, within: 1.2 }
      # The last starfruit but one does not clear the garden.
      - set: { state: { snake: ["19,2", "19,3", "19,4"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 8, score: 100, hearts: 3 } }
      - until: { state: { fruit: 9, score: 110 }, within: 0.3 }
      - wait: 0.05
      - expect: { state: { phase: moving } }

  - name: clearing garden 5 wins, with the heart bonus and 1 to 3 stars
    covers: [R13, R15, R19]
    given: { scene: Play }
    steps:
      # A win with 890 points: 1 of 3 stars.
      - set: { state: { snake: ["2,8", "2,7", "2,6"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 9, garden: 5, hearts: 1, score: 830 } }
      - mark: true
      - until: { state: { phase: cleared, fruit: 10 }, within: 0.3 }
      - wait: 1.28
      - expect: { scene: Play }
      - until: { scene: Result, state: { outcome: won, score: 890, hearts: 1 }, within: 0.8 }
      - wait: 1.5
      - until: { sound: win, state: { best: 890 }, text: ["Garden Master!", "All 5 gardens cleared! Heart bonus +50", "Score 890", "New best!"], objects: { star1: { texture: star }, star2: { texture: star-empty }, star3: { texture: star-empty } }, within: 1 }
      - press: Enter
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0, outcome: none }, within: 1 }
      # A win with 900 points: 2 of 3 stars.
      - set: { state: { snake: ["2,8", "2,7", "2,6"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 9, garden: 5, hearts: 2, score: 790 } }
      - mark: true
      - until: { state: { phase: cleared, fruit: 10 }, within: 0.3 }
      - until: { scene: Result, state: { outcome: won, score: 900, hearts: 2 }, within: 2 }
      - wait: 1.5
      - until: { sound: win, state: { best: 900 }, text: ["Garden Master!", "All 5 gardens cleared! Heart bonus +100", "Score 900", "New best!"], objects: { star1: { texture: star }, star2: { texture: star }, star3: { texture: star-empty } }, within: 1 }
      - press: Space
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0, outcome: none }, within: 1 }
      # A win with 1140 points: 2 of 3 stars.
      - set: { state: { snake: ["2,8", "2,7", "2,6"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 9, garden: 5, hearts: 3, score: 980 } }
      - mark: true
      - until: { state: { phase: cleared, fruit: 10 }, within: 0.3 }
      - until: { scene: Result, state: { outcome: won, score: 1140, hearts: 3 }, within: 2 }
      - wait: 1.5
      - until: { sound: win, state: { best: 1140 }, text: ["Garden Master!", "All 5 gardens cleared! Heart bonus +150", "Score 1140", "New best!"], objects: { star1: { texture: star }, star2: { texture: star }, star3: { texture: star-empty } }, within: 1 }
      - click: { name: againButton }
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0, outcome: none }, within: 1 }
      # A win with 1150 points: 3 of 3 stars.
      - set: { state: { snake: ["2,8", "2,7", "2,6"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, fruit: 9, garden: 5, hearts: 3, score: 990 } }
      - mark: true
      - until: { state: { phase: cleared, fruit: 10 }, within: 0.3 }
      - until: { scene: Result, state: { outcome: won, score: 1150, hearts: 3 }, within: 2 }
      - wait: 1.5
      - until: { sound: win, state: { best: 1150 }, text: ["Garden Master!", "All 5 gardens cleared! Heart bonus +150", "Score 1150", "New best!"], objects: { star1: { texture: star }, star2: { texture: star }, star3: { texture: star } }, within: 1 }
      - expect: { text: "1 star: win. 2 stars: win with 900. 3 stars: win with 1150.", objects: { snake-head: { texture: snake-head } } }

  - name: the last heart loses, Result names the cause, and the best score is kept
    covers: [R16, R19]
    given: { scene: Play, state: { garden: 3, hearts: 1, score: 950 } }
    steps:
      - set: { state: { snake: ["2,4", "2,3", "2,2"], heading: down, turns: [], growth: 0, charge: 0, phase: moving, timer: 100 } }
      - until: { state: { phase: crashed, cause: hedge, hearts: 0 }, within: 0.6 }
      - wait: 0.8
      - expect: { scene: Play }
      - until: { scene: Result, state: { outcome: lost, hearts: 0, score: 950 }, within: 1.8 }
      - until: { text: ["Tangled Up!", "You hit a hedge in garden 3.", "Score 950", "New best!"], within: 1.5 }
      - wait: 1.2
      - until: { sound: lose, state: { best: 950 }, objects: { star1: { texture: star-empty }, star2: { texture: star-empty }, star3: { texture: star-empty }, snake-head: { texture: snake-dizzy } }, within: 1 }
      - mark: true
      - click: { name: againButton }
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0, outcome: none }, within: 1 }
      - expect: { sound: click }
      - set: { state: { snake: ["3,0", "3,1", "3,2"], heading: up, turns: [], growth: 0, charge: 0, phase: moving, timer: 100, hearts: 1, score: 40 } }
      - until: { state: { phase: crashed, cause: edge, hearts: 0 }, within: 0.6 }
      - until: { scene: Result, state: { outcome: lost, hearts: 0, score: 40 }, within: 1.8 }
      - until: { text: ["Tangled Up!", "You hit the edge in garden 1.", "Score 40", "Best 950"], within: 1.5 }
      - expect: { not: { text: "New best!" } }
      - wait: 0.3
      - press: Enter
      - until: { scene: Play, state: { garden: 1, phase: ready, snake: ["2,3", "1,3", "0,3"], heading: right, hearts: 3, score: 0, fruit: 0, growth: 0, outcome: none }, within: 1 }
      - set: { state: { snake: ["3,8", "3,9", "2,9", "2,8", "2,7"], heading: up, turns: [left], growth: 0, charge: 0, phase: moving, timer: 100, garden: 2, hearts: 1, score: 120 } }
      - until: { state: { phase: crashed, cause: self, hearts: 0 }, within: 0.6 }
      - until: { scene: Result, state: { outcome: lost, hearts: 0, score: 120 }, within: 1.8 }
      - until: { text: ["Tangled Up!", "You bit yourself in garden 2.", "Score 120", "Best 950"], within: 1.5 }
      - wait: 0.3
      - click: { name: menuButton }
      - until: { scene: Title, text: "Best 950", within: 2 }
      - reload: true
      - until: { scene: Title, text: "Best 950", state: { best: 950 }, within: 3 }
