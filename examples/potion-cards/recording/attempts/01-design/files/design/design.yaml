title: The Thimble and Toad
pitch: Drag ingredients into a cauldron to match each woodland customer's order exactly, and chain perfect brews to keep your potion stall ahead of five days of rising rent.
language: en
size: [1280, 720]
requirements:
  - id: R1
    kind: action
    text: The mouse alone plays the whole card game. Clicking "Open the stall" starts day 1, and every later action is a click, a hover or a drag.
    quote: A mouse-only card game.
  - id: R2
    kind: rule
    text: The stall opens for five days, with 4, 5, 5, 6 and 7 customers. The HUD shows the day and the customer's number. Paying the rent of day 5 wins.
    quote: I run a potion stall for five days.
  - id: R3
    kind: rule
    text: Each turn starts with exactly five ingredient cards in hand. Unused cards stay, and the hand is refilled from the deck after each brew.
    quote: Each turn I hold five ingredient cards
  - id: R4
    kind: action
    text: Dragging a card into the cauldron puts it in the next of three slots and adds its strength to the totals. A fourth card flies back to the hand.
    quote: and drag up to three into a cauldron
  - id: R5
    kind: action
    text: Clicking "Brew!" with 1 to 3 cards in the cauldron compares the red, yellow and blue totals with the order. Exact is Perfect. The right colours, off by 1 or 2 in all, is Good and pays the price. Anything else is Spoiled and pays 0.
    quote: their colours and strengths must match a customer's order.
  - id: R6
    kind: action
    text: A card dropped outside the cauldron's zone flies back to its own place in the hand in 0.2 s, and nothing else changes.
    quote: A card dropped elsewhere goes back to my hand.
  - id: R7
    kind: rule
    text: A Perfect brew pays exactly twice the order's price, so a price of 7 pays 14 coins.
    quote: A perfect brew pays double
  - id: R8
    kind: rule
    text: The second Perfect in a row starts a combo, which shows "Combo 2! +3" and adds 3 coins. The next add 6, 9, then 12 each. A Good or Spoiled brew ends it.
    quote: and two in a row start a combo.
  - id: R9
    kind: action
    text: Clicking "Redraw" discards the hand and any cards in the cauldron, deals five new cards and keeps the order. It works twice a day, then is disabled until the next morning.
    quote: I can discard and redraw twice a day.
  - id: R10
    kind: action
    text: After each of days 1 to 4 a shop offers three new cards at 10 or 12 coins. Clicking "Buy" takes the coins and adds that card to the deck.
    quote: Between days a shop sells new cards
  - id: R11
    kind: action
    text: In the shop, clicking an owned card and then "Remove" takes it out of the deck for good for 2 coins, up to twice a night.
    quote: and removes old ones.
  - id: R12
    kind: rule
    text: Rent is 35, 75, 105, 150 and 230 coins on days 1 to 5. It shows all day and is taken from the purse after the last customer.
    quote: Rent rises daily
  - id: R13
    kind: rule
    text: With fewer coins than the rent at closing time the game is lost, and Result shows "The stall is closed" and the shortfall.
    quote: miss it and I lose.
  - id: R14
    kind: action
    text: Hovering any face-up card, in the hand, the cauldron's slots or the shop, shows within 0.15 s a tooltip with its name, colours, strengths and any tip.
    quote: Hovering a card explains it.
  - id: R15
    kind: look
    text: The deck count shows at the bottom left and the discard count at the bottom right, and both change as cards move. The first turn shows "Deck 10" and "Discard 0".
    quote: Show the deck and discard counts.
  - id: R16
    kind: look
    text: Every scene looks like a cosy picture book, with lantern-lit woodland, animal customers, brown ink lines, cream paper panels and serif lettering.
    quote: Cosy storybook look.
  - id: R17
    kind: rule
    text: Every order can be made Perfect from the hand it arrives with, except one a day on days 2 to 4 and two on day 5, which can be made Perfect after one redraw.
  - id: R18
    kind: rule
    text: On the morning of day 3, three two-colour cards join the deck. Each adds to both of its colours.
  - id: R19
    kind: rule
    text: On days 4 and 5 a flame marks the first slot, and the card put there counts double strength.
  - id: R20
    kind: rule
    text: The last customer of day 5 is the Owl Queen, whose price is doubled.
  - id: R21
    kind: look
    text: While a card is held over the cauldron, the brew panel previews the totals and the grade that dropping it would give.
  - id: R22
    kind: look
    text: A win shows the coins left, the perfect brews out of 27, the best combo and one of three ranks.
