title: The Last Lantern
pitch: Dash around a midnight village square, throwing sparks and snatching oil, to keep its last lantern burning through three waves of moths and their Queen.
language: en
size: [1280, 720]
requirements:
  - id: R1
    kind: look
    text: Play shows a village square at night from above, on one fixed screen, with the lit lantern at (640, 380) and the lamplighter starting at (640, 480).
    quote: ["A top-down night-defence game.", "I am a lamplighter keeping a village's last lantern alive against moths."]
  - id: R2
    kind: action
    text: WASD or the arrow keys move the lamplighter in eight directions at 280 px/s, no faster diagonally, and he stays in the square.
    quote: WASD or arrows to move
  - id: R3
    kind: action
    text: The reticle follows the mouse, and the lamplighter faces left or right towards it whichever way he walks.
    quote: mouse to aim
  - id: R4
    kind: action
    text: A click throws one spark towards the pointer at 900 px/s, which flies 450 px or until it hits. Holding throws one every 0.25 s.
    quote: click to throw a spark
  - id: R5
    kind: action
    text: Space dashes the lamplighter 180 px in 0.2 s, and nothing can stun him during it.
    quote: Space dashes
  - id: R6
    kind: rule
    text: A dash empties the dash bar at the bottom centre, which visibly refills in 1.5 s. Space does nothing until it is full.
    quote: with a visible cooldown
  - id: R7
    kind: rule
    text: Three waves come in turn, each with a banner and a HUD label. Wave 1 has 14 drifters, wave 2 has 30 moths and adds zig-zaggers, wave 3 has 40 and adds armoured moths.
    quote: "Three waves, each adding a kind of moth:"
  - id: R8
    kind: rule
    text: Drifters float from off screen straight to the lantern at 70 px/s, and die to one spark for 10 points.
    quote: drifters
  - id: R9
    kind: rule
    text: From wave 2, zig-zaggers close on the lantern at 150 px/s, darting 45 px to each side, and die to one spark for 20 points.
    quote: fast zig-zaggers
  - id: R10
    kind: rule
    text: From wave 3, armoured moths fly at 55 px/s. The first hit cracks the armour, the second strips it, and the third kills for 40 points.
    quote: armoured ones that take three hits
  - id: R11
    kind: rule
    text: A moth that reaches the lantern vanishes and takes from its 100 light (drifter 8, zig-zagger 6, armoured 15). The light bar drops and the pool of light shrinks.
    quote: Moths that reach the lantern dim it
  - id: R12
    kind: rule
    text: Every sixth moth of a wave glows amber and drops oil when killed. Walking to the oil within 8 s refills the lantern by 10 light, up to 100.
    quote: some drop oil that refills it
  - id: R13
    kind: rule
    text: Three seconds after wave 3 is cleared the Moth Queen flies in, with a named health bar at the top that drops with each of the 100 hits that kill her.
    quote: ["After wave three comes the Moth Queen,", "with a health bar"]
  - id: R14
    kind: rule
    text: In her first attack, Dust Fan, the Queen glows magenta for 0.8 s, then fires two fans of 5 dust orbs at the lamplighter at 200 px/s. An orb stuns him, or takes 4 light if it hits the lantern.
    quote: and two attack patterns
  - id: R15
    kind: rule
    text: In her second attack, Lantern Dive, the Queen marks a red lane for 1.2 s, then dives at the lantern and takes 20 light, unless 6 sparks hit her first and break the dive.
    quote: and two attack patterns
  - id: R16
    kind: action
    text: The title screen shows the name, goal, controls and best score. Its Play button or Enter starts wave 1.
    quote: Title screen
  - id: R17
    kind: action
    text: Escape, P or the pause icon freezes play and all its timers under the pause screen, and resuming carries on from the same moment.
    quote: pause
  - id: R18
    kind: rule
    text: Killing the Queen leads in 2 s to the win screen, headed "The Village Is Saved", with the score and best score.
    quote: win and lose screens
  - id: R19
    kind: rule
    text: At 0 light the lantern goes out, and 1.5 s later the lose screen shows "The Lantern Went Out", with the stage reached, the score and best score.
    quote: win and lose screens
  - id: R20
    kind: action
    text: On the win or lose screen, the Retry button, Enter or R starts again at wave 1 with 100 light and 0 score.
    quote: retry
  - id: R21
    kind: rule
    text: A final score above the best, won or lost, becomes the best score, and the title screen still shows it after the page is reloaded.
    quote: a saved best score
  - id: R22
    kind: look
    text: Every scene is deep blue night, lit by warm amber from the lantern, sparks and oil. Thrown sparks leave trails and each kill bursts into sparks.
    quote: Warm light on deep blue, with sparks
  - id: R23
    kind: rule
    text: The screen shakes 2 px for a kill and 7 px when a moth reaches the lantern. Throws, hits, kills, dashes, oil and dimming each play a sound, over looping music.
    quote: screen shake and sound
  - id: R24
    kind: rule
    text: Every 8 kills in a row without the lantern being dimmed raise the score multiplier by 1, up to x4. Any dimming resets it to x1.
