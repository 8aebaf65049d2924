batches:
  - key: actors
    images:
      - key: mouse
        kind: sprite
        scene: Title
        size: [80, 64]
        body: [40, 44]
        body_offset: [0, 10]
        about: >-
          The player, seen from the side, facing right (code flips it). A teardrop tin toy of pale polished brass, the
          palest, brightest thing on screen, with big copper ears, a bright black eye, wire whiskers, a coiled tail, two
          little wheels and a butterfly winder on its back. The wheels touch the bottom edge, y 64, which is the bottom of
          the body (x 20-60, y 20-64); ears, winder, nose and tail may reach outside the body. Frames 0-3 idle: the ears
          twitch, while wheels and winder stay still. 4-9 run: wheels and winder turn. 10-13 jump: the nose lifts, and 13
          is held. 14-17 fall: ears up and fluttering. 18-22 topple: it tips over, and 22 is held, on its back at y 64 with
          its eyes shut. Code does the squash, stretch, red flash and blinking. Also shown at twice its size on Title and
          1.5 times on Result.
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 5 }
          - { name: run, frames: [4, 5, 6, 7, 8, 9], fps: 16 }
          - { name: jump, frames: [10, 11, 12, 13], fps: 16, loop: false }
          - { name: fall, frames: [14, 15, 16, 17], fps: 12 }
          - { name: topple, frames: [18, 19, 20, 21, 22], fps: 14, loop: false }
      - key: beetle
        kind: sprite
        scene: Play
        size: [72, 56]
        body: [48, 32]
        body_offset: [0, 12]
        about: >-
          The enemy, seen from the side, facing right (code flips it). A clockwork beetle with a smooth red enamel dome, a
          brass seam, steel pincers, a scowling ivory eye and six legs. Its feet are on the bottom edge, y 56, which is the
          bottom of the body (x 12-60, y 24-56). Frames 0-5 walk: the legs step and the pincers nip. Frame 6 is stomped
          flat on y 56, legs splayed; code fades it.
        animations:
          - { name: walk, frames: [0, 1, 2, 3, 4, 5], fps: 12 }
          - { name: flat, frames: [6], fps: 1, loop: false }
      - key: life
        kind: ui
        scene: Play
        size: [40, 40]
        about: >-
          HUD icon of one life. The head of `mouse` from the front, pale brass with round copper ears, centred, and clear on
          a near-black strip. Code dims a lost one to 25%.

  - key: scenery
    images:
      - key: title-backdrop
        kind: background
        scene: Title
        size: [1280, 720]
        about: >-
          Opaque. Inside the tower's top: a great ivory clock face in a brass rim, 380 px wide, centred at (1060, 270), lit
          from behind, with plain bars for numerals, among brass wheels, chains and walnut beams. A walnut floor runs right
          across from y 640 down, with a brass edge at y 640-650. The left 850 px above the floor stay dark and calm, for
          the title, text, button and panel (x 40-840, y 80-590). Keep x 850-1160, y 470-640 dark too: code stands the mouse
          at (930, 640) and a key at (1110, 640), so draw neither. LevelSelect and Result show it under a 65% veil.
      - key: tower-wall
        kind: background
        scene: Play
        size: [1280, 720]
        about: >-
          The far layer, opaque, repeating without a seam both sideways and up and down; it scrolls at 0.2 of the camera.
          Dark walnut panelling with upright beams, and two small arched windows casting faint amber shafts. No outlines,
          low contrast, only background, darkWalnut, panel and dim darkBrass, and no level edge that could pass for a ledge.
          Any part can scroll behind the HUD or the hint line, so all of it stays calm. Code tints it for each level.
      - key: clockwork
        kind: background
        scene: Play
        size: [1280, 720]
        about: >-
          The middle layer, over `tower-wall` and behind the tiles, repeating without a seam both sideways and up and down;
          it scrolls at 0.5 of the camera. Mostly transparent: clear wherever the far wall shows. Huge dim darkBrass wheels
          (about 340 px or more across), hanging chains, clock weights and a pendulum, all far bigger and duller than the 56
          px collectable gear. No outlines, low contrast, and no level edge that could pass for a ledge. Code tints it for
          each level.

  - key: items
    images:
      - key: block
        kind: tile
        scene: Play
        size: [48, 48]
        about: >-
          Solid tile, filling its cell and joining without a seam on all sides, so with no outline. Walnut with quiet grain,
          clearly lighter than the backdrops.
      - key: block-top
        kind: tile
        scene: Play
        size: [48, 48]
        about: >-
          Solid surface tile, for a block with none above it. The wood of `block` under a riveted bright brass strip at y
          0-10. Feet stand at y 0. It fills its cell, and joins itself sideways and `block` below without a seam.
      - key: false-panel
        kind: tile
        scene: Play
        size: [48, 48]
        about: >-
          Secret tile, not solid. Fully opaque, to hide a gear, and joining itself and `block` on all sides. The wood of
          `block`, a shade darker, with a hairline crack and one loose brass screw. Code fades it.
      - key: shelf
        kind: tile
        scene: Play
        size: [48, 48]
        body: [48, 16]
        body_offset: [0, -16]
        about: >-
          One-way tile, joining sideways without a seam. A lightWalnut plank at y 0-16 with a brass top edge, and a small
          bracket under it. The rest is clear. Feet stand at y 0, the top of the tile.
      - key: spikes
        kind: tile
        scene: Play
        size: [48, 48]
        body: [32, 16]
        body_offset: [0, 16]
        about: >-
          Hazard tile, joining sideways. Three sharp steel clock hands with red tips, pointing up, 32 px tall (tips at y 16),
          on a thin brass base along the bottom edge, y 48. The rest is clear. The harmful body is x 8-40, y 32-48. For a
          ceiling, code flips the picture upside down and must itself move the body to y 0-16.
      - key: platform
        kind: sprite
        scene: Play
        size: [144, 24]
        body: [144, 24]
        about: >-
          Moving platform, one-way, seen from the side. A flat-topped riveted brass bar across the full width, with a toothed
          underside and a verdigris hub at each end. Feet stand on its top edge, y 0. Code moves it and draws its track.
      - key: key
        kind: sprite
        scene: Title
        size: [64, 96]
        about: >-
          The checkpoint. A tall upright brass winding key, its shaft at x 32, with a two-lobed butterfly bow and a verdigris
          jewel, in a small walnut socket that stands on the bottom edge, y 96. Frame 0 stands still, bow face on. Frames 1-6
          are one whole turn about the shaft, ending face on, with the socket unmoved: 0.25 s, which code plays twice for a
          rewind. Code adds the checkpoint's glow. Its trigger is not this picture's body: code makes a zone 96 wide and 240
          tall, centred on the shaft and rising from the floor. Also shown at 1.5 times on Title.
        animations:
          - { name: still, frames: [0], fps: 1 }
          - { name: spin, frames: [1, 2, 3, 4, 5, 6], fps: 24, loop: false }
      - key: gear
        kind: sprite
        scene: LevelSelect
        size: [56, 56]
        body: [56, 56]
        about: >-
          The collectable, face on. A gleaming eight-toothed paleBrass gear with four cut-outs and an ivory centre, centred
          exactly on (28, 28), so that code can turn and bob it. Also fills the slots of the menus at 56 px and of the HUD at
          40 px.
      - key: gear-slot
        kind: ui
        scene: LevelSelect
        size: [56, 56]
        about: >-
          A gear not found. The shape and position of `gear`, as a dark hollow with a darkBrass rim, clear against a walnut
          panel and, at 40 px, against the HUD's near-black strip.
      - key: bell
        kind: sprite
        scene: Play
        size: [144, 144]
        about: >-
          The goal, seen from the side. A shining engraved brass bell with a pull cord, hung at x 72 in a walnut arch that
          stands on the bottom edge, y 144. Frame 0 hangs still. Frames 1-6 are one swing: the bell and its cord rock 12
          degrees each way about the hanger while the arch stays put, so code need not turn the picture. Code adds the rings
          and sparks. Its trigger is not this picture's body: code makes a zone 96 wide and 240 tall, centred on the bell
          and rising from the floor.
        animations:
          - { name: still, frames: [0], fps: 1 }
          - { name: ring, frames: [1, 2, 3, 4, 5, 6], fps: 10 }
      - key: spring-icon
        kind: ui
        scene: Play
        size: [44, 44]
        about: HUD icon, left of the spring bar. A bright brass spiral mainspring, centred, and clear on a near-black strip.
      - key: padlock
        kind: ui
        scene: LevelSelect
        size: [56, 64]
        about: >-
          Marks a locked level. A stout, shut brass padlock with a dark keyhole, from the front, still clear on a walnut
          panel when dimmed to 60%.

  - key: sound
    sounds:
      - { key: jump, scene: Play, about: "A light rising spring twang, 0.15 s. Heard at every jump." }
      - { key: land, scene: LevelSelect, about: "A soft, quiet tap of tin on wood, 0.08 s. For each landing, and for a tap on a locked card." }
      - { key: tick, scene: Play, about: "One sharp, anxious clock tick, 0.05 s, distinct from the music's tick-tock. Repeats up to four times a second while the spring is low." }
      - { key: rewind, scene: Play, about: "A quickening ratchet that ends on a bright ping, 0.5 s. For touching a key." }
      - { key: chime, scene: Play, about: "Three rising music-box notes, 0.5 s. For collecting a gear, and for gears that pop in 0.2 s apart on Result." }
      - { key: stomp, scene: Play, about: "A tinny crunch and a boing, 0.25 s. For stomping a beetle." }
      - { key: hurt, scene: Play, about: "A snapped spring and a clatter of small parts, 0.5 s. For a life lost to spikes, a beetle or a gap." }
      - { key: wind-down, scene: Play, about: "Clicks that slow down and sink in pitch, 0.7 s. For an empty spring." }
      - { key: bong, scene: Play, about: "One deep, warm tower bell, 1.8 s. For touching the bell." }
      - { key: fanfare, scene: Result, about: "The Westminster quarters on bright bells in D major, 3 s. For winning level 3." }
      - { key: click, scene: Title, about: "A small brass latch, 0.06 s. For buttons." }
      - key: music
        kind: music
        scene: Title
        about: >-
          A seamless loop for the whole game. 16 bars of curious, busy, climbing music-box melody on celesta, in D minor at
          120 beats a minute, over plucked bass and a soft woodblock tick-tock.
by_code: []
