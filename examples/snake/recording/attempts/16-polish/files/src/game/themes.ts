/** What makes each garden look like a place of its own. */
import type Phaser from "phaser";
import { state, watch } from "../frame/index.ts";

export interface Flower {
  color: number;
  heart: number;
  petals: number;
  /** A petal's width, as a share of its length. */
  plumpness: number;
}

export interface Theme {
  /** Washed over the light and the dark lawn tiles. */
  lawn: [number, number];
  moonlight: number;
  /** Multiplies the backdrop. */
  sky: number;
  flower: Flower;
}

/** Lawns stay dark, and nothing here is lime or a portal's colour. */
const themes: Theme[] = [
  {
    // Slate blue, with daisies.
    lawn: [0x243c60, 0x1b2e4c],
    moonlight: 0x6f8fd8,
    sky: 0xffffff,
    flower: { color: 0xf7f4ff, heart: 0xffd447, petals: 8, plumpness: 0.5 },
  },
  {
    // Pine green, with white roses.
    lawn: [0x123d2a, 0x0a2f1f],
    moonlight: 0x3f9f78,
    sky: 0xa8ffd0,
    flower: { color: 0xeafff4, heart: 0x17565c, petals: 6, plumpness: 1.1 },
  },
  {
    // Violet, with lilac.
    lawn: [0x3d2a72, 0x301f5e],
    moonlight: 0x8a5fe0,
    sky: 0xdcc0ff,
    flower: { color: 0xcdb0ff, heart: 0x4b2f96, petals: 4, plumpness: 0.95 },
  },
  {
    // Russet, with poppies.
    lawn: [0x58300f, 0x47240a],
    moonlight: 0xb87840,
    sky: 0xffd498,
    flower: { color: 0xf0504c, heart: 0x3a1424, petals: 5, plumpness: 1.15 },
  },
  {
    // Wine red, with moon lilies.
    lawn: [0x541830, 0x410f24],
    moonlight: 0xb04878,
    sky: 0xffa0b0,
    flower: { color: 0xffffff, heart: 0xa02850, petals: 6, plumpness: 0.55 },
  },
];

export const currentTheme = (): Theme => themes[state.garden - 1];

/** Runs now, and whenever the garden changes. */
export function watchTheme(scene: Phaser.Scene, show: (theme: Theme, isFirst: boolean) => void) {
  watch(
    scene,
    () => state.garden,
    (_, isFirst) => show(currentTheme(), isFirst),
  );
}
