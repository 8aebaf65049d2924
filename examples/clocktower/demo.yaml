description: >-
  Wind-Up Mouse: a platformer in three levels, with touch controls, model-written from a brief of five lines.
own_request: a cave diver's platformer
