/** How far an object's picture has moved on screen, as a share of how far the world has. */
import type { Point } from "../page-api.ts";
import { leadingScene, type Stances, stanceOf, stancesOf } from "./cameras.ts";
import { faceOf } from "./looks.ts";
import type { Sight } from "./sight.ts";
import type { Thing } from "./thing.ts";

/** Where the cameras, and the pictures of named objects, were at one moment. */
export interface Bearings {
  readonly cameras: Stances;
  readonly anchors: ReadonlyMap<object, Point>;
}

/** Where its picture is before the camera's zoom, be it moved by scroll, by hand or as tiles. */
const anchorOf = (thing: Thing): Point => {
  const { object, matrix, x, y, scroll, camera } = faceOf(thing);
  const slid = (axis: "X" | "Y") =>
    (object[`tilePosition${axis}`] ?? 0) *
    (object[`tileScale${axis}`] ?? 1) *
    (object[`flip${axis}`] ? -1 : 1);
  return {
    x: x - (camera?.scrollX ?? 0) * scroll.x - slid("X") * matrix.a,
    y: y - (camera?.scrollY ?? 0) * scroll.y - slid("Y") * matrix.d,
  };
};

export const bearingsOf = (sight: Sight): Bearings => ({
  cameras: stancesOf(sight),
  anchors: new Map(
    sight.things.filter(({ name }) => name).map((thing) => [thing.object, anchorOf(thing)]),
  ),
});

/** It has none along a way that the camera has not moved. */
export const parallaxOf = (sight: Sight, thing: Thing, earlier: Bearings): Partial<Point> => {
  const scene = leadingScene(sight, earlier.cameras);
  const [camera, cameraBefore] = scene ? [stanceOf(scene), earlier.cameras.get(scene)] : [];
  const [anchor, anchorBefore] = [anchorOf(thing), earlier.anchors.get(thing.object)];
  if (!camera || !cameraBefore || !anchorBefore) return {};
  const along = (axis: "x" | "y") => {
    const world = (cameraBefore[axis] - camera[axis]) * camera.zoom;
    const own = (anchor[axis] - anchorBefore[axis]) * (thing.camera?.zoom ?? 1);
    return Math.abs(world) < 1 ? undefined : Math.round((100 * own) / world) / 100;
  };
  return { x: along("x"), y: along("y") };
};
