build: b1a28bed98fe03b0c
scores:
  visual_quality: { score: 0.8, why: "Handsome title, an amber pool on deep blue that plainly shrinks with the light, a clear HUD and a striking Queen. But the hero vanishes behind the lantern, and the village in Play is only a dim, thin border round bare cobbles." }
  core_mechanics: { score: 0.77, why: "WASD, arrows, aimed throws, dash with cooldown, oil, armour pips and both Queen attacks answered as designed. The bot won at 131 s and idling lost at 25 s. Standing on the lantern is the best spot and hides the player; the bot held light 100 in every sample, killing most moths at the screen's edge." }
  completeness: { score: 0.92, why: "Seen: three waves with three moths, dimming, oil, the Queen with bar, Dust Fan and Dive, title, pause, win, lose, Retry, and a best score that survives a reload. Music and all eleven effects were played." }
  polish: { score: 0.79, why: "Spark trails, dash after-images, banners, floating points, a chevron dive lane, a red low-light vignette and a golden victory swell. Floating points cover the first oil flask and the DASH label, and the result's lantern floats in the sky." }
  asset_fit: { score: 0.81, why: "One outlined storybook style. The moths differ in colour and silhouette, face their heading, and cracked armour reads at once. The enlarged title lantern and lamplighter are soft next to the text and backdrop." }
findings:
  - severity: must
    in: Play
    problem: "The lamplighter disappears completely behind the lantern. Click Play, hold W for 0.4 s and let go: he is at (640, 368) and nothing of him shows, with no outline or marker. It is straight up from his start and is the natural place to defend from. He is hidden in 7 of the 11 play frames of the winning bot's contact sheet, including both Queen frames, where orbs are aimed at him."
    fix: "Keep him readable wherever he stands. While he overlaps the lantern from behind, draw him (or a clearly outlined copy at alpha 0.75 or more) over it, or simply always draw him above the lantern. Check with a screenshot with him at (640, 368) and at (640, 345). Keep movement and collision as they are."
  - severity: polish
    in: Play
    problem: "Floating points collide with other things near the edges. On a kill at the top edge, '+100' sat on the first flask and touched 'Oil! Grab it'. At the bottom edge '+400' prints over 'DASH (Space)' (winning run, 87.7 s)."
    fix: "Keep floating points above y 630, and offset them about 60 px sideways when the kill drops oil."
  - severity: polish
    in: Result
    problem: "The lantern hangs in empty sky while its empty, lit plinth pokes out from behind the panel's right edge. The lamplighter is absent from his own victory."
    fix: "Rest the lantern on the panel's top edge with the lamplighter beside it, and hide or darken the empty plinth."
  - severity: polish
    in: Title
    problem: "The lantern at twice its size and the lamplighter at 1.5 times are visibly blurry beside the crisp heading and moths."
    fix: "Show them nearer their native size, or use higher-resolution pictures here."
  - severity: polish
    in: asset:play-backdrop
    problem: "Houses and trees are a very dark, thin strip, mostly cropped or under the HUD, so the square reads as an empty arena rather than the title's village."
    fix: "Give the corner roofs and trees more moonlit contrast and add a few flat details on the ground (leaves, puddles, grass), keeping the centre calm."
  - severity: polish
    in: design
    problem: "Accurate fire from the centre kills moths as they enter, often under the HUD. The winning bot was at light 100 in every timeline sample, never played the dim sound, and killed the Queen in about 29 s against the designed 45 s. A good player has little need to move or fetch oil."
    fix: "Consider a spark range of about 450 px, or slightly denser two-sided groups in wave 3, so that fights happen inside the square."
