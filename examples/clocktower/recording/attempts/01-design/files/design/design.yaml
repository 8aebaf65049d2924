title: Wind-Up Mouse
pitch: Run a clockwork mouse up a silent clock tower to ring its bell, gambling the last turns of your spring on hidden gears before you dash for the next key.
language: en
size: [1280, 720]
requirements:
  - id: R1
    kind: action
    text: Holding Left or A, or Right or D, runs the wind-up mouse that way at 330 px/s, seen from the side. It faces where it runs, and stops within 0.1 s of letting go.
    quote: A side-scrolling platformer about a wind-up mouse
  - id: R2
    kind: rule
    text: There are exactly three fixed, hand-made levels, The Weight Room, The Gearworks and The Belfry. Each climbs up and to the right, to a bell at least 14 tiles above its start. Touching the bell clears the level and opens Result.
    quote: climbing through a clock tower, in three hand-made levels.
  - id: R3
    kind: action
    text: Space, Up or W jumps from any footing. The briefest tap rises about 70 px, holding for 0.4 s rises about 180 px, and holds in between rise in between. A press in mid-air gives no second jump.
    quote: Holding jump jumps higher.
  - id: R4
    kind: rule
    text: The spring bar starts at 100, falls by 6 a second while the mouse runs or is in the air, and by 2 more for each jump. It does not fall while the mouse stands still.
    quote: The mouse's spring runs down as it moves
  - id: R5
    kind: rule
    text: Below 25 the spring bar turns red and pulses. At 0 the mouse stops on its next footing and topples, "Wound down!" shows, and one life is lost.
    quote: spring runs down
  - id: R6
    kind: rule
    text: Touching a key rewinds the spring to 100 at once, every time, and the key spins and stays where it is.
    quote: is rewound at keys
  - id: R7
    kind: rule
    text: The key touched last glows as the checkpoint. Within 1 s of losing a life the mouse stands at that key, or at the start if it has touched none, with a spring of 100 and the gears that it had.
    quote: which are also checkpoints.
  - id: R8
    kind: rule
    text: Level 1 has gaps 2 or 3 tiles wide, and no moving platforms or beetles. Falling into a gap costs one life.
    quote: Level one has gaps
  - id: R9
    kind: rule
    text: Spikes stand on floors and hang from ceilings from level 1 on. Touching them costs one life.
    quote: and spikes
  - id: R10
    kind: rule
    text: Level 2 has gaps, spikes and moving platforms, and no beetles. The platforms go to and fro, sideways or up and down, at 110 px/s, and carry a standing mouse without sliding it or draining its spring.
    quote: level two adds moving platforms
  - id: R11
    kind: rule
    text: Level 3 has gaps, spikes, moving platforms and beetles. Each beetle patrols its floor at 110 px/s and turns at the ends of its beat. Touching one from the side costs one life.
    quote: level three adds patrolling beetles
  - id: R12
    kind: action
    text: Falling onto a beetle flattens and removes it, costs no life, and bounces the mouse about 90 px, or about 180 px with jump held.
    quote: that can be stomped.
  - id: R13
    kind: rule
    text: Each level hides exactly three gears off the main route, one high, one low and one behind a false panel that fades as the mouse comes within 96 px. Touching a gear removes it and fills one of the HUD's three gear slots.
    quote: Each level hides three gears;
  - id: R14
    kind: look
    text: Each card of LevelSelect shows three gear slots and a count such as "Gears 2/3", and the total shows as "Gears found 2/9". A gear counts once, however often it is collected, and the counts survive a reload.
    quote: the level-select screen shows how many I found
  - id: R15
    kind: rule
    text: On a new save only level 1 opens, and cards 2 and 3 show a padlock and start nothing. Clearing level 1 unlocks level 2, and clearing level 2 unlocks level 3, whatever the gear count. Unlocks survive a reload.
    quote: and unlocks levels in order.
  - id: R16
    kind: rule
    text: The camera eases after the mouse sideways and upwards, looks 120 px ahead, always keeps it on screen and never shows beyond the map. The HUD stays fixed while two backdrop layers scroll more slowly than the tiles.
    quote: The camera follows me.
  - id: R17
    kind: look
    text: Every screen is dark walnut wood and polished brass, with walnut panels and floors, and brass buttons, trim, keys, gears and mouse.
    quote: Brass and walnut colours.
  - id: R18
    kind: action
    text: On a touch screen, Play shows round "Left", "Right" and "Jump" buttons of 120 px. They act as the keys do, two can be held at once, and holding "Jump" jumps higher. Every menu works by tapping.
    quote: It must also play on a phone, with on-screen buttons.
  - id: R19
    kind: rule
    text: Each attempt at a level has 4 lives, shown as mouse heads. Losing the last opens Result with "Out of lives", and "Try again" restarts that level from its start with 4.
  - id: R20
    kind: rule
    text: A cleared level shows its time, gears, lives lost and a rank. "Master Clockmaker" takes 3 gears, no life lost and the par time. Clearing level 3 wins the game, with "The clock strikes!".
