# Names and data that the scenarios, the layout and the bot rely on. State and card codes: src/frame/state.ts.
# A sprite is named after its asset key, also inside a card. Buttons have the data `enabled`.
# A card is a container whose data `card` is its code. Its `place` counts from 0 at the left.
#
# Any scene  tooltip (one at most), banner (the frame's)
# Title      titleText, helpPanel, startButton, bestText, titleCard { card }
# Play       handCard { card, place }   a card of the hand, also while it is dragged or flies home
#            slotCard { card, place }   a small card in a slot
#            giftCard { card }          day 3's three new cards, while they show
#            dayText, customerText, coinsText, rentBar { value: coins / rent, at most 1 }, comboText,
#            orderBubble (the paper), orderTitle, priceText,
#            orderRow { colour: red | yellow | blue }   a container with the number and the word, for each ordered colour
#            brewPanel (the paper), brewTitle, redText, yellowText, blueText, gradeText,
#            brewButton, redrawButton, deckText, discardText, hintText, resultTag ("Perfect! +14")
#            The 10 drops and the 24 sparkles are each one burst of particles.
# Shop       shopTitle, coinsText, rentText, stockPanel and deckPanel (the papers), deckText, tomorrowText,
#            shopCard { card, place }, buyButton { place }, ownedCard { card, selected }, removeButton, nextButton
# Result     resultTitle, rankText (won), shortfallText (lost), coinsText, perfectsText, bestComboText,
#            potion { earned }, againButton, titleButton
#            The puffs of Play and Shop, and the gold leaves of a win, are particles too.
scenarios:
  - name: the title explains the game and its cards
    covers: [R14]
    steps:
      - until:
          scene: Title
          text:
            - The Thimble and Toad
            - Brew potions and pay the rent for five days.
            - Drag up to three cards into the cauldron, then click Brew!
            - Match the order's colours and numbers for double pay.
            - Hover a card to read about it.
          objects:
            bg-title: { texture: bg-title }
            cauldron: { texture: cauldron }
            hedgehog: { texture: hedgehog }
            emberberry: { texture: emberberry }
            sunpetal: { texture: sunpetal }
            dewcap: { texture: dewcap }
            card-face: { texture: card-face }
            titleCard: { count: 3 }
            startButton: { text: Open the stall }
            bestText: { visible: false }
            tooltip: { visible: false }
          within: 3
      - hover: { name: titleCard, data: { card: b3 } }
      - until: { objects: { tooltip: { text: Adds 3 blue to the brew. } }, within: 0.1 }
      - until: { sound: music, within: 2 }

  - name: opening the stall starts day 1
    covers: [R1, R2, R3, R15]
    steps:
      - wait: 1
      - expect: { scene: Title }
      - click: { text: Open the stall }
      - until: { scene: Play, within: 2 }
      - wait: 1.5
      - expect: { not: { state: { phase: choosing } } }
      - until: { state: { phase: choosing }, within: 3 }
      - until:
          state:
            day: 1
            customer: 1
            coins: 0
            redraws: 2
            streak: 0
            deck.length: 10
            hand.length: 5
            discard.length: 0
            owned: [r1, r1, r2, r2, r3, y1, y1, y2, y2, y3, b1, b1, b2, b2, b3]
            awkwardAt.length: 0
          shown:
            - { text: "Day 1: Opening Day", name: banner }
            - { text: Match the order exactly for double pay, name: banner }
          sound: [deal, bell]
          objects:
            handCard: { count: 5 }
            bg-stall: { texture: bg-stall }
            cauldron: { texture: cauldron }
            hedgehog: { texture: hedgehog, visible: true }
            card-back: { texture: card-back }
            coin: { texture: coin }
            dayText: { text: Day 1 of 5 }
            customerText: { text: Customer 1 of 4 }
            coinsText: { text: Coins 0 / Rent 35 }
            rentBar: { data: { value: 0 } }
            comboText: { text: No combo }
            deckText: { text: Deck 10 }
            discardText: { text: Discard 0 }
            orderTitle: { text: Order }
            gradeText: { text: Add a card }
            hintText: { text: Drag matching cards into the cauldron. They cannot come out! }
            brewButton: { text: Brew!, data: { enabled: false } }
            redrawButton: { text: Redraw (2), data: { enabled: true } }
            banner: { visible: false }
          within: 1

  - name: day $day opens with its banner, customers, rent and awkward orders (seed $seed)
    covers: [R2, R12, R17, R18]
    about: time
    # Day 5's second awkward order is `last`. On other days it is the same as the first.
    cases:
      - { day: 2, seed: 1, heading: Market Day, detail: "Bigger orders, and one will need a redraw", customers: 5, rent: 75, cards: 10, awkward: 1, first: 3, index: 0, last: 3 }
      - { day: 3, seed: 1, heading: The Pedlar's Gift, detail: Three two-colour cards join your deck, customers: 5, rent: 105, cards: 13, awkward: 1, first: { min: 2, max: 5 }, index: 0, last: { min: 2, max: 5 } }
      - { day: 4, seed: 1, heading: Roaring Fire, detail: The first card in counts double, customers: 6, rent: 150, cards: 10, awkward: 1, first: { min: 2, max: 6 }, index: 0, last: { min: 2, max: 6 } }
      - { day: 5, seed: 1, heading: The Moon Fair, detail: "Roaring fire, two awkward orders and the Queen", customers: 7, rent: 230, cards: 10, awkward: 2, first: { min: 2, max: 3 }, index: 1, last: { min: 4, max: 6 } }
      - { day: 5, seed: 2, heading: The Moon Fair, detail: "Roaring fire, two awkward orders and the Queen", customers: 7, rent: 230, cards: 10, awkward: 2, first: { min: 2, max: 3 }, index: 1, last: { min: 4, max: 6 } }
    given: { scene: Play, seed: $seed, state: { day: $day, coins: 20 } }
    steps:
      - &ready { until: { state: { phase: choosing }, within: 8 } }
      - until:
          shown: [{ text: "Day $day: $heading", name: banner }, { text: $detail, name: banner }]
          state: { deck.length: $cards, awkwardAt.length: $awkward, awkwardAt.0: $first, awkwardAt.$index: $last }
          objects:
            handCard: { count: 5 }
            dayText: { text: Day $day of 5 }
            customerText: { text: Customer 1 of $customers }
            coinsText: { text: Coins 20 / Rent $rent }
            deckText: { text: Deck $cards }
          within: 1
      - mark: true
      - wait: 0.5
      - expect: &calm { not: { shake: {} } }

  - name: day 3's gift joins the deck, and each card adds both its colours
    covers: [R18]
    given: { scene: Play, state: { day: 3 } }
    steps:
      - until:
          objects:
            giftCard: { count: 3, visible: true }
            foxglow: { texture: foxglow }
            frog-fern: { texture: frog-fern }
            dusk-plum: { texture: dusk-plum }
          text: [Foxglow, Frog Fern, Dusk Plum]
          within: 4
      - *ready
      - expect: { state: { owned.length: 18, owned: { contains: r2y1 } }, objects: { giftCard: { count: 0 } } }
      - expect: { state: { owned: { contains: y2b1 } } }
      - expect: { state: { owned: { contains: r1b2 } } }
      - set: { state: { hand: [r2y1, y2b1, r1b2, r1, y1] } }
      - &settle { wait: 0.4 }
      - &drop0 { drag: { from: { name: handCard, data: { place: 0 } }, to: { name: cauldron } } }
      - until: { state: { totals.red: 2, totals.yellow: 1, totals.blue: 0 }, within: 1 }
      - *settle
      - &drop1 { drag: { from: { name: handCard, data: { place: 1 } }, to: { name: cauldron } } }
      - until: { state: { totals.red: 2, totals.yellow: 3, totals.blue: 1 }, within: 1 }
      - *settle
      - &drop2 { drag: { from: { name: handCard, data: { place: 2 } }, to: { name: cauldron } } }
      - until: { state: { totals.red: 3, totals.yellow: 3, totals.blue: 3 }, within: 1 }

  - name: three cards go into the cauldron for good, and a fourth flies back
    covers: [R1, R4]
    given: { scene: Play }
    opening:
      - *ready
      - set: { state: { hand: [r2, y1, b3, r1, y2], order: { red: 3, yellow: 1, blue: 2 }, price: 9 } }
      - *settle
    steps:
      - expect: { objects: { redText: { text: Red 0 of 3 }, yellowText: { text: Yellow 0 of 1 }, blueText: { text: Blue 0 of 2 } } }
      # Brew does nothing while the cauldron is empty.
      - click: { name: brewButton }
      - wait: 0.3
      - expect: { state: { phase: choosing, served: 0 } }
      - *drop0
      - until:
          state: { cauldron: [r2], hand: ["", y1, b3, r1, y2], totals.red: 2 }
          objects:
            slotCard: { data: { card: r2, place: 0 }, x: { min: 685, max: 695 }, y: { min: 160, max: 170 } }
            redText: { text: Red 2 of 3 }
            brewButton: { data: { enabled: true } }
          sound: plop
          particles: { burst: 10, near: cauldron, radius: 150 }
          within: 1.5
      - *settle
      - drag: { from: { name: slotCard }, to: { x: 340, y: 610 } }
      - *settle
      - expect: { state: { cauldron: [r2], hand.0: "" } }
      - *drop1
      - until: { objects: { slotCard: { data: { card: y1, place: 1 }, x: { min: 775, max: 785 }, y: { min: 160, max: 170 } }, yellowText: { text: Yellow 1 of 1 } }, within: 1.5 }
      - *settle
      - *drop2
      - until: { objects: { slotCard: { data: { card: b3, place: 2 }, x: { min: 865, max: 875 }, y: { min: 160, max: 170 } }, blueText: { text: Blue 3 of 2 } }, within: 1.5 }
      - *settle
      - drag: { from: { name: handCard, data: { place: 3 } }, to: { name: cauldron } }
      - wait: 2
      - expect:
          state: { phase: choosing, served: 0, cauldron: [r2, y1, b3], hand: ["", "", "", r1, y2], totals.red: 2, totals.yellow: 1, totals.blue: 3 }
          objects:
            handCard: { data: { place: 3 }, x: { min: 785, max: 795 }, y: { min: 600, max: 620 } }
            slotCard: { count: 3 }
            hintText: { text: Now click Brew! }

  - name: a card dropped just $side the zone flies home, and just inside it goes in
    covers: [R4, R6]
    cases:
      - { side: left of, outside: { x: 612, y: 300 }, inside: { x: 628, y: 300 } }
      - { side: right of, outside: { x: 958, y: 300 }, inside: { x: 942, y: 300 } }
      - { side: above, outside: { x: 780, y: 92 }, inside: { x: 780, y: 108 } }
      - { side: below, outside: { x: 900, y: 468 }, inside: { x: 900, y: 452 } }
    given: { scene: Play }
    opening:
      - *ready
      - set: { state: { hand: [r2, y1, b3, r1, y2] } }
      - *settle
    steps:
      - drag: { from: { name: handCard, data: { place: 1 } }, to: $outside }
      - expect: { objects: { handCard: { data: { place: 1 }, x: { min: 495 } } } }
      - until: { objects: { handCard: { data: { place: 1 }, x: { min: 488, max: 492 }, y: { min: 600, max: 620 } } }, sound: deal, within: 0.25 }
      - *settle
      - expect:
          state: { hand: [r2, y1, b3, r1, y2], cauldron.length: 0, totals.yellow: 0, deck.length: 10, discard.length: 0, coins: 0, redraws: 2, phase: choosing }
          not: { sound: plop }
      - drag: { from: { name: handCard, data: { place: 1 } }, to: $inside }
      - until: { state: { cauldron: [y1] }, within: 1 }

  - name: "a brew $how is $grade and pays $pay"
    covers: [R5, R7]
    cases:
      - { how: that is exact, cards: [r3, y2], order: &ry { red: 3, yellow: 2, blue: 0 }, price: 8, grade: perfect, panel: Perfect! 16, tag: Perfect! +16, pay: 16, sound: perfect }
      - { how: of one exact card, cards: [b3], order: &b { red: 0, yellow: 0, blue: 3 }, price: 6, grade: perfect, panel: Perfect! 12, tag: Perfect! +12, pay: 12, sound: perfect }
      - { how: of three exact cards, cards: [r1, y2, r2], order: *ry, price: 7, grade: perfect, panel: Perfect! 14, tag: Perfect! +14, pay: 14, sound: perfect }
      - { how: 1 under, cards: [r2, y2], order: *ry, price: 7, grade: good, panel: "Good: 7", tag: Good +7, pay: 7, sound: good }
      - { how: 2 over, cards: [b3, b2], order: *b, price: 6, grade: good, panel: "Good: 6", tag: Good +6, pay: 6, sound: good }
      - { how: 1 under and 1 over, cards: [r2, y3], order: *ry, price: 8, grade: good, panel: "Good: 8", tag: Good +8, pay: 8, sound: good }
      - { how: 2 under and 1 over, cards: [r1, y3], order: *ry, price: 8, grade: spoiled, panel: "No match: 0", tag: Spoiled, pay: 0, sound: spoil }
      - { how: 3 over, cards: [b3, b3], order: *b, price: 6, grade: spoiled, panel: "No match: 0", tag: Spoiled, pay: 0, sound: spoil }
      - { how: that lacks a colour, cards: [r3], order: *ry, price: 8, grade: spoiled, panel: "No match: 0", tag: Spoiled, pay: 0, sound: spoil }
      - { how: with an extra colour, cards: [r3, y2, b1], order: *ry, price: 8, grade: spoiled, panel: "No match: 0", tag: Spoiled, pay: 0, sound: spoil }
      - { how: that is exact with two tips, cards: [r1t12, y1t16, r2y1], order: *ry, price: 8, grade: perfect, panel: Perfect! 16, tag: Tip +28, pay: 44, sound: clink }
      - { how: 1 over with a tip, cards: [r4t3, y2], order: *ry, price: 8, grade: good, panel: "Good: 8", tag: Tip +3, pay: 11, sound: clink }
      - { how: that is wrong with a tip, cards: [b1t10], order: *ry, price: 8, grade: spoiled, panel: "No match: 0", tag: Spoiled, pay: 0, sound: spoil }
    given: { scene: Play }
    opening:
      - *ready
      - set: { state: { hand: ["", "", "", r1, y1], cauldron: $cards, order: $order, price: $price } }
      - *settle
    steps:
      - expect: { objects: { gradeText: { text: $panel } } }
      - &brew { click: { name: brewButton } }
      - &second { until: { state: { customer: 2, phase: choosing }, within: 5 } }
      - expect: { state: { grade: $grade, coins: $pay, served: 1 }, shown: $tag, sound: $sound }

  - name: a perfect brew pays double and refills the hand, and a second starts a combo
    covers: [R1, R3, R5, R7, R8, R15]
    given: { scene: Play }
    opening:
      - *ready
      - set: { state: { hand: [r3, y1, b1, b2, b3], deck: [y3, r1, r2, y2, y1, r1, b1, b2, r2, y2], order: { red: 3, yellow: 1, blue: 0 }, price: 7 } }
      - *settle
    steps:
      - expect: { objects: { orderRow: { count: 2 }, priceText: { text: "Pays 7, perfect 14" } } }
      - expect: { objects: { orderRow: { data: { colour: red }, text: "3" } } }
      - expect: { objects: { orderRow: { data: { colour: yellow }, text: "1" } } }
      - *drop0
      - *settle
      - *drop1
      - *settle
      - expect: { objects: { hintText: { text: Now click Brew! } } }
      - *brew
      - click: { name: redrawButton }
      - wait: 1
      - expect: { state: { phase: paying, redraws: 2 } }
      - until: { not: { state: { phase: paying } }, within: 0.5 }
      - *second
      - until:
          state: { coins: 14, streak: 1, bestCombo: 0, perfects: 1, hand: { contains: y3 }, hand.2: b1, hand.3: b2, hand.4: b3, cauldron.length: 0, totals.red: 0, deck.length: 8, discard.length: 2 }
          objects:
            handCard: { count: 5 }
            slotCard: { count: 0 }
            rabbit: { texture: rabbit, visible: true }
            customerText: { text: Customer 2 of 4 }
            coinsText: { text: Coins 14 / Rent 35 }
            rentBar: { data: { value: { min: 0.39, max: 0.41 } } }
            comboText: { text: 1 perfect }
            deckText: { text: Deck 8 }
            discardText: { text: Discard 2 }
          shown: { text: Perfect! +14, name: resultTag }
          particles: { burst: 24 }
          sound: [perfect, clink, deal, bell]
          not: [{ sound: combo }, { shake: {} }]
          within: 1
      - set: { state: { order: { red: 0, yellow: 0, blue: 1 }, price: 6 } }
      - *settle
      - expect: { objects: { orderRow: { count: 1 }, priceText: { text: "Pays 6, perfect 12" } } }
      - expect: { objects: { orderRow: { data: { colour: blue }, text: Blue } } }
      - *drop2
      - *settle
      - *brew
      - until: { objects: { potion: { texture: potion, visible: true } }, within: 1.4 }
      - until: { state: { customer: 3, phase: choosing }, within: 5 }
      - expect:
          state: { coins: 29, streak: 2, bestCombo: 2, perfects: 2, served: 2 }
          objects: { comboText: { text: Combo 2! +3 }, toad: { texture: toad, visible: true } }
          sound: combo

  - name: a spoiled brew puffs and shakes once
    covers: [R5]
    given: { scene: Play }
    opening:
      - *ready
      - set: { state: { hand: [b1, r1, r2, y1, y2], order: *ry, price: 8, coins: 10 } }
      - *settle
      - *drop0
      - wait: 1
    steps:
      - *brew
      - *second
      - expect:
          state: { coins: 10, perfects: 0, served: 1, discard: [b1] }
          shown: { text: Spoiled, name: resultTag }
          shake: { pixels: { min: 3.5, max: 4.5 }, seconds: { min: 0.13, max: 0.17 }, count: 1 }
          particles: { burst: { min: 3 } }
          sound: spoil
      - mark: true
      - wait: 0.5
      - expect: *calm

  - name: after $before perfect brews, a $grade one pays $pay
    covers: [R8]
    cases:
      - { before: 1, card: b3, grade: perfect, after: 2, longest: 4, pay: 15, plaque: Combo 2! +3, tag: Combo +3, sound: combo }
      - { before: 2, card: b3, grade: perfect, after: 3, longest: 4, pay: 18, plaque: Combo 3! +6, tag: Combo +6, sound: combo }
      - { before: 3, card: b3, grade: perfect, after: 4, longest: 4, pay: 21, plaque: Combo 4! +9, tag: Combo +9, sound: combo }
      - { before: 4, card: b3, grade: perfect, after: 5, longest: 5, pay: 24, plaque: Combo 5! +12, tag: Combo +12, sound: combo }
      - { before: 5, card: b3, grade: perfect, after: 6, longest: 6, pay: 24, plaque: Combo 6! +12, tag: Combo +12, sound: combo }
      - { before: 3, card: b2, grade: good, after: 0, longest: 4, pay: 6, plaque: No combo, tag: Good +6, sound: good }
      - { before: 3, card: r1, grade: spoiled, after: 0, longest: 4, pay: 0, plaque: No combo, tag: Spoiled, sound: spoil }
    given: { scene: Play }
    opening:
      - *ready
      - set: { state: { hand: ["", r1, r2, y1, y2], cauldron: [$card], order: *b, price: 6, streak: $before, bestCombo: 4 } }
      - *settle
    steps:
      - *brew
      - *second
      - expect:
          state: { grade: $grade, streak: $after, bestCombo: $longest, coins: $pay }
          objects: { comboText: { text: $plaque } }
          shown: $tag
          sound: $sound

  - name: redraw works twice and keeps the order, and an empty deck is refilled from the discard
    covers: [R3, R9, R15]
    given: { scene: Play }
    opening:
      - *ready
      - set: { state: { hand: ["", r1, r2, r2, r3], cauldron: [r1], deck: [y2, y2, y2, y2, y2, b1, b1, b1, b1, b1], order: *ry, price: 8, streak: 2 } }
      - *settle
    steps:
      - &redraw { click: { name: redrawButton } }
      - until:
          state: { phase: choosing, redraws: 1, hand: [y2, y2, y2, y2, y2], cauldron.length: 0, totals.red: 0, discard.length: 5 }
          objects: { redrawButton: { text: Redraw (1), data: { enabled: true } }, deckText: { text: Deck 5 }, discardText: { text: Discard 5 }, slotCard: { count: 0 } }
          sound: deal
          within: 3
      - *redraw
      - until:
          state: { phase: choosing, redraws: 0, hand: [b1, b1, b1, b1, b1] }
          objects: { redrawButton: { text: Redraw (0), data: { enabled: false } }, deckText: { text: Deck 0 }, discardText: { text: Discard 10 } }
          within: 3
      - *redraw
      - wait: 1
      - expect: { state: { redraws: 0, hand: [b1, b1, b1, b1, b1], discard.length: 10, customer: 1, order.red: 3, order.yellow: 2, order.blue: 0, price: 8, streak: 2, coins: 0 } }
      - *drop0
      - *settle
      - *brew
      - *second
      - until:
          state: { redraws: 0, deck.length: 10, discard.length: 0 }
          objects: { handCard: { count: 5 }, redrawButton: { data: { enabled: false } }, deckText: { text: Deck 10 }, discardText: { text: Discard 0 } }
          within: 1

  - name: on day $day, customer $next orders red $red for $price from a hand of $card
    covers: [R17, R19, R20]
    # The refill makes five equal cards, so only one ordinary order is possible. The deck's next five are blue.
    # Rows that list the customer in `at` have no redraw left, so their order is ordinary too.
    cases:
      - { day: 1, now: 1, next: 2, card: r1, at: [], redraws: 2, red: 2, price: 6 }
      - { day: 1, now: 2, next: 3, card: r3, at: [], redraws: 2, red: 6, price: 9 }
      - { day: 2, now: 1, next: 2, card: r1, at: [3], redraws: 2, red: 3, price: 8 }
      - { day: 2, now: 3, next: 4, card: r3, at: [3], redraws: 2, red: 9, price: 12 }
      - { day: 2, now: 2, next: 3, card: r2, at: [3], redraws: 0, red: 6, price: 9 }
      - { day: 3, now: 1, next: 2, card: r1, at: [4], redraws: 2, red: 3, price: 9 }
      - { day: 4, now: 1, next: 2, card: r1, at: [4], redraws: 2, red: 4, price: 11 }
      - { day: 4, now: 5, next: 6, card: r3, at: [4], redraws: 2, red: 12, price: 15 }
      - { day: 5, now: 5, next: 6, card: r1, at: [2, 4], redraws: 2, red: 4, price: 12 }
      - { day: 5, now: 6, next: 7, card: r1, at: [2, 4], redraws: 2, red: 4, price: 24 }
      - { day: 5, now: 6, next: 7, card: r3, at: [2, 4], redraws: 2, red: 12, price: 30 }
    given: { scene: Play, state: { day: $day } }
    opening:
      - *ready
      - set: { state: { customer: $now, awkwardAt: $at, redraws: $redraws, hand: ["", $card, $card, $card, $card], cauldron: [$card], deck: [$card, b2, b2, b2, b2, b2] } }
      - *settle
    steps:
      - *brew
      - until: { state: { customer: $next, phase: choosing }, within: 5 }
      - expect: { state: { order.red: $red, order.yellow: 0, order.blue: 0, price: $price }, objects: { priceText: { text: Pays $price } } }

  - name: on day $day, customer $next's awkward order is made perfect after one redraw
    covers: [R9, R17]
    # The hand is all red and the deck's top five all blue, so only one awkward order is possible.
    cases:
      - { day: 2, now: 2, next: 3, at: [3], redraws: 2, blue: 6, hints: 1 }
      - { day: 3, now: 4, next: 5, at: [5], redraws: 1, blue: 6, hints: 0 }
      - { day: 4, now: 1, next: 2, at: [2], redraws: 2, blue: 8, hints: 0 }
      - { day: 5, now: 1, next: 2, at: [2, 5], redraws: 2, blue: 8, hints: 0 }
      - { day: 5, now: 4, next: 5, at: [2, 5], redraws: 1, blue: 8, hints: 0 }
    given: { scene: Play, state: { day: $day } }
    opening:
      - *ready
      - set: { state: { customer: $now, awkwardAt: $at, redraws: $redraws, hand: ["", r1, r1, r1, r1], cauldron: [r1], deck: [r1, b2, b2, b2, b2, b2, y1, y1, y1] } }
      - *settle
    steps:
      - *brew
      - until: { state: { customer: $next, phase: choosing }, within: 5 }
      - *settle
      - expect:
          state: { order.red: 0, order.yellow: 0, order.blue: $blue }
          objects: { hintText: { text: This hand cannot make that order. Click Redraw!, count: $hints } }
      - *redraw
      - until: { state: { phase: choosing, hand: [b2, b2, b2, b2, b2] }, not: { text: This hand cannot make that order }, within: 3 }
      - *drop0
      - *settle
      - *drop1
      - *settle
      - *drop2
      - *settle
      - *brew
      - until: { state: { grade: perfect, order.blue: $blue }, within: 1.5 }

  - name: on day $day the first card adds red $red and yellow $yellow
    covers: [R19]
    cases:
      - { day: 3, fire: false, marks: { not: { text: x2 } }, red: 2, yellow: 1, grade: spoiled, hint: One order a day will not fit your hand. Save a redraw for it. }
      - { day: 4, fire: true, marks: { text: x2, objects: { flame: { texture: flame } } }, red: 4, yellow: 2, grade: perfect, hint: The first card in counts double. }
      - { day: 5, fire: true, marks: { text: x2, objects: { flame: { texture: flame } } }, red: 4, yellow: 2, grade: perfect, hint: The first card in counts double. }
    given: { scene: Play, state: { day: $day } }
    opening:
      - *ready
      - set: { state: { hand: [b1, b2, r2y1, r1, y1], order: { red: 4, yellow: 2, blue: 3 }, price: 12 } }
      - *settle
    steps:
      - expect: { objects: { flame: { visible: $fire }, hintText: { text: $hint } } }
      - expect: $marks
      - *drop2
      - *settle
      - *drop0
      - *settle
      - *drop1
      - *settle
      - expect:
          state: { totals.red: $red, totals.yellow: $yellow, totals.blue: 3 }
          objects: { redText: { text: Red $red of 4 } }
          not: { text: The first card in counts double }
      - *brew
      - until: { state: { grade: $grade }, within: 1.5 }

  - name: on day $day, $card held over the cauldron previews $total
    covers: [R21]
    # The card is carried through the zone and let go above it, so only a preview can show these words.
    cases:
      - { day: 1, card: b3, cards: [], total: Blue 3 of 4, grade: "Good: 7", rest: Blue 0 of 4, back: Add a card }
      - { day: 1, card: b1, cards: [b3], total: Blue 4 of 4, grade: Perfect! 14, rest: Blue 3 of 4, back: "Good: 7" }
      - { day: 1, card: b6t6, cards: [b3], total: Blue 9 of 4, grade: "No match: 0", rest: Blue 3 of 4, back: "Good: 7" }
      - { day: 4, card: b2, cards: [], total: Blue 4 of 4, grade: Perfect! 14, rest: Blue 0 of 4, back: Add a card }
    given: { scene: Play, state: { day: $day } }
    opening:
      - *ready
      - set: { state: { hand: [r1, r2, y1, $card, y2], cauldron: $cards, order: { red: 0, yellow: 0, blue: 4 }, price: 7 } }
      - *settle
    steps:
      - drag: { from: { name: handCard, data: { place: 3 } }, to: { x: 790, y: 60 }, seconds: 1.5 }
      - *settle
      - expect:
          shown: [{ text: If you drop it, name: brewTitle }, { text: $total, name: blueText }, { text: $grade, name: gradeText }]
          objects: { brewTitle: { text: In the cauldron }, blueText: { text: $rest }, gradeText: { text: $back } }
          state: { hand.3: $card }

  - name: on day $day, hovering $title explains it in the hand and in a slot
    covers: [R14]
    cases:
      - { day: 1, card: r2, title: Emberberry, adds: Adds 2 red to the brew., more: Emberberry, never: Tips }
      - { day: 3, card: r2y1, title: Foxglow, adds: Adds 2 red and 1 yellow to the brew., more: Foxglow, never: Counts double }
      - { day: 2, card: b4t3, title: Moon Pearl, adds: Adds 4 blue to the brew., more: Tips 3 coins unless the brew spoils., never: Counts double }
      - { day: 4, card: y3, title: Sunpetal, adds: Adds 3 yellow to the brew., more: Counts double if it goes in first., never: Tips }
      - { day: 5, card: b1, title: Dewcap, adds: Adds 1 blue to the brew., more: Counts double if it goes in first., never: Tips }
    given: { scene: Play, state: { day: $day } }
    opening:
      - *ready
      - set: { state: { hand: [r1, y1, $card, b2, y2] } }
      - *settle
    steps:
      - hover: { name: handCard, data: { place: 2 } }
      - &explained { until: { objects: { tooltip: { text: $adds, visible: true } }, within: 0.1 } }
      - *settle
      - expect: { objects: { tooltip: { text: $title }, handCard: { data: { place: 2 }, y: { min: 582, max: 590 } } } }
      - expect: { objects: { tooltip: { text: $more } }, not: { objects: { tooltip: { text: $never } } } }
      - hover: { x: 165, y: 130 }
      - until: { objects: { tooltip: { visible: false }, handCard: { data: { place: 2 }, y: { min: 600 } } }, within: 0.5 }
      - *drop2
      - wait: 0.8
      - hover: { name: slotCard }
      - *explained
      - expect: { objects: { tooltip: { text: $title } } }

  - name: a finger explains, drags and brews
    covers: [R4, R5, R14]
    given: { scene: Play, touch: true }
    opening:
      - *ready
      - set: { state: { hand: [b3, r1, r2, y1, y2], order: *b, price: 6 } }
      - *settle
    steps:
      - tap: { name: handCard, data: { place: 0 } }
      - *settle
      - expect: { objects: { tooltip: { text: Adds 3 blue to the brew. } }, state: { cauldron.length: 0 } }
      - drag: { from: { name: handCard, data: { place: 0 } }, to: { name: cauldron }, touch: true }
      - until: { state: { cauldron: [b3] }, within: 1 }
      - *settle
      - tap: { name: brewButton }
      - until: { state: { coins: 12 }, within: 3 }

  - name: day $day's rent is paid with $left coins left, and the shop leads to day $next
    covers: [R2, R9, R12]
    # One r1 is a Good brew for red 3 with or without the fire, so the last customer pays 7.
    cases:
      - { day: 1, last: 4, coins: 28, left: 0, next: 2, rent: 75, note: bigger orders }
      - { day: 2, last: 5, coins: 68, left: 0, next: 3, rent: 105, note: two-colour cards }
      - { day: 3, last: 5, coins: 98, left: 0, next: 4, rent: 150, note: the first card counts double }
      - { day: 4, last: 6, coins: 143, left: 0, next: 5, rent: 230, note: the Moon Fair and the Queen }
      - { day: 1, last: 4, coins: 65, left: 37, next: 2, rent: 75, note: bigger orders }
    given: { scene: Play, state: { day: $day } }
    opening: &lastCustomer
      - *ready
      - set: { state: { customer: $last, coins: $coins, redraws: 0, hand: ["", r2, y1, y2, b1], cauldron: [r1], order: { red: 3, yellow: 0, blue: 0 }, price: 7, served: 3, perfects: 2, bestCombo: 2 } }
      - *settle
    steps:
      - *brew
      - until: { shown: [{ text: Rent paid!, name: banner }], within: 4 }
      - wait: 1.6
      - expect: { scene: Play, shown: { text: $left coins left, name: banner } }
      - until: { scene: Shop, within: 1.5 }
      - until:
          state: { day: $day, coins: $left, outcome: none }
          objects: { coinsText: { text: Coins $left }, rentText: { text: Tomorrow's rent $rent }, tomorrowText: { text: "Tomorrow: $note" } }
          within: 1
      - wait: 1
      - click: { text: Next day }
      - until:
          scene: Play
          state: { day: $next, phase: choosing, customer: 1, coins: $left, redraws: 2, discard.length: 0, served: 4, perfects: 2, bestCombo: 2 }
          objects: { redrawButton: { text: Redraw (2), data: { enabled: true } }, handCard: { count: 5 } }
          within: 8

  - name: closing day $day with $left coins loses
    covers: [R12, R13]
    cases:
      - { day: 1, last: 4, coins: 27, left: 34, short: "Day 1: 1" }
      - { day: 2, last: 5, coins: 67, left: 74, short: "Day 2: 1" }
      - { day: 3, last: 5, coins: 97, left: 104, short: "Day 3: 1" }
      - { day: 4, last: 6, coins: 142, left: 149, short: "Day 4: 1" }
      - { day: 5, last: 7, coins: 222, left: 229, short: "Day 5: 1" }
      - { day: 3, last: 5, coins: 86, left: 93, short: "Day 3: 12 coins short of the rent" }
    given: { scene: Play, state: { day: $day } }
    opening: *lastCustomer
    steps:
      - *brew
      - until: { shown: You cannot pay the rent, within: 4 }
      - wait: 1.6
      - expect: { scene: Play }
      - until: { scene: Result, within: 1.5 }
      - wait: 1
      - expect:
          state: { outcome: lost, coins: $left, best: 0, hasWon: false }
          text: [The stall is closed, short of the rent]
          objects:
            shortfallText: { text: $short }
            coinsText: { text: "Coins: $left" }
            perfectsText: { text: "Perfect brews: 2 of 4" }
            bestComboText: { text: "Best combo: 2" }
            potion: { data: { earned: false }, count: 3 }
            toad: { texture: toad }
          sound: lose
          not: [{ sound: win }, { shown: Rent paid! }]
      - click: { text: Play again }
      - until:
          scene: Play
          state: { phase: choosing, day: 1, customer: 1, coins: 0, owned.length: 15, redraws: 2, served: 0, perfects: 0, bestCombo: 0, outcome: none }
          within: 6

  - name: serving the Owl Queen and paying day 5's rent wins with $left coins, and a best of $old becomes $kept
    covers: [R2, R12, R20, R22]
    # The Queen orders red 4 for 24, and the Perfect pays 48.
    cases:
      - { coins: 182, left: 0, old: 0, kept: 0 }
      - { coins: 222, left: 40, old: 30, kept: 40 }
      - { coins: 222, left: 40, old: 100, kept: 100 }
    given: { scene: Play, state: { day: 5, best: $old } }
    opening:
      - *ready
      - set: { state: { customer: 6, coins: $coins, served: 25, perfects: 22, hand: ["", r1, r1, r1, r1], cauldron: [r1], deck: [r1, r1, r1, r1, r1, r1], order: *b } }
      - *settle
    steps:
      - expect: { objects: { owl-queen: { visible: false } }, not: { text: Royal order } }
      - *brew
      - until: { state: { customer: 7, phase: choosing }, within: 5 }
      - expect:
          objects:
            owl-queen: { texture: owl-queen, visible: true }
            orderTitle: { text: Royal order }
            customerText: { text: Customer 7 of 7 }
            priceText: { text: "Pays 24, perfect 48" }
      - *drop0
      - *settle
      - *drop1
      - *settle
      - *drop2
      - *settle
      - *brew
      - until: { scene: Result, within: 6 }
      - wait: 1
      - expect:
          state: { outcome: won, coins: $left, best: $kept }
          shown: { text: Rent paid!, name: banner }
          text: [The stall is yours!, "Coins left: $left", "Perfect brews: 23 of 27"]
          sound: win
      - reload: true
      - until: { scene: Title, objects: { bestText: { text: "Best: $kept coins" } }, within: 3 }

  - name: a win with $perfects perfect brews and $coins coins is $rank
    covers: [R22]
    cases:
      - { perfects: 26, coins: 180, combo: 7, rank: Royal Alchemist, potions: 3 }
      - { perfects: 27, coins: 179, combo: 7, rank: Master Brewer, potions: 2 }
      - { perfects: 25, coins: 300, combo: 6, rank: Master Brewer, potions: 2 }
      - { perfects: 23, coins: 0, combo: 5, rank: Master Brewer, potions: 2 }
      - { perfects: 22, coins: 300, combo: 4, rank: Village Favourite, potions: 1 }
    given: { scene: Result, state: { outcome: won, day: 5, served: 27, perfects: $perfects, coins: $coins, bestCombo: $combo } }
    steps:
      - wait: 0.4
      - click: { x: 495, y: 580 } # Play again and Title take no input for 0.7 s
      - click: { x: 785, y: 580 }
      - wait: 1
      - until:
          scene: Result
          text: [The stall is yours!, "Royal Alchemist: 26 perfect brews and 180 coins left"]
          objects:
            rankText: { text: $rank }
            coinsText: { text: "Coins left: $coins" }
            perfectsText: { text: "Perfect brews: $perfects of 27" }
            bestComboText: { text: "Best combo: $combo" }
            potion: { data: { earned: true }, count: $potions }
            owl-queen: { texture: owl-queen }
            titleButton: { text: Title }
          particles: {}
          within: 2
      - click: { name: titleButton }
      - until: { scene: Title, within: 2 }
      - wait: 1
      - click: { name: startButton }
      - until: { scene: Play, state: { day: 1, coins: 0, perfects: 0, served: 0, outcome: none }, within: 2 }

  - name: night $day sells $title for $cost
    covers: [R10, R14]
    cases:
      - { day: 1, place: 0, card: r4t3, title: Dragon Chilli, art: dragon-chilli, adds: 4 red, tip: 3, cost: 10, poor: 9 }
      - { day: 1, place: 1, card: y4t3, title: Honeycomb, art: honeycomb, adds: 4 yellow, tip: 3, cost: 10, poor: 9 }
      - { day: 1, place: 2, card: b4t3, title: Moon Pearl, art: moon-pearl, adds: 4 blue, tip: 3, cost: 10, poor: 9 }
      - { day: 2, place: 0, card: r5t3, title: Dragon Chilli, art: dragon-chilli, adds: 5 red, tip: 3, cost: 12, poor: 11 }
      - { day: 2, place: 1, card: y3b2t3, title: Frog Fern, art: frog-fern, adds: 3 yellow and 2 blue, tip: 3, cost: 12, poor: 11 }
      - { day: 2, place: 2, card: b1t10, title: Lucky Acorn, art: lucky-acorn, adds: 1 blue, tip: 10, cost: 10, poor: 9 }
      - { day: 3, place: 0, card: y5t4, title: Honeycomb, art: honeycomb, adds: 5 yellow, tip: 4, cost: 12, poor: 11 }
      - { day: 3, place: 1, card: r2b3t4, title: Dusk Plum, art: dusk-plum, adds: 2 red and 3 blue, tip: 4, cost: 12, poor: 11 }
      - { day: 3, place: 2, card: r1t12, title: Lucky Acorn, art: lucky-acorn, adds: 1 red, tip: 12, cost: 10, poor: 9 }
      - { day: 4, place: 0, card: b6t6, title: Moon Pearl, art: moon-pearl, adds: 6 blue, tip: 6, cost: 12, poor: 11 }
      - { day: 4, place: 1, card: r3y3t6, title: Foxglow, art: foxglow, adds: 3 red and 3 yellow, tip: 6, cost: 12, poor: 11 }
      - { day: 4, place: 2, card: y1t16, title: Lucky Acorn, art: lucky-acorn, adds: 1 yellow, tip: 16, cost: 10, poor: 9 }
    given: { scene: Shop, state: { day: $day, coins: $poor } }
    steps:
      - wait: 1
      - expect:
          text: [The Night Pedlar, New cards, "Your deck: 15 cards"]
          objects:
            bg-shop: { texture: bg-shop }
            $art: { texture: $art }
            shopCard: { count: 3 }
            buyButton: { data: { place: $place, enabled: false }, text: Buy $cost }
      - hover: { name: shopCard, data: { place: $place, card: $card } }
      - until: { objects: { tooltip: { text: $title } }, text: [Adds $adds to the brew., Tips $tip coins unless the brew spoils.], not: { text: Counts double if }, within: 0.1 }
      - &buy { click: { name: buyButton, data: { place: $place } } }
      - *settle
      - expect: { state: { coins: $poor, owned.length: 15 } }
      - set: { state: { coins: $cost } }
      - until: { objects: { buyButton: { data: { place: $place, enabled: true } } }, within: 1 }
      - *buy
      - until:
          state: { coins: 0, owned.length: 16, owned: { contains: $card } }
          objects:
            buyButton: { data: { place: $place, enabled: false }, text: Sold }
            shopCard: { count: 2 }
            ownedCard: { count: 16 }
            coinsText: { text: Coins 0 }
            deckText: { text: "Your deck: 16 cards" }
          sound: clink
          within: 2
      - set: { state: { coins: 50 } }
      - *settle
      - *buy
      - *settle
      - expect: { state: { coins: 50, owned.length: 16 } }

  - name: two cards a night are removed for good, and a bought one is dealt with the rest
    covers: [R10, R11, R14]
    # The night opens on what a day may leave behind: a streak and no redraws.
    given: { scene: Shop, state: { day: 1, coins: 20, streak: 3, redraws: 0 } }
    steps:
      - wait: 1
      - expect: { objects: { removeButton: { text: Pick a card to remove, data: { enabled: false } }, ownedCard: { count: 15 } } }
      - &remove { click: { name: removeButton } }
      - hover: { name: ownedCard, data: { card: y3 } }
      - until: { objects: { tooltip: { text: Adds 3 yellow to the brew. } }, state: { coins: 20, owned.length: 15 }, within: 0.1 }
      - click: { name: ownedCard, data: { card: y3 } }
      - until: { objects: { removeButton: { text: Remove for 2 (2 left), data: { enabled: true } }, ownedCard: { data: { card: y3, selected: true } } }, within: 1 }
      - mark: true
      - *remove
      - until:
          state: { coins: 18, owned.length: 14, removalsLeft: 1 }
          not: { state: { owned: { contains: y3 } } }
          objects: { ownedCard: { count: 14 }, deckText: { text: "Your deck: 14 cards" }, coinsText: { text: Coins 18 } }
          sound: deal
          particles: { burst: { min: 3 } }
          within: 2
      - wait: 1
      - click: { name: ownedCard, data: { card: r1 } }
      - until: { objects: { removeButton: { text: Remove for 2 (1 left), data: { enabled: true } } }, within: 1 }
      - *remove
      - until: { state: { coins: 16, owned.length: 13, owned: { contains: r1 } }, objects: { removeButton: { text: No removals left, data: { enabled: false } } }, within: 2 }
      - wait: 1
      - click: { name: ownedCard, data: { card: b3 } }
      - *remove
      - *settle
      - expect: { state: { coins: 16, owned.length: 13 } }
      - click: { name: buyButton, data: { place: 0 } }
      - wait: 1.5
      - click: { name: nextButton }
      - until: { scene: Play, state: { day: 2, phase: choosing }, within: 6 }
      - expect:
          state: { coins: 6, owned.length: 14, deck.length: 9, streak: 0, redraws: 2 }
          any: [{ state: { deck: { contains: r4t3 } } }, { state: { hand: { contains: r4t3 } } }]
          not: [{ state: { deck: { contains: y3 } } }, { state: { hand: { contains: y3 } } }]

  - name: with $coins coins and $before cards, Remove leaves $after cards
    covers: [R11]
    cases:
      - { coins: 2, before: 13, owned: &thirteen [r1, r2, r2, r3, y1, y2, y2, y3, b1, b1, b2, b2, b3], enabled: true, after: 12, left: 0 }
      - { coins: 1, before: 13, owned: *thirteen, enabled: false, after: 13, left: 1 }
      - { coins: 9, before: 12, owned: [r1, r2, r2, r3, y1, y2, y2, y3, b1, b2, b2, b3], enabled: false, after: 12, left: 9 }
    given: { scene: Shop, state: { day: 2, coins: $coins, owned: $owned } }
    steps:
      - wait: 1
      - click: { name: ownedCard, data: { card: r3 } }
      - until: { objects: { removeButton: { text: Remove for 2 (2 left), data: { enabled: $enabled } } }, within: 1 }
      - *remove
      - wait: 1.5
      - expect: { state: { coins: $left, owned.length: $after } }
