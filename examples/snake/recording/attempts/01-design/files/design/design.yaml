title: Portal Snake
pitch: Steer a growing snake through five walled sky gardens where portals are the only way to the next starfruit, and watch your tail vanish on one side while your head bursts out on the other.
language: en
size: [1280, 720]
requirements:
  - id: R1
    kind: rule
    text: The snake starts 3 cells long and moves forward by itself on a 21 x 11 grid, one cell every 220 ms in garden 1. Its body follows the exact path of its head.
    quote: snake
  - id: R2
    kind: action
    text: The arrow keys or W, A, S, D turn the snake up, left, down or right on its next step. Two quick turns are queued and happen on two steps in a row.
    quote: snake
  - id: R3
    kind: action
    text: Pressing the direction opposite to the snake's heading does not turn it and costs no heart.
    quote: snake
  - id: R4
    kind: action
    text: A swipe of 30 px or more turns the snake in the swipe's direction. A tap or click to one side of the head's line of travel turns it to that side.
  - id: R5
    kind: rule
    text: Eating the one starfruit on the board gives 10 points, adds 1 to the fruit counter and grows the snake by 2 cells over its next 2 steps. The next starfruit appears at once.
    quote: snake
  - id: R6
    kind: rule
    text: Running into a hedge or the edge of the board costs 1 of 3 hearts. After 1 s the snake is back at the garden's start, with score and fruit count kept.
    quote: snake
  - id: R7
    kind: rule
    text: Running into the snake's own body costs 1 heart, also when the body lies across a portal's exit.
    quote: snake
  - id: R8
    kind: rule
    text: A head that enters a portal comes out on the cell just beyond the other portal of the same colour, with the same heading. In garden 1, moving right from (6,3) leads to (14,7). Portals work both ways and from all four sides.
    quote: but with portals
  - id: R9
    kind: look
    text: The body follows through a portal one segment at a time, shrinking into one end and growing out of the other, so the snake is in two places at once with nothing drawn between them.
    quote: snake but with portals
  - id: R10
    kind: look
    text: Portals swirl and glow in matching pairs, blue circles, orange diamonds and pink hexagons. When one is straight ahead within 4 cells, an arrow in its colour marks the cell where the head will come out.
    quote: with portals
  - id: R11
    kind: rule
    text: Hedges split every garden into sealed rooms that only portals join, so no garden can be cleared without using a portal.
    quote: with portals
  - id: R12
    kind: rule
    text: The head glows for the first 5 cells after a portal. A starfruit eaten while it glows gives 30 points instead of 10 and shows "Warp bite! +30".
  - id: R13
    kind: rule
    text: Eating 6, 7, 8, 9 and 10 starfruit clears gardens 1 to 5. Each has its own layout, and a step takes 220, 200, 185, 170 and 160 ms. Clearing gardens 1 to 4 gives back 1 heart, up to 3.
  - id: R14
    kind: rule
    text: In garden 5 the three portals of the middle room swap colours after every starfruit, and each then leads to the portal of its new colour.
  - id: R15
    kind: rule
    text: Clearing garden 5 adds 50 points per heart left and opens Result with "Garden Master!", the score and 1 to 3 stars.
  - id: R16
    kind: rule
    text: Losing the last heart opens Result with "Tangled Up!", the cause of the crash, the garden reached and the score.
  - id: R17
    kind: look
    text: Play shows the hearts, "Garden 1/5", the fruit counter "0/6" and "Score 0" along the top, all kept up to date, and the garden's hint along the bottom.
  - id: R18
    kind: action
    text: Title shows the goal and the controls. Its "Play" button, Enter or Space opens garden 1, where the snake sets off after 2 s, or at once on a direction input.
  - id: R19
    kind: action
    text: On Result, "Play again", Enter or Space starts garden 1 with 3 hearts and score 0, and "Menu" opens Title. The best score is kept and shown on both screens.
