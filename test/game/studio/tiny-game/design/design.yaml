title: Star Jar
pitch: Catch falling stars.
language: en
requirements:
  - { id: R1, kind: action, text: The arrows move the jar., quote: Arrows move it }
  - { id: R2, text: Three caught stars win., quote: Catch three stars in a jar }
  - { id: R3, text: A missed star loses., quote: a missed star loses }
  - { id: R4, kind: action, text: Start begins a game. }
rules: [Stars fall one at a time at 400 px/s.]
controls: ["Left and right: move"]
scenes:
  - { key: Title, about: The name and a Start button. }
  - { key: Play, about: "The jar, the stars and the score." }
goals: [{ kind: win, text: Catch three. }, { kind: lose, text: Miss one. }]
style:
  art: Flat shapes with outlines.
  sound: Bells in C.
  fonts: { heading: lilita-one, body: fredoka }
  palette:
    background: "#141a33"
    panel: "#232c52"
    text: "#fff6e5"
    outline: "#0b0e1f"
    accent: "#ffb43c"
    danger: "#f0524f"
assets:
  - { key: jar, about: The player. }
  - { key: star, about: It twinkles. }
