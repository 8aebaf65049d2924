/** Shows items as they start and end: in a frame on a terminal, and as plain lines elsewhere. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { BatchObserver } from "../app/batch/run-batch.ts";
import { plainText } from "../gates/failure-text.ts";
import { endingLine, fitted, itemName, oneLine } from "../ui/lines/batch-lines.ts";
import { clockText } from "../ui/lines/run-lines.ts";
import { commandOn } from "../ui/lines/summary-lines.ts";
import { Screen, type Size } from "../ui/terminal/screen.ts";
import type { Output } from "./execute.ts";

export interface BatchView extends BatchObserver {
  say(line: string): void;
}

export interface ViewOptions {
  readonly isLive: boolean;
  /** A worker does not know it. */
  readonly total?: number;
  readonly isExternal?: boolean;
}

export const openBatchView = (
  output: Output,
  { isLive, total, isExternal }: ViewOptions,
): Effect.Effect<BatchView, never, Scope> =>
  Effect.gen(function* () {
    const running = new Map<string | null, { name: string; since: number; note: string }>();
    let ended = 0;
    const count = (): string => (total === undefined ? `${ended}` : `${ended} of ${total}`);
    const draw = ({ columns }: Size): Array<string> =>
      [
        "",
        `${count()} ended, ${running.size} running. Ctrl-C stops.`,
        ...[...running.values()].map(
          ({ name, since, note }) =>
            `${clockText(Date.now() - since).padStart(8)}  ${name}  ${note}`,
        ),
      ].map((line) => fitted(line, columns));
    const screen = isLive ? new Screen({ draw, press: () => {} }) : undefined;
    const clock = screen && setInterval(() => screen.refresh(), 250);
    yield* Effect.addFinalizer(() =>
      Effect.sync(() => {
        clearInterval(clock);
        screen?.close();
      }),
    );
    const say = (line: string): void => (screen ? screen.print([line]) : output.line(line));
    return {
      say: (line) => say(plainText(line)),
      note: (input, workspace, note) => {
        const known = running.get(workspace);
        const name = itemName(input);
        running.set(workspace, { name, since: Date.now(), ...known, note: oneLine(note) });
        if (known !== undefined) return;
        const next = plainText(commandOn(workspace, "work", "next"));
        if (isExternal) say(`started   ${name}. Take a task: ${next}`);
        else if (!isLive) say(`started   ${name}`);
      },
      ended: (item) => {
        running.delete(item.workspace);
        ended += 1;
        if (!item.skipped || item.verdict !== "PASS") say(endingLine(item));
      },
    };
  });