rules:
  - "Board: 21 columns (0 to 20) by 11 rows (0 to 10) of 52 px cells, from x 94 to 1186 and y 84 to 656. Cells are written (column,row). A cell's centre is x = 120 + 52 * column, y = 110 + 52 * row. The edges do not wrap. The camera is fixed. The rules live in a plain grid model with no physics and no chance; sprites follow the model."
  - "A run starts in garden 1 with 3 hearts and score 0. The states of Play are ready, moving, crashed and cleared."
  - "Ready: the snake lies still at the garden's start, 3 cells long, with its body straight behind its head, no glow and an empty turn queue. It sets off after 2 s, or at once on any direction input but a reversal; that input counts as its first turn."
  - "Turns: the queue holds 2 and each step uses 1. An input equal or opposite to the last queued direction (or to the heading, if the queue is empty) is ignored, as is an input when the queue is full. Input is ignored while crashed or cleared."
  - "Pointer: dragging 30 px is a swipe along its longer axis, and the next swipe of the same drag is measured from that point. A press released without a swipe is a tap. If the snake's last queued direction (or heading) is horizontal, a tap above or below the head turns it up or down; if vertical, a tap left or right of the head turns it left or right. Taps within 26 px of that line of travel, and taps above y 70, do nothing."
  - "One step, in order: (1) take a queued turn; (2) the target is the next cell ahead; (3) if the target is a portal, it becomes the cell just beyond that portal's twin in the same heading; (4) a target off the board, on a hedge or on the body is a crash, but the tail's cell is free if the tail leaves it on this step; (5) move the head, and keep the tail in place if growth is owed, using up 1; (6) eat the starfruit if it is there."
  - "Last chance: a step that would crash is first held for 120 ms, once. A turn onto a safe cell in that time is taken at once; otherwise the crash happens."
  - "Portals: a pair works both ways, from all four sides, without limit. No segment ever occupies a portal's cell, so a portal can be entered while the body is still passing through it. Each segment remembers the entry and exit cells that it must pass through. After a portal step, the wait until the next step is doubled once, so the player can find the head. Every portal has 2 cells free of hedges and portals on all four sides."
  - "Exit arrow: if a portal lies straight ahead of the head within 4 cells with no hedge between, exit-arrow shows on the cell where the head would come out, pointing along the heading, tinted in the pair's colour, or in the danger colour if the body is on that cell."
  - "Starfruit: one at a time, on the garden's listed cells in order. It never expires. If the body is on its cell it still appears there, drawn above the body; only the head eats it. Each gives 10 points and 2 cells of growth."
  - "Warp bite: a portal step sets the charge to 5, and each other step lowers it by 1 before eating. A starfruit eaten with charge above 0 (on the exit cell or the 4 cells after it) gives 30 points instead of 10 and sets the charge to 0."
  - "Garden 1, Twin Lawns: 220 ms a step. Hedge on all of column 10. Blue portals (7,3) and (13,7). Head starts at (2,3) heading right. 6 starfruit: (5,3), (17,7), (4,5), (16,5), (6,7), (15,4). Going straight on eats the first, takes the portal and makes a warp bite of the second."
  - "Garden 2, Three Terraces: 200 ms. Hedges on all of columns 6 and 14. Blue (3,3) and (10,7). Orange (10,3) and (17,7). Head (1,8) heading up. 7 starfruit: (8,5), (18,3), (12,9), (2,7), (19,4), (8,1), (4,6)."
  - "Garden 3, Four Corners: 185 ms. Hedges on all of column 10 and all of row 5. Blue (7,2) and (13,8). Orange (17,8) and (17,2). Pink (13,2) and (7,8). Head (2,1) heading right. 8 starfruit: (16,9), (19,1), (3,7), (16,3), (19,9), (3,3), (16,1), (4,9)."
  - "Garden 4, The Vault: 170 ms. Hedges form a closed box: rows 2 and 8 from column 6 to 14, and columns 6 and 14 from row 2 to 8. Blue (3,5) and (10,5). Orange (17,2) and (17,8). Head (1,8) heading up. 9 starfruit: (13,4), (19,5), (7,6), (2,1), (13,6), (15,10), (7,4), (4,9), (12,3)."
  - "Garden 5, The Shuffle: 160 ms. Hedges on all of columns 6 and 14, and on row 5 from column 15 to 20. Fixed portals: blue (3,5), orange (17,2), pink (17,8). Shuffling portals in the middle room: (10,2), (10,5), (10,8). Head (8,8) heading up. 10 starfruit: (2,2), (19,1), (19,9), (4,8), (19,3), (2,8), (19,7), (4,2), (19,1), (2,9)."
  - "Shuffle, garden 5 only: from top to bottom the middle portals are blue, orange, pink with 0, 3, 6 or 9 starfruit eaten; pink, blue, orange with 1, 4 or 7; orange, pink, blue with 2, 5 or 8. The links change the moment a starfruit is eaten. Body segments still follow the route that the head took."
  - "Crashed: lose 1 heart and freeze for 1 s. With hearts left, go to ready in the same garden, keeping the score, the fruit count, the current starfruit and the portal colours. The snake is 3 long again and is owed 2 cells of growth per starfruit eaten in this garden. With no hearts left, open Result as lost, with the cause: hedge, edge or self."
  - "Cleared: the garden's last starfruit stops the snake for 1.5 s. After gardens 1 to 4, gain 1 heart (at most 3) and go to ready in the next garden, with fruit count 0, length 3 and no growth owed. After garden 5, add 50 points per heart and open Result as won."
  - "Stars: 0 for a loss, 1 for a win, 2 for a win with 900 points or more, 3 with 1150 or more. The most possible is 1350. The best score is recorded on a win or a loss."
  - "Pace: a simulated bot that takes the shortest safe route through the portals clears the gardens without a crash in 11, 16, 15, 26 and 22 s of movement, just under 2 minutes with the breaks. A good player takes about 2.5 minutes. With no input, all hearts are lost in about 21 s."
