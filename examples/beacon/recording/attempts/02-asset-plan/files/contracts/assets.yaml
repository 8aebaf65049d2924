batches:
  - key: moths
    images:
      - key: drifter
        kind: sprite
        scene: Title
        size: [60, 60]
        body: [56, 56]
        about: >-
          Fluffy pale lilac-white moth (#ddd8f0) with broad round wings, eye spots and feathery feelers.
          Like every moth it is seen from straight above, centred, head to the right, wings spread up and down,
          with a thin amber rim on the head and leading wing edges and no shadow, and is rotated in code.
          Frames 0-3 are one slow flap: wide open, half folded, folded, half open. An oil carrier's glow is added in code.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 7 }
      - key: zigzagger
        kind: sprite
        scene: Play
        size: [56, 56]
        body: [52, 52]
        about: >-
          Slim bright teal moth (#5fe6c8) with sharp swept-back wings and a lightning stripe, told from the drifter by outline alone.
          From straight above, centred, head to the right, wings up and down; rotated in code.
          Frames 0-3 are one fast flap: wide open, half folded, folded, half open.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 16 }
      - key: armoured
        kind: sprite
        scene: Play
        size: [80, 80]
        body: [72, 72]
        about: >-
          Bulky unhurt moth with riveted steel-grey plates (#93a4bd) over its body and squarish wings, and a horned helmet.
          From straight above, centred, head to the right, wings up and down; rotated in code.
          Frames 0-3 are one heavy flap: wide open, half folded, folded, half open.
          It is swapped in place for armoured-cracked, then armoured-bare, so all three share one position and pose in each frame.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 6 }
      - key: armoured-cracked
        kind: sprite
        scene: Play
        size: [80, 80]
        body: [72, 72]
        about: >-
          The armoured moth after one hit: wide glowing cracks across the plates and one wing plate gone, showing pale grey wing.
          The damage reads at a glance in every frame. From straight above, centred, head to the right.
          Frames 0-3 are the same heavy flap as armoured, pose for pose.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 6 }
      - key: armoured-bare
        kind: sprite
        scene: Play
        size: [80, 80]
        body: [72, 72]
        about: >-
          The armoured moth after two hits: only a dented horned helmet is left, over a soft, singed, pale grey body and wings.
          The wings stay squarish, so it is not taken for a drifter. From straight above, centred, head to the right.
          Frames 0-3 are the same heavy flap as armoured, pose for pose.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 6 }
      - key: queen
        kind: sprite
        scene: Play
        size: [220, 220]
        body: [170, 170]
        about: >-
          The Moth Queen: four vast violet wings (#9a78e0) with silver crescent eye spots and trailing tails, a white fur ruff,
          a spiked silver crown and plumed feelers, with a 4 px outline. From straight above, centred, head to the right,
          wings up and down; rotated in code. Frames 0-5 are one slow flap, open to folded and back.
          Frames 6-9 hold all four wings at their widest, quivering, feelers flared, and loop through the warning and attack of
          Dust Fan and Lantern Dive. Paint no magenta or red: her warning and rage glows are added in code.
        animations:
          - { name: fly, frames: [0, 1, 2, 3, 4, 5], fps: 7 }
          - { name: attack, frames: [6, 7, 8, 9], fps: 12 }

  - key: lamplighter-and-items
    images:
      - key: lamplighter
        kind: sprite
        scene: Title
        size: [80, 80]
        body: [36, 36]
        about: >-
          The player: a small round figure in an ember-orange coat (#e8762c), cream scarf and tall brimmed cap, holding a short brass
          pole tipped by a flame. Three-quarter view, facing right, flipped in code, so his torso is centred on (40, 40). No shadow.
          Play is top-down and nothing rests on a floor: the body is his hit circle on the torso, and his feet are below it at y 74,
          which meets the ground at y 550 when he is shown at (150, 500) at 1.5x on Title and Result.
          Frames 0-3 breathe, with the scarf stirring and the flame flickering. Frames 4-9 are a walk cycle of two steps.
          Frames 10-13 throw: a flick of the pole forward at once, full reach with his hand at about (64, 40), follow-through, recover.
          The thrown spark, dash after-images and stun wobble are added in code.
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 5 }
          - { name: walk, frames: [4, 5, 6, 7, 8, 9], fps: 12 }
          - { name: throw, frames: [10, 11, 12, 13], fps: 18, loop: false }
      - key: lantern
        kind: sprite
        scene: Title
        size: [96, 130]
        body: [88, 88]
        about: >-
          A big ornate brass lantern on a low stone plinth, in three-quarter view from the front, its amber panes full of a white-gold
          flame centred on (48, 65). The body is the hit circle round the flame; the plinth's foot is below it at y 128,
          which meets the ground at y 550 when shown at (300, 420) at 2x on Title and Result. In Play it is at (640, 380).
          Frames 0-5: the full flame flickers. Frames 6-9: a small, leaning flame gutters behind dimmer panes, for 30 light or less.
          The brass and plinth never move. No halo or shadow: the pool of light is added in code.
        animations:
          - { name: burn, frames: [0, 1, 2, 3, 4, 5], fps: 9 }
          - { name: gutter, frames: [6, 7, 8, 9], fps: 12 }
      - key: lantern-out
        kind: sprite
        scene: Play
        size: [96, 130]
        about: >-
          The same lantern, dead, with exactly the outline and position of lantern (foot at y 128), which it replaces in place:
          cold blue panes, a black wick and one tiny ember near (48, 65). Pale enough to read on dark blue.
          One frame, also shown at 2x on the lose screen. Smoke is added in code.
      - key: spark
        kind: sprite
        scene: Play
        size: [40, 28]
        body: [28, 28]
        about: >-
          The player's shot, flying right and rotated in code: a white-gold star near the centre with a short orange tail to the left.
          Frames 0-3: the star twinkles and the tail flickers. The long gold trail is added in code.
        animations:
          - { name: fly, frames: [0, 1, 2, 3], fps: 16 }
      - key: dust
        kind: sprite
        scene: Play
        size: [32, 32]
        body: [28, 28]
        about: >-
          The Queen's shot: a centred, swirling magenta orb (#ff5fd2) with a pale core and dark outline, with no facing.
          Frames 0-3 turn the swirl in a seamless loop.
        animations:
          - { name: swirl, frames: [0, 1, 2, 3], fps: 10 }
      - key: oil
        kind: sprite
        scene: Play
        size: [44, 44]
        body: [44, 44]
        about: >-
          Pickup: a plump, upright, corked glass flask of glowing amber oil with a white glint, centred.
          Frames 0-3: the oil sloshes and the glint twinkles while the flask stays still. Its bob, halo and blink are added in code.
          It is collected by distance, within 40 px of the lamplighter's centre.
        animations:
          - { name: glint, frames: [0, 1, 2, 3], fps: 6 }
      - key: reticle
        kind: ui
        scene: Play
        size: [40, 40]
        about: >-
          The aim marker: a thin cream ring with four amber ticks and a clear open centre at exactly (20, 20).
          A fine dark edge keeps it readable over both the night and the lantern's glow. One frame.
      - key: flame-icon
        kind: ui
        scene: Play
        size: [40, 40]
        about: HUD icon at (40, 36), beside the light bar. An upright teardrop flame of amber and gold. One frame.
      - key: dash-icon
        kind: ui
        scene: Play
        size: [36, 36]
        about: HUD icon at (530, 690), beside the dash bar. A cream boot, toe to the right, with three amber speed lines behind it. One frame.

  - key: scenery
    images:
      - key: title-backdrop
        kind: background
        scene: Title
        size: [1280, 720]
        about: >-
          A deep blue cut-paper village of crooked dark cottages and a bell tower under stars, with far swarms of moths and a thin moon
          at (110, 90), radius 36. Rooftops peak at about (70, 350), (500, 310) and (1220, 290). A cobbled rise at the lower left has
          its ground at y 550 from x 90 to 420, left empty for the lantern (x 204-396, y 290-550) and the lamplighter (x 90-210, y 440-560).
          Keep the sky calm and dark behind the title and its line (x 200-1080, y 65-225), and the right half calm behind the panel
          and buttons (x 620-1140, y 255-660). Low contrast, no outlines, text, lantern or glow. Also used, darkened in code,
          for the lose screen. Does not scroll or repeat.
      - key: dawn-backdrop
        kind: background
        scene: Result
        size: [1280, 720]
        about: >-
          The win screen: the very same village and layout as title-backdrop, just before dawn. Deep blue and calm above y 240, behind
          the heading at (640, 120) and the line at (640, 190); a peach and gold horizon from y 240 down to the roofs; every window lit
          amber; no moths. The rise, with ground at y 550 from x 90 to 420, is empty for the lantern (x 204-396, y 290-550) and the
          lamplighter (x 90-210, y 440-560). Calm behind the panel and buttons (x 620-1140, y 255-660).
          No outlines, text or lantern. Does not scroll or repeat.
      - key: village
        kind: background
        scene: Play
        size: [1280, 720]
        about: >-
          The square from above: calm deep blue cobbles (#16245a) in rings round a bare stone circle of radius 70 at (640, 380).
          Slate-roofed cottages (#2b3c80) in three-quarter view, fences, barrels, dark trees and dead street lamps hug the edges, within
          130 px of the sides and 70 px of the top and bottom, with a thin amber rim on the sides that face the centre.
          Nothing that looks like an obstacle lies in x 140-1140, y 90-640. Six cottages: at x 0-130 and at x 1150-1280, each at
          y 110-220 and y 260-360; and at x 250-410 and x 870-1030, at y 655-720. Their dark, upright 28 x 32 windows are centred
          exactly on (90, 170), (90, 330), (1190, 170), (1190, 330), (330, 690) and (950, 690), where window-light is laid over them.
          Keep it dark and calm behind the HUD (x 20-310, x 420-860 and x 960-1280, at y 10-80), the hint line (x 280-1000, y 625-655)
          and the dash bar (x 505-820, y 670-710). Low contrast, with no outlines, text, lantern or pool of light. Does not scroll or repeat.
      - key: window-light
        kind: sprite
        scene: Play
        size: [28, 32]
        about: >-
          A lit four-paned cottage window in glowing amber, upright and seen from the front. It has the same shape as the six dark windows
          of village and fills the picture, so that it covers one exactly. One frame, faded in and out in code.

  - key: sound
    sounds:
      - { key: throw, scene: Play, about: "A quiet match-strike fizz, 0.12 s. Soft enough to hear four times a second." }
      - { key: hit, scene: Play, about: "A short, dry metallic tink, about 0.1 s, for a hit that does not kill or a popped orb. Heard up to four times a second." }
      - { key: pop, scene: Play, about: "A papery pop with a crackle of embers, about 0.2 s, for a kill or a broken dive." }
      - { key: dash, scene: Play, about: "A quick airy whoosh, 0.2 s, for a dash and for each of the Queen's fans." }
      - { key: dim, scene: Play, about: "A low thud on glass and a guttering hiss, about 0.4 s, when the lantern loses light. Stands out from the throws and kills." }
      - { key: refill, scene: Play, about: "A glug and a warm rising chime, about 0.5 s, when oil is collected." }
      - { key: stun, scene: Play, about: "A muffled bump with a dizzy wobble, about 0.5 s, when the lamplighter is stunned." }
      - { key: bell, scene: Play, about: "One toll of a village bell on D, dying away in about 1.5 s, at each wave's start and clearing." }
      - { key: screech, scene: Play, about: "An eerie falling trill over heavy wingbeats, 0.8 s, for the Queen's arrival, her rage and each dive warning." }
      - { key: win, scene: Play, about: "A rising peal of bells in D major, 2 s, as the Queen dies." }
      - { key: lose, scene: Play, about: "A snuffed flame and three falling music-box notes in D minor, about 1.5 s, as the lantern goes out." }
      - { key: music, kind: music, scene: Title, about: "A hushed but urgent folk lullaby in D minor at 104 bpm, 16 bars: music-box melody, plucked strings, a soft low drone and a hand drum. Loops without a seam through all scenes, under the effects." }
by_code: []