rules:
  - "States of Play, in order: wave 1, break, wave 2, break, wave 3, break, Queen, ending. A break lasts 3 s, and the player can move, throw and collect oil in it. A good run takes about 2 min 30 s. The rules use no chance. Distances are between centres."
  - "Lantern: fixed at (640, 380), hit radius 44. Light starts at 100, stays within 0 to 100, and never drains by itself. It is the only life in the game. The lantern blocks neither the lamplighter nor sparks."
  - "Lamplighter: starts at (640, 480) facing right, body radius 18. He reaches 280 px/s in 0.08 s and stops as fast. Diagonals are normalised. His centre stays within x 140 to 1140 and y 90 to 640, clear of the cottages. There are no obstacles."
  - "Spark: starts 24 px from the lamplighter towards the pointer (the way he faces if the pointer is exactly on him), flies straight at 900 px/s, radius 14, and fizzles after 450 px or off screen. It deals 1 hit to the first moth, orb or Queen that it touches, and is spent. Sparks are unlimited, at most one per 0.25 s. A click during that wait is remembered and thrown when it ends."
  - "Dash: 900 px/s for 0.2 s (180 px) in the held direction, or towards the pointer if none is held. He cannot be stunned during it, and can still throw and collect oil. It does no damage. The 1.5 s cooldown starts at the press. It is ready when play starts."
  - "Stun: the lamplighter has no health. Touching a moth, an orb or the Queen stuns him for 0.6 s (no moving, throwing or dashing), then he blinks, safe, for 1.5 s. The orb is spent; a moth flies on unharmed. All of them pass through him while he dashes, is stunned or blinks."
  - "Drifter: 1 hit, radius 28, 70 px/s straight at the lantern, dims 8, 10 points."
  - "Zig-zagger: 1 hit, radius 26, advances at 150 px/s along the line to the lantern, dims 6, 20 points. Its sideways offset is a triangle wave of 45 px to each side with a period of 1 s, which shrinks to 0 between 160 and 70 px from the lantern."
  - "Armoured moth: exactly 3 hits, radius 36, 55 px/s straight at the lantern, dims 15, 40 points. It is drawn as `armoured`, after one hit as `armoured-cracked`, after two as `armoured-bare`, and stays the same object throughout."
  - "A moth reaches the lantern when it is within 50 px of (640, 380). It dims the lantern once and vanishes, with no points and no oil. Moths do not collide with each other."
  - "Moths enter at eight gates off screen: W (-40, 380), E (1320, 380), NW (120, -40), NE (1160, -40), SW (120, 760), SE (1160, 760), N (640, -40), S (640, 760). A pale ring pulses at the nearest point 30 px inside the screen for 0.6 s before each spawn. A wave's first moth spawns 1 s after its banner appears. Below, D is a drifter, Z a zig-zagger and A an armoured moth."
  - "Wave 1: 14 drifters, one every 1.5 s, from gates W, E, NW, SE, NE, SW, N, S, repeating. Banner 'Wave 1' with 'Throw sparks at the moths. Keep the lantern lit!'"
  - "Wave 2: 30 moths, one every 0.9 s: the run Z-E, D-NW, D-SW, Z-W, D-N, D-SE, Z-NE, D-S, Z-SW, D-E three times (18 drifters, 12 zig-zaggers). Banner 'Wave 2' with 'Zig-zaggers are fast. Let them come close!'"
  - "Wave 3: 40 moths, one every 0.75 s: the run A-W, D-NE, D-S, Z-E, Z-SE, A-NE, D-N, Z-SW, D-SE, Z-NW four times (16 drifters, 16 zig-zaggers, 8 armoured). Banner 'Wave 3' with 'Armoured moths take three hits!'"
  - "A wave is cleared when all its moths have spawned and none is left. That gives 100 points times the wave number, with the banner 'Wave cleared' and '+100', '+200' or '+300', and starts the break."
  - "Oil: moths number 6, 12, 18 and so on of each wave are carriers, with an amber glow of radius 44. A killed carrier drops one `oil` where it died, moved inside x 160 to 1120 and y 120 to 600. It lasts 8 s and blinks for the last 2. Within 100 px of the lamplighter it slides to him at 400 px/s, and within 40 px it is collected: 10 light at once and 25 points, even at full light."
  - "Queen: 100 health, 1 lost per spark, radius 85. Banner 'The Moth Queen' with 'Dodge her dust. Hit her to break her dive!' She flies from (1420, 380) to her right perch (1060, 380) in 2 s and cannot be hurt until she arrives; after that she always can. Her left perch is (220, 380). She always faces the lantern, except that she faces the lamplighter in Dust Fan."
  - "The Queen's cycle, repeated until she dies: rest 1.5 s, Dust Fan, rest 1.5 s, Lantern Dive, fly back to the same perch in 0.8 s, then cross to the other perch in 2 s on an arc through (640, 170). Crossing never dims the lantern."
  - "Dust Fan: she glows magenta for 0.8 s, then fires two fans 0.7 s apart. Each has 5 `dust` orbs at -40, -20, 0, 20 and 40 degrees from the line to the lamplighter at that moment. An orb has radius 14 and flies straight at 200 px/s until off screen. It stuns him, or takes 4 light and vanishes if it touches the lantern. A spark pops it for no points. Standing away from the lantern draws the dust off it."
  - "Lantern Dive: for 1.2 s a red lane 120 px wide joins her to the lantern, with 6 pips 130 px above her under the words 'Hit her!'. Then she flies down it at 200 px/s (about 1.5 s). Each hit from the start of the warning puts out a pip and also costs her health. The sixth breaks the dive: 100 points, no light lost, and she reels on the spot for 1 s. If she comes within 125 px of the lantern first, it loses 20 light, once. Either way she then flies back."
  - "At 50 health or less the Queen is enraged: rests last 0.8 s, Dust Fan has three fans, and she dives at 250 px/s. Warnings keep their length."
  - "While the Queen lives, from her arrival, one drifter spawns every 3 s from gates N, SW, NE, S, NW, SE, repeating. Every third is an oil carrier."
  - "Score: a moth's points are multiplied by 1 + floor(streak / 8), at most 4. The streak counts moth kills since the lantern last lost light, and a kill is scored before it is added to the streak. No other points are multiplied."
  - "Win: at 0 Queen health all moths, orbs and oil vanish, 1000 points plus 10 per light left are added, and Result opens 2 s later. Lose: at 0 light all actors stop and Result opens 1.5 s later. If both happen in one frame, it is a win. In an ending, the game's controls do nothing and light cannot change. The best score is recorded once per run, won or lost."
  - "Balance: the player throws 4 sparks a second, and the waves need 0.7, 1.1 and 1.9 hits a second. The quickest moth takes 4 s to reach the lantern. A dive leaves time for 9 or 10 sparks against the 6 needed. Doing nothing loses in about 28 s."
