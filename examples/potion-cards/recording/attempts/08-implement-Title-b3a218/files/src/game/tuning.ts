/** The design's numbers. Lengths are in pixels, times in milliseconds and angles in degrees. */

/** A full-size card. Its parts are placed from its centre. */
export const cardLayout = {
  width: 130,
  height: 180,
  pictureY: -4,
  name: { y: 64, width: 118 },
  /** The first colour's badge is at -x, and the second's at x. */
  badge: { x: 38, y: -62, size: 44, textSize: 28 },
  tip: { x: 34, y: 32, coinSize: 22 },
} as const;

export const cardMotion = {
  hoverLift: 24,
  hoverTime: 100,
  mostTilt: 10,
  homeTime: 200,
  dealTime: 250,
  dealGap: 70,
} as const;

export const inkWidth = 3;

export const tooltipWidth = 360;

export const cauldronLook = {
  /** The liquid's ellipse, from the pot's centre. */
  mouth: { y: -65, width: 190, height: 36 },
  splashDrops: 10,
  blendTime: 350,
} as const;

export const customerBob = 4;

export const titleLayout = {
  sign: { x: 640, y: 155, width: 900, height: 170 },
  name: { y: 135, size: 72 },
  taglineY: 205,
  cauldron: { x: 640, y: 365 },
  hedgehog: { x: 290, y: 360, scale: 0.85 },
  cards: [
    { code: "r2", x: 880, y: 365, angle: -5 },
    { code: "y1", x: 1000, y: 355, angle: 0 },
    { code: "b3", x: 1120, y: 365, angle: 5 },
  ],
  help: { x: 640, y: 540, width: 800, height: 110, lineHeight: 32 },
  start: { x: 640, y: 650, width: 300 },
  best: { x: 1100, y: 650 },
} as const;