controls:
  - "Arrow keys or W, A, S, D: turn up, left, down, right"
  - "Swipe anywhere: turn that way. Tap or click to one side of the snake's head: turn to that side. There is no touch stick, as it would cover the board"
  - "Enter or Space: Play on Title, Play again on Result"
  - "Escape, P or the icon: pause. M or the icon: mute"
feel:
  - "Moving: every segment slides at an even speed from cell to cell. Each is a snake-body bead, with one more bead halfway to the next segment so that the body is unbroken; the last is snake-tail. The head is drawn on top."
  - "Turning: the head rotates in 70 ms and `turn` ticks quietly. A refused reversal wobbles the head 8 degrees for 120 ms."
  - "Portal: a passing segment is drawn twice for that step, sliding into the entry's centre as it shrinks to 30%, and sliding from the twin's centre as it grows from 30%. It never slides across the board. For the head, both portals pulse to 125%, a 70 px ring and 14 sparks in the pair's colour burst at the exit, and `warp` plays."
  - "Charged: the head has a glow and a spark trail in the colour of the portal it left, fading with each of the 5 cells."
  - "Starfruit: it pops in over 0.2 s with a 60 px gold ring, then bobs 3 px on a soft gold glow."
  - "Eating: the head swells to 125%, a bulge runs down the body at 40 ms a segment, 10 gold sparks fly, '+10' floats up, the counter pops, and `eat` plays 100 cents higher for each starfruit of this garden."
  - "Warp bite: the same with 24 sparks, a 100 px ring, a 3 px shake, 'Warp bite! +30' floating in the accent colour (kept inside the screen), and `warp-bite` instead of `eat`."
  - "Shuffle: the three middle portals pop in their new shapes and colours within 0.2 s, each with a ring, and `shuffle` plays."
  - "Crash: the head becomes snake-dizzy and bumps 10 px forward and back, the body flashes the danger colour, the screen shakes 9 px, leaves puff, a heart pops and becomes heart-empty, and `crash` plays."
  - "Garden cleared: the snake bursts into gold sparks from tail to head over 0.8 s, the banner says 'Garden clear!', a regained heart pops, and `clear` plays. The next garden's hedges and portals pop in from left to right within 0.4 s."
  - "Result: a win has confetti in the three portal colours, `win`, and stars that pop in 0.3 s apart. A loss has a swaying dizzy head and `lose`."
  - "Buttons play `click`. `music` loops through all scenes. Fireflies drift on Title and Result."
