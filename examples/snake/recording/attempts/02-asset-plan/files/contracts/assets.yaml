batches:
  - key: actors
    images:
      - key: snake-head
        kind: sprite
        scene: Title
        size: [64, 64]
        about: >-
          The player, seen from above, facing right, centred and symmetric about its horizontal axis (rotated by code).
          A round lime head, a little wider than a body bead, with two big white eyes, dark pupils, nostrils, a central
          highlight and a small red forked tongue that stays inside the image. Frames 0-1 rest with eyes open, 2-3 flick
          the tongue out and in, 4 rests, 5 blinks. Shown at 1.5 times on Title and Result.
        animations:
          - { name: idle, frames: [0, 1, 2, 3, 4, 5], fps: 5 }
      - key: snake-dizzy
        kind: sprite
        scene: Play
        size: [64, 64]
        about: >-
          The head after a crash, facing right, with the same outline and centre as snake-head so that they swap in
          place. Spiral eyes and its tongue hanging out. Frames 0-3 turn the spirals a quarter each. Code bumps and sways
          it. Shown at 1.5 times on Result.
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 8 }
      - key: snake-body
        kind: sprite
        scene: Title
        size: [46, 46]
        about: >-
          A round lime bead that fills the image, seen from above, facing right, symmetric about its horizontal axis.
          A snake-shade rim in place of the dark outline, a pale diamond on its back and a central highlight. Beads
          overlap every 26 px into one unbroken body. Frames 0-3 shimmer the diamond faintly; the silhouette stays the same.
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
      - key: snake-tail
        kind: sprite
        scene: Title
        size: [52, 46]
        about: >-
          The last segment, facing right (towards the body), symmetric about its horizontal axis. Round and as wide as a
          body bead on the right, tapering to a soft tip on the left. Same colours and rim as snake-body. Frames 0-3
          stretch and relax the tip by 2 px while the right end stays still.
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
      - key: portal-blue
        kind: sprite
        scene: Title
        size: [68, 68]
        about: >-
          A neon portal-blue circular ring from above, centred, around a near-black well with a pale spiral. Frames 0-5
          turn the spiral in a seamless loop while the ring stays still. Sits on a 52 px cell; code adds the glow beneath.
          Shown at 1.5 times on Title and Result.
        animations:
          - { name: swirl, frames: [0, 1, 2, 3, 4, 5], fps: 12 }
      - key: portal-orange
        kind: sprite
        scene: Play
        size: [68, 68]
        about: >-
          A neon portal-orange rounded diamond ring, centred, with the same ring weight, near-black well and pale spiral
          as portal-blue. Frames 0-5 turn the spiral in a seamless loop while the ring stays still.
        animations:
          - { name: swirl, frames: [0, 1, 2, 3, 4, 5], fps: 12 }
      - key: portal-pink
        kind: sprite
        scene: Play
        size: [68, 68]
        about: >-
          A neon portal-pink hexagonal ring, centred, with corners clear enough to tell it from the circle, and the same
          ring weight, near-black well and pale spiral as portal-blue. Frames 0-5 turn the spiral in a seamless loop while
          the ring stays still.
        animations:
          - { name: swirl, frames: [0, 1, 2, 3, 4, 5], fps: 12 }
  - key: scenery
    images:
      - key: title-backdrop
        kind: background
        scene: Title
        size: [1280, 720]
        about: >-
          Violet starry sky in soft gradients, no outlines or text. A big pale moon at (130,110), radius 64. Floating garden
          islands with teal topiary, lanterns, waterfalls and tiny glowing portals at both sides, around (105,535) and
          (1175,505), and banks of cloud below. Keep dark and calm x 190 to 1090 (title at y 120, text at y 205 and y 675)
          and the whole band from y 270 to 390, where the snake crosses. Result uses it too, darkened by code.
      - key: play-backdrop
        kind: background
        scene: Play
        size: [1280, 720]
        about: >-
          The same night sky around a floating garden, in soft gradients with no outlines or text. The board, x 94 to 1186
          and y 84 to 656, is plain dark: code lays the lawn there and draws a 6 px stone border around it. The side
          margins (x below 88 and above 1192) are rich with hanging vines, lanterns, glowing mushrooms and cloud. The
          strips above y 76 (HUD at y 40) and below y 664 (hint at y 690) are dark and calm.
      - key: lawn-light
        kind: tile
        scene: Play
        size: [52, 52]
        about: >-
          One floor cell from above, filled to its edges in lawn-light (#22385a), with two very faint grass tufts. No
          outline. Forms a calm checkerboard with lawn-dark, on cells where column + row is even.
      - key: lawn-dark
        kind: tile
        scene: Play
        size: [52, 52]
        about: >-
          One floor cell from above, filled to its edges in lawn-dark (#1d3150), with one very faint clover. No outline.
          On cells where column + row is odd.
      - key: hedge
        kind: tile
        scene: Title
        size: [52, 52]
        about: >-
          One wall cell from above. A clipped square teal bush that fills its cell, clearly lighter than the lawn, with
          leafy scallops, a lit top left and two tiny white blossoms. Reads as a solid wall in both rows and columns.
  - key: items
    images:
      - key: starfruit
        kind: sprite
        scene: Title
        size: [50, 50]
        about: >-
          The food, centred, one tip up. A juicy golden five-pointed fruit slice with rounded tips, five brown seeds and
          one teal leaf. Frames 0-5 twinkle, a glint growing and fading. Code adds the bob and the gold glow. Shown at
          1.5 times on Title.
        animations:
          - { name: twinkle, frames: [0, 1, 2, 3, 4, 5], fps: 7 }
      - key: exit-arrow
        kind: sprite
        scene: Play
        size: [40, 40]
        about: >-
          A plump white double chevron pointing right, centred and symmetric about its horizontal axis. No hue in its fill,
          as code tints and rotates it. Frames 0-3 pulse, swelling and settling.
        animations:
          - { name: pulse, frames: [0, 1, 2, 3], fps: 8 }
      - key: starfruit-icon
        kind: ui
        scene: Play
        size: [40, 40]
        about: HUD icon at (610,40). The starfruit, simplified and still.
      - key: heart
        kind: ui
        scene: Play
        size: [40, 40]
        about: HUD icon at x 114, 160 and 206, y 40. A plump glossy heart in the danger colour.
      - key: heart-empty
        kind: ui
        scene: Play
        size: [40, 40]
        about: HUD icon for a lost heart. The same shape and centre as heart, hollow and dark with a stone-coloured rim.
      - key: star
        kind: ui
        scene: Result
        size: [68, 68]
        about: Earned rating star at x 560, 640 and 720, y 375. Shiny faceted gold with sharp points, no seeds or leaf, so that it is not taken for a starfruit.
      - key: star-empty
        kind: ui
        scene: Result
        size: [68, 68]
        about: Unearned rating star. The same shape and centre as star, dark with a stone-coloured rim that reads on the panel colour.
  - key: sound
    sounds:
      - { key: turn, scene: Play, about: "A very quiet leafy tick, 0.04 s. Plays on every turn." }
      - { key: eat, scene: Play, about: "A juicy chomp with a marimba note, 0.15 s. Code raises it 100 cents for each starfruit of a garden, so start low." }
      - { key: warp, scene: Play, about: "An airy whoop that dips and then rises, 0.3 s. Plays when the head takes a portal." }
      - { key: warp-bite, scene: Play, about: "A chomp with three rising glass bells, 0.4 s. Replaces eat on a warp bite." }
      - { key: shuffle, scene: Play, about: "Three quick hollow pops, 0.25 s. Plays when garden 5's middle portals swap colours." }
      - { key: crash, scene: Play, about: "A rubbery bonk with rustling leaves, 0.4 s." }
      - { key: clear, scene: Play, about: "A rising five-note marimba run in D major pentatonic, 0.9 s. Plays when a garden is cleared." }
      - { key: win, scene: Result, about: "A bright bell and marimba fanfare in D major pentatonic, 2 s." }
      - { key: lose, scene: Result, about: "A comic falling slide with a soft hiss, 1.2 s." }
      - { key: click, scene: Title, about: "A soft wooden button pop, 0.08 s." }
      - { key: music, kind: music, scene: Title, about: "A playful, dreamy, seamless 16-bar loop in D major pentatonic at 112 bpm: marimba melody, round plucked bass, soft shaker and glassy bells. Loops through all scenes." }
by_code: []
