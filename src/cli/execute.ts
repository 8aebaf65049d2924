/** Runs one command to its exit code: errors become messages, and Ctrl-C closes every scope. */
import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Option from "effect/Option";
import type { Scope } from "effect/Scope";
import {
  type BudgetSpent,
  type CannotJudge,
  exitCodes,
  type UsageError,
} from "../protocol/errors.ts";
import { annotationLine, defused, defusedJson, isOnGithub } from "../ui/github/commands.ts";
import type { CommonFlags } from "./flags/common.ts";

type CommandError = UsageError | CannotJudge | BudgetSpent;

const graceMilliseconds = 3000;

/** Where a command writes. With `--json`, stdout holds the one document and nothing else. */
export interface Output {
  readonly line: (text: string) => void;
  /** A line even where GitHub Actions would take it for a command. */
  readonly verbatim: (text: string) => void;
  /** Printed only with `--json`. */
  readonly document: (value: unknown) => void;
}

const outputFor = ({ json, watch }: CommonFlags): Output => {
  const verbatim = (text: string): void =>
    void (json ? process.stderr : process.stdout).write(`${text}\n`);
  return {
    verbatim,
    line: (text) => verbatim(isOnGithub() ? defused(text) : text),
    document: (value) => {
      if (json)
        process.stdout.write(`${defusedJson(JSON.stringify(value, null, watch ? 0 : 2))}\n`);
    },
  };
};

/** Whether a person is there to be waited for. */
export const isAttended = ({ headless }: CommonFlags): boolean =>
  !headless && process.stdout.isTTY === true && !process.env.CI;

/** Whether there is also a terminal to draw on. */
export const isLive = (flags: CommonFlags): boolean =>
  isAttended(flags) && !flags.json && process.env.TERM !== "dumb";

const explain = (cause: Cause.Cause<CommandError>): { code: number; message: string } => {
  const error = Option.getOrUndefined(Cause.failureOption(cause));
  if (error !== undefined) return { code: exitCodes[error._tag], message: error.message };
  if (Cause.isInterruptedOnly(cause)) return { code: exitCodes.INTERRUPTED, message: "Stopped." };
  return { code: exitCodes.ERROR, message: `Gatecrew itself failed:\n${Cause.pretty(cause)}` };
};

/** An agent's shell may still be in a staging folder that has gone since. Its nearest parent serves. */
const leaveDeletedFolder = (): void => {
  if (statSync(".").nlink > 0) return;
  let folder = process.env.PWD ?? "/";
  while (!existsSync(folder)) folder = dirname(folder);
  process.chdir(folder);
};

type Command<Services> = (output: Output) => Effect.Effect<number, CommandError, Services | Scope>;

/** For a command that needs no service, and so need not wait for one to load. */
export const executeAlone = async (flags: CommonFlags, command: Command<never>): Promise<void> => {
  leaveDeletedFolder();
  const output = outputFor(flags);
  let isStopping = false;
  // One Ctrl-C can arrive twice, as under npm. Dying of the second would leave children behind.
  const onSignal = (): void => {
    if (!isStopping) fiber.unsafeInterruptAsFork(fiber.id());
    else setTimeout(() => process.exit(exitCodes.INTERRUPTED), graceMilliseconds).unref();
    isStopping = true;
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onSignal);
  // A reader that has gone, as in `gatecrew log | head`, is no reason to fail.
  process.stdout.on("error", () => {});
  const fiber = Effect.runFork(Effect.scoped(Effect.suspend(() => command(output))));
  const exit = await new Promise<Exit.Exit<number, CommandError>>((end) => fiber.addObserver(end));
  if (Exit.isSuccess(exit)) {
    process.exitCode = exit.value;
    return;
  }
  const { code, message } = explain(exit.cause);
  process.stderr.write(`${isOnGithub() ? annotationLine({ level: "error", message }) : message}\n`);
  output.document({ verdict: "ERROR", error: message });
  process.exitCode = code;
};

export const execute = (flags: CommonFlags, command: Command<FileSystem>): Promise<void> =>
  executeAlone(flags, (output) => Effect.provide(command(output), NodeFileSystem.layer));

/** Ends the process whatever is still open, with the exit code that has been set. */
export const exitOnceWritten = async (): Promise<void> => {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((done) => stream.write("", done));
  }
  process.exit();
};
