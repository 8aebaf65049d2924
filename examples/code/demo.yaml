description: >-
  A feature for a small Node library that shares expenses: an interface, tests that fail, the
  implementation and a review, each by a role of its own.
own_request: Add a function that …