rules:
  - >-
    Cards. A card has red, yellow and blue strengths (0 where not given) and a tip (0 unless given). The starting deck is 15 cards:
    Emberberry (red), Sunpetal (yellow) and Dewcap (blue), each in strengths 1, 1, 2, 2, 3. A card's picture is the asset with its name.
    The purse starts at 0 and carries over from day to day.
  - >-
    Card layout, the same in Play and Shop. 130 x 180: `card-face`, the picture 96 px at (0, -4) from the centre, the name in 18 px ink
    at (0, 64) on one line, shrunk to fit 118 px, and a 44 px colour badge at (-38, -62) holding the strength in 28 px. A second colour's badge is at
    (38, -62), in the order red, yellow, blue. A tip is a 22 px `coin` with "+3" in 18 px on a paper tag at (34, 32). Badges are drawn
    in code with a 3 px ink edge, and have the same shapes in orders and totals: red is a circle with a cream number, yellow a diamond
    with an ink number, blue a rounded square with a cream number. Small cards are half size, with no name and 30 px badges with 18 px numbers.
  - >-
    Tooltip. Line 1 is the card's name. Line 2 is "Adds 2 red to the brew." or "Adds 2 red and 1 yellow to the brew." A card with a tip
    adds "Tips 3 coins unless the brew spoils." In Play on days 4 and 5 add "Counts double if it goes in first." It is 18 px text,
    at most 360 px wide, above a hand card and below any other, kept on screen and hidden during a drag.
  - >-
    Morning. All owned cards are shuffled into the deck, the discard is empty, redraws are set to 2 and the streak to 0. The day's banner
    shows for 2 s while five cards are dealt, then the first customer comes. To draw from an empty deck, shuffle the discard into it first.
  - >-
    Turn. Refill the hand to five, make the order, bring in the customer (0.5 s), and wait for the player. There is no timer. A card
    dropped with the pointer in the zone x 620 to 950, y 100 to 460 goes into the first free of three slots and has dissolved: it cannot
    be dragged out again. Any other drop, a release off the canvas or a fourth card flies home. The hand keeps its gaps until the
    refill. "Brew!" needs 1 to 3 cards and is never automatic. It grades, pays, moves the used cards to the discard and ends the turn in
    1.4 s. Cards and buttons take no input while dealing, paying or closing.
  - >-
    Orders. An order is a total for each colour. Choose different cards from the hand at random, in random sequence, 2 on day 1 and 3 on
    later days, and add them up, doubling the first on days 4 and 5. So a Perfect always exists. Any cards that give the same totals are
    as good. The price is the order's total strength + 3, but at least 6, 8, 9, 11 and 12 on days 1 to 5. The Owl Queen's is then doubled.
  - >-
    Awkward orders. These are customer 3 on day 2, one at random of 2 to 5 on day 3, one of 2 to 6 on day 4, and on day 5 one of 2 to 3
    and one of 4 to 6. If the deck has under five cards, first shuffle the discard and put it under the deck. List the totals of every
    sequence of 3 of the deck's top five cards, strike out those that any 1 to 3 cards of the hand can make, and choose one at random.
    One redraw therefore always makes a Perfect possible. If the list is empty or no redraw is left, make an ordinary order. Only day 2's
    is pointed out by a hint. Later the player must spot them.
  - >-
    Grades. Perfect: all three totals equal the order, and it pays 2 x price. Good: every ordered colour is present, no other colour is,
    and the differences add up to 1 or 2, and it pays 1 x price. Spoiled: anything else, and it pays 0. The tips of the cards used are added
    to a Perfect or Good brew, and are never doubled.
  - >-
    Combo. A Perfect adds 1 to the streak, and any other grade sets it to 0. From a streak of 2 the combo is on, and that brew also pays
    3 x (streak - 1) coins, at most 12. A redraw keeps the streak.
  - >-
    Redraw. Twice a day, and unused ones are not saved. The whole hand and any cards in the cauldron go to the discard, and five are drawn.
    The order stays. It can rescue a mistake, but with an ordinary order it is a gamble, and may leave none for an awkward one.
  - >-
    Day 1, banner "Day 1: Opening Day" / "Match the order exactly for double pay". 4 customers, two-card orders, rent 35.
    Faultless play earns at least 66, about twice the rent, choosing among 10 pairs each turn.
  - >-
    Day 2, banner "Day 2: Market Day" / "Bigger orders, and one will need a redraw". 5 customers, three-card orders, one awkward order,
    rent 75. Faultless play earns at least 110.
  - >-
    Day 3, banner "Day 3: The Pedlar's Gift" / "Three two-colour cards join your deck". Before the shuffle, add for good Foxglow (red 2, yellow 1),
    Frog Fern (yellow 2, blue 1) and Dusk Plum (red 1, blue 2). They show at (490, 610), (640, 610) and (790, 610) for 1.2 s and fly to
    the deck before the deal. 5 customers, one awkward order, rent 105. Faultless play earns at least 120.
  - >-
    Day 4, banner "Day 4: Roaring Fire" / "The first card in counts double". Every strength of the card in slot 1 is doubled, so sequence
    matters. 6 customers, one awkward order, rent 150. Faultless play earns at least 174.
  - >-
    Day 5, banner "Day 5: The Moon Fair" / "Roaring fire, two awkward orders and the Queen". The fire still doubles slot 1. 7 customers, two
    awkward orders, the Owl Queen last, rent 230. Faultless play earns at least 246 with no purchases and typically 380 with them,
    choosing among 30 ways to brew three cards each turn.
  - >-
    Closing. After the last customer, if coins >= rent, take the rent, show the banner "Rent paid!" / "<n> coins left" for 2 s, then go to Shop,
    or after day 5 to Result, won. Otherwise show "You cannot pay the rent" for 2 s and go to Result, lost. Faultless play covers each day's
    rent from that day alone, whatever is dealt or bought. All rent, 595, is five sixths of its least income, 716. Random play loses on day 1,
    and about 60% perfect brews loses around day 3. A win takes about 5 to 6 minutes.
  - >-
    Shop stock, one copy of each, left to right. Night 1, 10 coins each: Dragon Chilli (red 4, tip 3), Honeycomb (yellow 4, tip 3), Moon Pearl (blue 4, tip 3).
    Night 2: Dragon Chilli (red 5, tip 3) 12, Frog Fern (yellow 3, blue 2, tip 3) 12, Lucky Acorn (blue 1, tip 10) 10.
    Night 3: Honeycomb (yellow 5, tip 4) 12, Dusk Plum (red 2, blue 3, tip 4) 12, Lucky Acorn (red 1, tip 12) 10.
    Night 4: Moon Pearl (blue 6, tip 6) 12, Foxglow (red 3, yellow 3, tip 6) 12, Lucky Acorn (yellow 1, tip 16) 10.
    Removing a card costs 2 coins, at most twice a night, and never below 12 cards. Nothing can be bought without the coins. Orders come from
    the player's cards, so buying strong cards and removing weak ones both raise prices, at the risk of the savings that would cover a bad day.
  - >-
    Rank of a win. "Royal Alchemist" (3 potions) needs at least 26 of 27 Perfect and 180 coins left after the last rent. "Master Brewer"
    (2 potions) needs at least 23 Perfect. Any other win is "Village Favourite" (1 potion). Save the most coins left in a win as the best.
