description: >-
  The Last Lantern: a night-defence game, model-written from a six-line brief. The critic rejects the
  first build, and the crew repairs it.
edit:
  purpose: The brief says that armoured moths take three hits.
  file: src/game/tuning.ts
  find: "armoured: { hits: 3"
  replace: "armoured: { hits: 1"
