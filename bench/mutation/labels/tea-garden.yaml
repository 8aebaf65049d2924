# Model-labelled from the brief, the design and the source, without the contracts or the verdicts.
"76e71b34":
  breaks: null
  why: "Only the tilt of the cheering guardians' jumps is mirrored."
"06ef6a58":
  breaks: R9
  why: "No hint shows during play, so pressing a build button with no plot selected never shows the prompt to pick a plot first."
"95ec4b1d":
  breaks: R1
  why: "Every pest is counted as killed and removed on the step it enters, so none ever climbs the path."
"0c92605d":
  breaks: null
  why: "Only the hints' red and ink colours are swapped; their words still show."
"c784e27f":
  breaks: null
  why: "The status line moves 9 px; the preview stays readable."
"227ce9a5":
  breaks: null
  why: "Only which panels get a thin inner rule changes; they are still paper slips."
"775de632":
  breaks: null
  why: "Only where the level 2 spider's web is drawn from moves."
"4def65c5":
  breaks: null
  why: "Only one point of the decorative trail on the Title screen moves; the battle's path is unchanged."
"32b2c473":
  breaks: R9
  why: "Plot 1 moves off the screen to y 980, leaving only 11 of the 12 roadside plots to build on."
"1ee74eb9":
  breaks: null
  why: "The screen only shakes for 0.8 s instead of 0.4 s when the beetle enters, which no requirement covers."
"77b78212":
  breaks: R3
  why: "The frog button slides half under the spider button, so its named label is cut off with the price hidden and a click on its middle builds a spider."
"f8e70da0":
  breaks: R1
  why: "The fourth waypoint moves to x 2160, so pests leave the painted path and walk off the screen at the first bend."
"8049d9b2":
  breaks: null
  why: "Only the guardians' jumping on the win screen stops."
"dee90944":
  breaks: null
  why: "Only the title guardians' response to the pointer is lost."
"01a9ef1b":
  breaks: R9
  why: "Clicking the path or a terrace no longer clears a selected plot, so a build button then builds and charges instead of showing the prompt."
"51fd163c":
  breaks: null
  why: "The tower's stats line is blank, but only scenes asks for it; upgrades still work."
"914fcb1e":
  breaks: R13
  why: "The wave is never shown in the top bar."
"8e0eb9dc":
  breaks: R13
  why: "The lives are never shown in the top bar."
"3a8aec55":
  breaks: null
  why: "Only the sound of a bursting seed changes; its damage is the same."
"e64bef50":
  breaks: null
  why: "Wave 2 brings grasshoppers instead of aphids but still has 12 pests, and no numbered requirement fixes its kind."
"a08ebb00":
  breaks: R7
  why: "The sparrow looks the same at levels 2 and 3, so that upgrade changes no appearance."
"8698af28":
  breaks: R21
  why: "The win's grade has no seal picture to be stamped on, only a placeholder."
