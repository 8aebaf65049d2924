# Model-labelled from the brief, the design and the source, without the contracts or the verdicts.
"2056342b":
  {
    breaks: null,
    why: "Only the portals' pulse, ring and sparks on a warp are lost, which only feel gives.",
  }
"570b830a": { breaks: null, why: "Only the lawn's light and dark tiles swap." }
"cb433519":
  {
    breaks: R14,
    why: "Garden 5's middle portals keep their old colours on screen while their links change.",
  }
"6b76970d":
  {
    breaks: R18,
    why: "The head has no outline, so pop(undefined) throws in Play's create and garden 1 never runs.",
  }
"c5fa8d64":
  {
    breaks: R1,
    why: "The timer test is inverted: the snake sets off at once and steps every frame, not every 220 ms.",
  }
"b68ed99c":
  {
    breaks: R9,
    why: "The snake is rebuilt every frame and forgets its warps, so segments jump without shrinking or growing.",
  }
"c9fe2432":
  {
    breaks: null,
    why: "Only a decorative keycap on Title moves 38 px left; the controls text is intact.",
  }
"a355749b":
  {
    breaks: null,
    why: "Result's panel at depth -60 is still above the backdrop and below its contents.",
  }
"d021fe07":
  {
    breaks: null,
    why: "Only a decorative keycap on Title moves 19 px down; the controls text is intact.",
  }
"6640849a":
  {
    breaks: null,
    why: "Segments still shrink and grow at portals, to 60%; the 30% is only in feel.",
  }
"3fe1799e":
  {
    breaks: R18,
    why: "Title centres on x 320: the goal runs off the left edge and the keycaps cover the controls text.",
  }
"b5173a6f":
  { breaks: null, why: "Only the extra wait after a portal gets longer, which only rules gives." }
"010d71b6": { breaks: null, why: "Only the last heart's beat is lost." }
"e77ebf9b":
  {
    breaks: null,
    why: "A swipe still turns the snake, on release; turning in mid-drag is only in rules.",
  }
"634b4bb3": { breaks: null, why: "Only the keycaps' press animation on Title is lost." }
"761e95f0": { breaks: R17, why: "The garden, fruit and score texts stay empty." }
"829d6701": { breaks: R10, why: "A tinted starfruit icon marks the exit cell instead of an arrow." }
"3bd9f224": { breaks: R10, why: "Blue portals are drawn as orange diamonds, like the orange pair." }
"c552d8c5": { breaks: R10, why: "Orange portals are drawn as pink hexagons, like the pink pair." }
"5bf6cf51":
  {
    breaks: R11,
    why: "No hedges are drawn, only small missing-texture boxes with gaps, though they still block (in doubt).",
  }
