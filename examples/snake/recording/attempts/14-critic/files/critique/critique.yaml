build: b79d61edc336903f6
brief:
  - quote: "snake"
    met: true
    seen: "The snake moved by itself, turned on keys, a swipe and a tap, refused a reversal and grew with each starfruit. The edge and its own body each cost a heart, and the last heart opened Result."
  - quote: "but with portals"
    met: true
    seen: "The head entered the blue portal left of the hedge and left its twin on the right, same heading, with the body following bead by bead. An arrow marked the exit first. The win video shows three pairs in use, and the middle ones changing colour in garden 5."
scores:
  visual_quality: { score: 0.84, why: "A rich violet title and lantern-lit margins frame a calm board on which snake, fruit and portals read at once. The five gardens differ only in layout and a faint tint, and Result is crowded." }
  core_mechanics: { score: 0.83, why: "Keys, swipe and tap all answered. Portals, growth, warp bites, crashes and the regained heart held in my play, and the bot wins in 97 s. The exit arrow keeps jumps fair. Resuming from pause gives no time to react." }
  completeness: { score: 0.88, why: "Both clauses are met, with five gardens, win and loss screens, stars, best score, pause, mute and touch. Fruit order is fixed and there is no endless play, so a second run is the same as the first." }
  polish: { score: 0.8, why: "Eating, warping, crashing and clearing each have particles and a sound, and the title acts out the rule. The ready banner hides a portal in gardens 4 and 5, and confetti crosses the Result text." }
  asset_fit: { score: 0.84, why: "One plump cartoon style, right facing and scale, nothing cut off. Portal pairs differ in shape as well as colour. The stubby tail and beads look a little like a caterpillar, and every hedge tile is identical." }
findings:
  - severity: polish
    in: Play
    problem: "In gardens 4 and 5 the ready banner at (640,370) wholly hides the portal at (10,5) during the 2 s meant for reading the board. The Vault seems to have no way in."
    fix: "In those gardens move the banner, also Get ready!, clear of portals, fruit and snake: y 130 suits garden 4 and y 292 garden 5."
  - severity: polish
    in: Play
    problem: "After Resume the snake moves again within 0.3 s, though the pause panel hid the middle of the board and a mouse player's hand is off the keys."
    fix: "On resume hold the snake for about 0.4 s with the white ready ring on its head, and accept turns meanwhile."
  - severity: polish
    in: Result
    problem: "The line '1 star: win. 2 stars: win with 900. 3 stars: win with 1150.' is small and runs together. On a win confetti crosses it and the score, and the buttons sit tight against the panel's bottom edge."
    fix: "Draw confetti behind the panel, space the three thresholds apart, and add about 16 px of panel under the buttons."
  - severity: polish
    in: Play
    problem: "All five gardens use the same lawn, margins and identical hedge tile, with only a faint change of tint, so progress looks samey."
    fix: "Give each garden a clearer lawn tint and vary the blossoms between hedge tiles."
  - severity: polish
    in: asset:snake-tail
    problem: "The tail is a short, fat teardrop, so the 3-cell snake at each start looks like a caterpillar."
    fix: "Taper it over its whole length to a thinner tip."
