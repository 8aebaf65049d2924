description: >-
  守茶园: an ink-wash tower defence, model-written in Chinese from a four-line brief.
