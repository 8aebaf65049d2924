build: bfe412039c49d7cca
brief:
  - quote: "snake"
    met: true
    seen: "The snake moved by itself, turned on keys, a drag and a click, refused a reversal and grew from 3 to 7 cells on two starfruit. The edge and its own body each cost a heart, and the last heart opened Result."
  - quote: "but with portals"
    met: true
    seen: "The head entered the blue portal left of the hedge and left its twin on the right, same heading, with the tail still on the far side, and made a warp bite for 30. The win video shows three pairs in use, the exit arrow, and the middle portals changing colour in garden 5."
scores:
  visual_quality: { score: 0.86, why: "Each garden now has its own lawn, margin tint and flowers, and snake, fruit and portals read at once on all five. Confetti no longer crosses the Result text, though the middle of that panel is still tight." }
  core_mechanics: { score: 0.84, why: "Controls answered, and portals, growth, crashes and the regained heart held. After Resume the snake waits under a white ring, and a turn pressed then was queued and taken. Speed and routing get harder by garden and idling loses in 17 s, but the bot's win takes only 97 s." }
  completeness: { score: 0.88, why: "Both clauses are met, with five gardens, win and loss screens, stars, best score, pause and mute. Fruit order is fixed, so there is little left to chase after three stars." }
  polish: { score: 0.84, why: "The banners I saw in gardens 2 to 5 leave every portal, the fruit and the snake in view. Star chips turn gold as earned, and eating, crashing and clearing each have effects and a sound. Warp-bite sparks briefly cover the face." }
  asset_fit: { score: 0.86, why: "One plump cartoon style, right facing and scale. The new tail ends in a point and joins the body cleanly on the board, Title and Result. Hedge flowers vary from tile to tile while the walls still read as solid." }
findings:
  - severity: polish
    in: Result
    problem: "The bot wins in 97 s with 1270, well past the third star at 1150, and every run has the same fruit. A three-star player is shown no further goal."
    fix: "After a three-star win, name the next goal beside the best score, such as '80 short of a perfect 1350', and give 1350 a Perfect badge. Keep the star rules."
  - severity: polish
    in: Play
    problem: "Warp bites decide the stars, but no hint explains them until garden 3, and eating a fruit for +10 does not tell the player that 20 points were missed."
    fix: "Add a line under the Garden clear! banner, such as 'Warp bites 4', and on the first warp bite of a run add 'Eat just after a portal: x3' to the floating text."
  - severity: polish
    in: Play
    problem: "About 0.1 s after a warp bite the sparks bunch over the face and the gold ring crosses 'Warp bite! +30'. See the second fruit of garden 1. It clears quickly and the body still shows the heading."
    fix: "Draw the sparks and ring beneath the head, and the floating text above both."
  - severity: polish
    in: Result
    problem: "The threshold chips have only about 10 px to the stars above and the score below, so the middle of the panel is crowded."
    fix: "Use some of the spare room above the heading to add about 8 px on each side of the chips."
