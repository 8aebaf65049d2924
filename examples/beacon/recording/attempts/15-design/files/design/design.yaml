title: The Last Lantern
pitch: Throw sparks, dash for oil and hold a shrinking pool of warm light against three waves of moths and their Queen.
language: en
size: [1280, 720]
requirements:
  - id: R1
    kind: look
    text: Play shows a village square at night from above, with the lamplighter, one lit lantern in the middle, and moths flying in towards it.
    quote: ["A top-down night-defence game.", "I am a lamplighter keeping a village's last lantern alive against moths."]
  - id: R2
    kind: action
    text: WASD and the arrow keys both move the lamplighter in eight directions at 280 px/s, inside the square.
    quote: WASD or arrows to move
  - id: R3
    kind: action
    text: A reticle follows the mouse, and a click throws a spark from the lamplighter towards it, which burns out after 250 px. Holding throws 4 a second.
    quote: mouse to aim, click to throw a spark.
  - id: R4
    kind: action
    text: Space dashes about 160 px in 0.18 s. The DASH bar empties and refills in 1.2 s, and Space does nothing until it is full.
    quote: Space dashes, with a visible cooldown.
  - id: R5
    kind: rule
    text: Three announced waves come in order. Wave 1 has only slow drifters, which die in one hit.
    quote: "Three waves, each adding a kind of moth: drifters"
  - id: R6
    kind: rule
    text: Wave 2 adds zig-zaggers, which fly in a sharp zig-zag, much faster than drifters, and die in one hit.
    quote: fast zig-zaggers
  - id: R7
    kind: rule
    text: Wave 3 adds armoured moths, which show their damage and die on exactly the third hit.
    quote: and armoured ones that take three hits.
  - id: R8
    kind: rule
    text: A moth that reaches the lantern vanishes and dims it. The LANTERN bar falls and the pool of light shrinks.
    quote: Moths that reach the lantern dim it
  - id: R9
    kind: rule
    text: Some killed moths drop oil. Walking over it gives the lantern 12 light, up to 100.
    quote: some drop oil that refills it.
  - id: R10
    kind: rule
    text: After wave 3 the Moth Queen flies in, with a named health bar that falls with every hit.
    quote: ["After wave three comes the Moth Queen,", "with a health bar"]
  - id: R11
    kind: rule
    text: The Queen alternates two attacks, each with a warning. Dust Fan is a spread of orbs, and Dive is a charge at the lantern that hits can break.
    quote: and two attack patterns.
  - id: R12
    kind: look
    text: The title screen shows the name, the goal, the controls, the best score and a Play button that starts the game.
    quote: Title screen
  - id: R13
    kind: action
    text: Escape or P pauses and resumes play. Nothing moves and no timer runs while paused.
    quote: pause
  - id: R14
    kind: rule
    text: Killing the Queen leads to the win screen, and the light reaching 0 to the lose screen. Both show the score.
    quote: win and lose screens
  - id: R15
    kind: action
    text: Retry on either result screen starts again at wave 1 with full light and no score.
    quote: retry
  - id: R16
    kind: rule
    text: The best score is saved after a win or a loss, shows on Title and Result, and survives a reload.
    quote: a saved best score.
  - id: R17
    kind: look
    text: Amber light glows on a deep blue night. Kills burst into sparks, lantern hits shake the screen, and throws, hits and pickups sound over a music loop.
    quote: Warm light on deep blue, with sparks, screen shake and sound.
  - id: R18
    kind: rule
    text: Quick kills build a score multiplier up to x4, which resets when the lantern is hit.
