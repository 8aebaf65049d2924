/** How an object is painted: which way round, in what tint, and where its pattern has slid to. */
import type { Looks, ObjectView } from "../page-api.ts";
import type { Thing } from "./thing.ts";

const areaOf = ({ box }: Thing): number => (box ? box.width * box.height : 0);

/** A container looks like the largest picture in it. A light that adds to the rest is none. */
export const faceOf = (thing: Thing): Thing => {
  if (thing.children.length === 0) return thing;
  const pictures = thing.descendants.filter(
    ({ textureKey, object }) => textureKey !== undefined && (object.blendMode ?? 0) <= 0,
  );
  return pictures.sort((first, second) => areaOf(second) - areaOf(first))[0] ?? thing;
};

const isMirrored = (thing: Thing | undefined, axis: "X" | "Y"): boolean => {
  if (thing === undefined) return false;
  const { object, parent } = thing;
  const isReversed = Boolean(object[`flip${axis}`]) !== (object[`scale${axis}`] ?? 1) < 0;
  return isReversed !== isMirrored(parent, axis);
};

export const looksOf = (thing: Thing): Looks => {
  const face = faceOf(thing);
  const { isTinted, tintTopLeft, tint, tilePositionX: x, tilePositionY: y } = face.object;
  const colour = isTinted ? (tintTopLeft ?? tint) : undefined;
  return {
    flip: { x: isMirrored(face, "X"), y: isMirrored(face, "Y") },
    tint: colour === undefined ? null : `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`,
    tile: x === undefined || y === undefined ? undefined : { x, y },
  };
};

export const viewWithLooks = (thing: Thing): ObjectView & Looks =>
  Object.assign(thing.view, looksOf(thing));
