build: b8fdd6e7231b26287
brief:
  - { quote: "A side-scrolling platformer about a wind-up mouse climbing through a clock tower,", met: true, seen: "A brass toy mouse with a winder runs and jumps up and to the right, past wheels and pendulums, to moonlit arches and a great clock that strikes twelve." }
  - { quote: "in three hand-made levels.", met: true, seen: "The Weight Room, The Gearworks and The Belfry have different fixed layouts. The bot cleared all three in 199 s, on seed 2 as well." }
  - { quote: "Holding jump jumps higher.", met: true, seen: "A tap rose 72 px, and a 0.4 s hold rose 180 px." }
  - { quote: "The mouse's spring runs down as it moves", met: true, seen: "Half a second of running cost 3, and riding a ferry nothing. At 20 the bar was red and a badge pointed to the next key. At 0 the mouse toppled with 'Wound down!' and lost a life." }
  - { quote: "and is rewound at keys,", met: true, seen: "Keys played rewind and took the spring to 100, from as little as 25 in the bot's run." }
  - { quote: "which are also checkpoints.", met: true, seen: "After a fall in level 1 the mouse was back at the second key with a full spring." }
  - { quote: "Level one has gaps and spikes,", met: true, seen: "Gaps and glowing spikes, and no platforms or beetles. A gap cost a life." }
  - { quote: "level two adds moving platforms,", met: true, seen: "Nine ferries and lifts on drawn tracks, which carried the bot to the bell." }
  - { quote: "level three adds patrolling beetles that can be stomped.", met: true, seen: "Red beetles walk to and fro. Landing on one played stomp, removed it and bounced the mouse; a side touch cost a life." }
  - { quote: "Each level hides three gears;", met: true, seen: "High, under a lip and behind a false panel. Level 3's panel faded to show its gear, and the bot took all nine." }
  - { quote: "the level-select screen shows how many I found", met: true, seen: "After one gear, a restart and a reload it read 'Gears 1/3' and 'Gears found 1/9'." }
  - { quote: "and unlocks levels in order.", met: true, seen: "Tapping locked card 2 started nothing. Clearing level 1 opened card 2 and left card 3 locked, also after a reload." }
  - { quote: "The camera follows me.", met: true, seen: "It follows sideways and upwards, looks ahead, and keeps the mouse clear of the HUD and buttons." }
  - { quote: "Brass and walnut colours.", met: true, seen: "Walnut panelling with brass edges, keys, gears and buttons on every screen, Pause included." }
  - { quote: "It must also play on a phone, with on-screen buttons.", met: true, seen: "By touch I went from Title into level 1, held Right and Jump together for a full jump, and used Pause, Restart, Quit and Replay." }
scores:
  visual_quality: { score: 0.86, why: "A rich, coherent clock case with parallax, and now a real summit of open arches, moon and a lit clock. Level 2's wheels have receded and spikes glow clearly. Much of each frame is still repeated panelling, and the top of the HUD is crowded." }
  core_mechanics: { score: 0.81, why: "Run, variable jump, stomp and platforms all answer. Pressure rises: the bot reaches keys with 32 to 41 spring late in level 2, 25 to 33 in level 3, and the last bell with 18. Records and quick restarts give a reason to replay, but a perfect win is still only 199 s." }
  completeness: { score: 0.92, why: "Every clause of the brief happens, with saved gears, unlocks, ranks and best times, and touch throughout. I saw all five changes working, and found nothing that they broke." }
  polish: { score: 0.85, why: "Ticks and crosses explain the rank, par shows in play, a badge points to the next key, and the clock strikes at the end. Restart works in play, paused and mid-death. Result is wordy, its best time mixes unlike runs, and the last leg's hint names a key when the bell is next." }
  asset_fit: { score: 0.86, why: "Mouse, beetle, key, gear and bell share one outlined toy style and face the right way. Portholes and mouldings now sit cleanly in their panels. The finale's moon and skyline are flatter than the rest, and the route's mouse muddles with the medals." }
findings:
  - severity: polish
    in: Result
    problem: "One best time serves all runs, so a dash that skips the gears spoils it for top-rank runs. With a gearless 0:22 saved (times set by hand), a Master Clockmaker run of 0:33, down from 0:40, got no 'New best!'. It showed 'Your best time 0:22' beside 'Record beaten! 0:35', and neither large number was this run's time."
    fix: "Keep a separate best time for Master Clockmaker runs and show it at that rank. Under 'Record beaten!' show the player's time, with 'was 0:35' beneath, and make it the next record to beat."
    picture: end-e2c5ce.jpg
  - severity: polish
    in: LevelSelect
    problem: "The game is short (3 min 19 s for a perfect win), so its life is in the time chase, but best times and records appear only on Result. After a reload, a cleared card shows just its gears and rank."
    fix: "Add the best time to each cleared card, with the record to beat once it is Master Clockmaker, and a brass seal when the record has fallen."
    picture: select-ada0f1.jpg
  - severity: polish
    in: Play
    problem: "One tap of R, two keys from W, throws away the whole attempt at once. At level 2's third key it put me back at the start with no checkpoint. A player who expects R to return to the last key loses a minute or more."
    fix: "Once a key has been touched, ask for R to be held for half a second, with a filling ring and 'Restart level'. Keep it instant before the first key and while paused."
  - severity: polish
    in: Play
    problem: "On a level's last leg the low-spring hint says 'Get to a key.' while the new badge points to the bell, and no key lies ahead. In level 3 even the bot's perfect run falls below 25 there."
    fix: "Keep the required hint, and after the last key caption the bell badge 'Reach the bell!' so that nobody turns back."
    picture: badge-finale-1bf470.jpg
  - severity: polish
    in: Play
    problem: "At each key and at the bell, the route strip's small mouse is drawn over the medal's icon and both become a gold smudge. Near the end it also crowds the par text."
    fix: "Give the route mouse a dark disc of its own, and fade a medal's icon while the mouse is over it. End the strip short of the clock."
    picture: lastclimb-2ec7d0.jpg
