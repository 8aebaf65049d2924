/**
 * Ends what a command agent left running: a daemon that left its process group, or a whole attempt
 * that outlived a killed run. Each is known by the staging folder named in its environment.
 */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import * as Effect from "effect/Effect";

export const stagingVariable = "GATECREW_STAGING";

/** Reads nothing from a process that has ended, or that is another user's. */
const environmentOf = (pid: string): string => {
  try {
    return readFileSync(`/proc/${pid}/environ`, "utf8");
  } catch {
    return "";
  }
};

const linuxProcesses = (): Array<string> =>
  process.platform === "linux" ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];

const marked = (mark: string, older: ReadonlySet<string>): Array<number> => {
  if (process.platform === "linux") {
    const pids = linuxProcesses().filter((pid) => !older.has(pid));
    return pids.filter((pid) => environmentOf(pid).includes(mark)).map(Number);
  }
  if (process.platform !== "darwin") return [];
  const listing = execFileSync("ps", ["-xEww", "-o", "pid=,command="], { maxBuffer: 2 ** 28 });
  const lines = listing.toString().split("\n");
  return lines.filter((line) => line.includes(mark)).map((line) => Number.parseInt(line, 10));
};

const kill = (pid: number): void => {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has just ended by itself.
  }
};

const mostRounds = 200;

/** Returns once no process is left that was started for this folder or for one below it. */
export const endStrays = (
  folder: string,
  older: ReadonlySet<string> = new Set(),
): Effect.Effect<void> =>
  Effect.promise(async () => {
    for (let round = 0; round < mostRounds; round += 1) {
      const strays = marked(`${stagingVariable}=${folder}/`, older).filter(
        (pid) => pid !== process.pid,
      );
      if (strays.length === 0) return;
      strays.forEach(kill);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });

/** Process ids are given out in turn, and take longer than this to come round again. */
const briefMs = 250;

/** Ends the strays of `work` after it. Brief work is spared a look at every older process. */
export const endingStrays = <A, E, R>(
  folder: string,
  work: Effect.Effect<A, E, R>,
): Effect.Effect<A, E, R> =>
  Effect.suspend(() => {
    const [started, older] = [performance.now(), linuxProcesses()];
    const isBrief = (): boolean => performance.now() - started < briefMs;
    const end = Effect.suspend(() => endStrays(folder, new Set(isBrief() ? older : [])));
    return Effect.ensuring(work, end);
  });