rules:
  - "States of Play, in order: wave 1, break, wave 2, break, wave 3, break, Queen, ending. A wave ends when all its moths have spawned and none is left. A break lasts 3 s, and the player can still move and collect oil. A win takes about 2 min 45 s."
  - "Lantern: its picture and its hit circle (radius 44) are centred on (640, 370). Light starts at 100, the maximum, and never drains by itself. It is the only health in the game. The lantern blocks neither the lamplighter nor sparks."
  - "Light pool: an additive amber glow on the lantern, under the actors, of radius 90 + 2.5 x light px. A navy veil over the backdrop only has alpha 0.45 x (1 - light / 100). Both ease to new values in 0.3 s. Actors and HUD are never darkened."
  - "Lamplighter: starts at (640, 480), moves at 280 px/s (diagonals normalised, full speed in 0.08 s), and stays within x 50 to 1230, y 100 to 650. Body radius 20. He flips to face the pointer. Small moths ignore him and fly over him."
  - "Sparks: a click throws at once, holding repeats, and there is at least 0.25 s between throws. A spark starts 24 px from his centre, flies straight towards the pointer at 850 px/s with radius 12, deals 1 hit to the first enemy it touches and vanishes. If it hits nothing it burns out 250 px from where his centre was at the throw (226 px of flight), wherever the pointer is, or on leaving the screen. Ammunition is unlimited."
  - "What the range means in play (no extra code): from the lantern he reaches a drifter at 290 px, so between y 80 and 660, clear of the HUD. Waiting there leaves 3.3 s to stop a drifter and 1.9 s for a zig-zagger, so he gains time by walking out to meet them and dashing back. He reaches the Queen at 342 px and her perches are 416 px from the lantern, so he must leave it to hurt her and to break a dive: about 280 px from her is a good place to stand."
  - "Dash: 900 px/s for 0.18 s along the movement keys, or towards the pointer if none is held. Cooldown is 1.2 s from the press. He cannot be stunned during it. It deals 1 hit to each small moth within 30 px plus its radius, once per moth per dash, and none to the Queen."
  - "Spawning: a moth appears 40 px outside the screen, on a ray from the lantern. Left and right mean a random angle within 30 degrees of that direction. Top and bottom mean within 45 degrees. Members of a group share a side, appear 0.35 s apart and have rays at least 10 degrees apart. Only drifters and armoured moths use top and bottom."
  - "Drifter: 1 hit, radius 28, 75 px/s towards the lantern with a sideways sine sway of 20 px every 2 s. Dims by 8. 100 points."
  - "Zig-zagger: 1 hit, radius 26, 200 px/s, heading alternately 50 degrees left and right of the lantern and switching every 0.45 s, so it closes at about 130 px/s. Flies straight for the last 90 px. Dims by 8. 150 points."
  - "Armoured moth: 3 hits, radius 38, 55 px/s straight. Each hit pushes it back 14 px and puts out one of three small pips above it. After the first hit it shows armoured-cracked. Dims by 15. 300 points."
  - "A moth reaches the lantern when its centre is within 44 px of the lantern's. It dims it once and vanishes, with no points and no oil."
  - "Wave 1 (18 drifters, about 28 s): the first starts on screen at (1150, 330) at 0 s. Then singles at 1.5, 3, 4.5, 6 and 7.5 s, from left, right, left, top, bottom. Then groups of 3 at 10, 13.5, 17 and 20 s, from right, left, top, bottom. Doing nothing loses at the 13th drifter, after about 24 s."
  - "Wave 2 (18 drifters, 14 zig-zaggers, about 35 s): single zig-zaggers at 0 s (left) and 2.5 s (right). Pairs of zig-zaggers at 7, 12, 17, 21, 25 and 29 s, alternating left and right. Groups of 3 drifters at 4, 9, 14, 18, 22 and 26 s, from top, right, bottom, left, top, bottom."
  - "Wave 3 (9 armoured, 18 drifters, 24 zig-zaggers, about 44 s): single armoured moths at 0, 5, 10, 14, 18, 22, 25, 28 and 31 s, cycling right, left, top, bottom. Groups of 3 drifters at 4, 10, 16, 22, 28 and 33 s, cycling bottom, top, left, right. Groups of 3 zig-zaggers at 8 s (left) and 14 s (right). Then zig-zaggers come from left and right at once: a group of 2 from each side at 20, 26 and 31 s, and a group of 3 from each side at 37 s."
  - "Oil: every 5th small moth killed in the run drops one flask where it died, clamped into the lamplighter's bounds. It lasts 8 s and blinks for the last 2. Within 90 px of him it slides to him at 320 px/s, and within 36 px it is collected: +12 light at once (capped at 100) and 50 points."
  - "Moth Queen: 120 health, hit radius 80. She flies from (640, -140) to her left perch (230, 300) in 2 s, and can be hit whenever she is on screen. Her right perch is (1050, 300). She always faces the lantern. Her cycle: rest 1.5 s, Dust Fan, rest 1.5 s, Dive, then fly in 2 s to the other perch along an arc through (640, 170). As each rest before a Dust Fan starts, 3 drifters come from the side opposite her. She drops oil on falling to 90, 60 and 30 health."
  - "Attack 1, Dust Fan: she glows magenta and shivers for 0.8 s, then fires 2 volleys 1 s apart. Each is 5 dust orbs, 18 degrees apart, with the middle one aimed at the lantern in the first volley and at the lamplighter in the second. Orbs have radius 14 and fly at 170 px/s. An orb that touches the lantern dims it by 6, and one that touches the lamplighter stuns him; either way it vanishes. A spark pops an orb and is used up (no points). Orbs are removed off screen."
  - "Attack 2, Dive: a pulsing red lane 140 px wide joins her to the lantern for 1.2 s, then she flies along it at 220 px/s. Five pips above her count hits from the start of the warning. The fifth hit breaks the dive: she stops and is dazed for 1.5 s. Otherwise, once her centre is within 100 px of the lantern's, she dims it by 18, once. Either way she then flies on to the other perch. Touching her while she dives stuns the lamplighter."
  - "At 60 health or less the Queen is enraged: rests last 0.8 s, Dust Fan has 3 volleys (the third at the lantern), Dive flies at 300 px/s, and her escort is 2 zig-zaggers instead of the drifters. The fight lasts about 45 s at 2.7 hits a second, which allows for chasing her and turning to her escort and orbs."
  - "Stun: the lamplighter cannot move, throw or dash for 0.7 s, then blinks for 1 s, during which he cannot be stunned and orbs pass through him. He cannot die."
  - "Score: a small moth gives its points times the multiplier. The multiplier is 1 + floor(streak / 5), at most 4. Each kill adds 1 to the streak, which resets when the lantern is dimmed or after 4 s with no kill (this timer stops in breaks). Not multiplied: 500 for each wave ended, 10 for each hit on the Queen, 3000 for killing her, and 20 x remaining light on a win."
  - "Ending: the Queen at 0 health wins, and all other moths and orbs burst without points. Light at 0 loses. Whichever comes first stands, and a tie is a win. Input and damage stop, the best score is saved, and Result follows after 1.5 s with won, score, whether it is a new best, and the stage reached."
