batches:
  - key: actors
    images:
      - key: hedgehog
        kind: sprite
        scene: Title
        size: [220, 260]
        about: >-
          Customer. A kindly granny hedgehog with a knitted shawl, spectacles and a basket, from the waist up, facing right.
          Her waist ends at the bottom edge (y 260), which meets the counter in Play. Finish it with a rounded, outlined hem, since on
          Title she floats free at 0.85 scale and code makes her hop. One pose in all frames: 0 rest, 1 nose twitches, 2 shawl fringe
          stirs, 3 half blink, 4 blink, 5 eyes open. Code slides, bobs, nods and droops the whole.
        animations:
          - { name: idle, frames: [0, 1, 2, 3, 4, 5], fps: 4 }
      - key: rabbit
        kind: sprite
        scene: Play
        size: [220, 260]
        about: >-
          Customer. A rabbit postman with a knitted green scarf and a patched satchel, from the waist up, facing right, ears inside the picture.
          His waist ends in a rounded, outlined hem at the bottom edge (y 260), which meets the counter. One pose in all frames: 0 rest,
          1 an ear tips, 2 ear back and nose twitches, 3 half blink, 4 blink, 5 eyes open. Code slides, bobs, hops, nods and droops the whole.
        animations:
          - { name: idle, frames: [0, 1, 2, 3, 4, 5], fps: 4 }
      - key: toad
        kind: sprite
        scene: Play
        size: [220, 260]
        about: >-
          Customer. A portly, kindly toad in a patched waistcoat, with a thimble for a hat, from the waist up, facing right. His waist ends in a
          rounded, outlined hem at the bottom edge (y 260), which meets the counter in Play; he floats free on a lost Result, so keep his face mild.
          One pose in all frames: 0 rest, 1-2 throat swells, 3 throat sinks, 4 blink, 5 eyes open. Code slides, bobs, hops, nods and droops the whole.
        animations:
          - { name: idle, frames: [0, 1, 2, 3, 4, 5], fps: 4 }
      - key: owl-queen
        kind: sprite
        scene: Play
        size: [240, 260]
        about: >-
          The last customer, also on a won Result. A gracious snowy owl with an acorn crown and a starry plum cloak, from the waist up, facing right.
          The cloak ends in a rounded, outlined hem at the bottom edge (y 260), which meets the counter in Play. One pose in all frames: 0 rest,
          1-2 breast feathers fluff and cloak stars twinkle, 3 half blink, 4 blink, 5 eyes open. Code slides, bobs, hops, nods and droops the whole.
        animations:
          - { name: idle, frames: [0, 1, 2, 3, 4, 5], fps: 4 }
      - key: cauldron
        kind: sprite
        scene: Title
        size: [260, 200]
        about: >-
          A round iron pot with copper handles on three feet, over small embers, seen straight on; the feet stand at the bottom edge. Its open mouth is
          exactly a 190 x 36 ellipse centred at (130, 35), which is 65 px above the picture's centre, plain and dark inside with the rim outside it.
          Code draws the liquid over that ellipse, and the bubbles, so draw neither. Frames 0-3: only the embers glow and flicker; the pot and its mouth never move.
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 5 }
      - key: flame
        kind: sprite
        scene: Play
        size: [36, 36]
        about: >-
          A plump upright orange flame with a pale core, which marks the doubling slot on days 4 and 5. It must read on cream paper, beside an "x2" that code writes.
          Frames 0-3: the tip leans left, stretches, leans right and sinks, while the base stays put. Code scales it to flare.
        animations:
          - { name: flicker, frames: [0, 1, 2, 3], fps: 8 }
  - key: scenery
    images:
      - key: bg-title
        kind: background
        scene: Title
        size: [1280, 720]
        about: >-
          A woodland village at golden dusk, with toadstool cottages, strings of lanterns and a potion stall with a striped awning, in a leafy storybook border.
          Soft, thin lines and low saturation. No characters, cauldron or text. On Title, paper covers x 190-1090, y 70-240 and x 240-1040, y 485-595, with a button at (640, 650).
          Keep the band y 250-470 calm behind the hedgehog (290, 360), the cauldron (640, 365), whose feet need ground at y 465, and three cards (x 815-1185).
          On Result, a page covers x 290-990, y 80-640, a customer is at (150, 480) and the cauldron at (1135, 520), with its feet on ground at y 620.
          So put the detail along the top, the sides and the corners. Keep it light enough for code to tint it dusk blue on a loss.
      - key: bg-stall
        kind: background
        scene: Play
        size: [1280, 720]
        about: >-
          The lantern-lit view from inside the stall. A scalloped awning runs along the top (to about y 95, mostly behind the HUD at y 12-80). A soft woodland village lane is at the left,
          calm behind the customer (x 45-285, y 170-430), and shelves of jars and dried herbs are at the right. A plain wooden counter fills everything below y 430: its far edge is level at exactly
          y 430 across the whole width, where the customer's waist ends, and it has only faint grain, since cards and piles lie on it. Keep x 620-950, y 100-430 pale and calm, so that three dashed ink
          slots (x 654-906, y 116-214) and the dark cauldron (x 650-910, y 250-450) stand out. Paper covers x 310-600, y 100-370 and x 970-1260, y 100-350.
          Soft, thin lines and low saturation, light enough for code to tint it moonlit lilac on day 5. No cauldron, characters or text.
      - key: bg-shop
        kind: background
        scene: Shop
        size: [1280, 720]
        about: >-
          Inside a pedlar's wagon at night, with plum drapes, tiny drawers, candles and a round starry window. Paper covers x 20-1140, y 12-80; x 20-580 and x 600-1260, y 100-610; and a note and buttons
          cover x 20-1260, y 630-698. Only the edges, the 20 px gutters (x 580-600, y 80-100, y 610-630) and the top right corner show, so put the detail there, with the window near (1200, 55).
          Soft, thin lines and low saturation, dark enough for cream panels to stand out. No characters or text.
  - key: items
    images:
      - key: card-face
        kind: sprite
        scene: Title
        size: [130, 180]
        about: >-
          A blank cream card that fills the picture, with round corners and a fine ink vine border within 6 px of the edge. Keep clear what code covers, in pixels from the top left: 44 px badges
          at (27, 28) and (103, 28), the 96 px picture at (65, 86), a tip tag at (99, 122) and the name, 118 px wide, at (65, 154). Also shown at half size. No text.
      - key: card-back
        kind: sprite
        scene: Play
        size: [130, 180]
        about: >-
          A plum book cover with gold leaves around a thimble, with the same outline and round corners as card-face, since code flips one into the other.
          Shown at 0.7 scale as the deck, and greyed by code as the discard. No text.
      - key: emberberry
        kind: sprite
        scene: Title
        size: [96, 96]
        about: >-
          Card picture. A sprig of three plump red berries. Like all ten card pictures, it is one still, bold, upright silhouette on a clear ground that reads on cream at half size,
          with nothing important in the top corners (badges) or the bottom right corner (tip tag).
      - { key: sunpetal, kind: sprite, scene: Title, size: [96, 96], about: "Card picture. A round yellow flower, face on. One bold silhouette on a clear ground, readable at half size." }
      - { key: dewcap, kind: sprite, scene: Title, size: [96, 96], about: "Card picture. An upright blue mushroom with a dewdrop. One bold silhouette on a clear ground, readable at half size." }
      - { key: foxglow, kind: sprite, scene: Play, size: [96, 96], about: "Card picture. A bell flower, red on the left half and yellow on the right, like its badges. One bold silhouette on a clear ground, readable at half size." }
      - { key: frog-fern, kind: sprite, scene: Play, size: [96, 96], about: "Card picture. A curled fern, yellow on the left side and blue on the right, like its badges, and not green. One bold silhouette on a clear ground, readable at half size." }
      - { key: dusk-plum, kind: sprite, scene: Play, size: [96, 96], about: "Card picture. A plum, red on the left half and blue on the right, like its badges, and not purple. One bold silhouette on a clear ground, readable at half size." }
      - { key: dragon-chilli, kind: sprite, scene: Shop, size: [96, 96], about: "Card picture, also used in Play once bought. A curly red chilli with tiny wings and a wisp of smoke. One bold silhouette on a clear ground, readable at half size." }
      - { key: honeycomb, kind: sprite, scene: Shop, size: [96, 96], about: "Card picture, also used in Play once bought. A dripping yellow honeycomb. One bold silhouette on a clear ground, readable at half size." }
      - { key: moon-pearl, kind: sprite, scene: Shop, size: [96, 96], about: "Card picture, also used in Play once bought. A softly glowing blue pearl in an open shell. One bold silhouette on a clear ground, readable at half size." }
      - { key: lucky-acorn, kind: sprite, scene: Shop, size: [96, 96], about: "Card picture, also used in Play once bought. A silver acorn with a cream bow. No red, yellow or blue, since its badge gives its colour. One bold silhouette on a clear ground, readable at half size." }
      - key: potion
        kind: sprite
        scene: Play
        size: [80, 80]
        about: >-
          An upright round corked bottle, full of near-white liquid, in near-white glass with an ink outline. Code tints the whole: like the liquid when it is served, and gold or grey as the rank mark on Result.
      - { key: coin, kind: sprite, scene: Play, size: [40, 40], about: "A gold coin, face on, stamped with one bold oak leaf. The purse icon and the flying coins; it must also read at 22 px on a card's tip tag." }
  - key: sound
    sounds:
      - { key: deal, scene: Play, about: "A soft paper flick, about 0.1 s. Plays five times 70 ms apart in a deal, and when a card flies home or is removed, so keep it light." }
      - { key: plop, scene: Play, about: "A round watery plop with a bubble, about 0.3 s. A card goes into the cauldron." }
      - { key: bell, scene: Play, about: "A little shop bell, about 0.5 s. Each of 27 customers arrives with it, so keep it gentle." }
      - { key: perfect, scene: Play, about: "A cork pop and a rising glass chime in F major, about 0.8 s. A Perfect brew." }
      - { key: good, scene: Play, about: "Two warm plucked notes in F major, about 0.4 s, plainer than perfect. A Good brew." }
      - { key: spoil, scene: Play, about: "A comic, sagging fizzle, about 0.6 s, never harsh. A Spoiled brew." }
      - { key: combo, scene: Play, about: "A quick rising harp run in F major, about 0.5 s. It overlaps the end of perfect." }
      - { key: clink, scene: Play, about: "Coins dropping into a purse, about 0.25 s, pleasant when repeated quickly. Pay, rent and buying." }
      - { key: win, scene: Result, about: "A happy 2 s music box fanfare in F major, heard over the music." }
      - { key: lose, scene: Result, about: "Three gentle falling flute notes, about 1.5 s, heard over the music." }
      - { key: music, kind: music, scene: Title, about: "A cosy 16-bar waltz in F major at 88 bpm, with music box, plucked strings and soft flute. It loops quietly and without a seam through every scene." }
by_code: []
