build: b8133f8df8ea62fb2
brief:
  - { quote: "A mouse-only card game.", met: true, seen: "I opened the stall, brewed, redrew, paused, bought and removed with clicks, hovers and drags alone. Double clicks on Brew and Redraw acted once." }
  - { quote: "I run a potion stall for five days.", met: true, seen: "The HUD counts Day 1 of 5 to Day 5 of 5. The bot served 27 customers and reached 'The stall is yours!' on seeds 1 and 4." }
  - { quote: "Each turn I hold five ingredient cards", met: true, seen: "Five were dealt. After each brew the unused ones stayed and the gaps were refilled." }
  - { quote: "and drag up to three into a cauldron;", met: true, seen: "Three cards filled the slots and coloured the liquid. A fourth went back to the hand." }
  - { quote: "their colours and strengths must match a customer's order.", met: true, seen: "Blue 3 and red 1 were Perfect for red 1, blue 3. Yellow 3, blue 1 and red 2 were Spoiled for red 3, yellow 2, and paid nothing." }
  - { quote: "A card dropped elsewhere goes back to my hand.", met: true, seen: "A Dewcap dropped on the customer went back to its place, and the cauldron stayed empty." }
  - { quote: "A perfect brew pays double,", met: true, seen: "A price of 7 gave 'Perfect! +14' and 14 coins." }
  - { quote: "and two in a row start a combo.", met: true, seen: "The plaque went from '1 perfect' to 'Combo 2! +3', the combo sound played, and a price of 6 paid 15. A spoiled brew ended the streak." }
  - { quote: "I can discard and redraw twice a day.", met: true, seen: "Two redraws each dealt five new cards for the same order. Then the button was a grey 'Redraw (0)' and a third click did nothing. The bot had two again next morning." }
  - { quote: "Between days a shop sells new cards", met: true, seen: "I bought Honeycomb for 10 from the Night Pedlar, and it was in my first hand of day 2." }
  - { quote: "and removes old ones.", met: true, seen: "I removed an Emberberry 1 for 2 coins, and it was gone from day 2's deck." }
  - { quote: "Rent rises daily;", met: true, seen: "The bar showed 35, 75, 105, 150 and 230, each taken at closing." }
  - { quote: "miss it and I lose.", met: true, seen: "With 20 of 105 came 'You cannot pay the rent', then 'The stall is closed' and 'Day 3: 85 coins short of the rent'." }
  - { quote: "Hovering a card explains it.", met: true, seen: "Hand, shop and owned cards show a name and such as 'Adds 4 yellow to the brew. Tips 3 coins unless the brew spoils.'" }
  - { quote: "Show the deck and discard counts.", met: true, seen: "'Deck 10' and 'Discard 0' sit under the piles, and followed brews, redraws and a reshuffle." }
  - { quote: "Cosy storybook look.", met: true, seen: "Toadstool cottages, lanterns, ink-lined animals in knitted clothes, cream paper and serif lettering on every screen." }
scores:
  visual_quality: { score: 0.85, why: "Warm, well composed and legible, with soft backdrops behind bold cards and shape-coded colours. Day 4's fire and day 5's moonlight change the mood. The shop is mostly panels, with no pedlar, and days 1 to 3 look alike." }
  core_mechanics: { score: 0.78, why: "Drags answer at once, even at 0.1 s each, and every rule I tried held. Later days ask more, through two-colour cards, doubling and unmarked awkward orders, and a careless run loses on day 1. But a careful run is never in danger: on seed 4 the bot covered day 5's rent after customer 2 of 7, and won in 152 s with 272 coins over." }
  completeness: { score: 0.92, why: "Every clause is there and works, with title, pause, four shop nights, both endings and three ranks." }
  polish: { score: 0.78, why: "Dealt cards flip, potions and coins fly, customers show hearts or a rain cloud, and each act plays a sound. But a correct first card is met with a red 'No match: 0', tooltips cover Redraw and the price, and the goal of the top rank is only told after the run." }
  asset_fit: { score: 0.86, why: "One ink and wash style across four customers, ten ingredients, the cauldron and the backdrops. All face the right way and read at half size. The rabbit still grins at a spoiled brew, and the longest names touch the card border." }
