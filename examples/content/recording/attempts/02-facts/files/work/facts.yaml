audit:
  complete: "The source says what the product is and who it is for, and gives six concrete features, a price, a sale date and a link. Nothing is blank or marked undecided."
  consistent: "Each figure, price and date is stated once and none conflicts with another. 1.2 litres over 18 days is about 67 ml a day, and 36 cm leaves up to 12 cm for each of three pots; both fit. The wick and float agree with having no pump, battery or app."
  credible: "The 18 days is an 'up to' from the maker's own tests, with conditions stated. The rest is ordinary specification, with no health, safety or money promise, award or endorsement. The source labels itself a fictional example; I read that as a note on the document, not a product claim."
doubts: []
product: "Fernwick Drip"
language: "English"
audience: "People in flats who like to cook, and who keep coming home from a week away to a dead basil."
voice: "Warm, dry and practical: a pottery, not a technology firm. Never call it 'smart', and do not promise that plants cannot die."
look: "A low trough of glazed stoneware with rounded ends, in moss green or chalk white, its cork float standing at the right end like a small mast. Three herb pots in it, on a narrow kitchen windowsill in soft daylight."
points:
  - id: P1
    claim: "In the maker's own tests with basil at 21 °C, one filling lasted up to 18 days, though thirsty plants and hot rooms shorten that."
    quotes: ["In our own tests with basil at 21 °C, one filling lasted up to 18 days. Thirsty plants and hot rooms shorten that."]
  - id: P2
    claim: "A clay wick waters your herbs from a 1.2 litre tank, with no pump, battery or app."
    quotes: ["A clay wick draws water from a 1.2 litre tank, so the soil takes only what it needs. There is no pump, no battery and no app."]
  - id: P3
    claim: "Three supermarket herb pots go in as they come, with no repotting."
    quotes: ["It holds three supermarket herb pots as they come, with no repotting."]
  - id: P4
    claim: "A cork float shows you from across the room when to refill."
    quotes: ["A cork float rises and sinks with the water, so you can see from across the room when to refill."]
  - id: P5
    claim: "It fits a narrow windowsill, at 36 cm long and 12 cm deep."
    quotes: ["At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
  - id: P6
    claim: "It comes apart into four pieces without tools, and all but the cork float can go in the dishwasher."
    quotes: ["It comes apart into four pieces without tools. All but the cork float can go in the dishwasher."]
