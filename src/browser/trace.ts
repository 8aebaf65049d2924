/** An input trace: all that is needed to play a run again from boot, frame for frame. */
import * as Schema from "effect/Schema";
import { longestSeconds } from "./conditions.ts";
import { Arrangement, Given } from "./steps.ts";

const { Literal, Tuple, Finite, Int } = Schema;

const Frame = Int.pipe(Schema.between(0, 4 * longestSeconds * 60));

/** Each starts with the number of frames that had passed. Points are in screen pixels. */
export const InputEvent = Schema.Union(
  Tuple(Frame, Literal("keydown", "keyup", "text"), Schema.String),
  Tuple(Frame, Literal("move"), Finite, Finite),
  Tuple(Frame, Literal("down", "up"), Int),
  Tuple(Frame, Literal("touchstart", "touchmove", "touchend"), Int, Finite, Finite),
);
export type InputEvent = typeof InputEvent.Type;

export const TraceEvent = Schema.Union(
  InputEvent,
  Tuple(Frame, Literal("set"), Arrangement),
  Tuple(Frame, Literal("reload")),
);
export type TraceEvent = typeof TraceEvent.Type;

export const Trace = Schema.Struct({
  name: Schema.String,
  given: Given,
  frames: Frame,
  events: Schema.Array(TraceEvent),
});
export type Trace = typeof Trace.Type;

/** Whether a player could have done all of it. */
export const isInputOnly = ({ given: { touch: _, ...given }, events }: Trace): boolean =>
  Object.keys(given).length === 0 && events.every(([, kind]) => kind !== "set");

/** JSON with one event a line. */
export const traceText = ({ events, ...head }: Trace): string => {
  const lines = events.map((event) => JSON.stringify(event)).join(",\n");
  return `${JSON.stringify(head).slice(0, -1)},"events":[\n${lines}\n]}\n`;
};