controls:
  - "WASD or arrow keys: move"
  - "Mouse: aim"
  - "Left click (or hold): throw a spark"
  - "Space: dash"
  - "Escape or P: pause. M: mute"
  - "Enter: Play on Title, Retry on Result"
  - "Touch screens only: the frame's stick moves, a DASH button at (1150, 570) dashes, and touching anywhere else throws there"
feel:
  - "Always: the lantern's glow flickers by 4 percent and embers rise from it. Moths flap, turn to their heading and cast soft shadows. The lamplighter bobs as he walks and carries a small warm glow. Order from the back: backdrop, veil, glow, oil, lantern and lamplighter sorted by y, moths, sparks, dust, HUD. `music` loops in all scenes."
  - "Throw: a flash at his hand, a 4 px visual recoil, a glowing ember trail, `throw`. A spark that misses shrinks to half size over its last 50 px (its hit radius stays 12) and burns out in 3 small embers, silently, so that its range is easy to see."
  - "Kill: 14 gold sparks and 6 flecks in the moth's colour burst out, the points float up, shake 2 px for 0.06 s, `pop`."
  - "Hit that does not kill, on armour or Queen: a white flash of 0.06 s, 5 sparks, `clank`. A popped orb gives a small magenta puff and a quiet `pop`."
  - "Dash: 4 amber after-images, `dash`. The DASH bar is grey-blue while it fills, then turns amber and pulses once. While it cools down a thin ring also fills around his feet."
  - "Lantern dimmed: the flame gutters, smoke puffs, the loss floats up in red, the bar flashes, shake 7 px for 0.2 s (14 px for 0.4 s from a Dive), `dim`. At 30 light or less the bar is red and pulses."
  - "Oil: flasks bob in a gold glow. On pickup a stream of gold flies to the lantern, which flares, +12 floats up, `refill`."
  - "Wave start: the banner pops in for 2 s, `bell`. Multiplier rise: its text pops to 1.4 times its size."
  - "Queen arrives or is enraged: shake 8 px for 0.6 s, `screech`. Dive warning: `screech`. Each volley: a magenta puff, `puff`. Broken dive: a ring of sparks, STAGGERED! floats up, she wobbles, `clank`."
  - "Stun: he reels with motes circling his hat, shake 5 px for 0.15 s, `puff`."
  - "Win: the Queen bursts into 80 sparks, shake 14 px for 0.6 s, the light swells over the whole square, `win`. Loss: the glow shrinks to nothing, lantern becomes lantern-out, smoke rises, `lose`."
