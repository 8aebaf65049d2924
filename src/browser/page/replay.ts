/** Plays recorded input again, and notes when goals are reached. */
import type { Replayed, ReplayOptions } from "../page-api.ts";
import { arrange } from "./boot.ts";
import { realNow } from "./clock.ts";
import { hasGpu } from "./drawing.ts";
import type { Run } from "./run.ts";
import { holds } from "./testing.ts";

/** Reading a pixel makes the GPU finish the frame first. */
const awaitGpu = (gl: WebGLRenderingContext): void =>
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));

export const replay = async (
  run: Run,
  { events, frames, goals = [], pictures, timed }: ReplayOptions,
  afterFrame?: () => Promise<void>,
): Promise<Replayed> => {
  const reached = goals.map((): number | null => null);
  const frameMilliseconds: Array<number> = [];
  const photographed = new Set(pictures?.frames);
  const gl = run.game?.renderer?.gl;
  const gpu = timed && hasGpu(gl) ? gl : undefined;
  if (timed) run.drawing.mode = gpu ? "draw" : "dry";
  const watchGoals = () => {
    for (const [index, goal] of goals.entries()) {
      if (reached[index] !== null || run.frame > goal.frames) continue;
      if (holds(goal.reach, run)) reached[index] = run.frame;
    }
  };
  let next = 0;
  for (watchGoals(); ; watchGoals()) {
    for (let event = events[next]; event && event[0] <= run.frame; event = events[++next]) {
      if (event[1] === "set") {
        run.record(event);
        arrange(run, event[2]);
      } else if (event[1] !== "reload") run.input.send(event);
    }
    if (run.frame >= frames) break;
    if (photographed.has(run.frame + 1)) {
      run.photograph(run.sight.sceneKeys.join(" + "), pictures?.width);
    }
    const before = realNow() - run.waitedMilliseconds;
    await run.tick();
    if (gpu !== undefined) awaitGpu(gpu);
    if (timed) frameMilliseconds.push(realNow() - run.waitedMilliseconds - before);
    await afterFrame?.();
  }
  return { reached, frameMilliseconds, objects: run.sight.objectCount };
};
