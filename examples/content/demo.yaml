description: >-
  A launch pack for a fictional herb planter: selling points, posts and image briefs for three
  platforms, each claim traced to the product's description.
own_request: "@product.md"
