/** Every number of the design, once. Distances are in pixels and times in seconds. */

/** How far a flame's glow swells and shrinks, as a share of its size. */
export const flicker = 0.04;

/** The lantern and its keeper on the rise, as Title and Result show them. */
export const tableau = {
  lantern: { x: 300, y: 420, scale: 2, glowRadius: 260 },
  lamplighter: { x: 150, y: 500, scale: 1.5 },
  moths: { count: 3, radius: 150, lap: 11 },
  groundY: 550,
};

/** What the menus have in common: a heading across the top, and a column on the right. */
export const menu = {
  headingY: 120,
  columnX: 880,
  panel: { width: 520, height: 220 },
};

export const titleLayout = {
  goalY: 205,
  panelY: 375,
  firstLineY: 306,
  lineGap: 46,
  playY: 550,
  bestY: 630,
};
