/** The design's numbers, each written once. Positions are centres on the 1280 x 720 screen. */

export const towerKinds = ["frog", "spider", "sparrow"] as const;
export type TowerKind = (typeof towerKinds)[number];

/** Where the three guardians stand on Title and Result. */
export const lineUp = {
  x: { frog: 830, spider: 990, sparrow: 1150 } satisfies Record<TowerKind, number>,
  y: 550,
};

export const titleLayout = {
  /** The centre of the column of words, on the blank left half. */
  x: 380,
  titleY: 160,
  seal: { x: 590, y: 160, size: 72 },
  taglineY: 260,
  startY: 370,
  bestY: 435,
  help: { y: 560, width: 620, height: 170, lineHeight: 45 },
  mistY: 330,
  guardianNameY: 620,
  guardianSkillY: 655,
};

/** A seal comes down from this many times its size. */
export const stamping = { fromScale: 2, milliseconds: 300 };
