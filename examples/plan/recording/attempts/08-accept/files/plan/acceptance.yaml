asked:
  - point: "Compare the three suppliers and tell the harbour committee which fog lamp to buy"
    evidence: "out/report.md compares all three and tells the committee to buy the Quillon Mistpiercer Sea"
    met: true
  - point: "6 lamps, in salt spray all year"
    evidence: "All costs are for six. The three compared lamps are rated for salt spray in their papers; the Mistpiercer Lake is ruled out as fresh water only"
    met: true
  - point: "At least 3 nautical miles and 60 hours"
    evidence: "Sea (3.2 nm, 66 h) and Glowworm 40 (3.5 nm, 72 h) qualify. Wisp (7.4 km = 3.996 nm, 2 days = 48 h) fails on endurance"
    met: true
  - point: "Lowest five-year cost for all six among those that qualify"
    evidence: "Redone from the papers: Sea 7,740 + 0 + 990 = 8,730; Glowworm 7,080 + 240 + 2,520 = 9,840; difference 1,110"
    met: true
  - point: "Each supplier's papers are read separately, side by side"
    evidence: "plan/pipeline.yaml has three reader tasks with no dependencies on one another, each reading and citing only its own supplier. The run record gives no timings"
    met: true
  - point: "The facts are gathered in one data file, with their sources"
    evidence: "out/facts.json equals the three readers' files joined: 33 facts, each with a source; all 32 quotes are in their sources, and one fact is null as not stated"
    met: true
  - point: "Readers are told which facts to find, but not what we want or where the lamps will stand"
    evidence: "The three reader goals list fields and give no threshold, quantity, cost aim or site. The answer recorded for the Quillon reader names the version without the salt spray reason"
    met: true
  - point: "If a supplier offers more than one version, its reader asks which to record"
    evidence: "The Quillon reader asked Lake or Sea and recorded only the Sea, as answered. The other two offer one fog lamp each"
    met: true
  - point: "One page of Markdown, at most 450 words, with a comparison table and a recommendation"
    evidence: "out/report.md has 378 words by wc -w, a table at lines 13-22 and a Recommendation section"
    met: true
fields:
  - field: "out/facts/tarnmoor.json#/facts/2"
    note: "Both Tarnmoor files read in full: 25 per lamp is given, with no condition, discount or waiver on lamp delivery, so null is right"
    holds: true
  - field: "out/report.md:20"
    note: "Quillon 0 (offer.eml waives delivery on five or more); Brindlewick 240 per order (prices.csv); Tarnmoor 6 x 25 = 150 (catalogue.json). The order matches the columns"
    holds: true
  - field: "out/facts/brindlewick.json#/facts/9"
    source: suppliers/brindlewick/prices.csv
    quote: "BW-P40,Battery pack for Glowworm 40,210,pack"
    holds: true
  - field: "out/costs.json#/lamps/1/range_nm"
    source: suppliers/quillon/offer.eml
    quote: "down to 3.2 nautical miles"
    holds: true
  - field: "out/facts/brindlewick.json#/facts/8"
    source: suppliers/brindlewick/datasheet.md
    quote: "be replaced after every 2 years of service"
    holds: true
  - field: "out/costs.json#/lamps/0/total"
    note: "6 x 1,180 + 240 + 2 replacements (years 2 and 4) x 6 x 210 = 7,080 + 240 + 2,520 = 9,840"
    holds: true
  - field: "out/facts/tarnmoor.json#/facts/0"
    source: suppliers/tarnmoor/catalogue.json
    quote: '"price": 890'
    holds: true
  - field: "out/costs.json#/lamps/2/total"
    note: "6 x 890 + 6 x 25 + 1 replacement (year 3) x 6 x 120 = 5,340 + 150 + 720 = 6,210"
    holds: true
conflicts: []
