import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { expect, it, onTestFinished } from "vitest";
import { runProcess } from "../../src/workspace/process.ts";
import { endingStrays, endStrays, stagingVariable } from "../../src/workspace/strays.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";

/** A process that has ended has no environment, even before it is reaped. */
const isAlive = (pid) =>
  Either.getOrElse(
    Either.try(() => readFileSync(`/proc/${pid}/environ`).length > 0),
    () => false,
  );

/** Gives the pid of a process that has left its group. */
const daemonIn = (cwd) =>
  runProcess({
    command: ["sh", "-c", "setsid -f sh -c 'echo $$; exec >&-; sleep 60; :' 2>&- | cat"],
    cwd,
    env: { PATH: process.env.PATH, [stagingVariable]: `${cwd}/` },
  }).pipe(Effect.map(({ stdout }) => Number(stdout)));

it.runIf(process.platform === "linux")("work's daemon ends with it, and no other", async () => {
  const [own, other] = [folder(), folder()];
  onTestFinished(() => run(endStrays(other)));
  const pids = await run(endingStrays(own, Effect.all([daemonIn(own), daemonIn(other)])));
  expect(pids.map((pid) => pid > 0)).toEqual([true, true]);
  expect(pids.map(isAlive)).toEqual([false, true]);
});
