# Model-labelled from the brief, the design and the source, without the contracts or the verdicts.
"1f7605dd":
  breaks: R6
  why: "The spin is restarted on every frame of contact, so the key stays frozen on one frame while touched and only spins after the mouse leaves."
"5f27f310":
  breaks: null
  why: "Only the opacity of found and unfound gears is swapped, which no numbered requirement states."
"f5d9aa3e":
  breaks: R6
  why: "A touched key does nothing while every untouched key refills the spring and takes the checkpoint on each frame."
"d79f8d7d":
  breaks: null
  why: "The pause menu only loses its extra Restart button, which no requirement asks for."
"26269ffb":
  breaks: null
  why: "The mouse starts and stops faster and turns a little slower, but still runs at 330 px/s and stops within 0.1 s."
"4bd14367":
  breaks: null
  why: "Only the swelling of marks on the decorative route line changes."
"45752da6":
  breaks: null
  why: "A decorative background wheel in level 2 is larger."
"b02ea60f":
  breaks: null
  why: "Only the veil over the menu backdrop changes, and the screens stay walnut and brass with their contents above it."
"e5e74ac6":
  breaks: null
  why: "The decorative bevel on the right side of blocks is darker."
"621d7805":
  breaks: R14
  why: "The cards become 800 px tall and the middle one is drawn over the Gears found total, hiding it."
"3bbde778":
  breaks: null
  why: "The clamp holds the feet at screen y 540, so the camera still follows, eases upwards and keeps the mouse on screen."
"4e1932d1":
  breaks: R5
  why: "The spring bar turns red and pulses below 50 instead of below 25."
"953a5f7e":
  breaks: null
  why: "Only the extra tick and cross stamps on Result stay hidden, while time, gears, lives lost and rank still show."
"941f13c5":
  breaks: null
  why: "A tapped locked card no longer shakes, but it still shows a padlock and starts nothing, and Climb buttons still work."
"b3267645":
  breaks: null
  why: "Gears lose their spark clue, which no numbered requirement states."
"599f9350":
  breaks: null
  why: "Only the small floating copy of the low bar is affected, while the HUD spring bar still falls, reddens and pulses."
"351d659f":
  breaks: R4
  why: "The HUD spring bar never falls as the spring drains."
"1bf1ba99":
  breaks: null
  why: "Hint lines are blank, and no numbered requirement states hints."
"9641bdd0":
  breaks: R9
  why: "Spikes are drawn as moving-platform bars, so no spikes are seen on floors or ceilings."
"e31c307a":
  breaks: null
  why: "Spikes still cost a life, and only the cause line on a lost Result goes blank, which no requirement states."
"11ed784d":
  breaks: null
  why: "A jump plays the landing sound, and no requirement states sounds."
"3166c6e5":
  breaks: R17
  why: "The walnut block tile fails to load, so floors and walls are drawn with the missing-texture picture."
"9c8ff707":
  breaks: R16
  why: "Walls and the map's edges no longer stop the mouse sideways, so holding Left from the start runs it out of the map and off the screen, where R16 says that it always stays on screen."
"dd85ccb5":
  breaks: R11
  why: "The mouse passes through beetles, so touching one from the side costs no life (and none can be stomped, R12)."
