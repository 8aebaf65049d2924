description: >-
  Fog lamps for Skerry Nook: a lead plans a comparison of three fictional suppliers' offers. Facts are
  collected in parallel and merged, and the report is spot-checked against its sources.
own_request: Compare the offers in quotes/ and recommend one