controls:
  - "Drag a card into the cauldron, by mouse or finger: add it to the brew"
  - "Hover a card, or tap it on a touch screen: explain it"
  - "Click or tap Brew!: serve the potion"
  - "Click or tap Redraw: discard and draw five new cards, twice a day"
  - "Shop: click or tap Buy; click or tap one of your cards, then Remove"
feel:
  - "Deal: cards fly from the deck 70 ms apart, taking 0.25 s and flipping face up, each with `deal`. Discards fly to their pile, and a count pops when it changes."
  - "Hover: a hand card lifts 24 px, straightens and comes to the front in 0.1 s."
  - "Drag: the card tilts up to 10 degrees with its motion, and the cauldron and the next free slot glow gold."
  - "Dropped elsewhere: the card eases home in 0.2 s with `deal`. A fourth card also wobbles the three slots."
  - "Into the cauldron: the card shrinks to its slot, 10 drops of its colour splash, the cauldron squashes, the liquid blends to the new mix and `plop` plays. In the fire slot the flame flares."
  - "A customer slides in from the left with `bell`, bobs 4 px while waiting, and slides out left. The cauldron always puffs slow bubbles."
  - "Perfect: a `potion` tinted like the liquid arcs to the customer, who hops. 24 gold sparkles, `perfect`, and 'Perfect! +14' in 28 px on a paper tag at (780, 330)."
  - "Good: the potion arcs over, the customer nods, `good` plays, and the tag says 'Good +7'."
  - "Spoiled: a grey puff, a 4 px shake for 0.15 s, `spoil`, the customer droops, and the tag says 'Spoiled'."
  - "Pay: 'Combo +3' then 'Tip +3' follow under the tag, 0.25 s apart, when earned. Up to 8 coins fly to the purse with `clink` as it counts up."
  - "Combo: `combo` plays, the combo plaque pops and glows gold, and sparkles circle the cauldron until it ends."
  - "Rent: coins stream out of the purse with `clink`. A missed rent shakes the bar red."
  - "Shop: a bought card flies to the grid with `clink`. A removed one vanishes in a puff of leaves with `deal`."
  - "Result: `win` with drifting gold leaves, or `lose`. `music` loops quietly through every scene."