rules:
  - "Units: a tile is 48 px. Sizes are width x height. Nothing in the rules is random."
  - "Mouse: picture 80 x 64, body 40 x 44, centred, with its bottom at the feet. It runs at 330 px/s, and takes 0.1 s to reach that speed or to stop, on the ground and in the air alike."
  - "Jump: launch at 900 px/s. Gravity is 2250 px/s² rising and 3375 falling, and the fall is capped at 900 px/s. Letting go while rising cuts the upward speed to 40%, once, but never sooner than 0.06 s after launch. A jump is allowed for 0.1 s after leaving a ledge, and a press is remembered for 0.12 s before landing. No double jump, wall jump or repeat while held."
  - "Reach: the least jump rises 71 px and crosses 132 px in 0.40 s. The full jump rises 180 px and crosses 242 px in 0.73 s, or 224 px to a ledge 1 tile higher, 206 px to one 2 higher and 180 px to one 3 higher. Levels ask at most: a gap of 4 tiles on the level, 3 tiles when rising 1 or 2, and 2 tiles when rising 3. No step is over 3 tiles."
  - "Footing: `block` is solid on all sides, with runs merged into one body, and `block-top` is drawn for a block with none above it. `shelf` is one-way: the mouse passes through it from below and the sides, and stands on the top of its tile. The map's left and right edges are walls."
  - "Spring: 0 to 100, full at each start and respawn. It drains 6 a second whenever the mouse moves by its own running or is in the air, and 2 for each jump. Standing still, pushing a wall, riding a platform and being paused are free. So a full spring is 16.7 s or 114 tiles of plain running. The cost of a route is 6 x its moving seconds + 2 x its jumps. Speed and jump height never weaken."
  - "Empty spring: at 0 no new jump starts. A mouse in the air can still steer, and a key reached before it lands saves it. On any footing with 0 it winds down and loses a life."
  - "Keys: picture 64 x 96, standing on a floor, with a trigger 96 wide and 240 tall, so that no jump misses it. While the mouse overlaps it the spring is 100, and that key becomes the only checkpoint. Keys are never used up. A leg is the route from the start or a key to the next key or the bell."
  - "Gaps: the mouse loses a life when it is 8 tiles (384 px) below its last footing with no block or shelf anywhere under it, or leaves the bottom of the map. A gap is open to the map's bottom. Landing never hurts, from any height. No intended drop is over 4 tiles, and every place where the mouse can land has a way back to the route."
  - "Spikes: one tile each, with points 32 px long, and a harmful body of 32 x 16 centred against their base. Floor runs are 1 to 3 tiles. Hanging spikes are the same picture flipped. A low passage has a ceiling 4 tiles above its floor, with hanging spikes over a 2-tile gap: a jump held under 0.16 s passes, and a full jump hits them. No other jump has a ceiling less than 5 tiles above its take-off."
  - "Moving platforms (levels 2 and 3): 144 x 24, one-way like a shelf, carrying their rider. Each goes to and fro along one straight sideways or upright track of 4 to 8 tiles, at 110 px/s in level 2 and 150 in level 3, resting 0.5 s at each end. A sideways one is a ferry, and an upright one a lift. Draw the track as a 4 px line of darkBrass. Each starts at the end nearer the route's start, and is put back there on respawn. Platforms in a chain have tracks of equal length, and every second one starts at its far end, so that they meet, at most 2 tiles apart, on every trip. An end lies at most 2 tiles from its landing. No track carries a standing rider into a block or spikes."
  - "Beetles (level 3): picture 72 x 56, body 48 x 32 at the feet. Each starts walking left at 110 px/s on a flat beat of 4 to 8 tiles, and turns at a wall, an edge or floor spikes. They never leave their floor, and pass through each other. A contact is a stomp if the mouse is falling and its feet were above the beetle's middle on the frame before; any other contact costs a life. A stomp launches the mouse at 640 px/s (91 px), or at 900 if jump is held, at no jump cost and with no cut on letting go. A stomped beetle is gone until the next respawn. No route or gear needs a bounce."
  - "Lives: 4 for each attempt at a level, and nothing restores them. Spikes, a gap, a beetle or an empty spring take one. The mouse is out of play for 0.7 s, then stands at the checkpoint with a full spring, the camera cut to it, and all beetles and platforms reset. It keeps its gears. It blinks for 1 s, which is only a look, as checkpoints are safe. After the last life, Result opens as lost."
  - "Gears: three a level, numbered 1 to 3 from left to right, picture and trigger 56 x 56. Touching one fills its HUD slot for this attempt, and saves it as found for good, even if the attempt is lost. Each new attempt places all three again with empty HUD slots; ones found before are drawn at 60% opacity and count for the rank, but not twice on LevelSelect."
  - "Hiding: in each level one gear is high, up side shelves 7 or more tiles above the route; one is low, on a ledge under a gap's lip that can be seen from above; and one is in a nook at least 2 tiles high behind `false-panel` tiles. False panels are not solid, are drawn over the gear, and the whole patch fades to 15% in 0.15 s while the mouse is within 96 px of any of it. They never cover a threat. An uncollected gear gives off a spark every 0.8 s, drawn over the panel, as a clue."
  - "Bell: picture 144 x 144, standing on the last floor, with a trigger 96 wide and 240 tall. Touching it stops input, drain, harm and the time, saves the next level as unlocked, and opens Result after 1.2 s."
  - "Curve, level 1: 4 legs and 16 hazards (a gap, a run of spikes, a low passage, a platform or a beetle is one each). Gaps are 2 or 3 tiles (at most 60% of the jump), steps at most 2, spike runs 1 or 2, landings at least 4 wide. A leg costs 40 to 50, such as 6.3 s and 6 jumps, leaving half to spare; with its gear at most 70. A good run with gears takes about 50 s. Par 60 s."
  - "Curve, level 2: 5 legs and 28 hazards, 9 of them moving platforms. Gaps are up to 3 tiles, steps up to 3, spike runs up to 3, landings at least 3 wide. A leg costs 55 to 65, such as 7.5 s and 9 jumps; with its gear at most 78. A good run with gears takes about 85 s. Par 100 s."
  - "Curve, level 3: 6 legs and 46 hazards, with 12 beetles and 8 faster platforms: nearly three times level 1's, on the same 4 lives. Gaps are up to 4 tiles (79% of the jump), landings at least 2 wide. A leg costs 65 to 75, and the finale or a leg with its gear at most 83, such as 9.5 s and 13 jumps, leaving a sixth to spare. A good run with gears takes about 115 s. Par 130 s. The whole game is about 4 minutes 10."
  - "Level bounds: the lowest footing is at least 6 rows above the map's bottom and the highest at least 9 below its top, so the mouse stays clear of the HUD and touch buttons. The start is in column 5, with no hazard before column 14. Each key and the bell has 2 safe tiles of solid floor on each side, outside any beetle's beat. Every landing is on screen from its take-off, and there is still, safe footing to wait on before each platform or chain and each beetle or pair. A leg holds at most one gear, and such a leg may cost less than its curve's range so that the detour fits. A shaft is a zigzag climb of shelves 2 or 3 tiles apart; count 0.65 s and a jump for each."
  - "Camera: no zoom, bounded by the map. It aims to hold the mouse's feet at screen y 430, and its centre 120 px ahead of the mouse's facing, that offset turning over 0.5 s. It eases 10% of the way each 1/60 s. Upright it follows the height of the last footing, and the mouse itself whenever its feet would leave screen y 240 to 540."
  - "Rank of a cleared level, from this attempt alone: `Master Clockmaker` for 3 gears, no life lost and a time within par; otherwise `Journeyman` for 2 or more gears and at most 1 life lost; otherwise `Apprentice`. The time runs from the first move to the bell, through lost lives but not pauses, and never ends a level. There is no score."
  - "Saved: the highest level unlocked (1 at first), which of the nine gears are found, and each level's best rank. Any unlocked level can be replayed."
  - "Hints: one at a time on Play's hint line, for 4 s, each once an attempt, a newer one replacing an older. At the start of level 1: `Run right to the bell. Hold jump to leap higher.` At the start of level 2: `Ride the platforms. Standing still saves your spring.` At the start of level 3: `Jump on beetles to stomp them.` In level 1 only, at the first key: `Keys rewind your spring and save your place.`, at the second: `Sparks give away hidden gears.`, and at the third: `Spikes overhead? Tap jump for a short hop.` In any level, when the spring first falls below 25: `Spring low! Get to a key.`"
