description: >-
  Portal Snake: five gardens and their portals, model-written from the four words "snake but with portals".
own_request: a lighthouse keeper's puzzle game
