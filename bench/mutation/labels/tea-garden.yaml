# Model-labelled from the brief, the design and the source, without the contracts or the verdicts.
"76e71b34": { breaks: null, why: "Only the tilt of the cheering guardians' jumps is mirrored." }
"c784e27f": { breaks: null, why: "The status line moves 9 px; the preview stays readable." }
"227ce9a5":
  {
    breaks: null,
    why: "Only which panels get a thin inner rule changes; they are still paper slips.",
  }
"276f063b":
  { breaks: null, why: "Only the red flash of the lives changes; the number still updates." }
"bac93c37": { breaks: R15, why: "The toggle keeps the speed at 1, so double speed never comes." }
"c1835990":
  {
    breaks: null,
    why: "Ending effects and the saved best swap, neither required; Result's verdict is right.",
  }
"775de632": { breaks: null, why: "Only where the level 2 spider's web is drawn from moves." }
"c0e3ea1a":
  {
    breaks: R7,
    why: "The level 2 spider's range is 330, so upgrading to level 3 lowers it to 180.",
  }
"8c1bb25b": { breaks: null, why: "The early-call button is taller, but still reads and works." }
"7b9de6e2": { breaks: null, why: "Only the squash on a hit lasts longer." }
"6c8f0b32": { breaks: null, why: "Only the slip behind the upgrade preview moves." }
"0ee11e7a":
  {
    breaks: null,
    why: "The taller help panel hides the unrequired best line; the start button still works.",
  }
"8049d9b2": { breaks: null, why: "Only the guardians' jumping on the win screen stops." }
"fd56ccc1": { breaks: null, why: "Spent emitters are left over, with nothing visible." }
"dee90944": { breaks: null, why: "Only the title guardians' response to the pointer is lost." }
"51fd163c":
  {
    breaks: null,
    why: "The tower's stats line is blank, but only scenes asks for it; upgrades still work.",
  }
"914fcb1e": { breaks: R13, why: "The wave is never shown in the top bar." }
"8e0eb9dc": { breaks: R13, why: "The lives are never shown in the top bar." }
"7b7eb17a": { breaks: null, why: "Only the sound of a pest entering the garden changes." }
"a08ebb00":
  {
    breaks: R7,
    why: "The sparrow looks the same at levels 2 and 3, so that upgrade changes no appearance.",
  }
"cf8e3a98": { breaks: null, why: "Only the tossed leaf particles become seals, a detail of feel." }
"8698af28":
  { breaks: R21, why: "The win's grade has no seal picture to be stamped on, only a placeholder." }