findings:
  - severity: polish
    in: Play
    problem: >-
      The last day has no stake for a good player. On seed 4 the purse passed the rent of 230 after customer 2 of 7 (248 coins), and the bar then sat full and green
      for five customers, the Queen too. What is still at stake, Royal Alchemist, is never mentioned in Play, and the run's perfect count is not shown, so a first run cannot aim for it.
    fix: >-
      Keep the rents and rules, and show the chase. Add a small paper tag on the free counter above the deck: three rank potions, "Perfect 19 of 20" and the best rank still
      in reach, such as "Royal Alchemist: 1 slip to spare". Grey a potion with a pop when a miss puts its rank out of reach. On day 5, once the rent is covered, fill a second,
      gold bar over the green one towards 180 spare coins, with a crown at its end and a tag such as "Royal purse 48 / 180". Keep coinsText and rentBar's value as they are.
    picture: pay-the-rent-on-all-five-days-sheet-ab753f.jpg
  - severity: polish
    in: Play
    problem: >-
      The right move is shown as an error. On the first order (red 1, blue 3), dropping the correct Dewcap 3 gives a red "No match: 0", just as for a ruined pot, while Brew! lights
      up bright orange. This happens midway through most orders. And on day 1, with three wrong cards in, the hint says "Now click Brew!" and nothing says that Redraw would empty the pot.
    fix: >-
      Keep the contracted words, but tell unfinished from ruined. While no colour is over and a slot is free, draw "No match: 0" in soft ink, add "needs 1" at the right of each
      short row (where the tick goes), and keep Brew! pale. Use red only when a colour is over or the slots are full, and make Brew! orange for Good and pulsing gold for Perfect.
      When the pot is ruined and a redraw is left, pulse Redraw with a small tag, "Empties the cauldron too".
    picture: one-right-card-f8ff2a.jpg
  - severity: polish
    in: Result
    problem: >-
      The ending gives little reason to play again. A win of 40 coins against a saved best of 120 shows neither the best nor the next rank. The one small line, "Royal Alchemist:
      26 perfect brews and 180 coins left", is the same on a loss, a low win and a top win, and reads like a result rather than a goal. Master Brewer's 23 is told nowhere.
    fix: >-
      Keep that line, and add one that says how near the player came: "2 more perfect brews for Master Brewer", "38 more coins for Royal Alchemist", or at the top "Now beat 272 coins".
      Show "Best: 120" beside the coins left, with a gold "New best!" stamp when it is beaten. Label each of the three potions with its rank.
    picture: end-4b4abc.jpg
  - severity: polish
    in: Play
    problem: >-
      Hovering the second hand card puts its tooltip over the whole Redraw button, even while the hint says "Click Redraw!". On days 4 and 5 a tipped card's four-line tooltip
      also covers "Pays n, perfect n". It clears when the pointer leaves, but the pointer rests on the hand for most of each turn.
    fix: >-
      Move Redraw to the empty counter at the right, above the discard pile (about 1150, 485, with a clear gap below Brew!), where no tooltip reaches. Lower the hand's tooltips or tighten
      their padding so that four lines stay below the price line, fading the hint strip while one covers it.
    picture: tooltip-over-redraw-563f89.jpg
  - severity: polish
    in: Play
    problem: >-
      The 27 visits feel alike, and the story in the storybook is missing. Three silent animals rotate under a bubble that only says "Order". The Owl Queen, the climax, gets the same
      plain cream bubble with one word added.
    fix: >-
      Give each visit a short line in 18 px on a paper tag above the customer's head, clear of the order, from about eight per animal with no repeat in a day: "Something for my creaky knees, dear",
      "A tonic for the long post round". Swap it for a word of thanks or dismay after the brew. Give the Queen's bubble a gold border and a crown, and a line of her own that says she pays double.
    picture: queen-tooltip-cb30c3.jpg
