/** Plays a trace at a player's pace, on the same virtual clock that it was recorded on. */
import { framesPerSecond } from "../page-api.ts";
import type { Trace } from "../trace.ts";
import { boot } from "./boot.ts";
import { realNow, realSleep } from "./clock.ts";
import { replay } from "./replay.ts";
import { Run, Stopped } from "./run.ts";

/** Declared by the function that the server wraps this script in. */
declare const trace: Trace;

/** The trace goes on from here: after a reload, that is past the event which asked for it. */
const stage = new URL(location.href);
const first = Number(stage.searchParams.get("gatecrew-stage"));
const resumedAt = trace.events[first - 1]?.[0];
const resumed = resumedAt === undefined ? undefined : { frame: resumedAt, baseline: {} };
const run = new Run({ given: trace.given, resumed });
const seconds = (frames: number) => (frames / framesPerSecond).toFixed(1);

const say = (text: string): void => {
  const status = parent.document.getElementById("status");
  const time = `${seconds(run.frame)} of ${seconds(trace.frames)} s`;
  if (status !== null) status.textContent = `${trace.name}: ${time}. ${text}`;
};

const show = async (): Promise<void> => {
  run.drawing.mode = "draw";
  await boot(run);
  const reloadAt = trace.events.findIndex(([, kind], at) => at >= first && kind === "reload");
  const events = trace.events.slice(first, reloadAt < 0 ? undefined : reloadAt);
  const start = realNow() - (run.frame * 1000) / framesPerSecond;
  await replay(run, { events, frames: trace.events[reloadAt]?.[0] ?? trace.frames }, () => {
    say([...run.input.keys, ...[...run.input.buttons].map(() => "mouse")].join(" "));
    return realSleep(start + (run.frame * 1000) / framesPerSecond - realNow());
  });
  if (reloadAt < 0) return say("The end.");
  // The page itself may not leave, so its frame is replaced.
  const next = frameElement?.cloneNode();
  if (next === undefined) return;
  stage.searchParams.set("gatecrew-stage", String(reloadAt + 1));
  Reflect.set(next, "src", stage.href);
  frameElement?.replaceWith(next);
};

show().catch((error: unknown) => {
  say(error instanceof Stopped ? (run.drain().faults.at(-1)?.message ?? "") : String(error));
});