controls:
  - "Left or A, Right or D: run. Touch: round buttons `Left` at (100, 630) and `Right` at (240, 630). Both held cancel out."
  - "Space, Up or W: jump, and hold to jump higher. Touch: round button `Jump` at (1170, 630), usable while a run button is held."
  - "Menus: click or tap a button. Enter or Space presses the main one. On LevelSelect, 1, 2 and 3 start that level if it is unlocked."
  - "Escape or P: pause. M: mute. Both also have the frame's icons."
feel:
  - "Running: the wheels and the winder on the mouse's back turn, with a puff of sawdust every 0.2 s. At rest the winder stops and the ears twitch."
  - "Jump: the picture stretches to 0.85 x 1.2 for 0.12 s, 4 dust specks fly, `jump` plays. Landing: it squashes to 1.2 x 0.8 for 0.1 s, with 6 specks and a quiet `land`. The body never changes size."
  - "Spring below 25: the bar turns danger red and pulses, a 48 x 8 copy of it floats 16 px over the mouse, and `tick` plays every 0.5 s of moving, or every 0.25 s below 10."
  - "Key, on entering it: it spins twice in 0.5 s, the bar sweeps to full in 0.3 s, 12 brass sparks spiral in and `rewind` plays. A new checkpoint takes the warm glow from the old one, and `Checkpoint` floats up, or `Just in time!` if the spring was below 10."
  - "Gears turn once in 3 s and bob 4 px. Collected, one bursts into 16 sparks and flies to its HUD slot in 0.5 s, the slot pops, and `chime` plays."
  - "Stomp: the beetle shows its flat pose and fades in 0.4 s, 8 small screws scatter, the screen shakes 3 px for 0.1 s, `stomp` plays."
  - "Spikes, beetle or gap: the mouse flashes red and topples among 12 brass bits, the screen shakes 7 px for 0.2 s, a life icon pops and dims, `hurt` plays. Empty spring: it topples with no shake, `Wound down!` floats above it, `wind-down` plays."
  - "Bell: it rocks 12 degrees each way, three gold rings spread, 30 sparks fall and `bong` plays."
  - "Menus: buttons play `click`. A locked card shakes 6 px and plays `land`. On a cleared Result the gears pop in 0.2 s apart with `chime`, and winning level 3 adds `fanfare` and a rain of sparks. `music` loops throughout."