scenes:
  - key: Title
    about: >
      title-backdrop fills the screen. On the right, lantern at (960, 370), twice its size, in a flickering glow
      with rising embers and three drifters circling it at radius 180; lamplighter at (820, 510), 1.5 times his size.
      The left column is centred on x 400. y 140: "The Last Lantern", 72 px, accent. y 215 and 250, 24 px:
      "Keep the village's last lantern alight." and "Survive three waves, then defeat the Moth Queen."
      A panel 540 x 180 centred on y 385 holds four 24 px lines at y 330, 367, 404 and 441: "WASD or arrows: move",
      "Mouse: aim, Click: throw a spark", "Space: dash, P: pause, M: mute", "Collect oil to refill the lantern".
      Button "Play" at y 550 (or Enter) leads to Play. y 635: "Best: N".
  - key: Play
    about: >
      play-backdrop fills the screen, with the lantern at (640, 370) and the reticle at the pointer.
      Top left: icon-flame at (42, 42), "LANTERN" 18 px from (72, 22), and an amber bar 260 x 22 with its top left at (72, 36),
      with the light as a number at (360, 47). Top centre (640, 36), 28 px: "Wave 1 / 3", "Wave 2 / 3", "Wave 3 / 3" or
      "Moth Queen". Only in her fight, a magenta health bar 440 x 20 centred on (640, 70). "Score N" is right-aligned to
      (1140, 36), and the multiplier "x2" to (1140, 72), hidden at x1. Bottom centre: icon-dash at (510, 684), a bar 200 x 16
      centred on (640, 692), and "DASH (Space)" 18 px above it at (640, 668). Banners show for 2 s as each stage starts, at (640, 170),
      48 px, with a 24 px line at (640, 218): "Wave 1" / "Drifters! Get close and click to throw sparks", "Wave 2" / "Zig-zaggers are fast",
      "Wave 3" / "Armoured moths take three hits", "The Moth Queen" / "Get close! Five hits break her dive". A break shows
      "Wave cleared" / "+500". The run's first flask has the small label "Oil! Grab it". Pause is the frame's. Winning or losing leads to Result.
  - key: Result
    about: >
      title-backdrop under a navy veil (alpha 0.2 if won, 0.65 if lost). All is centred on x 640. At y 130, if won, lantern
      in a large glow with a fountain of sparks; if lost, lantern-out with smoke and three circling drifters.
      A panel 680 x 290 centred on y 385. y 295, 52 px: "The Light Lives On!" in accent, or "The Lantern Went Out" in danger.
      y 355, 24 px: "The Moth Queen is gone. The village sleeps safe." if won, else "You reached wave N of 3." or
      "You reached the Moth Queen." y 420, 40 px: "Score: N". y 480, 28 px: "Best: N", or a pulsing "New best: N" in accent.
      Buttons "Retry" at (500, 600) (or Enter) to a fresh Play, and "Title" at (780, 600) to Title. They ignore input for the first 0.4 s.
goals:
  - { kind: win, text: "Outlast three waves and defeat the Moth Queen with the lantern still lit." }
  - { kind: lose, text: "The lantern's light falls to 0." }
