build: bfedc9762fada4b09
brief:
  - { quote: "A top-down night-defence game.", met: true, seen: "One fixed cobbled square at night from above, with moths closing on its centre from the edges." }
  - { quote: "I am a lamplighter keeping a village's last lantern alive against moths.", met: true, seen: "An orange-coated lamplighter starts under the one lit lantern, among dark cottages. He now stays visible behind it, at y 340, 355 and 378." }
  - { quote: "WASD or arrows to move,", met: true, seen: "W walked him up and ArrowLeft walked him left. The gate's scenario for all eight keys held." }
  - { quote: "mouse to aim,", met: true, seen: "The reticle followed the pointer and he turned to face it." }
  - { quote: "click to throw a spark.", met: true, seen: "Three clicks threw three trailed sparks. Holding kept throwing." }
  - { quote: "Space dashes, with a visible cooldown.", met: true, seen: "He dashed with four amber after-images. The bottom bar emptied and refilled in blue." }
  - { quote: "Three waves, each adding a kind of moth:", met: true, seen: "Waves 1, 2 and 3 come in turn in the video, with a moth count. My wave 3 had all three kinds on screen." }
  - { quote: "drifters,", met: true, seen: "Pale lilac moths floated straight at the lantern and died to one spark." }
  - { quote: "fast zig-zaggers,", met: true, seen: "Teal moths join in wave 2 of the video. In my wave 3 they came in off the straight line and reached the lantern first, for -6." }
  - { quote: "and armoured ones that take three hits.", met: true, seen: "The first spark cracked the plates, the second stripped them, and the third killed for +40." }
  - { quote: "Moths that reach the lantern dim it;", met: true, seen: "Each arrival gave a red ring and a large red number. At 23 light the pool was far smaller and the flame guttered." }
  - { quote: "some drop oil that refills it.", met: true, seen: "Amber-ringed moths leave flasks. In the oil scenario, walking to one took the light from 50 to 60 and played refill." }
  - { quote: "After wave three comes the Moth Queen,", met: true, seen: "She follows wave 3 in the video. In my runs she arrived on the right with a screech." }
  - { quote: "with a health bar", met: true, seen: "A red bar under her name dropped with each hit." }
  - { quote: "and two attack patterns.", met: true, seen: "Two fans of five magenta orbs, then a dive down a red lane with six pips, for -20. The video shows a dive being broken." }
  - { quote: "Title screen,", met: true, seen: "Name, goal, illustrated controls, Play and best score. Play started wave 1." }
  - { quote: "pause,", met: true, seen: "Escape paused and P resumed. The panel offers Resume and Quit." }
  - { quote: "win and lose screens,", met: true, seen: "Killing the Queen led to The Village Is Saved at dawn, and 0 light to The Lantern Went Out." }
  - { quote: "retry,", met: true, seen: "Five seconds of stray clicks on Retry's place no longer skipped the win. A deliberate click then began wave 1 with 100 light and 0 score." }
  - { quote: "a saved best score.", met: true, seen: "After a win of 2000 and a reload, the title read Best: 2000." }
  - { quote: "Warm light on deep blue,", met: true, seen: "An amber pool on navy cobbles, with cottage windows lighting as waves are cleared." }
  - { quote: "with sparks, screen shake and sound.", met: true, seen: "Spark trails and kill bursts. The camera shook on a kill, and the picture is displaced when the lantern is hit. Music and all eleven effects were played." }
scores:
  visual_quality: { score: 0.84, why: "A handsome storybook title and dawn screen, and a calm blue square on which moths, orbs and the dive lane read at once. The player now shows at the lantern and the score fades for moths. Loss numbers can pile up." }
  core_mechanics: { score: 0.78, why: "Moving, aiming, throwing and dashing answer at once and every rule that I tried held. The Queen's attacks are clearly warned. The waves ask for little movement: the bot is on the lantern at 100 light in all eight frames of them." }
  completeness: { score: 0.92, why: "Every clause of the brief is there and works, with touch controls, mute and a streak multiplier besides. No errors in seven sessions." }
  polish: { score: 0.82, why: "All five earlier findings are mended: the player stays visible, stray clicks spare the win screen, the score fades for moths, the streak is explained, and the Queen stays violet when hit while loss numbers are bold. Small overlaps of text remain." }
  asset_fit: { score: 0.84, why: "One outlined storybook style. The three moths differ in shape and colour and face their heading, armour damage shows, and the Queen is imposing. Nothing is cut off. The lamplighter seems to stand on or in the lantern when they overlap." }
findings:
  - severity: polish
    in: Play
    problem: "Light-loss numbers all rise in one column, about 180 px above the lantern, so two close together overlap and can cover a moth from the N gate. Start wave 3 and do nothing: see 8.2 s (-6 on -6, over a drifter) and 15.2 s (-6 on -8)."
    fix: "Add losses within about 0.6 s into one number, or place them alternately left and right of the lantern, clear of the N lane."
  - severity: polish
    in: Play
    problem: "Only the score group fades for what is under it. A zig-zagger from NW passes behind the light bar (8.2 s of wave 3), a drifter from N behind the Queen's name and bar (video, 103.9 s), and the hint strip covers the lamplighter's legs at (800, 600)."
    fix: "Fade the light bar, the top-centre group and the hint line a little while an actor is under them, keeping the bars readable."
  - severity: polish
    in: Play
    problem: "At (640, 378) the lantern fades and the lamplighter covers its flame wholly, so he looks like a statue on the plinth and the lantern seems gone. At (640, 340) he seems to stand on its roof."
    fix: "Fade the lantern less, and let the flame's glow show through or round him while they overlap."
