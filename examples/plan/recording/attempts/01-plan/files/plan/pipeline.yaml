name: fog-lamps
description: Which fog lamp the harbour committee should buy.
registered_agents: true
lead: lead
tasks:
  read-brindlewick:
    agent: collector
    goal: >-
      Read suppliers/brindlewick/datasheet.md and suppliers/brindlewick/prices.csv to the end, and
      no other supplier's papers. Record the facts of the fog lamp in out/facts/brindlewick.json, as
      {"facts": [{"subject", "field", "value", "unit", "source", "quote"}]}. The subject is the
      lamp's full name. If the supplier offers more than one version, ask which one to record, and
      record only that one. Give one fact for each of these fields: price (of one lamp),
      delivery_charge (its unit says per lamp or per order), delivery_terms (any condition, discount
      or waiver), range (how far it is visible), endurance (running time on its battery), housing
      (material, and what it is rated for), warranty, battery_included (true or false), battery_life
      (time until replacement), battery_price (of one replacement), battery_delivery (terms for
      sending replacements). Give quantities as numbers in the papers' own units, unconverted. Use
      null for what is not stated. If the papers disagree, ask.
    reads: [suppliers/brindlewick/datasheet.md, suppliers/brindlewick/prices.csv]
    outputs: [out/facts/brindlewick.json]
    gate: read-brindlewick
  read-quillon:
    agent: collector
    goal: >-
      Read suppliers/quillon/offer.eml to the end, and no other supplier's papers. Record the facts
      of the fog lamp in out/facts/quillon.json, as {"facts": [{"subject", "field", "value", "unit",
      "source", "quote"}]}. The subject is the lamp's full name. If the supplier offers more than
      one version, ask which one to record, and record only that one. Give one fact for each of
      these fields: price (of one lamp), delivery_charge (its unit says per lamp or per order),
      delivery_terms (any condition, discount or waiver), range (how far it is visible), endurance
      (running time on its battery), housing (material, and what it is rated for), warranty,
      battery_included (true or false), battery_life (time until replacement), battery_price (of one
      replacement), battery_delivery (terms for sending replacements). Give quantities as numbers in
      the papers' own units, unconverted. Use null for what is not stated. If the papers disagree,
      ask.
    reads: [suppliers/quillon/offer.eml]
    outputs: [out/facts/quillon.json]
    gate: read-quillon
  read-tarnmoor:
    agent: collector
    goal: >-
      Read suppliers/tarnmoor/catalogue.json and suppliers/tarnmoor/service.html to the end, and no
      other supplier's papers. Record the facts of the fog lamp in out/facts/tarnmoor.json, as
      {"facts": [{"subject", "field", "value", "unit", "source", "quote"}]}. The subject is the
      lamp's full name. If the supplier offers more than one version, ask which one to record, and
      record only that one. Give one fact for each of these fields: price (of one lamp),
      delivery_charge (its unit says per lamp or per order), delivery_terms (any condition, discount
      or waiver), range (how far it is visible), endurance (running time on its battery), housing
      (material, and what it is rated for), warranty, battery_included (true or false), battery_life
      (time until replacement), battery_price (of one replacement), battery_delivery (terms for
      sending replacements). Give quantities as numbers in the papers' own units, unconverted. Use
      null for what is not stated. If the papers disagree, ask.
    reads: [suppliers/tarnmoor/catalogue.json, suppliers/tarnmoor/service.html]
    outputs: [out/facts/tarnmoor.json]
    gate: read-tarnmoor
  all-facts:
    step: merge
    needs: [read-brindlewick, read-quillon, read-tarnmoor]
    with:
      files: [out/facts/brindlewick.json, out/facts/quillon.json, out/facts/tarnmoor.json]
      fields: { facts: concatenate }
      to: out/facts.json
    outputs: [out/facts.json]
    gate: all-facts
  costs:
    agent: analyst
    goal: >-
      From out/facts.json, compare the three lamps for one order of 6, to stand in salt spray all
      year. A lamp qualifies if it is visible for at least 3 nautical miles (1 nautical mile is
      1.852 km), runs for at least 60 hours on its battery, and is fit for salt spray. For each,
      work out the cost in crowns of all six over five years: purchase, delivery (apply its terms),
      and the replacement batteries that fall due in that time. Write out/costs.json as {"lamps":
      [{"name" (the subject in the facts), "range_nm", "endurance_hours", "salt_rated", "qualifies",
      "purchase", "delivery", "batteries", "total", "working" (text)}], "recommended": the name of
      the qualifying lamp with the lowest total}. Ask if a fact that you need is not stated.
    needs: [all-facts]
    outputs: [out/costs.json]
    gate: costs
  report:
    agent: writer
    goal: >-
      From out/costs.json and out/facts.json, write out/report.md for the Skerry Nook harbour
      committee, which needs 6 fog lamps for the end of its pier, in salt spray all year. One page
      of Markdown, at most 450 words. State the requirements (3 nautical miles, 60 hours, fit for
      salt spray; then the lowest five-year cost for all six). Give a comparison table of the three
      lamps: range, endurance, salt rating, whether it qualifies, and purchase, delivery, batteries
      and total in crowns. Say why any lamp is ruled out, and what terms the costs depend on. If a
      supplier's papers in suppliers/ offer another version, say briefly why it is not compared.
      Point to out/facts.json for the sources. End with a section "Recommendation" that names the
      lamp, in its exact version, and its total.
    needs: [costs, all-facts]
    reads: [out/costs.json, out/facts.json, suppliers/**]
    outputs: [out/report.md]
    gate: report
gates:
  read-brindlewick:
    checks:
      - type: citations
        params: { path: out/facts/brindlewick.json, sources: [suppliers/brindlewick], min: 8, agree_on: [field] }
      - type: json_schema
        name: every field is recorded
        params:
          path: out/facts/brindlewick.json
          schema: &facts
            type: object
            required: [facts]
            properties:
              facts:
                type: array
                items: { type: object, required: [subject, field, value] }
                allOf:
                  - contains: { properties: { field: { const: price } } }
                  - contains: { properties: { field: { const: delivery_charge } } }
                  - contains: { properties: { field: { const: delivery_terms } } }
                  - contains: { properties: { field: { const: range } } }
                  - contains: { properties: { field: { const: endurance } } }
                  - contains: { properties: { field: { const: housing } } }
                  - contains: { properties: { field: { const: warranty } } }
                  - contains: { properties: { field: { const: battery_included } } }
                  - contains: { properties: { field: { const: battery_life } } }
                  - contains: { properties: { field: { const: battery_price } } }
                  - contains: { properties: { field: { const: battery_delivery } } }
    samples:
      bad:
        - name: an invented quote
          files:
            out/facts/brindlewick.json: '{"facts": [{"subject": "X", "field": "price", "value": 9, "source": "suppliers/brindlewick/datasheet.md", "quote": "9 doubloons"}]}'
  read-quillon:
    checks:
      - type: citations
        params: { path: out/facts/quillon.json, sources: [suppliers/quillon], min: 8, agree_on: [field] }
      - type: json_schema
        name: every field is recorded
        params:
          path: out/facts/quillon.json
          schema: *facts
    samples:
      bad:
        - name: an invented quote
          files:
            out/facts/quillon.json: '{"facts": [{"subject": "X", "field": "price", "value": 9, "source": "suppliers/quillon/offer.eml", "quote": "9 doubloons"}]}'
  read-tarnmoor:
    checks:
      - type: citations
        params: { path: out/facts/tarnmoor.json, sources: [suppliers/tarnmoor], min: 8, agree_on: [field] }
      - type: json_schema
        name: every field is recorded
        params:
          path: out/facts/tarnmoor.json
          schema: *facts
    samples:
      bad:
        - name: an invented quote
          files:
            out/facts/tarnmoor.json: '{"facts": [{"subject": "X", "field": "price", "value": 9, "source": "suppliers/tarnmoor/catalogue.json", "quote": "9 doubloons"}]}'
  all-facts:
    checks:
      - type: citations
        on_fail: escalate
        params: { path: out/facts.json, sources: [suppliers], min: 24, agree_on: [subject, field] }
    samples:
      bad: [{ name: no facts, files: { out/facts.json: '{"facts": []}' } }]
  costs:
    checks:
      - type: command
        name: the sums and the choice hold
        params:
          cmd: |
            node -e '
            const c = require("./out/costs.json"), f = require("./out/facts.json").facts;
            const must = (ok, why) => { if (!ok) { console.error(why); process.exit(1); } };
            must(new Set(c.lamps.map(l => l.name)).size === 3, "three lamps are needed");
            for (const l of c.lamps) {
              const price = f.find(x => x.subject === l.name && x.field === "price");
              must(price && l.purchase === 6 * price.value, l.name + ": purchase is not 6 times the price");
              must(l.total === l.purchase + l.delivery + l.batteries, l.name + ": the total is not the sum");
              must(l.qualifies === (l.range_nm >= 3 && l.endurance_hours >= 60 && l.salt_rated), l.name + ": qualifies is wrong");
              must(l.working, l.name + ": no working");
            }
            const best = c.lamps.filter(l => l.qualifies).sort((a, b) => a.total - b.total)[0];
            must(best && best.name === c.recommended, "recommended is not the cheapest that qualifies");'
    samples:
      good:
        - name: sound sums
          files:
            out/facts.json: &prices '{"facts": [{"subject": "A", "field": "price", "value": 100}, {"subject": "B", "field": "price", "value": 200}, {"subject": "C", "field": "price", "value": 50}]}'
            out/costs.json: &costs '{"lamps": [{"name": "A", "range_nm": 4, "endurance_hours": 70, "salt_rated": true, "qualifies": true, "purchase": 600, "delivery": 10, "batteries": 60, "total": 670, "working": "shown"}, {"name": "B", "range_nm": 4, "endurance_hours": 70, "salt_rated": true, "qualifies": true, "purchase": 1200, "delivery": 10, "batteries": 60, "total": 1270, "working": "shown"}, {"name": "C", "range_nm": 4, "endurance_hours": 40, "salt_rated": true, "qualifies": false, "purchase": 300, "delivery": 10, "batteries": 60, "total": 370, "working": "shown"}], "recommended": "A"}'
      bad:
        - name: picks a lamp that does not qualify
          files:
            out/facts.json: *prices
            out/costs.json: '{"lamps": [{"name": "A", "range_nm": 4, "endurance_hours": 70, "salt_rated": true, "qualifies": true, "purchase": 600, "delivery": 10, "batteries": 60, "total": 670, "working": "shown"}, {"name": "B", "range_nm": 4, "endurance_hours": 70, "salt_rated": true, "qualifies": true, "purchase": 1200, "delivery": 10, "batteries": 60, "total": 1270, "working": "shown"}, {"name": "C", "range_nm": 4, "endurance_hours": 40, "salt_rated": true, "qualifies": false, "purchase": 300, "delivery": 10, "batteries": 60, "total": 370, "working": "shown"}], "recommended": "C"}'
  report:
    checks:
      - type: text
        params:
          path: out/report.md
          max_words: 450
          matches: ['^\s*\|?\s*:?-+:?\s*\|', '^#+ Recommendation']
      - type: command
        name: the report agrees with the costs
        params:
          cmd: |
            node -e '
            const c = require("./out/costs.json");
            const t = require("fs").readFileSync("out/report.md", "utf8").replace(/(\d)[, ](?=\d{3}\b)/g, "$1");
            const must = (ok, why) => { if (!ok) { console.error(why); process.exit(1); } };
            for (const l of c.lamps) must(t.includes(String(l.total)), "no total for " + l.name);
            must(t.split(/^#+ Recommendation/m).pop().includes(c.recommended), "the recommendation must name " + c.recommended);'
    samples:
      good:
        - name: a sound report
          files:
            out/costs.json: *costs
            out/report.md: "| Lamp | Total |\n|---|---|\n| A | 670 |\n| B | 1,270 |\n| C | 370 |\n\n## Recommendation\n\nBuy A, for 670 crowns."
      bad:
        - name: recommends another lamp
          files:
            out/costs.json: *costs
            out/report.md: "| Lamp | Total |\n|---|---|\n| A | 670 |\n| B | 1,270 |\n| C | 370 |\n\n## Recommendation\n\nGet C, for 370 crowns."
