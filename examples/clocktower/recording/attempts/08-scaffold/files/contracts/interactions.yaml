# Names and data that the scenarios, the layout and the bot rely on. State: src/frame/state.ts.
# N counts from 1. No other object may have a name that starts like a numbered one ("key-", "gear-" ...).
# Every position is the centre of the picture. Sparks, specks, screws and bits are Phaser particles.
#
# Title        titleText, playButton, helpPanel, title-backdrop, mouse, key
# LevelSelect  headingText, totalText ("Gears found 2/9"), backButton, and for each level N:
#                card-N         the 340 x 400 card or its panel. data: locked (boolean)
#                slot-N-M       its gear slot M, with the texture gear or gear-slot
#                gearCount-N    "Gears 2/3"
#                rank-N         its best rank, if any
#                climbButton-N  only while unlocked; padlock-N only while locked
# Play, world (all of it exists and moves, on screen or off):
#   mouse        one sprite for the whole attempt, with an Arcade body whose velocity is its own motion.
#                Scenarios move it, and it plays on from there.
#                data: facing ("left" | "right"), grounded (true only while it stands on a block, shelf or
#                platform: not in the 0.1 s of grace after a ledge)
#   key-N        from left to right. data: active (true only for the glowing checkpoint)
#   gear-N       from left to right. Once collected it is gone, and what flies to the HUD has another name
#   platform-N   in the order of the level file
#   beetle-N     in the order of the level file, the same sprite after a respawn. data: facing ("left" | "right")
#   shelf-N      one for each run of shelf tiles, centred on its cells, from left to right
#   hanging-N    one for each tile of hanging spikes, from left to right
#   spikes       floor spikes; false-panel: each tile of the patch, or the whole, with the alpha that it shows
#   bell, tower-wall, clockwork
#   lowBar       the small copy of the spring bar over the mouse, shown only below 25
# Play, HUD    springBar (data: value from 0 to 1; low, true while it is red and pulses), life-1 to life-4,
#              levelText, slot-1 to slot-3 (texture gear or gear-slot), timeText, hintText, banner,
#              touch-left, touch-right, touch-jump
# Result       resultPanel, headingText, levelText, mouse, slot-1 to slot-3, statsText, rankText (if cleared),
#              causeText (if lost), mainButton, levelsButton