controls:
  - "WASD or arrow keys, or the touch stick at (150, 570): move"
  - "Mouse: aim"
  - "Left click or hold, or tap or hold the square: throw sparks towards that point. A press on the stick, the Dash button or the corner icons never aims or throws, and a second finger can throw while the first steers"
  - "Space, or the round touch button 'Dash' at (1170, 610): dash. On touch with no direction held, it goes the way he last moved"
  - "Escape, P or the pause icon: pause. M or the speaker icon: mute"
  - "Enter or the Play button on Title: start. Enter, R or the Retry button on Result: retry"
feel:
  - "Lantern: an additive amber glow of radius 110 + 2.7 x light (380 px when full) flickers by 4% and eases to each new size in 0.3 s. Embers rise from it. A navy vignette goes from alpha 0.3 at full light to 0.65 at none. Moths always stay easy to see."
  - "At 30 light or less: the light bar turns to danger and pulses, the flame gutters, and 'The lantern is fading! Find oil!' shows on the hint line for 3 s."
  - "Walking: the lamplighter bobs, over a soft shadow and a small warm glow. Actors are sorted by y, moths flap above their shadows and turn to their heading, and sparks and orbs are drawn on top."
  - "Throw: a flash at his hand, 3 px of visual recoil, a gold trail behind the spark, and `throw` plays."
  - "A hit that does not kill: the target flashes, 6 sparks fly and `hit` plays. An armoured moth also sheds steel chips. A popped orb puffs magenta, with `hit`."
  - "Kill: 18 gold sparks and a puff of wing dust in the moth's colour, its points float up, a 2 px shake, and `pop` plays. A rising multiplier makes its HUD text pop."
  - "Dash: 4 amber after-images fade in 0.25 s and `dash` plays. The dash bar is moonlight blue while it refills, then turns accent and pops."
  - "Lantern dimmed: it flashes and smokes, a red ring spreads, the loss (such as '-8') floats up in danger, a 7 px shake (12 px for a dive, 4 px for an orb), and `dim` plays."
  - "Oil: it bobs in an amber glow. When collected, a gold streak flies to the lantern, which flares with a warm ring, '+10 light' floats up, and `refill` plays."
  - "Stun: he flashes and wobbles in a puff of dust, a 4 px shake, and `stun` plays."
  - "Each wave's start and clearing: a banner at y 190, and `bell` plays. On each clearing two more `window-light` images fade in on the cottages and stay: (90, 170) and (1190, 170), then (330, 690) and (950, 690), then (90, 330) and (1190, 330)."
  - "Queen: `screech` and a 10 px shake as she arrives and as she is enraged, when she gains a red glow. `screech` also starts each dive warning. Each fan puffs magenta with `dash`. A broken dive gives a gold ring, 'Dive broken!', a 6 px shake and `pop`."
  - "Win: the Queen comes apart in five bursts of sparks over 1.2 s with a 14 px shake, the lantern's glow swells to fill the square, and `win` plays."
  - "Lose: the lantern becomes `lantern-out`, its glow and the windows die in 0.6 s, smoke rises, a 10 px shake, and `lose` plays."
  - "`music` loops from the first input, through all scenes."
