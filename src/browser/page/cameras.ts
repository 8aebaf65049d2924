/** Tells which of the scenes' cameras is the game's own, as against a HUD's or a backdrop's. */
import type { Point } from "../page-api.ts";
import { distance } from "./geometry.ts";
import type { Camera, Scene } from "./phaser.ts";
import type { Sight } from "./sight.ts";

/** Where a scene's main camera has scrolled to. */
export interface Stance extends Point {
  readonly zoom: number;
}

export type Stances = ReadonlyMap<Scene, Stance | undefined>;

export const stanceOf = ({ sys: { cameras } }: Scene): Stance | undefined =>
  cameras.main && { x: cameras.main.scrollX, y: cameras.main.scrollY, zoom: cameras.main.zoom };

export const stancesOf = ({ game }: Sight): Stances =>
  new Map(game.scene.scenes.map((scene) => [scene, stanceOf(scene)]));

/** Of that scene, or else of any. A paused scene's shake stands still. */
export const isShaking = ({ running }: Sight, key?: string): boolean =>
  running.some(
    ({ sys }) =>
      (key === undefined || key === sys.settings.key) && sys.cameras.main?.shakeEffect?.isRunning,
  );

const rest: Stance = { x: 0, y: 0, zoom: 1 };

/** What speaks for a scene's camera, the weightiest first. A backdrop's lags, and a HUD's rests. */
const claimsOf = (scene: Scene, earlier: Stances): Array<number> => {
  const now = stanceOf(scene) ?? rest;
  const before = earlier.get(scene) ?? now;
  return [
    Number(Boolean(scene.sys.cameras.main?._follow)),
    distance(now, before),
    Math.abs(now.zoom - before.zoom),
    distance(now, rest),
    Number(scene.sys.displayList.list.length > 0),
  ];
};

/** Of running and paused scenes. Among equals it is the lowest. */
export const leadingScene = (sight: Sight, earlier: Stances = new Map()): Scene | undefined => {
  const ranked = sight.liveScenes.map((scene) => ({ scene, claims: claimsOf(scene, earlier) }));
  ranked.sort(
    (first, second) =>
      second.claims.map((claim, at) => claim - (first.claims[at] ?? 0)).find(Boolean) ?? 0,
  );
  return ranked[0]?.scene;
};

export const leadingCamera = (sight: Sight): Camera | undefined =>
  leadingScene(sight)?.sys.cameras.main;