scenes:
  - key: Title
    about: >-
      `bg-title` fills the screen. A paper sign (190, 70, 900 x 170) holds "The Thimble and Toad" in 72 px at (640, 135) and "Brew potions and pay the
      rent for five days." in 28 px at (640, 205). A bubbling `cauldron` is at (640, 365), `hedgehog` bobs at 0.85 scale at (290, 360), and three cards (Emberberry 2,
      Sunpetal 1, Dewcap 3) sway at (880, 365), (1000, 355) and (1120, 365), with tooltips. A paper panel (240, 485, 800 x 110) says in 24 px "Drag up to three
      cards into the cauldron, then click Brew!", "Match the order's colours and numbers for double pay." and "Hover a card to read about it."
      The button "Open the stall" at (640, 650) starts a new game in Play. After any win, "Best: <n> coins" is on a paper tag at (1100, 650).
  - key: Play
    about: >-
      `bg-stall` fills the screen, and all text sits on paper. Boxes are (left, top, size) and points are centres. Top row: "Day 2 of 5" over "Customer 3 of 5"
      (20, 12, 240 x 68); a `coin` with "Coins 48 / Rent 75" over a bar of coins against rent, red until covered and then green (280, 12, 560 x 68); the combo plaque
      (860, 12, 280 x 68), which says "No combo", "1 perfect", or "Combo 2! +3" with the streak and the bonus just paid. The customer is at (165, 300): `hedgehog`, `rabbit`
      and `toad` in rotation, and `owl-queen` last of all. The order bubble (310, 100, 290 x 270) has "Order" ("Royal order" for the Queen), a row for each ordered colour at
      y 180, 230 and 280 (a badge with its number, then "Red", "Yellow" or "Blue"), and "Pays 8, perfect 16" at y 340. The `cauldron` is at (780, 350), with its liquid drawn in
      code as a 190 x 36 ellipse at (780, 285), `water` when empty and otherwise the colours blended by strength. Three dashed slots of 72 x 98 at (690, 165), (780, 165) and (870, 165) hold small
      cards. On days 4 and 5 a `flame` and "x2" sit at (690, 232), and day 5 tints the backdrop moonlit lilac. The brew panel (970, 100, 290 x 250) has "In the cauldron", three rows at
      y 175, 220 and 265 (a plain badge, then such as "Red 2 of 3"; green when exact, `danger` when over, otherwise ink), and at y 320 "Add a card" when empty, or what Brew would give: "Perfect! 16", "Good: 8" or
      "No match: 0" (without combo and tips). While a card is held over the zone and a slot is free, the panel counts it too and is headed "If you drop it". Buttons: "Brew!" at (1115, 392), disabled when the cauldron
      is empty, and "Redraw (2)" at (455, 416), well away from Brew, with the redraws left, disabled at 0. The hand is at y 610, x 340, 490, 640, 790 and 940, fanned at -4, -2, 0, 2 and 4 degrees. The deck is `card-back`
      at 0.7 scale at (110, 595), with "Deck 10" at (110, 686). The discard is the same, greyed, at (1170, 595), with "Discard 0" at (1170, 686). An empty pile is a dashed outline.
      A hint strip (230, 464, 720 x 36, 18 px) shows the first of these that applies, or hides. With a Perfect in the cauldron or three cards in it, on day 1: "Now click Brew!". On day 1:
      "Drag matching cards into the cauldron. They cannot come out!". On day 2's awkward order until the redraw: "This hand cannot make that order. Click Redraw!". For day 3's first customer:
      "One order a day will not fit your hand. Save a redraw for it.". On days 4 and 5 while the cauldron is empty: "The first card in counts double.". Banners are centred at y 436, and show only when no order is open. Leads to Shop or Result.
  - key: Shop
    about: >-
      `bg-shop` fills the screen. A paper header (20, 12, 1120 x 68) has "The Night Pedlar" in 48 px at the left, and a `coin` with "Coins 37" and "Tomorrow's rent 75" in 28 px at the right.
      The left panel (20, 100, 560 x 510), headed "New cards", shows the night's three cards at (120, 290), (300, 290) and (480, 290), each over a 160 x 60 button such as "Buy 10" at y 430. It is disabled without
      the coins. Once bought, the card is gone and its button says "Sold". Below, in 18 px at y 530 and 562: "Stronger cards bring bigger, dearer orders." and "Remove weak cards to draw the good ones more."
      The right panel (600, 100, 660 x 510), headed "Your deck: 15 cards", shows every owned card as a small card, sorted by first colour then strength, in 8 columns (x 657 + 78 each) and up to 4 rows (y 215 + 102 each).
      Clicking one selects it with a gold glow. The 420 x 68 button at (810, 664) says "Pick a card to remove" (disabled) until then, and then "Remove for 2 (2 left)", disabled without 2 coins or with a deck of 12.
      After two removals it says "No removals left" (disabled). Every card has its tooltip. A paper note (20, 630, 560 x 68, 24 px) says "Tomorrow: " and, by night, "bigger orders", "two-colour cards", "the first card counts double" or
      "the Moon Fair and the Queen". The 220 x 68 button "Next day" at (1150, 664) starts the next day in Play.
  - key: Result
    about: >-
      `bg-title`, tinted dusk blue on a loss, behind a paper page (290, 80, 700 x 560). Won: "The stall is yours!" in 48 px at y 145; three `potion` at (540, 245), (640, 245) and (740, 245), the earned ones popping in gold and the rest faint grey;
      and the rank in 28 px at y 330. Lost: "The stall is closed" in `danger`, three grey potions, and "Day 3: 12 coins short of the rent" with the real numbers. Both show in 24 px at y 385, 422 and 459 "Coins left: <n>" (lost: "Coins: <n>"),
      "Perfect brews: <n> of <customers served>" and "Best combo: <n>" (0 if none started), then in 18 px at y 505 "Royal Alchemist: 26 perfect brews and 180 coins left". `owl-queen` (won) or `toad` (lost) bobs at (150, 480), and the `cauldron` is at (1135, 520).
      "Play again" at (495, 580) starts a new game in Play, and "Title" at (785, 580) goes to Title. No input for the first 0.7 s.
