/** An object as one condition sees it. The costlier traits are worked out only if it asks. */
import type { ObjectCondition } from "../conditions.ts";
import type { Looks, ObjectView, Point } from "../page-api.ts";
import { coverLabel, coverOf, isMostly } from "./cover.ts";
import { viewWithLooks } from "./looks.ts";
import { parallaxOf } from "./parallax.ts";
import type { Moment } from "./testing.ts";
import type { Thing } from "./thing.ts";

export interface AskedView extends ObjectView, Partial<Looks> {
  readonly parallax?: Partial<Point>;
  readonly covered?: boolean | number;
  /** Explains one of these two in a message. */
  readonly remark?: string;
}

const coveredOf = (thing: Thing, { sight }: Moment, asShare: boolean) => {
  const cover = coverOf(sight, thing);
  if (cover === undefined) return { remark: "as it is off screen" };
  return {
    covered: asShare ? cover.share : isMostly(cover),
    ...(cover.by && { remark: `behind ${coverLabel(cover.by)}` }),
  };
};

export const askedView = (thing: Thing, asked: ObjectCondition, moment: Moment): AskedView => {
  const { flip, tint, tile, parallax, covered } = asked;
  const view = flip || tile || tint !== undefined ? viewWithLooks(thing) : thing.view;
  if (parallax === undefined && covered === undefined) return view;
  const shares = parallax && parallaxOf(moment.sight, thing, moment.baseline.bearings);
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
