/**
 * The design's numbers. Lengths are pixels and times are seconds, unless a name ends in Ms.
 * Sizes of pictures and bodies are in the asset plan, and speeds of platforms and beetles in the levels.
 */
import { settings } from "../frame/index.ts";

export const tile = 48;

export const run = { speed: 330, easeTime: 0.1 };

export const jump = {
  speed: 900,
  gravityRising: settings.gravity,
  gravityFalling: 3375,
  fastestFall: 900,
  /** Letting go leaves this share of the upward speed, but not before `leastHold`. */
  cut: 0.4,
  leastHold: 0.06,
  /** A jump is allowed for this long after leaving a ledge. */
  grace: 0.1,
  /** A press is remembered for this long before landing. */
  memory: 0.12,
  stompBounce: 640,
};

export const spring = { full: 100, drain: 6, jumpCost: 2, low: 25, critical: 10 };

export const lives = { full: 4, downMs: 700, lastDownMs: 1000, blinkMs: 1000 };

export const world = {
  /** Of a key and of the bell, rising from the floor. */
  trigger: { width: 96, height: 240 },
  deadlyDrop: 8 * tile,
  platformRest: 0.5,
  trackWidth: 4,
  panel: { reach: 96, openAlpha: 0.15, fadeTime: 0.15 },
  foundGearAlpha: 0.6,
  gearClueMs: 800,
  bellMs: 1200,
  parallax: { wall: 0.2, clockwork: 0.5 },
  /** Of the backdrops, by level. */
  tints: [0xffffff, 0xffdcae, 0xd8d0e8],
};

export const camera = {
  feetY: 430,
  highestFeetY: 240,
  lowestFeetY: 540,
  lookAhead: 120,
  turnTime: 0.5,
  /** The share of the way that it goes in each 1/60 s. */
  ease: 0.1,
};

export const ranks = { journeyman: { leastGears: 2, mostLivesLost: 1 } };

export const hud = { stripAlpha: 0.55, lostLifeAlpha: 0.25, sweepTime: 0.3, hintMs: 4000, bannerMs: 1400 };

export const feel = {
  sawdustEvery: 0.2,
  jump: { stretch: { x: 0.85, y: 1.2, ms: 120 }, specks: 4 },
  land: { squash: { x: 1.2, y: 0.8, ms: 100 }, specks: 6 },
  lowSpring: { tickEvery: 0.5, criticalTickEvery: 0.25, bar: { width: 48, height: 8, above: 16 } },
  key: { spins: 2, spinMs: 500, sparks: 12 },
  gear: { turnMs: 3000, bob: 4, sparks: 16, flightMs: 500 },
  stomp: { fadeMs: 400, screws: 8, shake: 3, shakeMs: 100 },
  hurt: { bits: 12, shake: 7, shakeMs: 200 },
  bell: { rings: 3, sparks: 30 },
};

export const menus = {
  /** How much of the backdrop is hidden behind LevelSelect and Result. */
  veil: 0.65,
  titleHopEveryMs: 3000,
  lockedBrightness: 0.6,
  lockedShake: 6,
};
