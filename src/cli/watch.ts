/** What `--watch` shows, for `check`, `verify` and `run` alike. */
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { styleText } from "node:util";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import wrapAnsi from "wrap-ansi";
import { keepWatch, type Subject, type Trouble } from "../app/watch/loop.ts";
import type { IsOwn } from "../app/watch/saves.ts";
import { plainText } from "../gates/failure-text.ts";
import { few } from "../protocol/counted.ts";
import { hasKeyboard, Screen } from "../ui/terminal/screen.ts";
import { statOf, textOf } from "../workspace/stat-cache.ts";
import { isLive, type Output } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

export interface Told {
  readonly details: ReadonlyArray<string>;
  readonly verdict: string;
  readonly document: object;
}

export interface Watching<A> {
  subject(isOwn: IsOwn): Effect.Effect<Subject<A>, Trouble, FileSystem | Scope>;
  /** Also writes the JUnit file. */
  tell(outcome: A): Effect.Effect<Told, Trouble, FileSystem>;
}

const largestLog = 64 * 1024 * 1024;

/** Output that is piped into the workspace would cause itself for ever. It is known by its mark. */
const ownFiles =
  ({ junit, json }: CommonFlags, mark: string): IsOwn =>
  (file) => {
    if (junit !== undefined && file === resolve(junit)) return true;
    if (process.stdout.isTTY && (!json || process.stderr.isTTY)) return false;
    const isSmall = (statOf(file)?.size ?? 0) <= largestLog;
    return (
      isSmall && Either.getOrUndefined(Either.try(() => textOf(file)?.includes(mark))) === true
    );
  };

/** A JUnit file that was left would go on showing its PASS, as when the next try cannot judge. */
const withdrawJunit = ({ junit }: CommonFlags): void =>
  void Either.try(() => junit !== undefined && statOf(junit)?.isFile() && rmSync(junit));

const hint = (): string =>
  hasKeyboard() ? "Watching.   enter judge again   q quit" : "Watching.   ctrl-c quit";

/** The verdict stays out of the scrollback, so that it is gone once the files change. */
const standOnScreen = (verdict: string): Effect.Effect<void> =>
  Effect.async((resume) => {
    const tone = verdict.startsWith("PASS") ? "green" : "red";
    const text = `${styleText("bold", styleText(tone, verdict))}\n${styleText("dim", hint())}`;
    const screen = new Screen({
      draw: ({ columns }) => wrapAnsi(text, columns, { hard: true }).split("\n"),
      press: ({ name }) => {
        if (name === "q") process.kill(process.pid, "SIGINT");
        if (name !== "return") return;
        screen.close();
        resume(Effect.void);
      },
    });
    return Effect.sync(screen.close);
  });

const troubleTold = ({ message }: Trouble): Told => ({
  details: [plainText(message)],
  verdict: "ERROR Nothing was judged.",
  document: { verdict: "ERROR", error: message },
});

export const watch = <A>(
  watching: Watching<A>,
  flags: CommonFlags,
  output: Output,
): Effect.Effect<never, Trouble, FileSystem | Scope> =>
  Effect.gen(function* () {
    const since = new Date().toISOString();
    const mark = `process ${process.pid}, since ${since}`;
    const subject = yield* watching.subject(ownFiles(flags, mark));
    if (!isLive(flags)) output.line(`Watching for changes (${mark}).`);
    return yield* keepWatch(subject, {
      announce: ({ changed }) => {
        withdrawJunit(flags);
        const cause = changed.length > 0 ? `${few(changed)} changed` : "again";
        const clock = new Date().toTimeString().slice(0, 8);
        output.line(`\n── ${clock}  ${plainText(cause).replaceAll("\n", " ")}`);
      },
      show: (outcome, { changed }) =>
        Effect.gen(function* () {
          const { details, verdict, document } = Either.isLeft(outcome)
            ? troubleTold(outcome.left)
            : yield* watching.tell(outcome.right);
          output.line([...details, ...(isLive(flags) ? [] : [verdict])].join("\n"));
          output.document({ ...document, changed, watcher: mark });
          yield* isLive(flags) ? standOnScreen(verdict) : Effect.never;
        }),
    });
  });