levels: []
style:
  art: >
    A storybook night in rounded, cut-paper shapes. The ground is seen from above; the lamplighter, lantern, oil and houses
    are in a high three-quarter view, upright, and he faces right. Moths are seen from straight above, head pointing right,
    wings spread up and down and symmetrical, so the game can rotate them; the spark points right too. Actors have a 3 px
    outline in the outline colour, flat fills, one darker shade and a warm amber rim light. All warm light comes from the
    lantern: on backdrops, edges that face it are amber and the rest is moonlit blue. Backdrops are dark, low in contrast
    and have no outlines, and actors are pale or saturated. Amber and gold mean friend; magenta is only for the Queen's dust
    and eye-spots. Each moth has its own silhouette and colour. Sprites have transparent backgrounds and no ground shadow. No text.
  sound: A hushed but urgent folk lullaby in D minor at 108 bpm, with music box, plucked strings, soft bass and a hand drum. Fire sounds are warm and crackly, moth sounds papery, rewards bell-like.
  fonts: { heading: young-serif, body: fredoka }
  palette:
    background: "#0b1638"
    panel: "#182a5c"
    text: "#fff4dc"
    outline: "#050a1e"
    accent: "#ffb938"
    danger: "#ff5d5d"
    cobble: "#213670"
    moonlight: "#6f8fd0"
    flame: "#fff0a8"
    ember: "#f0742a"
    brass: "#b9813a"
    drifter: "#e4dcf0"
    zigzag: "#5ff0c8"
    armour: "#93a6bd"
    queen: "#8d5be0"
    dust: "#ff62d6"
assets:
  - { key: title-backdrop, about: "1280 x 720. A sleeping village of crooked roofs and dead street lamps under stars, a crescent moon and far swirls of moths. A cobbled rise at the right, lit amber, has an empty stone plinth with its top at (960, 500) for the lantern sprite. The left 700 px are calm and dark for text." }
  - { key: play-backdrop, about: "1280 x 720. A village square from above. Calm blue cobbles in rings around an empty round stone dais of radius 80 at (640, 370), faintly warm. Slate roofs, trees, fences, barrels and dead lamps only in the outer 70 px and the corners. No lantern, no obstacles." }
  - { key: lamplighter, about: "The player, 80 px. Ember-orange coat, cream scarf, tall brass-banded hat, a short pole with a glowing wick. Faces right. Idles and walks." }
  - { key: lantern, about: "130 px tall, 90 wide. A great ornate brass lantern on a short foot, with a bright flame behind amber glass at the picture's centre. Flickers." }
  - { key: lantern-out, about: "The same lantern at the same size, with cold blue glass and a black wick." }
  - { key: drifter, about: "64 px. A fluffy pale lilac moth with round wings and feathery antennae. Flaps slowly." }
  - { key: zigzagger, about: "60 px. A slim mint-green moth with swept, pointed wings and lightning stripes. Flaps fast." }
  - { key: armoured, about: "88 px. A bulky moth with steel plates on its back and wings, a horned helm and red eyes. Flaps heavily." }
  - { key: armoured-cracked, about: "88 px. The same moth with broken plates and glowing orange cracks. Flaps heavily." }
  - { key: queen, about: "The boss, 220 px. Four grand violet wings with magenta eye-spots, a white fur ruff and silver crown-like antennae. Head points right. Flaps." }
  - { key: spark, about: "The player's shot, 36 x 24 px. A white-gold star with an orange tail, pointing right." }
  - { key: dust, about: "The Queen's shot, 32 px. A magenta orb with a pale core and a dark outline." }
  - { key: oil, about: "The pickup, 44 px. A round corked flask of shining golden oil." }
  - { key: reticle, about: "40 px. A thin cream ring with four amber ticks and a centre dot." }
  - { key: icon-flame, about: "HUD icon, 40 px. An amber flame." }
  - { key: icon-dash, about: "HUD icon, 40 px. An amber boot with speed lines." }
  - { key: throw, about: "Sound. A short, quiet match-strike fizz, pleasant at 4 a second." }
  - { key: pop, about: "Sound. A papery pop with a bright crackle." }
  - { key: clank, about: "Sound. A short, soft metal tink." }
  - { key: dash, about: "Sound. A quick fiery whoosh." }
  - { key: dim, about: "Sound. A low glassy thud and a guttering hiss." }
  - { key: refill, about: "Sound. A glug and a rising warm chime." }
  - { key: bell, about: "Sound. One toll of the village bell." }
  - { key: screech, about: "Sound. The Queen's eerie, fluttering cry, 0.8 s." }
  - { key: puff, about: "Sound. A heavy wingbeat with a dusty shimmer." }
  - { key: win, about: "Sound. A rising peal of bells in D major, 2 s." }
  - { key: lose, about: "Sound. A snuffed flame and three falling music-box notes, 2 s." }
  - { key: music, about: "Music loop. 16 bars of music-box lullaby in D minor over plucked bass and hand drum, 108 bpm." }
