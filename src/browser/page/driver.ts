/** The driver's entry: it runs before the page's own scripts, and answers Node's calls. */
import type { BootOptions, PageApi, Playing, StepOutcome } from "../page-api.ts";
import type { Step } from "../steps.ts";
import { act, StepFailed } from "./acting.ts";
import { isBlank } from "./blank.ts";
import { boot } from "./boot.ts";
import { playBot } from "./bot.ts";
import { hasGpu } from "./drawing.ts";
import { explore } from "./explore.ts";
import { htmlObjects } from "./html.ts";
import { measure } from "./layout.ts";
import { define } from "./patch.ts";
import { pictureOf } from "./pictures.ts";
import { replay } from "./replay.ts";
import { Run, Stopped } from "./run.ts";
import { snapshotOf } from "./snapshot.ts";
import { mismatchOf } from "./testing.ts";

const reported = async <A>(run: Run, play: Promise<A>): Playing<A> => {
  try {
    return { outcome: await play, happenings: run.drain() };
  } catch (error) {
    if (error instanceof Stopped) return { happenings: run.drain() };
    throw error;
  }
};

const step = async (run: Run, next: Step, muted: boolean): Promise<StepOutcome> => {
  const frames = new Map([[run.sight.sceneKeys.join(), 1]]);
  const count = () => {
    const keys = run.sight.sceneKeys.join();
    if (next.hold) frames.set(keys, (frames.get(keys) ?? 0) + 1);
  };
  const scenes = () => [...frames].sort(([, first], [, second]) => second - first)[0]?.[0] ?? "";
  run.input.muted = muted;
  try {
    await run.watching(count, () => act(run, next));
    return { scenes: scenes() };
  } catch (error) {
    if (error instanceof StepFailed) return { scenes: scenes(), mismatch: error.mismatch };
    throw error;
  } finally {
    run.input.muted = false;
  }
};

const lastLook = (run: Run): ReturnType<PageApi["lastLook"]> => {
  let look: ReturnType<PageApi["lastLook"]> = { isBlank: false, hasHtml: htmlObjects().length > 0 };
  if (!run.game?.isRunning) return look;
  run.drawing.drawNow(run.game, (canvas) => {
    look = {
      ...look,
      picture: pictureOf(run, canvas, "end"),
      isBlank: isBlank(canvas, run.sight),
    };
  });
  return look;
};

const apiOf = (run: Run): PageApi => ({
  boot: () =>
    reported(
      run,
      boot(run).then((mismatch) => ({ mismatch })),
    ),
  step: (next, muted) => reported(run, step(run, next, muted)),
  replay: (options) => reported(run, replay(run, options)),
  explore: (options) => reported(run, explore(run, options)),
  bot: (...task) => reported(run, playBot(run, ...task)),
  measure: (names) => reported(run, measure(run, names)),
  attend: (conditions) => run.witness.attend(conditions),
  test: (condition) => mismatchOf(condition, run, "it does not hold"),
  snapshot: () => snapshotOf(run),
  baseline: () => run.baseline.state,
  hasGpu: () => hasGpu(run.game?.renderer?.gl),
  lastLook: () => lastLook(run),
  drain: () => run.drain(),
  noteModule: (request, isLoading) => run.realWork.noteModule(request, isLoading),
});

/** Node's second script calls this, so that this one stays the same from boot to boot. */
define(window, "__gatecrewStart", (options: BootOptions) => {
  Reflect.deleteProperty(window, "__gatecrewStart");
  if (window !== window.top || location.protocol === "about:") return;
  // Neither writable nor configurable, so that a game cannot answer in the driver's place.
  Object.defineProperty(window, "__gatecrew", { value: Object.freeze(apiOf(new Run(options))) });
});