scenes:
  - key: Title
    about: >
      `title-backdrop` fills the screen. `lantern` stands at (300, 420) at 2x size in a flickering amber glow of radius 260,
      with `lamplighter` at (150, 500) at 1.5x, three `drifter` moths circling it at radius 150, and gold motes drifting.
      "The Last Lantern" (96 px, accent) at (640, 120). At (640, 205), 24 px: "Keep the lantern lit through three waves, then defeat the Moth Queen."
      A 520 x 220 panel at (880, 375) has four centred 24 px lines at y 306, 352, 398 and 444: "WASD or arrows: move",
      "Mouse: aim. Click: throw a spark", "Space: dash. Esc or P: pause", "Collect oil to refill the lantern".
      On touch screens the first three read "Stick: move", "Tap or hold: throw sparks", "Dash button: dash".
      The button "Play" at (880, 550), or Enter, leads to Play. "Best: 0" (28 px, the saved best) at (880, 630).
  - key: Play
    about: >
      `village` fills the screen and the camera is fixed. `lantern` at (640, 380) in its pool of light; `lamplighter` starts at (640, 480);
      `reticle` follows the pointer. Moths enter from the edges, and later the Queen. Banners show at y 190. It can be paused.
      HUD, top left: `flame-icon` at (40, 36), the 240 x 24 light bar in accent at (190, 36), and "Light 100" (18 px) from x 72 at y 66.
      Top centre (640, 30), 28 px: "Wave 1 of 3", "Wave 2 of 3", "Wave 3 of 3" or "The Moth Queen". Under it at (640, 66):
      in a wave, "Moths left: 14" (18 px, counting those yet to spawn); in the Queen's fight, her 440 x 22 health bar in danger instead.
      Top right, right-aligned to x 1140: "Score 0" (28 px) at y 30, and "Streak x2" (18 px, accent, hidden at x1) at y 66.
      Bottom centre: `dash-icon` at (530, 690), the 180 x 18 dash cooldown bar at (650, 690), and from x 752 "Space" (18 px; "Dash" on touch).
      The hint line at (640, 640), 24 px, shows the newest hint only: for the first 6 s "WASD or arrows to move. Click to throw. Space to dash."
      (on touch "Stick to move. Tap to throw sparks."), and for 4 s at the first oil drop "Grab the oil to refill the lantern!".
      Touch screens add the stick at (150, 570) and the button "Dash" at (1170, 610). Winning or losing leads to Result.
  - key: Result
    about: >
      The win screen and the lose screen, with one layout. Won: `dawn-backdrop`, `lantern` at (300, 420) at 2x in a wide warm glow, gold confetti,
      the heading "The Village Is Saved" in accent, and the line "The Queen is gone, and the lantern burns till dawn."
      Lost: `title-backdrop` under navy at alpha 0.45, `lantern-out` at (300, 420) at 2x with rising smoke and three circling `drifter` moths,
      the heading "The Lantern Went Out" in danger, and the line "You held out until wave 2." (wave 1, 2 or 3) or "You held out until the Moth Queen."
      Both: `lamplighter` at (150, 500) at 1.5x, the heading (48 px) at (640, 120), the line (24 px) at (640, 190), and a 520 x 220 panel at (880, 365)
      with "Score 0" (48 px, the final score) at y 315, "Best: 0" (28 px) at y 378, and, only for a new record, a pulsing "New best!" (28 px, accent) at y 428.
      The button "Retry" at (880, 540), Enter or R starts Play afresh. The button "Title" (panel colour) at (880, 624) leads to Title.
