/** How an object is painted: which way round, in what tint, and where its pattern has slid to. */
import type { Looks, ObjectView, Point } from "../page-api.ts";
import type { Thing } from "./thing.ts";

const areaOf = ({ box }: Thing): number => (box ? box.width * box.height : 0);

/** A container looks like the largest picture in it. A light that adds to the rest is none. */
const faceOf = (thing: Thing): Thing => {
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

/** Where its picture is before the camera's zoom, be it moved by scroll, by hand or as tiles. */
export const anchorOf = (thing: Thing): Point => {
  const { object, matrix, x, y, scroll, camera } = faceOf(thing);
  const slid = (axis: "X" | "Y") =>
    (object[`tilePosition${axis}`] ?? 0) *
    (object[`tileScale${axis}`] ?? 1) *
    (object[`flip${axis}`] ? -1 : 1);
  return {
    x: x - (camera?.scrollX ?? 0) * scroll.x - slid("X") * matrix[0],
    y: y - (camera?.scrollY ?? 0) * scroll.y - slid("Y") * matrix[3],
  };
};
