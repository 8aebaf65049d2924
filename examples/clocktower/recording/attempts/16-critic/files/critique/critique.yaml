build: b2822c982cf941c0a
brief:
  - { quote: "A side-scrolling platformer about a wind-up mouse climbing through a clock tower,", met: true, seen: "A brass toy mouse with a winder runs and jumps up and to the right, past wheels, weights and pendulums, to a bell." }
  - { quote: "in three hand-made levels.", met: true, seen: "The Weight Room, The Gearworks and The Belfry have different fixed layouts. The bot cleared them in 30, 72 and 91 s." }
  - { quote: "Holding jump jumps higher.", met: true, seen: "A tap hopped safely under level 1's hanging spikes; a 0.4 s hold rose 180 px." }
  - { quote: "The mouse's spring runs down as it moves", met: true, seen: "13 s of running took it from 100 to 22, with a red bar, ticks and a hint. Riding a platform was free. At 0 the mouse toppled with 'Wound down!' and lost a life." }
  - { quote: "and is rewound at keys,", met: true, seen: "Touching a key took the spring to 100 and played rewind." }
  - { quote: "which are also checkpoints.", met: true, seen: "After a fall in level 1 the mouse was back at the glowing second key with a full spring." }
  - { quote: "Level one has gaps and spikes,", met: true, seen: "Gaps, floor spikes and a passage with hanging spikes, and no platforms or beetles. A gap cost a life." }
  - { quote: "level two adds moving platforms,", met: true, seen: "Nine ferries and lifts on drawn tracks. The first carried the mouse out and back." }
  - { quote: "level three adds patrolling beetles that can be stomped.", met: true, seen: "Red beetles walk to and fro. Landing on one flattened it and bounced the mouse; a side touch cost a life." }
  - { quote: "Each level hides three gears;", met: true, seen: "High, under a lip and behind a sparking false panel. I walked into level 3's panel and took its gear; the bot took all nine." }
  - { quote: "the level-select screen shows how many I found", met: true, seen: "After two gears and a reload it read 'Gears 2/3' and 'Gears found 2/9'." }
  - { quote: "and unlocks levels in order.", met: true, seen: "Tapping locked card 2 started nothing. Clearing level 1 opened card 2 and left card 3 locked." }
  - { quote: "The camera follows me.", met: true, seen: "It follows sideways, up and down a gap, looks ahead, and keeps the mouse clear of the HUD and buttons." }
  - { quote: "Brass and walnut colours.", met: true, seen: "Walnut panelling with brass edges, keys, gears and buttons on every screen." }
  - { quote: "It must also play on a phone, with on-screen buttons.", met: true, seen: "By touch alone I went from Title into level 1, held Right and Jump together for a full jump, and paused." }
scores:
  visual_quality: { score: 0.84, why: "A rich, coherent clock case with parallax and day, dusk and night windows. Mouse, ledges and threats stand out. The backdrops pile up wheels and repeat, and nearly half of most frames is plain panelling." }
  core_mechanics: { score: 0.8, why: "Run, variable jump, stomp and platforms all answer. Blind run-and-jump lost every life before level 1's first key. Pressure rises: the bot's spring margin falls from about 50 to 18. But the win takes 199 s, and par is loose (30 s against 60 in level 1)." }
  completeness: { score: 0.9, why: "Every clause of the brief happens, with saved gears, unlocks and ranks, and touch throughout." }
  polish: { score: 0.8, why: "Good bursts for stomps, gears, deaths and the bell, a route strip and timely hints. Retrying takes a trip through menus, par is unseen in play, and the pause panel is plainer than the rest." }
  asset_fit: { score: 0.85, why: "Mouse, beetle, key, gear and bell share one outlined toy style and face the right way. Spikes are small, and portholes and mouldings sometimes collide with the panels under them." }
findings:
  - severity: polish
    in: Result
    problem: "The game is won in 3 min 19 s and gives little push to play again. After a near miss (level 1, 3 gears, 0:44, one life lost) the only buttons are Next level and Levels, and the same small 'Top rank' line shows whatever went wrong, even under Master Clockmaker. Par is loose (the bot took 30, 72 and 91 s with all gears, against 60, 100 and 130), so there is no time to chase afterwards."
    fix: "Keep the present texts, buttons, pars and ranks. Add a 'Replay' button (also R) after levels 1 and 2. Put a tick or a cross on each of the three pills (par, gears, lives), so that the missed condition is plain. Show the player's best time for the level, with 'New best!' when it is beaten, and under Master Clockmaker a target such as 'Record to beat: 0:35' (1:18 and 1:38 for levels 2 and 3)."
    picture: result-1ee4e9.jpg
  - severity: polish
    in: Play
    problem: "The stakes of the top rank are unseen while playing: the clock never shows par. And a run for Master Clockmaker is over at the first lost life, yet Pause has only Resume and Quit, and Quit goes to Title, so starting again is Pause, Quit, Play, Climb."
    fix: "Add a quick restart of the level: R on the keyboard, and on touch a 'Restart' button offered while paused. Show par in small type by the clock ('par 1:00'), and turn the clock copper once it is passed."
    picture: end-604e5b.jpg
  - severity: polish
    in: Play
    problem: "The Belfry's last leg looks like its first: the same wheels, windows and dull bells, and then the same small arch as in level 1 with more wall behind it. Nothing says that this is the top of the tower, or that the tightest leg of the game (18 spring left for the bot) has begun."
    fix: "With no change to rules or map, stage the finale. At level 3's fifth key float 'Last climb!'; over that leg let the wall open to night sky and moonlight; and put the great lit clock face behind the final bell, dim enough for the beetles to stay clear, with its hands swinging to twelve as the bell rings."
    picture: end-fbd935.jpg
  - severity: polish
    in: Play
    problem: "The route strip is the only guide for the pitch's gamble (have I spring enough for that gear?), but its keys are anonymous 14 px dots that will be specks on a phone, and the low-spring warning does not say how near the next key is."
    fix: "Draw the strip's keys as small key icons. While the spring is below 25 and the next key or the bell is off screen, pulse its icon on the strip and show a small key with an arrow at the screen's edge, at its height, clear of the touch buttons."
    picture: low-4c0ccf.jpg
  - severity: polish
    in: Play
    problem: "Decoration competes with play. In level 2 the copper and olive wheels are nearly as light as the walnut footing and stack three deep, while the spikes are small. Portholes are pasted over panel inlays, whose corner diamonds poke out round the rim, and in level 3's shaft the toothed moulding runs through a panel beside the false wall."
    fix: "Darken level 2's extra wheels by about a third and keep them off one another. Leave out the inlay on any panel that carries a porthole, and do not draw a panel over the moulding row. Strengthen the red glow behind floor and hanging spikes."
    picture: wound-4bae8b.jpg