goals:
  - { kind: win, text: "Survive three waves and defeat the Moth Queen with the lantern still lit." }
  - { kind: lose, text: "The lantern's light falls to 0." }
levels: []
style:
  art: >
    A storybook night in cut-paper shapes: warm light on deep blue. The square is seen from above, with cottages, the lantern and the
    lamplighter tilted to three-quarter view so that their fronts show. The lamplighter faces right and is flipped in code. All moths,
    the Queen and the spark are seen from straight above, centred, head to the right, wings spread up and down, and are rotated in code.
    Shapes are round and slightly hand-cut. Actors have a 3 px outline of #070b22 (4 px on the Queen), a flat base colour, one blue-violet
    shade and one pale highlight. Light comes from the lantern: a thin amber rim on each moth's head and leading wing edges, and on the
    sides of scenery that face the lantern. Only flames, sparks, oil and windows use soft gradients. Backdrops have no outlines and stay in
    dark, low-contrast blues, calm in the middle and rich at the edges; actors are far paler or warmer. Amber and gold mean friend,
    moths are cool and pale, and magenta belongs to the Queen's dust alone. No cast shadows in sprites, and no text.
  sound: >
    A hushed but urgent folk lullaby in D minor at 104 bpm: music-box melody, plucked strings, a soft low drone and a hand drum.
    Effects are warm crackles, papery wings and small bells, short and soft enough to be heard four times a second.
  fonts: { heading: young-serif, body: fredoka }
  finish: paper
  palette:
    background: "#0b1436"
    panel: "#1a2a5e"
    text: "#fff3d6"
    outline: "#070b22"
    accent: "#ffb840"
    danger: "#ff6355"
    cobble: "#16245a"
    roof: "#2b3c80"
    moonlight: "#8ea8e8"
    flame: "#ffe9a0"
    ember: "#e8762c"
    drifter: "#ddd8f0"
    zigzag: "#5fe6c8"
    steel: "#93a4bd"
    queen: "#9a78e0"
    dust: "#ff5fd2"