goals:
  - { kind: win, text: "Pay the rent on all five days." }
  - { kind: lose, text: "End a day with fewer coins than the rent." }
  - { kind: goal, text: "Become Royal Alchemist with 26 perfect brews and 180 coins left." }
levels: []
style:
  art: >
    A cosy woodland picture book in ink and watercolour, seen straight on. Plump, rounded, slightly wobbly shapes with a 3 px
    outline in ink brown (#4a2f20), never black. Flat warm fills, one translucent shadow wash at the lower right, a little hatching,
    and lantern light from the upper left. No gloss or neon. Customers are kindly animals in knitted and patched clothes, drawn from the
    waist up and facing right. Backdrops are softer and less saturated with thin lines, so that cards, customers and the cauldron stand
    out. Keep strong red, yellow and blue for ingredients and badges. An ingredient is one bold silhouette on a clear ground, in its own
    colours. Panels and buttons are cream paper ruled in ink. No text in pictures.
  sound: Gentle and homely. A waltz in F major at 88 bpm, with music box, plucked strings and soft flute. Effects are paper, water, glass and little bells.
  fonts: { heading: young-serif, body: young-serif }
  finish: paper
  palette:
    background: "#5b4636"
    panel: "#f8edd3"
    text: "#4a2f20"
    outline: "#fff9ea"
    accent: "#dd9440"
    danger: "#b23a30"
    red: "#c9443c"
    yellow: "#f2c53d"
    blue: "#3d72b4"
    green: "#4c7a3f"
    wood: "#a8744a"
    plum: "#76547f"
    iron: "#4d4a57"
    lantern: "#f5d9a0"
    water: "#b9d6cd"
assets:
  - { key: bg-title, about: "1280 x 720. A woodland village at golden dusk, with toadstool cottages, strings of lanterns and a potion stall with a striped awning. Leafy storybook border, calm centre." }
  - { key: bg-stall, about: "1280 x 720. From inside the stall: a scalloped awning along the top, a soft village lane behind the customer at the left, shelves of jars and dried herbs at the right. A plain wooden counter fills everything below y 430. No cauldron or characters." }
  - { key: bg-shop, about: "1280 x 720. Inside a pedlar's wagon at night, with plum drapes, tiny drawers, candles and a round starry window. Detail at the edges, as panels cover the middle." }
  - { key: cauldron, about: "260 x 200. A round iron pot with copper handles on three feet, over small embers. Its open mouth is a 190 x 36 ellipse centred 35 px from the top, where code draws the liquid." }
  - { key: card-face, about: "130 x 180. A blank cream card with round corners and a fine ink vine border. The top corners, middle and bottom stay clear." }
  - { key: card-back, about: "130 x 180. A plum book cover with gold leaves around a thimble." }
  - { key: emberberry, about: "Card picture, 96 px. A sprig of three plump red berries." }
  - { key: sunpetal, about: "Card picture, 96 px. A round yellow flower." }
  - { key: dewcap, about: "Card picture, 96 px. A blue mushroom with a dewdrop." }
  - { key: foxglow, about: "Card picture, 96 px. A bell flower, half red and half yellow." }
  - { key: frog-fern, about: "Card picture, 96 px. A curled fern, yellow on one side and blue on the other." }
  - { key: dusk-plum, about: "Card picture, 96 px. A plum, half red and half blue." }
  - { key: dragon-chilli, about: "Card picture, 96 px. A curly red chilli with tiny wings and a wisp of smoke." }
  - { key: honeycomb, about: "Card picture, 96 px. A dripping yellow honeycomb." }
  - { key: moon-pearl, about: "Card picture, 96 px. A glowing blue pearl in an open shell." }
  - { key: lucky-acorn, about: "Card picture, 96 px. A silver acorn with a cream bow. No red, yellow or blue, since its badge gives its colour." }
  - { key: hedgehog, about: "Customer, 220 x 260. A granny hedgehog with a shawl, spectacles and a basket. One pose, moved by code." }
  - { key: rabbit, about: "Customer, 220 x 260. A rabbit postman with a green scarf and a satchel. One pose, moved by code." }
  - { key: toad, about: "Customer, 220 x 260. A portly toad in a waistcoat, with a thimble for a hat. One pose, moved by code." }
  - { key: owl-queen, about: "The last customer, 240 x 260. A snowy owl with an acorn crown and a starry plum cloak. One pose, moved by code." }
  - { key: potion, about: "80 px. A round corked bottle of near-white liquid, which code tints. The served brew and the rank mark." }
  - { key: coin, about: "40 px. A gold coin stamped with an oak leaf." }
  - { key: flame, about: "36 px. A plump orange flame that marks the doubling slot. Flickers." }
  - { key: deal, about: "Sound. A soft paper flick." }
  - { key: plop, about: "Sound. A round watery plop with a bubble." }
  - { key: bell, about: "Sound. A little shop bell." }
  - { key: perfect, about: "Sound. A cork pop and a rising glass chime." }
  - { key: good, about: "Sound. Two warm plucked notes." }
  - { key: spoil, about: "Sound. A comic, sagging fizzle." }
  - { key: combo, about: "Sound. A quick rising harp run." }
  - { key: clink, about: "Sound. Coins dropping into a purse." }
  - { key: win, about: "Sound. A happy 2 s music box fanfare." }
  - { key: lose, about: "Sound. Three gentle falling flute notes." }
  - { key: music, about: "Music loop. A cosy 16-bar waltz in F major at 88 bpm, with music box, plucked strings and flute." }