scenes:
  - key: Title
    about: >
      title-backdrop fills the screen. "Portal Snake" is at (640,120), 96 px, accent, bobbing 6 px.
      "Dive through portals. Eat every starfruit. Clear all 5 gardens." is at (640,205), 28 px.
      A looping show runs along y 330 at 1.5 times game size: portal-blue at (480,330) and (800,330), three
      hedges stacked at x 640 (y 278, 330, 382; these at game size), and a starfruit at (1020,330). A snake of 6
      segments slides in from the left edge at 220 px/s, shrinks into the left portal, grows out of the right one,
      eats the starfruit and leaves on the right; then the starfruit returns and it repeats, silently. It begins
      halfway through the portals. A 820 x 110 panel at (640,490) holds two 24 px lines:
      "Steer with the arrow keys or WASD, or swipe." at y 468 and
      "Avoid hedges, the edge and your own tail." at y 508. The button "Play" at (640,602), also Enter or Space,
      starts a new run in Play. "Best 0" (the saved best score) is at (640,675), 24 px.
  - key: Play
    about: >
      play-backdrop fills the screen. Over it, lawn-light (where column + row is even) and lawn-dark tile the
      board from (94,84) to (1186,656), inside a 6 px stone-coloured border drawn by code. Above those, in order:
      hedges, portals (on glows of their colour), the snake, the exit arrow, the starfruit.
      The HUD is along y 40 in 28 px text: three hearts (heart or heart-empty) at x 114, 160 and 206;
      "Garden 1/5" centred at x 400; a 40 px starfruit-icon at x 610 with "0/6" left-aligned at x 640;
      "Score 0" left-aligned at x 860. The top right 120 x 64 is the frame's.
      Each garden opens with a one-line banner at y 370, removed as soon as the snake sets off:
      "1. Twin Lawns", "2. Three Terraces", "3. Four Corners", "4. The Vault", "5. The Shuffle". After a crash it says
      "Get ready!", and on clearing "Garden clear!". While ready, a white ring pulses around the head.
      The garden's hint stays centred at (640,690) in 24 px:
      garden 1 "Steer with arrows, WASD or swipes. Take the portal to reach the starfruit!";
      garden 2 "Matching portals are linked. You come out heading the way you went in.";
      garden 3 "Eat within 5 cells of leaving a portal for a warp bite: triple points!";
      garden 4 "The vault is tight. Do not block your own way out.";
      garden 5 "The middle portals swap colours after every starfruit!".
      Leads to Result when garden 5 is cleared or the last heart is lost.
  - key: Result
    about: >
      title-backdrop, darkened 40%, behind a 680 x 560 panel at (640,360). The heading at (640,140), 48 px, is
      "Garden Master!" in accent for a win or "Tangled Up!" in danger for a loss. At (640,230), at 1.5 times game
      size, is snake-head (bouncing) or snake-dizzy (swaying), between two portal-blue at (480,230) and (800,230).
      At (640,310), 24 px, a win says "All 5 gardens cleared! Heart bonus +150" (the real bonus); a loss says
      "You hit a hedge in garden 3.", "You hit the edge in garden 3." or "You bit yourself in garden 3." (the
      real garden). Three rating stars (star if earned, else star-empty) are at x 560, 640 and 720, y 375, with
      "1 star: win. 2 stars: win with 900. 3 stars: win with 1150." at (640,428), 18 px.
      "Score 1190" is at (640,475), 48 px, and "Best 1190", or "New best!" in accent, at (640,522), 24 px.
      The button "Play again" at (495,586), also Enter or Space, starts a new run in Play. The button "Menu"
      at (785,586) opens Title.
goals:
  - { kind: win, text: "Clear all 5 gardens by eating their 40 starfruit." }
  - { kind: lose, text: "Lose every heart by hitting hedges, the edge or your own body." }
levels: []
style:
  art: >
    A magic garden floating in a violet night sky, in plump toy-like cartoon shapes. Everything on the board
    is seen from straight above. Snake parts and the exit arrow face right, are centred and symmetric about
    their horizontal axis, and are rotated by code. Actors, pickups and icons have a 3 px #0c0a24 outline; lawn
    tiles have none. Light comes from the top left: a flat base colour, one darker crescent at the bottom right and
    one small glossy highlight (on snake parts the highlight is central, so that they can rotate). The lawn is
    dark, calm slate blue; hedges are clearly lighter teal blocks; the lime snake, gold starfruit and neon portals
    are the brightest things on screen. Lime is only for the snake, and portal colours only for portals and
    their light. Portals differ in shape as well as colour. Backdrops use soft gradients and no outlines,
    with their detail at the edges. No text in any image.
  sound: Playful and dreamy. D major pentatonic, 112 bpm, marimba melody, round plucked bass, soft shaker and glassy bells. Portals are airy pitch sweeps, and eating is juicy and short.
  fonts: { heading: lilita-one, body: fredoka }
  finish: glossy
  palette:
    background: "#17133d"
    panel: "#2e2868"
    text: "#f7f4ff"
    outline: "#0c0a24"
    accent: "#ffd447"
    danger: "#ff6257"
    snake: "#a5ee4a"
    snake-shade: "#58b031"
    lawn-light: "#22385a"
    lawn-dark: "#1d3150"
    hedge: "#2b9480"
    stone: "#8c86c4"
    portal-blue: "#42c8ff"
    portal-orange: "#ff8f2e"
    portal-pink: "#ff66d4"
