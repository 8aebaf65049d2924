pieces:
  - file: work/copy/x.txt
    claims:
      - says: "Home from a week away to a dead basil?"
        quotes: ["It is for people in flats who like to cook, and who keep coming home from a week away to a dead basil."]
      - says: "Fernwick Drip is a self-watering planter for kitchen herbs"
        quotes: ["Fernwick Drip is a self-watering planter for kitchen herbs."]
      - says: "a clay wick does the watering, with no pump, battery or app."
        quotes: ["A clay wick draws water from a 1.2 litre tank, so the soil takes only what it needs.","There is no pump, no battery and no app."]
      - says: "On sale from 14 March for €49, herbs not included: https://fernwick.example.com/drip"
        quotes: ["On sale from 14 March for €49 at https://fernwick.example.com/drip.","Herbs are not included."]
    findings: []
  - file: work/copy/linkedin.txt
    claims:
      - says: "We made Fernwick Drip with that windowsill in mind."
        quotes: ["It is for people in flats who like to cook, and who keep coming home from a week away to a dead basil.","At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "It is a self-watering planter for kitchen herbs: a low trough of glazed stoneware, in moss green or chalk white."
        quotes: ["Fernwick Drip is a self-watering planter for kitchen herbs.","A low trough of glazed stoneware with rounded ends, in moss green or chalk white."]
      - says: "We are a pottery, so there is no pump, no battery and no app."
        quotes: ["We are a pottery, not a technology firm","There is no pump, no battery and no app."]
      - says: "A clay wick draws water from a 1.2 litre tank, and a cork float shows you from across the room when to refill."
        quotes: ["A clay wick draws water from a 1.2 litre tank, so the soil takes only what it needs.","A cork float rises and sinks with the water, so you can see from across the room when to refill."]
      - says: "In our own tests with basil at 21 °C, one filling lasted up to 18 days. Thirsty plants and hot rooms shorten that."
        quotes: ["In our own tests with basil at 21 °C, one filling lasted up to 18 days. Thirsty plants and hot rooms shorten that."]
      - says: "It holds three supermarket herb pots as they come, with no repotting."
        quotes: ["It holds three supermarket herb pots as they come, with no repotting."]
      - says: "At 36 cm long and 12 cm deep, it fits a narrow windowsill."
        quotes: ["At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "Fernwick Drip is on sale from 14 March for €49, with a two-year warranty."
        quotes: ["On sale from 14 March for €49 at https://fernwick.example.com/drip.","The warranty is two years."]
      - says: "Herbs are not included."
        quotes: ["Herbs are not included."]
      - says: "https://fernwick.example.com/drip"
        quotes: ["On sale from 14 March for €49 at https://fernwick.example.com/drip."]
    findings: []
  - file: work/copy/instagram.txt
    claims:
      - says: "glance at the cork float. Still riding high. The watering can stays where it is."
        quotes: ["A cork float rises and sinks with the water, so you can see from across the room when to refill."]
      - says: "Fernwick Drip is our self-watering planter for kitchen herbs, in moss green or chalk white glazed stoneware."
        quotes: ["Fernwick Drip is a self-watering planter for kitchen herbs.","A low trough of glazed stoneware with rounded ends, in moss green or chalk white."]
      - says: "Three supermarket herb pots go in as they come, with no repotting."
        quotes: ["It holds three supermarket herb pots as they come, with no repotting."]
      - says: "A clay wick draws the water, and the float shows you when to refill."
        quotes: ["A clay wick draws water from a 1.2 litre tank, so the soil takes only what it needs.","A cork float rises and sinks with the water, so you can see from across the room when to refill."]
      - says: "No pump, no battery, no app."
        quotes: ["There is no pump, no battery and no app."]
      - says: "We are a pottery."
        quotes: ["We are a pottery, not a technology firm"]
      - says: "Clear a spot on the windowsill."
        quotes: ["At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "On sale from 14 March for €49, herbs not included, at fernwick.example.com/drip"
        quotes: ["On sale from 14 March for €49 at https://fernwick.example.com/drip.","Herbs are not included."]
    findings: []
  - file: work/visuals/x.yaml
    claims:
      - says: "Three herb pots. No repotting."
        quotes: ["It holds three supermarket herb pots as they come, with no repotting."]
      - says: "the herbs go in as they come, with no repotting."
        quotes: ["It holds three supermarket herb pots as they come, with no repotting."]
      - says: "A moss green Fernwick Drip sits on a narrow kitchen windowsill"
        quotes: ["A low trough of glazed stoneware with rounded ends, in moss green or chalk white.","At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "The cork float stands at the right end like a small mast"
        quotes: ["A cork float rises and sinks with the water, so you can see from across the room when to refill.","The float stands at the right end like a small mast."]
      - says: "36 cm long, 12 cm deep"
        quotes: ["At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "The planter is a low trough of glazed stoneware with rounded ends, in moss green"
        quotes: ["A low trough of glazed stoneware with rounded ends, in moss green or chalk white."]
      - says: "Herbs not included."
        quotes: ["Herbs are not included."]
    findings: []
  - file: work/visuals/linkedin.yaml
    claims:
      - says: "A clay wick. No pump, battery or app."
        quotes: ["A clay wick draws water from a 1.2 litre tank, so the soil takes only what it needs.","There is no pump, no battery and no app."]
      - says: "A chalk white Fernwick Drip holds three herb pots on a narrow kitchen windowsill."
        quotes: ["A low trough of glazed stoneware with rounded ends, in moss green or chalk white.","It holds three supermarket herb pots as they come, with no repotting.","At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "nothing is plugged in and there is nothing to press"
        quotes: ["A clay wick draws water from a 1.2 litre tank, so the soil takes only what it needs.","There is no pump, no battery and no app."]
      - says: "The cork float stands at the right end like a small mast"
        quotes: ["A cork float rises and sinks with the water, so you can see from across the room when to refill.","The float stands at the right end like a small mast."]
      - says: "36 cm long, 12 cm deep"
        quotes: ["At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "The planter is a low trough of glazed stoneware with rounded ends, in chalk white"
        quotes: ["A low trough of glazed stoneware with rounded ends, in moss green or chalk white."]
      - says: "Herbs not included."
        quotes: ["Herbs are not included."]
    findings: []
  - file: work/visuals/instagram.yaml
    claims:
      - says: "The cork float shows when to refill."
        quotes: ["A cork float rises and sinks with the water, so you can see from across the room when to refill."]
      - says: "you can see it from where you are, without going over."
        quotes: ["A cork float rises and sinks with the water, so you can see from across the room when to refill."]
      - says: "The cork float stands at the right end, raised as with a full tank"
        quotes: ["The float stands at the right end like a small mast.","A cork float rises and sinks with the water, so you can see from across the room when to refill."]
      - says: "a moss green stoneware planter holds three herb pots on a narrow windowsill."
        quotes: ["A low trough of glazed stoneware with rounded ends, in moss green or chalk white.","It holds three supermarket herb pots as they come, with no repotting.","At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "36 cm long, 12 cm deep"
        quotes: ["At 36 cm long and 12 cm deep, it fits a narrow windowsill."]
      - says: "The planter is a low trough of glazed stoneware with rounded ends, in moss green"
        quotes: ["A low trough of glazed stoneware with rounded ends, in moss green or chalk white."]
      - says: "Herbs not included."
        quotes: ["Herbs are not included."]
    findings: []
doubts: []