scenes:
  - key: Title
    about: >
      `title-backdrop` fills the screen, with its great clock face on the right. "Wind-Up Mouse" (title size, accent) is
      centred at (440, 140). Under it, in body size at x 440, "Climb the clock tower and ring the bell." (y 235) and
      "Rewind at keys before your spring runs down." (y 272). The button "Play" at (440, 370), also Enter or Space, leads to
      LevelSelect. A 680 x 130 panel at (440, 525) holds three body lines at y 488, 525 and 562, "Run: Left / Right or A / D",
      "Jump: Space, Up or W. Hold to jump higher." and "On a phone: use the on-screen buttons." The `mouse`, at twice its
      size, idles with its feet at (930, 640) and hops every 3 s, beside a glowing `key` at 1.5 times, standing at (1110, 640). Dust motes drift.
  - key: LevelSelect
    about: >
      `title-backdrop` under a 65% veil of the background colour. The heading "Choose a level" is at (640, 60), and
      "Gears found 0/9" (HUD size) at (640, 115). Three 340 x 400 panels rise like stairs, centred at (260, 400), (640, 380) and
      (1020, 360). From each card's centre, "Level 1", "Level 2" or "Level 3" (heading) is at y -150; its name, "The Weight Room",
      "The Gearworks" or "The Belfry" (HUD size), at -100; three 56 px slots, 76 apart, at -30, each `gear` if found or
      `gear-slot` if not; "Gears 0/3" (HUD size) at +35; the best rank, if any (body, accent), at +78; and a button "Climb" at +145, which
      starts Play on that level. A locked card is dimmed to 60%, has `padlock` at +120 and "Clear level 1 first" or
      "Clear level 2 first" (body) at +170 in place of its button, and only shakes when tapped. Enter or Space starts the highest
      unlocked level, whose button pulses. A 180 x 68 button "Back" at (130, 665) leads to Title.
  - key: Play
    about: >
      The chosen level, playable at once and pausable. Behind the tiles, `tower-wall` repeats at 0.2 of the camera's scroll and
      `clockwork` at 0.5, tinted "#ffffff" in level 1, "#ffdcae" in level 2 and "#d8d0e8" in level 3. The HUD is fixed in the top 64 px,
      centred on y 34, over a strip of the outline colour at 55%. It has `spring-icon` at x 40; the 260 x 24 accent spring bar centred at x 200; four
      40 px `life` icons at x 390, 436, 482 and 528, lost ones at 25%; the level's name (HUD size) at x 710; three 40 px gear
      slots at x 890, 936 and 982; and the time, as "0:42" (HUD size), at x 1075. The top right 120 x 64 is the frame's. The hint line is
      outlined body text centred at (690, 680), at most 760 wide. A one-line banner 520 wide at y 120 says "Level 1", "Level 2" or "Level 3" for 1.4 s.
      Touch screens show "Left" (100, 630), "Right" (240, 630) and "Jump" (1170, 630). The mouse is drawn above all other
      things in the world. The bell, or the last life lost, leads to Result. The mockup shows a sample of level 3, not a map.
  - key: Result
    about: >
      `title-backdrop` under a 65% veil, and a 760 x 500 panel at (640, 310). No input for the first 0.7 s. The heading at (640, 120) is
      "Level cleared!" for levels 1 and 2, "The clock strikes!" for level 3, or "Out of lives" in danger red. The level's name (HUD
      size) is at (640, 172). The `mouse` at 1.5 times is centred at (640, 250), hopping if it won and toppled if it lost. This attempt's three
      56 px gear slots are at x 564, 640 and 716, y 345. A body line at (640, 410) reads like "Time 1:04 (par 1:00)   Gears 2/3   Lives lost 1".
      If cleared, the rank (heading, accent) is at (640, 465), and "Top rank: 3 gears, no life lost, within par" (18 px) at (640, 522). If lost, a
      body line at (640, 465) names the last cause, "The spikes got you.", "You fell down the tower.", "A beetle got you." or
      "Your spring ran down.", and "Gears you found are kept." (18 px) is at (640, 522). The main button at (490, 625), also Enter or Space, is
      "Next level" (Play, on the next level) after level 1 or 2, "Play again" (Play, level 3) after level 3, or "Try again" (Play, the same level) if lost.
      "Levels" at (790, 625) leads to LevelSelect.