assets:
  - { key: title-backdrop, about: "1280 x 720. A deep blue village of crooked dark cottages and a bell tower under stars, a thin moon at the top left, far swarms of moths. A cobbled rise at the lower left, with ground at y 550, is left empty for the lantern at (300, 420). The sky is calm behind the title, and the right half is calm behind the panel." }
  - { key: dawn-backdrop, about: "1280 x 720. The same village and layout as title-backdrop just before dawn: deep blue above y 240, a peach and gold horizon, every window lit amber, no moths." }
  - { key: village, about: "1280 x 720. The square from above: calm deep blue cobbles in rings round a bare stone circle of radius 70 at (640, 380). Slate-roofed cottages, fences, barrels, dark trees and dead street lamps hug the edges, within 130 px of the sides and 70 px of the top and bottom. Dark 28 x 32 cottage windows at (90, 170), (90, 330), (1190, 170), (1190, 330), (330, 690) and (950, 690). No lantern or light pool is painted in." }
  - { key: lamplighter, about: "The player, 80 px. A small round figure in an ember-orange coat, cream scarf and tall brimmed cap, with a short brass pole tipped by a flame. Faces right. Idles, walks and throws." }
  - { key: lantern, about: "96 x 130 px. A big ornate brass lantern on a low stone plinth, its amber panes full of a white-gold flame at the picture's centre. The flame flickers." }
  - { key: lantern-out, about: "96 x 130 px. The same lantern, dead: cold blue panes, a black wick and one tiny ember." }
  - { key: drifter, about: "Moth, 60 px. Fluffy and pale lilac-white, with broad round wings, eye spots and feathery feelers. Flaps slowly." }
  - { key: zigzagger, about: "Moth, 56 px. Slim and bright teal, with sharp swept-back wings and a lightning stripe. Flaps fast." }
  - { key: armoured, about: "Moth, 80 px. Bulky, with riveted steel-grey plates over its body and squarish wings, and a horned helmet. Flaps heavily." }
  - { key: armoured-cracked, about: "80 px. The armoured moth after one hit: wide glowing cracks and one wing plate gone. Flaps heavily." }
  - { key: armoured-bare, about: "80 px. The armoured moth after two hits: only a dented helmet is left, over a soft, singed, pale grey body and wings. Flaps heavily." }
  - { key: queen, about: "The Moth Queen, 220 px. Four vast violet wings with silver crescent eye spots and trailing tails, a white fur ruff, a spiked silver crown and plumed feelers. Flaps slowly, and spreads her wings to attack." }
  - { key: spark, about: "The player's shot, 40 x 28 px. A white-gold star with a short orange tail, flying right." }
  - { key: dust, about: "The Queen's shot, 32 px. A swirling magenta orb with a pale core and dark outline." }
  - { key: oil, about: "Pickup, 44 px. A plump corked glass flask of glowing amber oil with a white glint." }
  - { key: reticle, about: "The aim marker, 40 px. A thin cream ring with four amber ticks and an open centre." }
  - { key: window-light, about: "28 x 32 px. A lit four-paned cottage window in glowing amber, laid over the village's dark ones." }
  - { key: flame-icon, about: "HUD icon, 40 px. A teardrop flame of amber and gold." }
  - { key: dash-icon, about: "HUD icon, 36 px. A cream boot with three amber speed lines." }
  - { key: throw, about: "Sound. A quiet match-strike fizz, 0.12 s." }
  - { key: hit, about: "Sound. A short, dry metallic tink." }
  - { key: pop, about: "Sound. A papery pop with a crackle of embers." }
  - { key: dash, about: "Sound. A quick airy whoosh, 0.2 s." }
  - { key: dim, about: "Sound. A low thud on glass and a guttering hiss." }
  - { key: refill, about: "Sound. A glug and a warm rising chime." }
  - { key: stun, about: "Sound. A muffled bump with a dizzy wobble." }
  - { key: bell, about: "Sound. One toll of a village bell." }
  - { key: screech, about: "Sound. An eerie falling trill over heavy wingbeats, 0.8 s." }
  - { key: win, about: "Sound. A rising peal of bells in D major, 2 s." }
  - { key: lose, about: "Sound. A snuffed flame and three falling music-box notes." }
  - { key: music, about: "Music loop. The D minor lullaby at 104 bpm, 16 bars: music box, plucked strings, drone and hand drum." }
