# Model-labelled from the brief, the design and the source, without the contracts or the verdicts.
"ef1b44e9":
  breaks: null
  why: "Cards in the slots vanish after a brew or redraw instead of flying to the discard, with the counts still right, and no requirement states that flight."
"f27ca983":
  breaks: null
  why: "Pausing in Play with no card held throws an error that probably freezes the game, but play without pausing is unchanged and no requirement states pause."
"29269473":
  breaks: null
  why: "The plaque says '0 perfect' with no streak and 'No combo' after one Perfect, wording that no requirement states, while R8's 'Combo 2! +3' and its coins are unchanged."
"998d787c":
  breaks: R14
  why: "The tooltip of a card with a tip leaves the tip out, and cards without one say 'Tips 0 coins'."
"92bc473e":
  breaks: null
  why: "A dragged card no longer tilts or changes size but still follows the pointer and drops as before, and no requirement states the tilt."
"05d42202":
  breaks: R8
  why: "A Perfect resets the streak and Good or Spoiled brews build it, so two Perfects in a row start no combo and two bad brews do."
"2ac96481":
  breaks: null
  why: "The shop's 'Tomorrow: ...' note is off the screen, and no requirement states that note."
"24c3d71e":
  breaks: null
  why: "The middle decorative flame under the pot is twice as large on days 4 and 5, which no requirement states, and R19's slot flame is unchanged."
"4d881625":
  breaks: null
  why: "Long card names are no longer shrunk to 118 px and may reach the card's edge, a layout detail that no requirement states."
"506b4b4b":
  breaks: null
  why: "The title's paper sign runs off both sides of the screen with its words still centred and readable, and no requirement states its width."
"f0d588f8":
  breaks: null
  why: "One of 24 lantern glows on Title and Result is off the screen, which no requirement states."
"1b98010e":
  breaks: null
  why: "Colour badges on full-size cards and in the order are 88 px instead of 44 and crowd their neighbours, but the numbers can still be read and no requirement states their size."
"8dd3dacf":
  breaks: null
  why: "The title's sample cards no longer grow, straighten or come forward when hovered, which no requirement states, and their tooltips still show."
"5ec80c2c":
  breaks: R4
  why: "Releasing a dragged card does nothing, so no card ever enters the cauldron (or flies home, R6) and the game cannot be played."
"9b34eb31":
  breaks: null
  why: "A card held when the game is paused stays held after resuming instead of flying home, and no requirement states what a pause does to a drag."
"7edaab0b":
  breaks: R4
  why: "A card dropped in the cauldron always flies back to the hand, so nothing can be brewed."
"83480c91":
  breaks: R21
  why: "The brew panel never previews the totals or the grade for a card held over the cauldron."
"b2715f8e":
  breaks: null
  why: "The order bubble's 'Pays 8, perfect 16' line is blank, but the pay is unchanged and no requirement states that the price is shown there."
"a4d8cdb3":
  breaks: null
  why: "The bar of coins against rent no longer moves, but 'Coins n / Rent n' still shows all day as R12 asks, and no requirement states the bar."
"9eb37a65":
  breaks: null
  why: "The order bubble loses its 'Order' or 'Royal order' heading, which no requirement states, and the Queen and her doubled price are unchanged."
"3503459b":
  breaks: R16
  why: "On days 4 and 5 huge, tilted, pulsing copies of the title backdrop cover the stall, the cauldron and the animal customers, including the Owl Queen."
"7d6399ae":
  breaks: null
  why: "Each earned rank potion plays the win fanfare instead of a clink, and no requirement states that sound."
"f9c7e6d7":
  breaks: null
  why: "The Owl Queen instead of the toad stands beside the losing page, and no requirement states who stands there."
"78c7b199":
  breaks: R1
  why: "The cauldron has no picture and its idle animation no frames, so Title should throw while it is built, before 'Open the stall' exists (at best the cauldron is a placeholder box, against R16)."