goals:
  - { kind: win, text: "Clear the three levels in order, and ring the bell at the top of level 3." }
  - { kind: lose, text: "Lose all 4 lives in one level, to gaps, spikes, beetles or an empty spring." }
  - { kind: goal, text: "Reach a level's bell to unlock the next level." }
  - { kind: goal, text: "Find the three gears hidden in each level." }
levels:
  - key: level-1
    about: >
      The Weight Room. About 170 x 32 tiles, climbing left to right, with the bell 14 to 16 tiles above the start. One start, 3 keys, 3 gears,
      1 bell, and 16 hazards, which are 8 gaps, 7 spike runs and 1 low passage. No platforms or beetles. Keep to the rules' level 1 curve and
      level bounds. Leg 1 teaches the jump with a 1-tile step, a 2-tile step that needs a held jump, and three 2-tile gaps. Leg 2 brings spikes, singly and then
      in pairs, on rising terraces; gear 1 is high, up shelves whose first is in plain sight. Leg 3 has 3-tile gaps and a short shaft; gear 2 is behind a
      false panel in the wall at the shaft's foot. Leg 4 opens with the low passage, then alternates gaps and spikes up a stair to the
      bell; gear 3 is low, under the last gap's lip.
  - key: level-2
    about: >
      The Gearworks. About 210 x 42 tiles, climbing left to right, with the bell 24 to 26 tiles above the start. One start, 4 keys, 3 gears,
      1 bell, and 28 hazards, which are 9 moving platforms, 9 gaps, 8 spike runs and 2 low passages. No beetles. Keep to the rules' level 2 curve and
      level bounds. Leg 1 has one sideways ferry over safe floor, then one over a pit too wide to jump. Leg 2 has two lifts between spiked
      terraces; gear 1 is high, up shelves that go back left from the second lift's top. Leg 3 has a chain of two ferries and a low passage; gear 2 is low, under the
      lip where the chain ends. Leg 4 is a quick run on foot over 3-tile gaps and spikes into a shaft; gear 3 is behind a false panel halfway
      up it. Leg 5 has a ferry, a lift and a ferry with small shelves between, then a low passage before the bell.
  - key: level-3
    about: >
      The Belfry. About 260 x 52 tiles, climbing left to right, with the bell 34 to 36 tiles above the start. One start, 5 keys, 3 gears,
      1 bell, and 46 hazards, which are 12 beetles, 8 moving platforms, 13 gaps, 10 spike runs and 3 low passages. Keep to the rules' level 3 curve and
      level bounds. Leg 1 has a lone beetle on a wide floor, then two on separate terraces. Leg 2 has two beetles penned between spike runs, and the first
      4-tile gap; gear 1 is low, under a gap's lip. Leg 3 has three ferries that land beside two beetles' beats, with a safe ledge before each. Leg 4 is a tall shaft with two
      lifts and a beetle's floor between; gear 2 is behind a false panel at the end of that floor. Leg 5 crosses 2-tile pillars and two low passages, with one
      beetle; gear 3 is high, above the pillars. Leg 6 is the finale, costing 78 to 83, with a chain of two ferries, a low passage, a lift, three beetles on
      rising steps, and a last 4-tile gap to the bell.