scenarios:
  # ---- Menus

  - name: the title says how to play
    covers: [R17]
    about: time
    steps:
      - until:
          scene: Title
          text:
            - Wind-Up Mouse
            - Climb the clock tower and ring the bell.
            - Rewind at keys before your spring runs down.
            - "Run: Left / Right or A / D"
            - "Jump: Space, Up or W. Hold to jump higher."
            - "On a phone: use the on-screen buttons."
          objects:
            playButton: { text: Play }
            title-backdrop: { texture: title-backdrop }
            mouse: { texture: mouse, visible: true }
            key: { texture: key, visible: true }
          sound: music
          within: 3

  - name: Play leads to a new save's level select, and Back returns, by $by
    covers: [R14, R15, R18]
    cases:
      - { by: mouse, how: click, what: { name: playButton }, back: click }
      - { by: touch, how: tap, what: { name: playButton }, back: tap }
      - { by: Enter, how: press, what: Enter, back: click }
      - { by: Space, how: press, what: Space, back: click }
    steps:
      - wait: 0.5
      - { $how: $what }
      - until:
          scene: LevelSelect
          sound: click
          state: { unlocked: 1 }
          text: [Choose a level, Gears found 0/9, Level 1, Level 2, Level 3, The Weight Room, The Gearworks, The Belfry]
          objects:
            gearCount-*: { text: Gears 0/3, count: 3 }
            slot-*: { texture: gear-slot, count: 9 }
            climbButton-1: { text: Climb }
            climbButton-*: { count: 1 }
            padlock-*: { texture: padlock, count: 2 }
            backButton: { text: Back }
          within: 3
      - wait: 0.5
      - { $back: { name: backButton } }
      - until: { scene: Title, within: 2 }

  - name: the cards show the gears found and the best ranks
    covers: [R14]
    about: time
    given:
      scene: LevelSelect
      state:
        unlocked: 3
        found: [[true, true, true], [true, false, true], [false, true, false]]
        bestRanks: [Master Clockmaker, Journeyman, ""]
    steps:
      - until:
          objects:
            totalText: { text: Gears found 6/9 }
            gearCount-1: { text: Gears 3/3 }
            gearCount-2: { text: Gears 2/3 }
            gearCount-3: { text: Gears 1/3 }
            slot-*: { texture: gear, count: 6 }
            slot-2-2: { texture: gear-slot }
            slot-3-2: { texture: gear }
            rank-1: { text: Master Clockmaker }
            rank-2: { text: Journeyman }
            climbButton-*: { count: 3 }
            padlock-*: { count: 0 }
          within: 2

  - name: with $unlocked unlocked, card $card starts nothing
    covers: [R15]
    about: refusal
    cases:
      - { unlocked: 1, card: 2, first: 1, digit: Digit2 }
      - { unlocked: 1, card: 3, first: 2, digit: Digit3 }
      - { unlocked: 2, card: 3, first: 2, digit: Digit3 }
    given: { scene: LevelSelect, state: { unlocked: $unlocked } }
    steps:
      - wait: 1
      - expect:
          text: Clear level $first first
          objects:
            card-$unlocked: { data: { locked: false } }
            card-$card: { data: { locked: true } }
            padlock-$card: { visible: true }
            climbButton-$card: { count: 0 }
      - mark: true
      - click: { name: padlock-$card }
      - until: { sound: land, within: 0.5 }
      - press: $digit
      - wait: 1
      - expect: { scene: LevelSelect, state: { unlocked: $unlocked } }

  - name: $by starts a fresh attempt at level $level
    covers: [R2, R8, R10, R11, R13, R15, R18, R19]
    cases:
      - { by: a click, how: click, what: { name: climbButton-1 }, unlocked: 1, level: 1, title: The Weight Room, keys: 3, platforms: 0, beetles: 0, hint: Run right to the bell. Hold jump to leap higher. }
      - { by: a tap, how: tap, what: { name: climbButton-2 }, unlocked: 3, level: 2, title: The Gearworks, keys: 4, platforms: 9, beetles: 0, hint: Ride the platforms. Standing still saves your spring. }
      - { by: Enter, how: press, what: Enter, unlocked: 3, level: 3, title: The Belfry, keys: 5, platforms: 8, beetles: 12, hint: Jump on beetles to stomp them. }
      - { by: Space, how: press, what: Space, unlocked: 2, level: 2, title: The Gearworks, keys: 4, platforms: 9, beetles: 0, hint: Ride the platforms. Standing still saves your spring. }
      - { by: key 1, how: press, what: Digit1, unlocked: 3, level: 1, title: The Weight Room, keys: 3, platforms: 0, beetles: 0, hint: Run right to the bell. Hold jump to leap higher. }
      - { by: key 2, how: press, what: Digit2, unlocked: 3, level: 2, title: The Gearworks, keys: 4, platforms: 9, beetles: 0, hint: Ride the platforms. Standing still saves your spring. }
      - { by: key 3, how: press, what: Digit3, unlocked: 3, level: 3, title: The Belfry, keys: 5, platforms: 8, beetles: 12, hint: Jump on beetles to stomp them. }
    given:
      scene: LevelSelect
      state: { unlocked: $unlocked, lives: 1, spring: 40, time: 30, gearsHeld: [true, true, false] }
    steps:
      - wait: 1
      - mark: true
      - { $how: $what }
      - until: { scene: Play, within: 2 }
      - wait: 1
      - expect:
          state: { level: $level, lives: 4, spring: { min: 99, max: 100 }, time: 0, checkpoint: 0, gearsHeld: [false, false, false], outcome: none }
          shown: { text: Level $level, name: banner }
          objects:
            levelText: { text: $title }
            hintText: { text: $hint }
            mouse: { texture: mouse, visible: true, data: { facing: right, grounded: true } }
            bell: { texture: bell, count: 1 }
            key-*: { count: $keys }
            gear-*: { count: 3 }
            platform-*: { count: $platforms }
            beetle-*: { count: $beetles }
            spikes: { texture: spikes }
            life-*: { texture: life, alpha: { min: 0.9 }, count: 4 }
            slot-*: { texture: gear-slot, count: 3 }
      - wait: 2.3
      - expect: { text: $hint, objects: { banner: { count: 0 } } }
      - until: { not: { text: $hint }, within: 1.5 }

  # ---- Moving

  - name: $key runs $way at 330 px/s
    covers: [R1]
    cases:
      - { key: ArrowRight, other: ArrowLeft, way: right, speed: { min: 315, max: 345 }, moved: { min: 87, max: 111 } }
      - { key: KeyD, other: KeyA, way: right, speed: { min: 315, max: 345 }, moved: { min: 87, max: 111 } }
      - { key: ArrowLeft, other: ArrowRight, way: left, speed: { min: -345, max: -315 }, moved: { min: -111, max: -87 } }
      - { key: KeyA, other: KeyD, way: left, speed: { min: -345, max: -315 }, moved: { min: -111, max: -87 } }
    given: { scene: Play, state: { level: 1 } }
    steps:
      - wait: 0.3
      - expect: { objects: { mouse: { animation: mouse-idle }, touch-*: { count: 0 } } }
      - down: $key
      - wait: 0.15
      - mark: true
      - wait: 0.3
      - expect:
          objects: { mouse: { vx: $speed, x: { changed_by: $moved }, animation: mouse-run, data: { facing: $way } } }
      - up: $key
      - wait: 0.15
      - expect: { objects: { mouse: { vx: { min: -1, max: 1 }, data: { facing: $way } } } }
      # Both ways at once cancel out.
      - mark: true
      - hold: { key: [$key, $other], seconds: 0.4 }
      - expect: { objects: { mouse: { x: { changed_by: { min: -6, max: 6 } } } } }

  - name: $key jumps higher the longer it is held, and only from a footing
    covers: [R3, R4]
    cases: [{ key: Space }, { key: ArrowUp }, { key: KeyW }]
    given: { scene: Play, state: { level: 1 } }
    steps:
      - wait: 0.3
      # A tap: 71 px, for 2 + 6 x 0.4 s of spring.
      - mark: true
      - press: $key
      - expect: { sound: jump, particles: { burst: { min: 4 }, near: mouse }, objects: { mouse: { data: { grounded: false } } } }
      - until: &apex { objects: { mouse: { vy: { min: 0 } } }, within: 0.6 }
      - expect: { objects: { mouse: { y: { changed_by: { min: -84, max: -58 } } } } }
      - until: &landed { objects: { mouse: { data: { grounded: true } } }, within: 1 }
      - wait: 0.2
      - expect:
          sound: land
          particles: { burst: { min: 6 }, near: mouse }
          state: { spring: { changed_by: { min: -5, max: -3.8 } } }
      # In between: 121 px.
      - mark: true
      - hold: { key: $key, seconds: 0.15 }
      - until: *apex
      - expect: { objects: { mouse: { y: { changed_by: { min: -142, max: -100 } } } } }
      - until: *landed
      - wait: 0.2
      # Held: 180 px, and no repeat.
      - mark: true
      - down: $key
      - wait: 0.2
      - until: *apex
      - expect: { objects: { mouse: { y: { changed_by: { min: -198, max: -160 } } } } }
      - wait: 0.25
      - expect: { objects: { mouse: { data: { grounded: false } } } }
      - until: { objects: { mouse: { data: { grounded: true } } }, within: 0.14 }
      - wait: 0.3
      - expect: { objects: { mouse: { y: { changed_by: { min: -2, max: 2 } }, data: { grounded: true } } } }
      - up: $key
      - wait: 0.1
      # No second jump in mid-air, and so early a press is forgotten.
      - hold: { key: $key, seconds: 0.4 }
      - wait: 0.05
      - mark: true
      - press: $key
      - expect: { objects: { mouse: { vy: { min: 200 } } } }
      - wait: 0.4
      - expect: { objects: { mouse: { data: { grounded: true } } }, not: { sound: jump } }
      # A press just before landing is remembered.
      - mark: true
      - hold: { key: $key, seconds: 0.4 }
      - until: { objects: { mouse: { y: { changed_by: { min: -60 } } } }, within: 0.5 }
      - press: $key
      - until: { objects: { mouse: { vy: { max: -150 } } }, within: 0.2 }

  - name: shelves are one-way, a ledge forgives 0.1 s, and a gap kills 8 tiles down
    covers: [R3, R8]
    given: { scene: Play, state: { level: 1 } }
    steps:
      - set: { objects: { mouse: { at: shelf-3, offset: { x: 0, y: 36 } } } }
      - wait: 0.5
      - mark: true
      - hold: { key: Space, seconds: 0.4 }
      - wait: 0.6
      - expect:
          objects:
            mouse: { y: { changed_by: { min: -100, max: -92 } }, data: { grounded: true } }
      - hold: { key: ArrowLeft, seconds: 1, until: { objects: { mouse: { data: { grounded: false } } } } }
      - press: Space
      - expect: { objects: { mouse: { vy: { max: -100 } } } }
      - wait: 1
      # A gap follows the second key.
      - set: { objects: { mouse: { at: key-2, offset: { x: 0, y: 12 } } } }
      - wait: 0.5
      - mark: true
      - hold: { key: ArrowRight, seconds: 1, until: { objects: { mouse: { data: { grounded: false } } } } }
      - wait: 0.15
      - press: Space
      - expect: { objects: { mouse: { vy: { min: 200 } } }, state: { lives: 4 }, not: { sound: jump } }
      - until: { state: { lives: 3, cause: gap }, within: 1 }
      - expect: { objects: { mouse: { y: { changed_by: { min: 335, max: 440 } } } } }

  - name: the touch buttons run and jump, also two at once
    covers: [R18]
    given: { scene: Play, state: { level: 1 }, touch: true }
    steps:
      - wait: 0.5
      - expect:
          text: [Left, Right, Jump]
          objects: { touch-*: { width: { min: 114, max: 126 }, visible: true, count: 3 } }
      - mark: true
      - hold: { touch: { name: touch-right }, seconds: 0.4 }
      - wait: 0.2
      - expect: { objects: { mouse: { x: { changed_by: { min: 108, max: 156 } }, vx: { min: -1, max: 1 } } } }
      - mark: true
      - hold: { touch: { name: touch-left }, seconds: 0.4 }
      - wait: 0.2
      - expect: { objects: { mouse: { x: { changed_by: { min: -156, max: -108 } }, vx: { min: -1, max: 1 } } } }
      - mark: true
      - tap: { name: touch-jump }
      - until: *apex
      - expect: { objects: { mouse: { y: { changed_by: { min: -86, max: -58 } } } } }
      - wait: 0.6
      - mark: true
      - hold: { touch: [{ name: touch-left }, { name: touch-jump }], seconds: 0.4 }
      - expect:
          objects: { mouse: { x: { changed_by: { max: -90 } }, y: { changed_by: { min: -198, max: -150 } } } }

  - name: the camera eases after the mouse, looks ahead and stays in the map
    covers: [R16]
    given: { scene: Play, state: { level: 1 } }
    steps:
      - wait: 1
      - expect: { objects: { mouse: { visible: true } }, not: { camera: { x: { max: -1 } } } }
      - set: { objects: { mouse: { at: key-1, offset: { x: 0, y: 12 } } } }
      - wait: 2
      # Turning round swings it from 120 px ahead on one side to 120 px on the other.
      - mark: true
      - press: ArrowLeft
      - expect: { not: { camera: { x: { changed_by: { max: -150 } } } } }
      - wait: 2
      - expect: { camera: { x: { changed_by: { min: -290, max: -212 } }, zoom: 1 } }
      - mark: true
      - set: { objects: { mouse: { at: key-3, offset: { x: 0, y: 12 } } } }
      - wait: 2
      - expect:
          camera: { x: { changed_by: { min: 1000 } }, y: { changed_by: { max: -200 } } }
          objects:
            mouse: { visible: true }
            springBar: { visible: true }
            timeText: { visible: true }
            life-*: { visible: true, count: 4 }
            slot-*: { visible: true, count: 3 }
            tower-wall: { visible: true }
            clockwork: { visible: true }

  # ---- The spring and the keys

  - name: the spring drains by 6 a second of running, and not at rest or against a wall
    covers: [R4]
    given: { scene: Play, state: { level: 1 } }
    steps:
      - wait: 1.5
      - expect:
          state: { spring: { min: 99.5, max: 100 } }
          objects: { springBar: { data: { value: { min: 0.99 } } } }
      - down: ArrowLeft
      - wait: 0.15
      - mark: true
      - wait: 0.5
      - expect: { state: { spring: { changed_by: { min: -3.35, max: -2.65 } } } }
      # The map's left edge is a wall.
      - wait: 0.7
      - mark: true
      - wait: 1
      - expect:
          state: { spring: { changed: false }, lives: 4 }
          objects: { mouse: { x: { min: 0, changed_by: { min: -1, max: 1 } }, visible: true } }
      - up: ArrowLeft
      - wait: 0.2
      - set: { state: { spring: 60 } }
      - wait: 1.5
      - expect:
          state: { spring: 60 }
          objects: { springBar: { data: { value: { min: 0.59, max: 0.61 } } } }

  - name: a low spring warns, and an empty one costs a life
    covers: [R5, R7, R19]
    given: { scene: Play, state: { level: 1, lives: 2 } }
    steps:
      - wait: 0.5
      - mark: true
      - set: { state: { spring: 25 } }
      - wait: 0.6
      - expect:
          objects: { springBar: { data: { low: false } }, lowBar: { count: 0 } }
          not: { shown: Spring low! Get to a key. }
      - set: { state: { spring: 24.5 } }
      - until:
          objects: { springBar: { data: { low: true } }, lowBar: { visible: true } }
          text: Spring low! Get to a key.
          within: 0.6
      - hold: { key: ArrowLeft, seconds: 0.7 }
      - wait: 0.2
      - expect: { sound: tick }
      - set: { state: { spring: 1 } }
      - wait: 0.5
      - expect: { state: { lives: 2, phase: playing } }
      - hold: { key: ArrowRight, seconds: 0.6, until: { state: { lives: 1 } } }
      - until:
          state: { spring: 0, phase: down, cause: spring }
          shown: Wound down!
          sound: wind-down
          objects: { mouse: { animation: mouse-topple } }
          within: 0.3
      - until: { state: { phase: playing }, within: 1 }
      - wait: 1.2
      # With no key touched, it is back at the start.
      - expect:
          scene: Play
          state: { lives: 1, spring: { min: 99 }, checkpoint: 0, outcome: none }
          objects:
            mouse: { x: { changed_by: { min: -8, max: 8 } }, y: { changed_by: { min: -4, max: 4 } } }
            springBar: { data: { low: false, value: { min: 0.98 } } }
            lowBar: { count: 0 }
            life-*: { alpha: { min: 0.15, max: 0.35 }, count: 3 }
          not: { shake: {} }

  - name: a key rewinds every time, and the last one touched is the checkpoint
    covers: [R6, R7]
    given: { scene: Play, state: { level: 1 } }
    steps:
      - set: &beforeKey { objects: { mouse: { at: key-1, offset: { x: -82, y: 12 } } } }
      - wait: 1
      - set: { state: { spring: 50 } }
      - wait: 0.2
      - expect:
          state: { spring: 50, checkpoint: 0 }
          objects: { key-*: { texture: key, data: { active: false }, count: 3 } }
      - mark: true
      - hold: &intoKey { key: ArrowRight, seconds: 0.25, until: { state: { spring: { min: 99.5, max: 100 } } } }
      - until: { sound: rewind, objects: { key-1: { animation: key-spin } }, within: 0.2 }
      - wait: 0.8
      - expect:
          state: { checkpoint: 1 }
          shown: [{ text: Checkpoint, exact: true }, Keys rewind your spring and save your place.]
          particles: { count: { min: 12 }, near: key-1, radius: 160 }
          objects:
            key-1: { visible: true, x: { changed: false }, data: { active: true } }
            springBar: { data: { value: { min: 0.98 } } }
      - set: *beforeKey
      - wait: 0.3
      - set: { state: { spring: 30 } }
      - mark: true
      - hold: *intoKey
      - until: { sound: rewind, within: 0.2 }
      - wait: 0.3
      # An empty spring is saved in mid-air, by a trigger 240 px tall.
      - set: { objects: { mouse: { at: key-2, offset: { x: -82, y: 12 } } } }
      - wait: 1
      - mark: true
      - set: { objects: { mouse: { at: key-2, offset: { x: 0, y: -320 } } } }
      - wait: 0.1
      - set: { state: { spring: 0 } }
      - until: { state: { spring: { min: 99.5 } }, within: 0.6 }
      - expect: { objects: { mouse: { y: { changed_by: { min: -270, max: -190 } } } } }
      - wait: 1
      - expect:
          state: { checkpoint: 2, lives: 4 }
          shown: [Just in time!, Sparks give away hidden gears.]
          objects: { key-2: { data: { active: true } }, key-*: { data: { active: true }, count: 1 } }
      - set: { objects: { mouse: { at: key-3, offset: { x: 0, y: 12 } } } }
      - until: { state: { checkpoint: 3 }, text: "Spikes overhead? Tap jump for a short hop.", within: 1 }
      - set: { objects: { mouse: { at: key-1, offset: { x: 0, y: 12 } } } }
      - until:
          state: { checkpoint: 1 }
          objects: { key-1: { data: { active: true } }, key-*: { data: { active: true }, count: 1 } }
          within: 1

  # ---- Hazards

  - name: in level $level, running into the $cause after key $key costs a life
    covers: [R7, R8, R9, R10, R11, R19]
    cases:
      - { level: 1, key: 1, cause: spikes }
      - { level: 1, key: 2, cause: gap }
      - { level: 2, key: 1, cause: spikes }
      - { level: 2, key: 2, cause: gap }
      - { level: 3, key: 1, cause: spikes }
    given: { scene: Play, state: { level: $level, gearsHeld: [true, false, false] } }
    steps:
      - set: { objects: { mouse: { at: key-$key, offset: { x: 0, y: 12 } } } }
      - wait: 1
      - mark: true
      - hold: { key: ArrowRight, seconds: 2, until: { state: { lives: 3 } } }
      - wait: 0.55
      - expect:
          state: { lives: 3, phase: down, cause: $cause }
          sound: hurt
          shake: { pixels: 7, seconds: 0.2, count: 1 }
          particles: { burst: { min: 12 }, near: mouse }
      - until: { state: { phase: playing }, within: 0.4 }
      - wait: 1.2
      - expect:
          state: { lives: 3, spring: { min: 99.5 }, checkpoint: $key, gearsHeld: [true, false, false] }
          objects:
            mouse: { visible: true, x: { changed_by: { min: -24, max: 24 } }, y: { changed_by: { min: -4, max: 4 } } }
            life-*: { alpha: { min: 0.15, max: 0.35 }, count: 1 }
            slot-1: { texture: gear }
      - mark: true
      - wait: 0.5
      - expect: { not: { shake: {} } }

  - name: a short hop passes under hanging spikes, and a full jump hits them
    covers: [R3, R9]
    given: { scene: Play, state: { level: 1 } }
    steps:
      - set: &beforePassage { objects: { mouse: { at: hanging-1, offset: { x: -48, y: 132 } } } }
      - wait: 1
      - mark: true
      - down: ArrowRight
      - hold: { key: Space, seconds: 0.1 }
      - until: *landed
      - up: ArrowRight
      - wait: 0.3
      - expect:
          state: { lives: 4 }
          objects: { mouse: { x: { changed_by: { min: 100 } }, data: { grounded: true } }, hanging-1: { texture: spikes } }
      - set: *beforePassage
      - wait: 0.5
      - hold: { key: [ArrowRight, Space], seconds: 0.45, until: { state: { lives: 3, cause: spikes } } }
      - until: { sound: hurt, shake: { pixels: 7 }, within: 0.3 }

  - name: in level $level, platform $n goes to and fro and carries the mouse for free
    covers: [R10, R11]
    about: time
    cases:
      - { level: 2, n: 1, axis: x, out: { min: 80, max: 96 }, back: { max: -60 }, rider: { min: -72, max: -50 } }
      - { level: 2, n: 3, axis: y, out: { min: -96, max: -80 }, back: { min: 60 }, rider: { min: 50, max: 72 } }
      - { level: 3, n: 1, axis: x, out: { min: 110, max: 130 }, back: { max: -60 }, rider: { min: -72, max: -50 } }
      - { level: 3, n: 4, axis: y, out: { min: -130, max: -110 }, back: { min: 60 }, rider: { min: 50, max: 72 } }
    given:
      scene: Play
      state: { level: $level }
      objects: { mouse: { at: platform-$n, offset: { x: 0, y: -48 } } }
    steps:
      - mark: true
      - wait: 0.35
      - expect: { objects: { platform-$n: { texture: platform, $axis: { changed_by: { min: -1, max: 1 } } } } }
      - wait: 0.35
      - mark: true
      - wait: 0.8
      - expect:
          state: { spring: { changed: false } }
          objects:
            platform-$n: { $axis: { changed_by: $out } }
            mouse: { $axis: { changed_by: $out }, data: { grounded: true } }
      - mark: true
      - until: { objects: { platform-$n: { $axis: { changed_by: $back } } }, within: 3.3 }
      - expect:
          state: { spring: { changed: false }, lives: 4 }
          objects: { mouse: { $axis: { changed_by: $rider }, data: { grounded: true } } }

  - name: a beetle patrols at 110 px/s, hurts from the side, and is reset with the platforms
    covers: [R11, R7]
    about: time
    given: { scene: Play, state: { level: 3 } }
    steps:
      - mark: true
      - wait: 1
      - expect:
          objects:
            beetle-1: { texture: beetle, animation: beetle-walk, x: { changed_by: { min: -122, max: -98 } }, data: { facing: left } }
      - until: { objects: { beetle-1: { data: { facing: right } } }, within: 2 }
      - expect: { objects: { beetle-1: { x: { changed_by: { min: -305, max: -265 } } } } }
      - wait: 1
      - expect: { objects: { beetle-1: { x: { changed_by: { min: -200, max: -150 } } } } }
      - until: { objects: { beetle-1: { data: { facing: left } } }, within: 2.5 }
      - expect:
          objects: { beetle-1: { x: { changed_by: { min: 30, max: 72 } }, y: { changed_by: { min: -2, max: 2 } } } }
      - set: { objects: { mouse: { at: beetle-1, offset: { x: -200, y: -6 } } } }
      - wait: 1.1
      - expect: { state: { lives: 4 } }
      - until:
          state: { lives: 3, cause: beetle }
          sound: hurt
          shake: { pixels: 7 }
          particles: { burst: { min: 12 }, near: mouse }
          objects: { beetle-*: { count: 12 } }
          within: 0.7
      - until: { state: { phase: playing }, within: 1 }
      - wait: 0.05
      - expect:
          state: { lives: 3 }
          objects:
            beetle-1: { x: { changed_by: { min: -16, max: 12 } }, data: { facing: left } }
            platform-1: { x: { changed_by: { min: -2, max: 2 } } }

  - name: a stomp removes a beetle and bounces the mouse, higher with jump held
    covers: [R12]
    given: { scene: Play, state: { level: 3 } }
    steps:
      - wait: 0.3
      - mark: true
      - set: { objects: { mouse: { at: beetle-1, offset: { x: -10, y: -100 } } } }
      - until: &bounced { objects: { mouse: { vy: { max: -400 } } }, within: 0.6 }
      - until:
          sound: stomp
          shake: { pixels: 3, seconds: 0.1 }
          particles: { burst: { min: 8 }, near: mouse, radius: 120 }
          objects: { beetle-1: { animation: beetle-flat } }
          within: 0.15
      - until: { objects: { beetle-1: { count: 0 }, beetle-*: { count: 11 } }, within: 0.7 }
      - wait: 0.6
      # The same again, to measure the bounce.
      - set: { objects: { mouse: { at: beetle-2, offset: { x: 0, y: -100 } } } }
      - until: *bounced
      - mark: true
      - until: *apex
      - expect: { objects: { mouse: { y: { changed_by: { min: -106, max: -68 } } } } }
      - wait: 0.6
      - down: Space
      - wait: 1
      - set: { objects: { mouse: { at: beetle-3, offset: { x: 0, y: -100 } } } }
      - until: *bounced
      - mark: true
      - until: *apex
      - expect: { objects: { mouse: { y: { changed_by: { min: -200, max: -148 } } } } }
      - up: Space
      - wait: 0.8
      - mark: true
      - wait: 0.5
      - expect: { state: { lives: 4 }, objects: { beetle-*: { count: 9 } }, not: { shake: {} } }
      # They are back after a respawn.
      - set: { state: { spring: 0 } }
      - until: { state: { lives: 3, phase: playing }, objects: { beetle-*: { count: 12 } }, within: 1.5 }

  # ---- Gears

  - name: level $level has a gear behind a fading panel, and each gear fills its slot
    covers: [R13]
    cases:
      - { level: 1, row: 0, hidden: 2, index: 1, a: 1, b: 3, far: -260, near: -190, key: ArrowRight }
      - { level: 2, row: 1, hidden: 3, index: 2, a: 1, b: 2, far: -212, near: -142, key: ArrowRight }
      - { level: 3, row: 2, hidden: 2, index: 1, a: 1, b: 3, far: 212, near: 142, key: ArrowLeft }
    given: { scene: Play, state: { level: $level } }
    steps:
      - set: { objects: { mouse: { at: gear-$hidden, offset: { x: $far, y: -16 } } } }
      - wait: 0.8
      - expect: &panelShut
          objects: { false-panel: { alpha: { min: 0.95 } } }
          not: { objects: { false-panel: { alpha: { max: 0.9 } } } }
      - set: { objects: { mouse: { at: gear-$hidden, offset: { x: $near, y: -16 } } } }
      - wait: 0.3
      - expect:
          state: { gearsHeld: [false, false, false] }
          objects:
            false-panel: { alpha: { min: 0.1, max: 0.2 } }
            gear-*: { texture: gear, alpha: { min: 0.95 }, count: 3 }
          not: { objects: { false-panel: { alpha: { min: 0.25 } } } }
      - mark: true
      - hold: { key: $key, seconds: 0.8, until: { state: { gearsHeld.$index: true } } }
      - until:
          sound: chime
          particles: { burst: { min: 16 }, near: mouse, radius: 120 }
          state: { found.$row.$index: true }
          objects:
            gear-$hidden: { count: 0 }
            gear-*: { count: 2 }
            slot-$hidden: { texture: gear }
            slot-*: { texture: gear-slot, count: 2 }
          within: 1
      - set: { objects: { mouse: { at: gear-$a, offset: { x: 0, y: -16 } } } }
      - until:
          objects: { gear-*: { count: 1 }, slot-$a: { texture: gear }, slot-$b: { texture: gear-slot } }
          within: 1
      - wait: 0.3
      - expect: *panelShut
      - set: { objects: { mouse: { at: gear-$b, offset: { x: 0, y: -16 } } } }
      - until:
          state: { gearsHeld: [true, true, true], found.$row: [true, true, true], lives: 4 }
          objects: { gear-*: { count: 0 }, slot-*: { texture: gear, count: 3 } }
          within: 1

  - name: a found gear survives a reload, and counts once
    covers: [R14]
    visits: [Title]
    given: { scene: Play, state: { level: 1 } }
    steps:
      - set: &onGear { objects: { mouse: { at: gear-1, offset: { x: 0, y: -16 } } } }
      - wait: 0.5
      - set: { objects: { mouse: { at: gear-3, offset: { x: 0, y: -16 } } } }
      - wait: 0.5
      - reload: true
      - wait: 0.5
      - click: { name: playButton }
      - until: &twoFound
          scene: LevelSelect
          objects:
            totalText: { text: Gears found 2/9 }
            gearCount-1: { text: Gears 2/3 }
            gearCount-2: { text: Gears 0/3 }
            slot-1-1: { texture: gear }
            slot-1-2: { texture: gear-slot }
            slot-1-3: { texture: gear }
          within: 3
      - wait: 1
      - click: { name: climbButton-1 }
      - until:
          scene: Play
          objects:
            gear-1: { alpha: { min: 0.55, max: 0.65 } }
            gear-2: { alpha: { min: 0.95 } }
            slot-*: { texture: gear-slot, count: 3 }
          within: 3
      - set: *onGear
      - until: { state: { gearsHeld: [true, false, false] }, within: 1 }
      - wait: 0.3
      - reload: true
      - wait: 0.5
      - click: { name: playButton }
      - until: *twoFound

  # ---- Time, and the end of a level

  - name: the time runs from the first move, and stops while paused by $by
    covers: [R20, R4]
    cases:
      - { by: Escape, how: press, what: Escape }
      - { by: P, how: press, what: KeyP }
      - { by: its button, how: click, what: { name: pauseButton } }
    given: { scene: Play, state: { level: 1 } }
    steps:
      - wait: 1.2
      - expect: { state: { time: 0 }, objects: { timeText: { text: "0:00" } } }
      - hold: { key: ArrowRight, seconds: 0.1 }
      - mark: true
      - wait: 2
      - expect: { state: { time: { changed_by: { min: 1.85, max: 2.15 } } }, objects: { timeText: { text: "0:02" } } }
      - set: { state: { time: 64 } }
      - until: { objects: { timeText: { text: "1:04" } }, within: 0.3 }
      - press: Space
      - { $how: $what }
      - until: { state: { paused: true }, text: Paused, within: 0.5 }
      - wait: 0.1
      - mark: true
      - wait: 1
      - expect: { state: { time: { changed: false }, spring: { changed: false } } }
      - press: KeyM
      - expect: { state: { muted: true } }
      - click: { name: resumeButton }
      - wait: 0.5
      - expect: { scene: Play, state: { paused: false, time: { changed_by: { min: 0.4, max: 0.75 } } } }

  - name: the last life, lost to the $cause, ends the attempt, and Try again starts anew
    covers: [R19, R18]
    cases:
      - { cause: spikes, level: 1, at: key-1, x: 0, y: 12, spring: 100, line: The spikes got you., how: click, what: { name: mainButton } }
      - { cause: gap, level: 2, at: key-2, x: 0, y: 12, spring: 100, line: You fell down the tower., how: tap, what: { name: mainButton } }
      - { cause: beetle, level: 3, at: beetle-1, x: -200, y: -6, spring: 100, line: A beetle got you., how: press, what: Enter }
      - { cause: spring, level: 1, at: key-1, x: -180, y: 12, spring: 1, line: Your spring ran down., how: press, what: Space }
    given: { scene: Play, state: { level: $level, unlocked: $level, lives: 1, gearsHeld: [true, false, false] } }
    steps:
      - set: { objects: { mouse: { at: $at, offset: { x: $x, y: $y } } } }
      - wait: 0.3
      - set: { state: { spring: $spring } }
      - hold: { key: ArrowRight, seconds: 2, until: { state: { lives: 0 } } }
      - until: { scene: Result, within: 2 }
      # It takes no input at first.
      - wait: 0.3
      - press: Enter
      - wait: 1
      - expect:
          scene: Result
          state: { outcome: lost, cause: $cause, unlocked: $level, bestRanks: ["", "", ""] }
          text: [Gears 1/3, Lives lost 4, Gears you found are kept.]
          objects:
            headingText: { text: Out of lives }
            causeText: { text: $line }
            mainButton: { text: Try again }
      - { $how: $what }
      - until: { scene: Play, within: 2 }
      - wait: 0.5
      - expect:
          state: { level: $level, lives: 4, spring: { min: 99 }, checkpoint: 0, time: 0, gearsHeld: [false, false, false], outcome: none, phase: playing }
          objects: { life-*: { alpha: { min: 0.9 }, count: 4 }, gear-*: { count: 3 }, mouse: { visible: true, data: { grounded: true } } }

  - name: the bell clears level $level with no gears, and what it unlocks is saved
    covers: [R2, R15, R20]
    visits: [Title]
    cases:
      - { level: 1, title: The Weight Room, heading: Level cleared!, button: Next level, next: 2, locks: 1 }
      - { level: 2, title: The Gearworks, heading: Level cleared!, button: Next level, next: 3, locks: 0 }
      - { level: 3, title: The Belfry, heading: The clock strikes!, button: Play again, next: 3, locks: 0 }
    given: { scene: Play, state: { level: $level, unlocked: $level, lives: 3 } }
    steps:
      - wait: 0.3
      - mark: true
      - set: { objects: { mouse: { at: bell, offset: { x: -84, y: 36 } } } }
      - wait: 1
      # The bell is up and to the right, at least 14 tiles above the start.
      - expect:
          state: { outcome: none, unlocked: $level }
          objects: { mouse: { x: { changed_by: { min: 1280 } }, y: { changed_by: { max: -670 } } } }
      - hold: { key: ArrowRight, seconds: 0.3, until: { state: { outcome: cleared, phase: ringing } } }
      - until: { sound: bong, state: { unlocked: $next }, within: 0.1 }
      # Input, drain and the time have stopped.
      - mark: true
      - hold: { key: [ArrowLeft, Space], seconds: 0.5 }
      - wait: 0.4
      - expect:
          scene: Play
          state: { time: { changed: false }, spring: { changed: false } }
          objects: { mouse: { x: { changed_by: { min: -8 } } } }
          not: { sound: jump }
      - until: { scene: Result, within: 0.6 }
      - wait: 1.5
      - expect:
          objects:
            headingText: { text: $heading }
            levelText: { text: $title }
            mainButton: { text: $button }
      - click: { name: mainButton }
      - until: { scene: Play, state: { level: $next, lives: 4, time: 0, outcome: none }, within: 2 }
      - reload: true
      - wait: 0.5
      - click: { name: playButton }
      - until:
          scene: LevelSelect
          state: { unlocked: $next }
          objects:
            climbButton-$next: { visible: true }
            padlock-*: { count: $locks }
            rank-$level: { text: Apprentice }
          within: 3

  - name: level $level in $shows with $count gears and $lost lives lost ranks $rank
    covers: [R20, R18]
    cases:
      - { level: 1, time: 59.2, shows: "0:59", par: "1:00", held: [true, true, true], count: 3, lives: 4, lost: 0, rank: Master Clockmaker, best: Master Clockmaker, sound: chime }
      - { level: 1, time: 61.1, shows: "1:01", par: "1:00", held: [true, true, true], count: 3, lives: 4, lost: 0, rank: Journeyman, best: Journeyman, sound: chime }
      - { level: 1, time: 50.1, shows: "0:50", par: "1:00", held: [true, true, true], count: 3, lives: 3, lost: 1, rank: Journeyman, best: Journeyman, sound: chime }
      - { level: 1, time: 50.1, shows: "0:50", par: "1:00", held: [true, false, true], count: 2, lives: 4, lost: 0, rank: Journeyman, best: Journeyman, sound: chime }
      - { level: 1, time: 90.1, shows: "1:30", par: "1:00", held: [false, true, true], count: 2, lives: 3, lost: 1, rank: Journeyman, best: Journeyman, sound: chime }
      - { level: 1, time: 50.1, shows: "0:50", par: "1:00", held: [true, true, true], count: 3, lives: 2, lost: 2, rank: Apprentice, best: Apprentice, sound: chime }
      - { level: 2, time: 50.1, shows: "0:50", par: "1:40", held: [false, true, false], count: 1, lives: 4, lost: 0, rank: Apprentice, best: Journeyman, sound: chime }
      - { level: 2, time: 99.2, shows: "1:39", par: "1:40", held: [true, true, true], count: 3, lives: 4, lost: 0, rank: Master Clockmaker, best: Master Clockmaker, sound: chime }
      - { level: 2, time: 101.1, shows: "1:41", par: "1:40", held: [true, true, true], count: 3, lives: 4, lost: 0, rank: Journeyman, best: Journeyman, sound: chime }
      - { level: 3, time: 129.2, shows: "2:09", par: "2:10", held: [true, true, true], count: 3, lives: 4, lost: 0, rank: Master Clockmaker, best: Master Clockmaker, sound: fanfare }
      - { level: 3, time: 131.1, shows: "2:11", par: "2:10", held: [true, true, true], count: 3, lives: 4, lost: 0, rank: Journeyman, best: Master Clockmaker, sound: fanfare }
    given:
      scene: Play
      state: { level: $level, unlocked: 3, bestRanks: ["", Journeyman, Master Clockmaker] }
    steps:
      - wait: 0.3
      - set:
          state: { time: $time, lives: $lives, gearsHeld: $held }
          objects: { mouse: { at: bell, offset: { x: 0, y: 36 } } }
      - until: { scene: Result, within: 2 }
      - wait: 1
      - until:
          state: { rank: $rank, unlocked: 3 }
          sound: $sound
          text:
            - Time $shows (par $par)
            - Gears $count/3
            - Lives lost $lost
            - "Top rank: 3 gears, no life lost, within par"
          objects:
            rankText: { text: $rank }
            slot-*: { texture: gear, count: $count }
            levelsButton: { text: Levels }
          within: 2
      - tap: { name: levelsButton }
      - until: { scene: LevelSelect, objects: { rank-$level: { text: $best } }, within: 3 }