assets:
  - { key: title-backdrop, about: "1280 x 720. Violet starry sky with a big pale moon at the top left, floating garden islands with teal topiary, lanterns, waterfalls and tiny glowing portals at both sides, and banks of cloud below. The middle 900 px and the band from y 270 to 390 are dark and calm." }
  - { key: play-backdrop, about: "1280 x 720. The same night sky, around a floating garden whose board covers x 94 to 1186, y 84 to 656 (plain dark there). The side margins are rich with hanging vines, lanterns, glowing mushrooms and cloud. The strips above y 76 and below y 664 are dark and calm for text." }
  - { key: lawn-light, about: "Floor tile, 52 x 52, filled to its edges in lawn-light, with two very faint grass tufts. No outline." }
  - { key: lawn-dark, about: "Floor tile, 52 x 52, filled to its edges in lawn-dark, with one very faint clover. No outline." }
  - { key: hedge, about: "Wall tile, 52 x 52. A clipped square teal bush that fills its cell, with leafy scallops, a lit top left and two tiny white blossoms. Reads as a solid wall in rows and columns." }
  - { key: snake-head, about: "The player, 64 px, facing right. A round lime head with two big white eyes, dark pupils, nostrils and a small red forked tongue. Idles with a blink and a tongue flick." }
  - { key: snake-dizzy, about: "The same head after a crash, 64 px, facing right, with spiral eyes and its tongue hanging out." }
  - { key: snake-body, about: "A round lime bead, 46 px, with a snake-shade rim in place of the dark outline and a pale diamond on its back. Beads overlap every 26 px into one unbroken body." }
  - { key: snake-tail, about: "The tail, 52 x 46. Round and as wide as a body bead on the right, tapering to a soft tip on the left. Same colours and rim as snake-body." }
  - { key: portal-blue, about: "Portal, 68 px. A neon portal-blue circular ring around a near-black well with a pale spiral. The spiral turns in a loop while the ring stays still." }
  - { key: portal-orange, about: "Portal, 68 px. A neon portal-orange rounded diamond ring around a near-black well with a pale spiral. The spiral turns in a loop while the ring stays still." }
  - { key: portal-pink, about: "Portal, 68 px. A neon portal-pink hexagonal ring around a near-black well with a pale spiral. The spiral turns in a loop while the ring stays still." }
  - { key: exit-arrow, about: "40 px. A plump white double chevron pointing right, to be tinted by code. Pulses." }
  - { key: starfruit, about: "The food, 50 px. A juicy golden five-pointed fruit slice with rounded tips, five brown seeds and one teal leaf. Twinkles." }
  - { key: starfruit-icon, about: "HUD icon, 40 px. The starfruit, simplified and still." }
  - { key: heart, about: "HUD icon, 40 px. A plump glossy heart in the danger colour." }
  - { key: heart-empty, about: "HUD icon, 40 px. The same heart, hollow and dark with a stone-coloured rim." }
  - { key: star, about: "Rating star, 68 px. Shiny faceted gold with sharp points, no seeds or leaf." }
  - { key: star-empty, about: "Unearned rating star, 68 px. The same shape, dark with a stone-coloured rim." }
  - { key: turn, about: "Sound. A very quiet leafy tick, 0.04 s." }
  - { key: eat, about: "Sound. A juicy chomp with a marimba note, 0.15 s." }
  - { key: warp, about: "Sound. An airy whoop that dips and then rises, 0.3 s." }
  - { key: warp-bite, about: "Sound. A chomp with three rising glass bells, 0.4 s." }
  - { key: shuffle, about: "Sound. Three quick hollow pops, 0.25 s." }
  - { key: crash, about: "Sound. A rubbery bonk with rustling leaves, 0.4 s." }
  - { key: clear, about: "Sound. A rising five-note marimba run, 0.9 s." }
  - { key: win, about: "Sound. A bright bell and marimba fanfare, 2 s." }
  - { key: lose, about: "Sound. A comic falling slide with a soft hiss, 1.2 s." }
  - { key: click, about: "Sound. A soft wooden button pop, 0.08 s." }
  - { key: music, about: "Music. A seamless 16-bar loop in D major pentatonic at 112 bpm: marimba, plucked bass, shaker and bells." }