style:
  art: >
    A fine antique toy inside a walnut clock case, by lamplight. Flat side view with no perspective; the mouse and beetle face right
    and are flipped in code. Rounded, sturdy shapes, with rivets, slotted screws and a few long curves of wood grain. Everything that
    can be touched has a 3 px outline of "#1a0e07", except on edges where tiles join. Light comes from the top left: each shape has a base colour, one
    darker band at the lower right, and on metal one crisp paleBrass highlight. Backdrops have no outlines, low contrast, and
    only background, darkWalnut, panel and dim darkBrass, with no level edges that could pass for a ledge. Footing is lighter walnut with a bright brass top edge.
    The mouse is the palest, brightest thing on screen. Red is only for danger: spike tips and beetle shells. Verdigris is a small
    accent, on keys and moving platforms only. No text or numerals in any picture; clock faces use plain bars.
  sound: A curious, busy music box in D minor at 120 beats a minute, with celesta, plucked bass and a woodblock tick-tock. Effects are small, dry and mechanical, made of ratchets, springs and bells.
  fonts: { heading: young-serif, body: fredoka }
  finish: glossy
  palette:
    background: "#24140b"
    panel: "#4a2b17"
    text: "#fff3d6"
    outline: "#1a0e07"
    accent: "#e3ac3f"
    danger: "#e2503c"
    darkWalnut: "#351e10"
    walnut: "#734425"
    lightWalnut: "#a06a3c"
    darkBrass: "#93691f"
    paleBrass: "#ffe39a"
    copper: "#cf7f52"
    verdigris: "#5fb39a"
    steel: "#cfcac0"
