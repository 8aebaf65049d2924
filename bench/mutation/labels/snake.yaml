# Model-labelled from the brief, the design and the source, without the contracts or the verdicts.
"09c5c6b1":
  breaks: null
  why: "Only the two eating sounds are swapped; the points and the warp bite text stay right."
"6b76970d":
  breaks: R18
  why: "The head has no outline, so pop(undefined) throws in Play's create and garden 1 never runs."
"f8d2b37d":
  breaks: R10
  why: "The exit arrow shows in the danger colour instead of the portal's colour whenever the exit is clear."
"a7617a5d":
  breaks: null
  why: "Only the decorative hedge ripple changes, running through far hedges on a crash and none on a clear."
"df279032":
  breaks: null
  why: "Only the Title's demo snake has its body and tail pictures swapped, and it still passes through the portals piece by piece."
"03fbdee8":
  breaks: null
  why: "The brief 10 px crash bump moves the body instead of the head, which no requirement covers."
"c9fe2432":
  breaks: null
  why: "Only a decorative keycap on Title moves 38 px left; the controls text is intact."
"3257c424":
  breaks: null
  why: "A warp bite only throws 48 sparks instead of 24."
"d021fe07":
  breaks: null
  why: "Only a decorative keycap on Title moves 19 px down; the controls text is intact."
"eab626ea":
  breaks: R15
  why: "Clearing garden 5 adds 100 points per heart left instead of 50."
"4c1710f0":
  breaks: R13
  why: "A step in garden 2 takes 400 ms instead of 200 ms."
"3fe1799e":
  breaks: R18
  why: "Title centres on x 320: the goal runs off the left edge and the keycaps cover the controls text."
"010d71b6":
  breaks: null
  why: "Only the last heart's beat is lost."
"e77ebf9b":
  breaks: null
  why: "A swipe still turns the snake, on release; turning in mid-drag is only in rules."
"634b4bb3":
  breaks: null
  why: "Only the keycaps' press animation on Title is lost."
"761e95f0":
  breaks: R17
  why: "The garden, fruit and score texts stay empty."
"829d6701":
  breaks: R10
  why: "A tinted starfruit icon marks the exit cell instead of an arrow."
"3bd9f224":
  breaks: R10
  why: "Blue portals are drawn as orange diamonds, like the orange pair."
"c552d8c5":
  breaks: R10
  why: "Orange portals are drawn as pink hexagons, like the pink pair."
"5bf6cf51":
  breaks: R11
  why: "No hedges are drawn, only small missing-texture boxes with gaps, though they still block (in doubt)."
"1a1e22c3":
  breaks: R6
  why: "Running into a hedge or the edge (or the body, R7) never costs a heart: the snake just waits there until it is turned."
