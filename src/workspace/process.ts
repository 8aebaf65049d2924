/** Runs a program in a process group of its own, and leaves nothing of that group running. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import * as Effect from "effect/Effect";
import { CannotJudge, messageOf } from "../protocol/errors.ts";

export type Stream = "stdout" | "stderr";

export interface ProcessRequest {
  readonly command: ReadonlyArray<string>;
  readonly cwd: string;
  /** The whole environment: nothing is inherited. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdin?: string | undefined;
  readonly timeoutSeconds?: number | undefined;
  readonly onLine?: ((line: string, stream: Stream) => void) | undefined;
  /** The pid is also the id of the process group. */
  readonly onSpawn?: ((pid: number) => void) | undefined;
}

export interface ProcessResult {
  readonly exitCode: number | null;
  readonly signal: string | null;
  readonly timedOut: boolean;
  /** The end of stdout. */
  readonly stdout: string;
  /** The end of both streams, as they came. */
  readonly output: string;
}

const mostStdout = 4 * 1024 * 1024;
const mostOutput = 64 * 1024;
const graceMs = 2000;
const drainMs = 200;
const longestTimerMs = 2 ** 31 - 1;

const keepingEnd = (most: number) => {
  let kept = "";
  return {
    add: (text: string): void => {
      kept += text;
      if (kept.length > 2 * most) kept = kept.slice(-most);
    },
    text: (): string => kept.slice(-most),
  };
};

/** A line that never ends is cut, where node:readline would hold all of it. */
const splittingLines = (emit: (line: string) => void) => {
  let pending = "";
  return {
    add: (text: string): void => {
      const [first = "", ...rest] = text.split("\n");
      if (pending.length < mostStdout) pending += first;
      for (const next of rest) {
        emit(pending.replace(/\r$/, ""));
        pending = next;
      }
    },
    end: (): void => void (pending !== "" && emit(pending)),
  };
};

const signalGroup = (pid: number, signal: NodeJS.Signals): void => {
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has already ended.
  }
};

const groups = new Set<number>();
const killGroups = (): void => {
  for (const pid of groups) signalGroup(pid, "SIGKILL");
};

const within = (milliseconds: number, event: Promise<unknown>): Promise<boolean> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.min(milliseconds, longestTimerMs), false);
    void event.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });

/** Real timers, because a real process does not follow a test's clock. */
const supervise = async (
  child: ChildProcessWithoutNullStreams,
  pid: number,
  request: ProcessRequest,
  interrupted: Promise<void>,
): Promise<ProcessResult> => {
  const stdout = keepingEnd(mostStdout);
  const output = keepingEnd(mostOutput);
  for (const stream of ["stdout", "stderr"] as const) {
    const { onLine } = request;
    const lines = onLine && splittingLines((line) => onLine(line, stream));
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      if (stream === "stdout") stdout.add(text);
      output.add(text);
      lines?.add(text);
    });
    child[stream].on("end", () => lines?.end());
  }
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(request.stdin);
  const exited = new Promise((resolve) => child.once("exit", resolve));
  const closed = new Promise((resolve) => child.once("close", resolve));
  if (groups.size === 0) process.on("exit", killGroups);
  groups.add(pid);

  const limitMs = (request.timeoutSeconds ?? Number.POSITIVE_INFINITY) * 1000;
  const timedOut = !(await within(limitMs, Promise.race([exited, interrupted])));
  signalGroup(pid, "SIGTERM");
  await within(graceMs, closed);
  signalGroup(pid, "SIGKILL");
  await within(graceMs, exited);
  // A process that left the group may hold the pipes open for ever.
  await within(drainMs, closed);
  child.stdout.destroy();
  child.stderr.destroy();
  groups.delete(pid);
  if (groups.size === 0) process.off("exit", killGroups);
  const { exitCode, signalCode: signal } = child;
  return { exitCode, signal, timedOut, stdout: stdout.text(), output: output.text() };
};

/**
 * Ends the group with TERM and then KILL: on a timeout, on interruption and after a normal exit.
 */
export const runProcess = (request: ProcessRequest): Effect.Effect<ProcessResult, CannotJudge> =>
  Effect.async((resume) => {
    const [program = "", ...args] = request.command;
    const cannotStart = (cause: unknown): void => {
      const message = `Could not start ${program} in ${request.cwd}: ${messageOf(cause)}`;
      resume(Effect.fail(new CannotJudge({ message })));
    };
    let child: ChildProcessWithoutNullStreams;
    try {
      child = spawn(program, args, { cwd: request.cwd, env: request.env, detached: true });
    } catch (cause) {
      cannotStart(cause);
      return Effect.void;
    }
    child.on("error", cannotStart);
    if (child.pid === undefined) return Effect.void;
    let interrupt = (): void => {};
    const interrupted = new Promise<void>((resolve) => {
      interrupt = resolve;
    });
    const ended = supervise(child, child.pid, request, interrupted);
    void ended.then((result) => resume(Effect.succeed(result)));
    request.onSpawn?.(child.pid);
    return Effect.promise(() => {
      interrupt();
      return ended;
    });
  });
