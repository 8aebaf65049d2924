description: >-
  The Thimble and Toad: a mouse-only card game with a shop, model-written from a brief of five lines.
own_request: a dice game about a bakery
