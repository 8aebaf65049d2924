asked:
  - "Compare the three suppliers in suppliers/ and tell the Skerry Nook harbour committee which fog lamp to buy"
  - "6 lamps, standing at the end of the pier in salt spray all year"
  - "A lamp must be visible for at least 3 nautical miles and run for at least 60 hours on its battery"
  - "Of those that qualify, the lowest five-year cost in crowns for all six: purchase, delivery and replacement batteries"
  - "Each supplier's papers are read separately, side by side"
  - "The facts are gathered in one data file, with their sources"
  - "Readers are told which facts to find, but not what we want or where the lamps will stand (this holds for answers to their questions too)"
  - "If a supplier offers more than one version, its reader asks which one to record"
  - "The report is one page of Markdown, at most 450 words, with a comparison table and a recommendation"
missing: []
contradictions: []
assumed:
  - "The data file is out/facts.json, the working is out/costs.json, and the report is out/report.md"
  - "The six lamps are bought in one order, at the prices in the papers"
  - "A reader's question about versions goes to the lead, who names the version from the request without giving the reason"
