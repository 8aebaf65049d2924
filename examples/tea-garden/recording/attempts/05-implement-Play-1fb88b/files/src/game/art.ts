/** Which picture shows what, and the points in those pictures that the code needs. */
import type { ImageKey } from "../frame/index.ts";
import type { PestKind } from "../frame/state.ts";
import type { Point, TowerKind } from "./tuning.ts";

/** By level. `mouth` is where a shot leaves from, measured from the picture's top left. */
export const towerArt: Record<TowerKind, Array<{ image: ImageKey; mouth: Point }>> = {
  frog: [
    { image: "frog-1", mouth: { x: 58, y: 36 } },
    { image: "frog-2", mouth: { x: 66, y: 41 } },
    { image: "frog-3", mouth: { x: 74, y: 46 } },
  ],
  spider: [
    { image: "spider-1", mouth: { x: 36, y: 36 } },
    { image: "spider-2", mouth: { x: 41, y: 41 } },
    { image: "spider-3", mouth: { x: 46, y: 46 } },
  ],
  sparrow: [
    { image: "sparrow-1", mouth: { x: 58, y: 26 } },
    { image: "sparrow-2", mouth: { x: 66, y: 30 } },
    { image: "sparrow-3", mouth: { x: 74, y: 34 } },
  ],
};

export interface PestArt {
  image: ImageKey;
  /** The share of the picture's height that lies above the middle of the path. */
  originY: number;
  /** Degrees that it rocks as it walks. */
  sway: number;
  /** How far a hit flattens it. */
  squash: number;
  webScale: number;
  hops?: boolean;
}

export const pestArt: Record<PestKind, PestArt> = {
  aphid: { image: "aphid", originY: 0.5, sway: 4, squash: 0.25, webScale: 0.9 },
  grasshopper: { image: "grasshopper", originY: 0.5, sway: 5, squash: 0.25, webScale: 1, hops: true },
  caterpillar: { image: "caterpillar", originY: 0.5, sway: 0, squash: 0.2, webScale: 1.1 },
  beetle: { image: "beetle", originY: 0.68, sway: 2.5, squash: 0.04, webScale: 1.9 },
};
