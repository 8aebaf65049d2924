/** An object as one condition sees it. The costlier traits are worked out only if it asks. */
import type { ObjectCondition } from "../conditions.ts";
import type { Looks, ObjectView, Point } from "../page-api.ts";
import { leadingScene, stanceOf } from "./cameras.ts";
import { coverLabel, coverOf, isMostly } from "./cover.ts";
import { anchorOf, viewWithLooks } from "./looks.ts";
import type { Moment } from "./testing.ts";
import type { Thing } from "./thing.ts";

export interface AskedView extends ObjectView, Partial<Looks> {
  readonly parallax?: Partial<Point>;
  readonly covered?: boolean | number;
  /** Explains one of these two in a message. */
  readonly remark?: string;
}

/** Its move on screen since the baseline, as a share of the world's. */
const parallaxOf = (thing: Thing, { sight, baseline }: Moment): Partial<Point> => {
  const scene = leadingScene(sight, baseline.cameras);
  const [camera, cameraBefore] = scene ? [stanceOf(scene), baseline.cameras.get(scene)] : [];
  const [anchor, anchorBefore] = [anchorOf(thing), baseline.objects.get(thing.id)?.anchor];
  if (!camera || !cameraBefore || !anchorBefore) return {};
  const along = (axis: "x" | "y") => {
    const world = (cameraBefore[axis] - camera[axis]) * camera.zoom;
    const own = (anchor[axis] - anchorBefore[axis]) * (thing.camera?.zoom ?? 1);
    return Math.abs(world) < 1 ? undefined : Math.round((100 * own) / world) / 100;
  };
  return { x: along("x"), y: along("y") };
};

const coveredOf = (thing: Thing, { sight }: Moment, asShare: boolean) => {
  const cover = coverOf(sight, thing);
  return {
    covered: cover && (asShare ? cover.share : isMostly(cover)),
    ...(cover?.by && { remark: `behind ${coverLabel(cover.by)}` }),
  };
};

export const askedView = (thing: Thing, asked: ObjectCondition, moment: Moment): AskedView => {
  const { flip, tint, tile, parallax, covered } = asked;
  const view = flip || tile || tint !== undefined ? viewWithLooks(thing) : thing.view;
  if (parallax === undefined && covered === undefined) return view;
  const shares = parallax && parallaxOf(thing, moment);
  const isUnknown = (["x", "y"] as const).some(
    (axis) => parallax?.[axis] !== undefined && shares?.[axis] === undefined,
  );
  return {
    ...view,
    parallax: shares,
    ...(isUnknown && { remark: "as it is new, or the camera has not moved that way" }),
    ...(covered !== undefined && coveredOf(thing, moment, typeof covered !== "boolean")),
  };
};
