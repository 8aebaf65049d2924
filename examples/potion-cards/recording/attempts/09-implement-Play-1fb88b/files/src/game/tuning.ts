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

/** A half-size card, as in a slot or the shop's grid. */
export const smallCardLayout = {
  scale: 0.5,
  pictureY: 9,
  badge: { x: 17, y: -29, size: 30, textSize: 18 },
  tip: { x: 19, y: 31, coinSize: 18 },
} as const;

export const rules = {
  handSize: 5,
  slots: 3,
  redraws: 2,
  /** A price is the order's total strength plus this. */
  markup: 3,
  /** A Good brew's differences add up to at most this. */
  goodLeeway: 2,
  perfectFactor: 2,
  fireFactor: 2,
  queenFactor: 2,
  combo: { from: 2, step: 3, most: 12 },
} as const;

export interface Day {
  name: string;
  detail: string;
  customers: number;
  rent: number;
  /** How many cards an order is made from. */
  orderCards: number;
  leastPrice: number;
  /** For each awkward order, the first and last customer who may bring it. */
  awkward: Array<[number, number]>;
  /** Cards that join the deck in the morning. */
  gift?: string[];
  /** The first card in counts double. */
  hasFire?: boolean;
}

export const days: Day[] = [
  {
    name: "Opening Day",
    detail: "Match the order exactly for double pay",
    customers: 4,
    rent: 35,
    orderCards: 2,
    leastPrice: 6,
    awkward: [],
  },
  {
    name: "Market Day",
    detail: "Bigger orders, and one will need a redraw",
    customers: 5,
    rent: 75,
    orderCards: 3,
    leastPrice: 8,
    awkward: [[3, 3]],
  },
  {
    name: "The Pedlar's Gift",
    detail: "Three two-colour cards join your deck",
    customers: 5,
    rent: 105,
    orderCards: 3,
    leastPrice: 9,
    awkward: [[2, 5]],
    gift: ["r2y1", "y2b1", "r1b2"],
  },
  {
    name: "Roaring Fire",
    detail: "The first card in counts double",
    customers: 6,
    rent: 150,
    orderCards: 3,
    leastPrice: 11,
    awkward: [[2, 6]],
    hasFire: true,
  },
  {
    name: "The Moon Fair",
    detail: "Roaring fire, two awkward orders and the Queen",
    customers: 7,
    rent: 230,
    orderCards: 3,
    leastPrice: 12,
    awkward: [
      [2, 3],
      [4, 6],
    ],
    hasFire: true,
  },
];

export const playLayout = {
  dayPlaque: { x: 140, y: 46, width: 240, height: 68 },
  purse: { x: 560, y: 46, width: 560, height: 68 },
  comboPlaque: { x: 1000, y: 46, width: 280, height: 68 },
  counterY: 430,
  customer: { x: 165, y: 300 },
  order: { x: 455, y: 235, width: 290, height: 270, titleY: 130, rowYs: [180, 230, 280], priceY: 340 },
  cauldron: { x: 780, y: 350 },
  dropZone: { left: 620, right: 950, top: 100, bottom: 460 },
  slots: { xs: [690, 780, 870], y: 165, width: 72, height: 98, flameY: 232 },
  brew: { x: 1115, y: 225, width: 290, height: 250, titleY: 130, rowYs: [175, 220, 265], gradeY: 320 },
  brewButton: { x: 1115, y: 392 },
  redrawButton: { x: 455, y: 416 },
  hand: { xs: [340, 490, 640, 790, 940], y: 610, angles: [-4, -2, 0, 2, 4] },
  giftXs: [490, 640, 790],
  deck: { x: 110, y: 595 },
  discard: { x: 1170, y: 595 },
  pile: { scale: 0.7, countY: 686 },
  hint: { x: 590, y: 482, width: 720, height: 36 },
  resultTag: { x: 780, y: 330 },
  bannerY: 436,
} as const;

export const playTimes = {
  banner: 2000,
  gift: 1200,
  arrival: 500,
  discard: 320,
  /** From Brew: the potion is handed over, the customer leaves, and the turn ends. */
  handOver: 450,
  farewell: 1050,
  turn: 1400,
  tagGap: 250,
} as const;

export const payFeel = { sparkles: 24, mostCoins: 8, shake: { pixels: 4, time: 150 } } as const;
