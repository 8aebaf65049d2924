/** Finds the pixel at which a player would point to reach a target. */
import type { Mismatch, Point } from "../page-api.ts";
import type { Target } from "../steps.ts";
import { centreOf, holdsPoint, nearestTo } from "./geometry.ts";
import { matches, normalText, textMatcher } from "./matching.ts";
import { shown, valueAt } from "./plain.ts";
import type { Sight } from "./sight.ts";
import { namesText, textsText } from "./testing.ts";
import type { Thing } from "./thing.ts";

const isOnControl = (sight: Sight, text: Thing): boolean =>
  text.isInteractive ||
  sight.things.some(
    ({ isInteractive, box }) => isInteractive && box && holdsPoint(box, text.centre),
  );

/** "Start" means the button, and not the sentence "Click Start to play". */
const bestReadings = (sight: Sight, wanted: string, things: ReadonlyArray<Thing>): Array<Thing> => {
  const rank = (thing: Thing) =>
    Number(normalText(thing.wording ?? "") === normalText(wanted)) +
    2 * Number(isOnControl(sight, thing));
  const best = Math.max(...things.map(rank));
  return things.filter((thing) => rank(thing) === best);
};

const candidates = (sight: Sight, { id, name, text, texture, data = {} }: Target): Array<Thing> => {
  if (id !== undefined) return [...sight.things, ...sight.html].filter((thing) => thing.id === id);
  const reads = text === undefined ? () => true : textMatcher(text);
  const pool =
    name !== undefined ? sight.named(name) : text !== undefined ? sight.texts : sight.things;
  const found = pool.filter(
    (thing) =>
      reads(thing.wording) &&
      (texture === undefined || thing.textureKey === texture) &&
      thing.seenBox !== undefined &&
      Object.entries(data).every(([key, matcher]) =>
        matches(matcher, valueAt(thing.object.data?.list ?? {}, key)),
      ),
  );
  return text === undefined ? found : bestReadings(sight, text, found);
};

export const thingFor = (sight: Sight, target: Target): Thing | undefined => {
  const found = candidates(sight, target);
  const [anchor] = target.nearest === undefined ? [] : sight.named(target.nearest);
  if (anchor === undefined) return found.at(target.index ?? 0);
  return nearestTo(
    anchor,
    found.filter((thing) => thing !== anchor),
  );
};

const shares = [0.5, 0.3, 0.7, 0.1, 0.9];

/** Its centre; or, for a control whose centre is under another, a part that shows. */
export const pointOn = (sight: Sight, thing: Thing): Point => {
  const box = thing.seenBox;
  if (box === undefined) return thing.centre;
  if (!thing.isInteractive) return centreOf(box);
  const above = sight.things.filter(
    (other) => other.order > thing.order && other.isInteractive && !other.object.input?.dropZone,
  );
  const covers = above.flatMap((other) =>
    other.ancestors.includes(thing) ? [] : (other.box ?? []),
  );
  const points = shares.flatMap((down) =>
    shares.map((across) => ({ x: box.x + across * box.width, y: box.y + down * box.height })),
  );
  return points.find((point) => !covers.some((cover) => holdsPoint(cover, point))) ?? centreOf(box);
};

export const pointFor = (sight: Sight, target: Target): Point | undefined => {
  const { id, x, y, offset = { x: 0, y: 0 } } = target;
  const isPoint = id === undefined && x !== undefined && y !== undefined;
  const thing = isPoint ? undefined : thingFor(sight, target);
  const point = isPoint ? { x, y } : thing && pointOn(sight, thing);
  return point && { x: point.x + offset.x, y: point.y + offset.y };
};

export const missingTarget = (sight: Sight, target: Target): Mismatch => {
  const { id, name, text } = target;
  const isNamed = name !== undefined && sight.named(name).length > 0;
  const others = isNamed
    ? "none of that name fits and is on screen"
    : "no such object is on screen";
  return {
    reason: "its target is not on screen",
    expected: shown(id === undefined ? target : { id, name }),
    actual:
      name !== undefined && !isNamed ? namesText(sight, name) : text ? textsText(sight) : others,
  };
};
