# Bodies are the diameters of the design's hit circles, centred on the picture.
# Glows, the veil, shadows, particles, pips, bars and the dive lane are drawn by the scenes.
batches:
  - key: moths
    images:
      - key: drifter
        kind: sprite
        scene: Title
        size: [64, 64]
        body: [56, 56]
        about: >-
          Fluffy pale lilac moth (drifter colour) with round wings and feathery antennae. Seen from straight
          above, head pointing right, wings spread up and down, symmetrical; the game rotates it about its centre.
          Frames 0-5 are one slow flap: 0 fully spread, 3 narrowest (about 60 percent), 4-5 opening. The body stays still.
        animations:
          - { name: fly, frames: [0, 1, 2, 3, 4, 5], fps: 9 }
      - key: zigzagger
        kind: sprite
        scene: Play
        size: [60, 60]
        body: [52, 52]
        about: >-
          Slim mint-green moth (zigzag colour) with swept-back, pointed wings and lightning stripes: a dart-like
          silhouette. From straight above, head pointing right, symmetrical; the game rotates it about its centre.
          Frames 0-3 are one fast flap: spread, half, narrowest (about 60 percent), opening. The body stays still.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 18 }
      - key: armoured
        kind: sprite
        scene: Play
        size: [88, 88]
        body: [76, 76]
        about: >-
          Bulky moth with steel plates (armour colour) on its back and wings, a horned helm and red eyes: a broad,
          blocky silhouette. From straight above, head pointing right, symmetrical; the game rotates it about its centre.
          Frames 0-3 are one heavy flap: spread, half, narrowest (about 70 percent), opening. The scene draws its three pips.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 7 }
      - key: armoured-cracked
        kind: sprite
        scene: Play
        size: [88, 88]
        body: [76, 76]
        about: >-
          The armoured moth with broken plates and bold, glowing orange cracks (ember colour), plainly damaged at a
          glance. From above, head pointing right. Frames 0-3 match the poses and position of armoured exactly,
          since the scene swaps to this picture in mid-flight after the first hit.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 7 }
      - key: queen
        kind: sprite
        scene: Play
        size: [220, 220]
        body: [160, 160]
        about: >-
          The Moth Queen, the boss: four grand violet wings (queen colour) with magenta eye-spots, a white fur ruff and
          silver crown-like antennae. From straight above, head pointing right, wings spread up and down, symmetrical;
          the game rotates her about her centre to face the lantern. Frames 0-5 are one stately flap: 0 fully spread,
          3 narrowest (still covering her 160 px hit circle's height), 4-5 opening. The scene adds her warning glow,
          shiver, hit flash and dazed wobble.
        animations:
          - { name: fly, frames: [0, 1, 2, 3, 4, 5], fps: 9 }
      - key: dust
        kind: sprite
        scene: Play
        size: [32, 32]
        body: [28, 28]
        about: >-
          The Queen's shot: a round, centred magenta orb (dust colour, as her eye-spots) with a pale core and a dark
          outline, clear on both blue ground and amber glow. No facing. Frames 0-3 pulse the core; the outline stays put.
        animations:
          - { name: pulse, frames: [0, 1, 2, 3], fps: 10 }

  - key: lamplighter-and-light
    images:
      - key: lamplighter
        kind: sprite
        scene: Title
        size: [80, 80]
        body: [40, 40]
        about: >-
          The player: ember-orange coat, cream scarf, tall brass-banded hat, and a short pole with a glowing wick held
          out in front, the wick near (64, 38). High three-quarter view, upright, facing right, feet at y 77, his body
          centred on x 40 so that he flips in place. Frames 0-3 idle: he breathes, scarf and wick flutter. Frames 4-9
          are a full walk cycle with a bob. Also shown 1.5 times this size on Title. The scene adds his glow, recoil,
          dash after-images and stun motes.
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 5 }
          - { name: walk, frames: [4, 5, 6, 7, 8, 9], fps: 12 }
      - key: lantern
        kind: sprite
        scene: Title
        size: [96, 136]
        body: [88, 88]
        about: >-
          A great ornate brass lantern on a short foot, 90 wide and 130 tall, upright in high three-quarter view. A bright
          flame burns behind amber glass at the picture's centre (48, 68); the foot's base is at y 133. Frames 0-5 flicker
          the flame and the light on the glass; the brass stays still. No halo: the scene draws the pool of light and embers.
          Centred on (640, 370) in Play, and shown twice this size at (960, 370) on Title, so keep its shapes clean and bold.
        animations:
          - { name: flicker, frames: [0, 1, 2, 3, 4, 5], fps: 9 }
      - key: lantern-out
        kind: sprite
        scene: Play
        size: [96, 136]
        about: >-
          The same lantern, with exactly the same outline and position, gone out: cold blue glass, a black wick and moonlit
          brass that still reads on dark navy. One still frame. It replaces lantern on a loss, in Play and at (640, 130)
          on Result. The scene draws the smoke.
      - key: spark
        kind: sprite
        scene: Play
        size: [36, 24]
        body: [24, 24]
        about: >-
          The player's shot: a white-gold star with an orange tail, pointing right. The star is centred near (22, 12) and
          the tail trails left; the game rotates it to its heading. Frames 0-3 twinkle the star and flick the tail.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 16 }
      - key: oil
        kind: sprite
        scene: Play
        size: [44, 44]
        body: [44, 44]
        about: >-
          The pickup: a round corked flask of shining golden oil, upright in high three-quarter view, clear on both blue
          ground and amber glow. Frames 0-3 slosh the oil and pass a glint over the glass; the flask stays still.
          The scene adds its bob, gold glow and blinking, and collects it by the design's 36 px distance.
        animations:
          - { name: shine, frames: [0, 1, 2, 3], fps: 6 }
      - key: reticle
        kind: ui
        scene: Play
        size: [40, 40]
        about: >-
          The aim pointer: a thin cream ring with four amber ticks and a dot at the exact centre, transparent inside,
          with a fine dark edge so that it reads over the glow and pale moths. One frame.
      - key: icon-flame
        kind: ui
        scene: Play
        size: [40, 40]
        about: HUD icon at (42, 42), left of the LANTERN bar. A bold upright amber flame with a pale core and dark outline. One frame.
      - key: icon-dash
        kind: ui
        scene: Play
        size: [40, 40]
        about: HUD icon at (510, 684), left of the DASH bar. An amber boot, toe to the right, with speed lines behind it, matching icon-flame. One frame.

  - key: scenery
    images:
      - key: title-backdrop
        kind: background
        scene: Title
        size: [1280, 720]
        about: >-
          A sleeping village of crooked roofs and dead street lamps under stars, with far swirls of moths and a crescent
          moon of radius 36 at (1080, 120). The skyline lies low, at about y 550-620 on the left, rising to about y 450
          at the far right. A cobbled rise at the right, lit amber from (960, 370), has an empty stone plinth at x 880-1040,
          y 500-560, with its top centred on (960, 500). The lantern sprite stands on it, covering x 870-1050, y 240-500.
          The lamplighter sprite is centred on (820, 510) and needs ground under his feet at (820, 568). The left 700 px
          are calm and dark for text (y 100-655). Result reuses it under a veil, with a lantern at (640, 130), a panel over
          x 300-980, y 240-530 and buttons over x 380-900, y 565-635: keep the sky round (640, 130) plain. Dark, low in
          contrast, no outlines. No lantern, lamplighter, lit windows or text.
      - key: play-backdrop
        kind: background
        scene: Play
        size: [1280, 720]
        about: >-
          A village square at night from above. Calm blue cobbles in rings round an empty, round, faintly warm stone dais
          of radius 80 centred on (640, 370). Slate roofs, trees, fences, barrels and dead lamps, in high three-quarter view,
          only in the outer 70 px and the corners; edges facing the dais are amber, the rest moonlit blue. The player walks
          x 50-1230, y 100-650, which must read as open ground. Keep it dark and calm behind the HUD: x 20-385, y 10-65;
          x 420-860, y 18-85; x 960-1145, y 18-90; x 488-745, y 655-706; and behind banners at x 400-880, y 140-235.
          Dark, low in contrast, no outlines. No lantern, obstacles, text or painted pool of light: the scene draws a
          glow that shrinks.

  - key: sound
    sounds:
      - { key: throw, scene: Play, about: "Each spark thrown. A short, quiet, warm match-strike fizz, 0.12 s, pleasant at 4 a second." }
      - { key: pop, scene: Play, about: "A moth killed; played quieter for a popped orb. A papery pop with a bright crackle, 0.18 s." }
      - { key: clank, scene: Play, about: "A hit on armour or the Queen that does not kill, and a broken dive. A short, soft metal tink, 0.12 s, pleasant at 4 a second." }
      - { key: dash, scene: Play, about: "The dash. A quick fiery whoosh, 0.25 s." }
      - { key: dim, scene: Play, about: "The lantern is dimmed. A low glassy thud and a guttering hiss, 0.45 s, clear over throws and pops." }
      - { key: refill, scene: Play, about: "Oil collected. A glug and a rising, warm, bell-like chime that fits D minor, 0.5 s." }
      - { key: bell, scene: Play, about: "A wave starts. One toll of the village bell on D, dying away over 1.8 s." }
      - { key: screech, scene: Play, about: "The Queen arrives, is enraged or warns of a dive. Her eerie, papery, fluttering cry, 0.8 s, not piercing." }
      - { key: puff, scene: Play, about: "Each Dust Fan volley, and a stun. A heavy wingbeat with a dusty shimmer, 0.35 s." }
      - { key: win, scene: Play, about: "The Queen is killed. A rising peal of bells in D major, 2 s." }
      - { key: lose, scene: Play, about: "The lantern goes out. A snuffed flame and three falling music-box notes in D minor, 2 s." }
      - key: music
        kind: music
        scene: Title
        about: >-
          Loops without a seam in all scenes. 16 bars of a hushed but urgent folk lullaby in D minor at 108 bpm:
          a music-box melody over plucked strings, soft plucked bass and a hand drum. It sits under the effects.
by_code: []