assets:
  - { key: title-backdrop, about: "1280 x 720. Inside the tower's top: a great ivory clock face in a brass rim, 380 px wide, centred at (1060, 270), lit from behind, among brass wheels, chains and walnut beams. A walnut floor with a brass edge runs across at y 640. The left 850 px stay dark and calm, for text." }
  - { key: tower-wall, about: "Far layer, 1280 x 720, opaque, repeating both ways. Dark walnut panelling with upright beams, and two small arched windows casting faint amber shafts." }
  - { key: clockwork, about: "Middle layer, 1280 x 720, mostly transparent, repeating both ways. Huge dim darkBrass wheels, hanging chains, clock weights and a pendulum, all far bigger and duller than a collectable gear." }
  - { key: mouse, about: "The player, 80 x 64, feet on the bottom edge. A teardrop tin toy of pale polished brass, with big copper ears, a bright black eye, wire whiskers, a coiled tail, two little wheels and a butterfly winder on its back. Idles (ear twitch), runs (wheels and winder turn), jumps (nose up), falls (ears up) and topples (on its back, eyes shut)." }
  - { key: beetle, about: "The enemy, 72 x 56, feet on the bottom edge. A clockwork beetle with a smooth red enamel dome, a brass seam, steel pincers, a scowling ivory eye and six legs. Walks, and has a flat stomped pose." }
  - { key: block, about: "Solid tile, 48 x 48, joining on all sides. Walnut with quiet grain." }
  - { key: block-top, about: "Solid surface tile, 48 x 48, joining sideways. The wood of block under a riveted 10 px bright brass strip along its top edge." }
  - { key: false-panel, about: "Secret tile, 48 x 48. The wood of block, a shade darker, with a hairline crack and one loose brass screw." }
  - { key: shelf, about: "One-way tile, 48 x 48, joining sideways. A 16 px lightWalnut plank with a brass top edge at the top of the tile, and a small bracket under it. The rest is clear." }
  - { key: spikes, about: "Hazard tile, 48 x 48. Three sharp steel clock hands with red tips, 32 px tall, on a thin brass base along the bottom edge. Flipped for ceilings." }
  - { key: platform, about: "Moving platform, 144 x 24. A flat-topped riveted brass bar, with a toothed underside and a verdigris hub at each end." }
  - { key: key, about: "Checkpoint, 64 x 96. A tall upright brass winding key, with a two-lobed butterfly bow and a verdigris jewel, in a small walnut socket. Stands still, and spins about its shaft." }
  - { key: gear, about: "The collectable, 56 x 56, also used in the HUD and menus. A gleaming eight-toothed paleBrass gear with four cut-outs and an ivory centre. Centred, so code can turn it." }
  - { key: gear-slot, about: "A gear not found, 56 x 56. The shape of gear as a dark hollow with a darkBrass rim, clear against a walnut panel." }
  - { key: bell, about: "The goal, 144 x 144. A shining engraved brass bell with a pull cord, hung in a walnut arch that stands on the bottom edge." }
  - { key: spring-icon, about: "HUD icon, 44 x 44. A bright brass spiral mainspring." }
  - { key: life, about: "HUD icon, 40 x 40. The mouse's pale brass head from the front, with round copper ears." }
  - { key: padlock, about: "Locked level, 56 x 64. A stout brass padlock with a dark keyhole." }
  - { key: jump, about: "Sound. A light rising spring twang, 0.15 s." }
  - { key: land, about: "Sound. A soft tap of tin on wood, 0.08 s." }
  - { key: tick, about: "Sound. One sharp, anxious clock tick, 0.05 s." }
  - { key: rewind, about: "Sound. A quickening ratchet that ends on a bright ping, 0.5 s." }
  - { key: chime, about: "Sound. Three rising music-box notes, 0.5 s." }
  - { key: stomp, about: "Sound. A tinny crunch and a boing, 0.25 s." }
  - { key: hurt, about: "Sound. A snapped spring and a clatter of small parts, 0.5 s." }
  - { key: wind-down, about: "Sound. Clicks that slow down and sink in pitch, 0.7 s." }
  - { key: bong, about: "Sound. One deep, warm tower bell, 1.8 s." }
  - { key: fanfare, about: "Sound. The Westminster quarters on bright bells in D major, 3 s." }
  - { key: click, about: "Sound. A small brass latch, 0.06 s." }
  - { key: music, about: "Music loop. 16 bars of climbing music-box melody in D minor at 120 beats a minute, over plucked bass and a soft tick-tock." }
