# Model-labelled from the brief, the design and the source, without the contracts or the verdicts.
"379cba5c": { breaks: R12, why: "Oil vanishes on its first step, so it cannot be collected." }
"5733619d":
  {
    breaks: R23,
    why: "The Queen enrages every frame; her endless 10 px shake overrides the 2 px and 7 px shakes.",
  }
"bbf35aca":
  { breaks: R7, why: "Each wave's banner reads 'The Moth Queen', and hers reads 'Wave 4'." }
"9092165f": { breaks: null, why: "Only the score's fade is inverted; it stays visible." }
"0982be3b": { breaks: R4, why: "A left click on the square throws nothing." }
"f7dd8a1f":
  {
    breaks: null,
    why: "Only the direction of a dash with no key held changes, which R5 does not state.",
  }
"ac860c1d": { breaks: R1, why: "The lantern stands at (1280, 380), not (640, 380)." }
"6422838d":
  {
    breaks: null,
    why: "Zig-zaggers still dart 45 px; only the taper, given in rules alone, starts earlier.",
  }
"743cd6f5":
  { breaks: null, why: "Only the arc of the Queen's crossing flattens, a detail of rules." }
"e9c90f73": { breaks: null, why: "Both perches are 420 px from the lantern, so nothing changes." }
"4476e82c": { breaks: null, why: "Only the draw order of shots against the Queen changes." }
"0b779fd6":
  {
    breaks: R2,
    why: "In doubt: an unseen wall stops him at x 280 in the open square, short of the leftmost oil.",
  }
"cb9df2f9":
  {
    breaks: R22,
    why: "In doubt: each kill should burst into sparks, but the killed Queen only fades, with no shake.",
  }
"9292836c":
  {
    breaks: R23,
    why: "Clicks and taps never start the music, so play has none until a key is pressed.",
  }
"9a56b981":
  {
    breaks: null,
    why: "Glows linger, but moths still vanish and carriers still glow and drop oil.",
  }
"2772963b": { breaks: R11, why: "The light bar stays full when the lantern dims." }
"29cd4349": { breaks: R18, why: "The win and lose screens show no best score." }
"c9bd1831": { breaks: R18, why: "The win and lose screens show no score." }
"fc69390f":
  { breaks: null, why: "Only a decorative icon on the title changes; the controls text stays." }
"5a373587": { breaks: null, why: "Only the icon beside the title's oil tip changes." }
"5f37a63b": { breaks: R7, why: "Every drifter spawns as a zig-zagger, so wave 1 has no drifters." }
"8cdff267": { breaks: R23, why: "Dashes play no sound." }
"fcfd2fc2":
  breaks: R14
  why: "Nothing stuns the lamplighter any more, so the Queen's dust orbs pass through him though R14 says that an orb stuns him."
"01f3042e":
  breaks: R14
  why: "Dust orbs fly through the lantern without taking the 4 light that R14 states."
