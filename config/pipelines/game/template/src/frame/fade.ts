/** Lets the player see what is in play under the HUD. */
import Phaser from "phaser";
import { depth } from "./effects.ts";
import { allShown, boxesIn, lineage, overlap } from "./screen.ts";

type GameObject = Phaser.GameObjects.GameObject;
type Part = GameObject & { alpha?: number; depth?: number };

/** Looked at anew each frame. A string is a name, in which `*` matches any characters. */
export type Objects =
  GameObject | Phaser.GameObjects.Group | string | undefined | readonly Objects[] | (() => Objects);

const fadeMilliseconds = 150;
/** Fading begins this far ahead of a thing. */
const marginPixels = 12;
/** Contracts take what is under 0.05 as not there. */
const faintest = 0.1;

/** The scene's own alpha of each faded part. Each update gets it back, so tweens still work. */
const fades = new WeakMap<Part, { own: number; faded: number }>();

function ownAlpha(part: Part): number {
  const { alpha = 1 } = part;
  const fade = fades.get(part);
  return fade?.faded === alpha ? fade.own : alpha;
}

function dim(part: Part, share: number): void {
  const own = ownAlpha(part);
  part.alpha = Math.min(part.alpha ?? 1, Math.max(faintest, own * share));
  fades.set(part, { own, faded: part.alpha });
}

function restore(part: Part): void {
  part.alpha = ownAlpha(part);
  fades.delete(part);
}

function gather(objects: Objects, named: () => GameObject[]): GameObject[] {
  if (objects === undefined) return [];
  if (objects instanceof Phaser.GameObjects.GameObject) return [objects];
  if (objects instanceof Phaser.GameObjects.Group) return objects.getChildren();
  if (typeof objects === "function") return gather(objects(), named);
  if (typeof objects !== "string") return objects.flatMap((each) => gather(each, named));
  const literal = objects.replace(/[^\w*]/g, "\\$&");
  const pattern = new RegExp(`^${literal.replaceAll("*", ".*")}$`);
  return named().filter(({ name }) => pattern.test(name));
}

const isInHud = (object: GameObject) =>
  lineage(object).some((it: Part) => (it.depth ?? 0) >= depth.hud);

/**
 * Fades all of `parts` together, to `alpha` times their own, while any of `things` is under one of
 * them on screen. Among `things`, a name never means an icon of the HUD.
 */
export function fadeHud(
  scene: Phaser.Scene,
  parts: Objects,
  things: Objects,
  { alpha = 0.3 } = {},
): void {
  const { PRE_UPDATE, PRE_RENDER, SHUTDOWN } = Phaser.Scenes.Events;
  let dimmed: GameObject[] = [];
  let share = 1;
  let elapsed = 0;
  const undo = (_: number, delta: number) => {
    for (const part of dimmed) restore(part);
    elapsed += delta;
  };
  const apply = () => {
    // A paused scene is drawn but not updated, and stays as it is.
    if (elapsed === 0) return;
    let shown: GameObject[] | undefined;
    const all = () => (shown ??= allShown(scene.game).filter(({ name }) => name));
    const hud = new Set(gather(parts, all));
    const isPart = (object?: GameObject) => object && lineage(object).some((it) => hud.has(it));
    const inPlay = gather(things, () => all().filter((it) => !isInHud(it)));
    const below = boxesIn(inPlay.filter((it) => !isPart(it)));
    const isCovering = boxesIn([...hud]).some((box) => {
      Phaser.Geom.Rectangle.Inflate(box, marginPixels, marginPixels);
      return below.some((thing) => overlap(box, thing) > 0);
    });
    const step = ((1 - alpha) * elapsed) / fadeMilliseconds;
    share = Phaser.Math.Clamp(share + (isCovering ? -step : step), alpha, 1);
    elapsed = 0;
    // What is inside a part fades with it.
    dimmed = share < 1 ? [...hud].filter((part) => !isPart(part.parentContainer)) : [];
    for (const part of dimmed) dim(part, share);
  };
  scene.events.on(PRE_UPDATE, undo).on(PRE_RENDER, apply);
  scene.events.once(SHUTDOWN, () => scene.events.off(PRE_UPDATE, undo).off(PRE_RENDER, apply));
}
