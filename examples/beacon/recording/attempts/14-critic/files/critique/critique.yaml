build: b3ae813f5e6e16d45
brief:
  - { quote: "A top-down night-defence game.", met: true, seen: "One fixed cobbled square at night from above, with moths closing on its centre from the edges." }
  - { quote: "I am a lamplighter keeping a village's last lantern alive against moths.", met: true, seen: "An orange-coated lamplighter starts under the one lit lantern, among dark cottages. Its light is the only life." }
  - { quote: "WASD or arrows to move,", met: true, seen: "W walked him up and ArrowLeft walked him left. The gate's scenario for all eight keys held." }
  - { quote: "mouse to aim,", met: true, seen: "The reticle followed the pointer and he turned to face it." }
  - { quote: "click to throw a spark.", met: true, seen: "One click threw one trailed spark that killed a drifter for 10. Holding kept throwing." }
  - { quote: "Space dashes, with a visible cooldown.", met: true, seen: "He dashed with four amber after-images. The bottom bar emptied, refilled in blue and turned amber again." }
  - { quote: "Three waves, each adding a kind of moth:", met: true, seen: "Waves 1, 2 and 3 came in turn with banners and a moth count. Wave 3 had all three kinds on screen." }
  - { quote: "drifters,", met: true, seen: "Pale lilac moths floated straight at the lantern and died to one spark." }
  - { quote: "fast zig-zaggers,", met: true, seen: "Teal moths join in wave 2 of the video. In my wave 3 they came in off the straight line and reached the lantern first, for -6." }
  - { quote: "and armoured ones that take three hits.", met: true, seen: "The first spark cracked the plates, the second stripped them, and the third killed for +40." }
  - { quote: "Moths that reach the lantern dim it;", met: true, seen: "A drifter took the light from 100 to 92 with a red ring and -8. At 28 the pool was far smaller and the flame guttered." }
  - { quote: "some drop oil that refills it.", met: true, seen: "Amber-ringed moths leave flasks. In the oil scenario, walking to one took the light from 50 to 60 and played refill." }
  - { quote: "After wave three comes the Moth Queen,", met: true, seen: "After wave 3's break she flew in from the right with a banner and a screech." }
  - { quote: "with a health bar", met: true, seen: "A red bar under her name dropped with each hit." }
  - { quote: "and two attack patterns.", met: true, seen: "Two fans of five magenta orbs, then a dive down a red lane with six pips. The video shows a dive being broken." }
  - { quote: "Title screen,", met: true, seen: "Name, goal, illustrated controls, Play and best score. Play started wave 1." }
  - { quote: "pause,", met: true, seen: "Escape paused and resumed. P opened the same panel, and Quit led to the title." }
  - { quote: "win and lose screens,", met: true, seen: "Killing the Queen led to The Village Is Saved at dawn, and 0 light to The Lantern Went Out." }
  - { quote: "retry,", met: true, seen: "Retry began wave 1 with 100 light and 0 score." }
  - { quote: "a saved best score.", met: true, seen: "After a win of 2200 and a reload, the title read Best: 2200." }
  - { quote: "Warm light on deep blue,", met: true, seen: "An amber pool on navy cobbles, with cottage windows lighting as waves are cleared." }
  - { quote: "with sparks, screen shake and sound.", met: true, seen: "Spark trails and kill bursts. The picture is displaced when the lantern is hit and as the Queen dies. Music and all eleven effects were played." }
scores:
  visual_quality: { score: 0.82, why: "A handsome storybook title and dawn screen, and a calm blue square on which moths, orbs and the dive lane read at once. The lantern can hide the player, and moths pass under the score." }
  core_mechanics: { score: 0.77, why: "Moving, aiming, throwing and dashing answer at once and every rule that I tried held. The Queen's attacks are clearly warned. The waves ask for little movement: the bot is on the lantern at 100 light in all eight frames of them." }
  completeness: { score: 0.92, why: "Every clause of the brief is there and works, with touch controls, mute and a streak multiplier besides. No errors in nine sessions." }
  polish: { score: 0.77, why: "After-images, banners, spawn rings, trailing bars, a low-light warning and a real finale. But the player can vanish behind the lantern, a stray click skips the win screen, and the streak dots are unexplained." }
  asset_fit: { score: 0.84, why: "One outlined storybook style. The three moths differ in shape and colour and face their heading, armour damage shows, and the Queen is imposing. Nothing is cut off. The stripped armoured moth is close to a drifter in colour." }
findings:
  - severity: must
    in: Play
    problem: "The lamplighter disappears behind the lantern. Click Play and hold W for 0.45 s: he stops near (640, 355), and only a dark sliver of hat shows round the lantern's ring, so the screen seems to have no player on it. He starts directly below it, and the centre is the natural place to defend from, so this comes in the first seconds. A few pixels lower he is instead drawn on top, covering the flame."
    fix: "Keep him visible whenever he overlaps the lantern: ease the lantern to about alpha 0.45 while he is behind it, or draw a pale silhouette of him over it, or always draw him above it. Check with pictures at (640, 340), (640, 360) and (640, 378)."
  - severity: polish
    in: Result
    problem: "Retry takes clicks almost as soon as the screen opens, and lies at (880, 540), where a player may still be firing. I killed the Queen and kept clicking (900, 540) four times a second: the win screen was skipped and wave 1 began."
    fix: "Ignore pointer presses on Retry and Title for the first 0.7 s or so, fading the buttons in meanwhile. Keep Enter and R immediate."
  - severity: polish
    in: Play
    problem: "Moths from the NE gate fly under the score and streak. At 7.7 s of wave 3 an armoured carrier sits behind the word Score, and in the video at 69 s and 92 s one muddles the streak line."
    fix: "Fade that HUD group to about alpha 0.4 while a moth or spawn ring is under it."
  - severity: polish
    in: Play
    problem: "After the first kill a row of eight tiny dots appears under the score with no label. Nothing says what it is until Streak x2 shows, seven kills later."
    fix: "Put a small label such as 'Next: x2' beside the dots at x1, and hint once that a dimming resets the streak."
  - severity: polish
    in: Play
    problem: "Each hit washes the whole Queen nearly white, outline included, and a player hits her four times a second. The red -8 and -6 are also weak against the amber pool and the red ring that passes through them."
    fix: "Use a weaker or local flash on the Queen so she stays violet. Make the light-loss numbers larger, with a thicker dark outline, and start them above the ring."
