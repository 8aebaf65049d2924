batches:
  - key: art
    images:
      - { key: sky, kind: background, scene: Title, size: [1280, 720], about: Night over hills. }
      - { key: jar, scene: Play, size: [96, 96], body: [80, 60], about: A glass jar. }
      - key: star
        scene: Play
        size: [64, 64]
        about: It rocks.
        animations: [{ name: rock, frames: [0, 1, 2, 1] }]
  - key: sound
    sounds:
      - { key: ding, scene: Play, about: A catch. }
      - { key: theme, kind: music, scene: Title, about: Bells. }
