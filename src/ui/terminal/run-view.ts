/** A run in the terminal: a live frame, below what was rejected, repaired and passed. */

import { styleText } from "node:util";
import type { Observer } from "../../protocol/apply-event.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import type { Pulse } from "../../protocol/requests.ts";
import type { RunState } from "../../protocol/run-state.ts";
import { type Entry, hanging, leadOf, runEntries } from "../lines/run-lines.ts";
import { Board } from "./board.ts";
import { type Actions, Controls } from "./controls.ts";
import { drawFrame } from "./frame.tsx";
import { wrapped } from "./parts.tsx";
import { Screen, screenSize } from "./screen.ts";
import { eventTone } from "./tones.ts";

/** The frame tells these, and they are of no interest afterwards. */
const passing: ReadonlySet<TimedEvent["type"]> = new Set(["progress", "task_started"]);

const leastWrapped = 30;

/** Wrapped between words, so that a long path stays whole. */
const scrollbackLines = (entry: Entry): Array<string> => {
  const { event, clock, lines } = entry;
  const colour = eventTone(event);
  const lead = leadOf(entry);
  const room = screenSize().columns - lead.length;
  const rows = lines.flatMap((line, index) => {
    const own = room < leastWrapped ? [line] : wrapped(line, room, { hard: false });
    return colour && index === 0 ? own.map((row) => styleText(colour, row)) : own;
  });
  return hanging(lead, rows).map((row, index) =>
    index === 0 ? styleText("dim", clock) + row.slice(clock.length) : row,
  );
};

export class RunView {
  private readonly board: Board;
  private readonly controls: Controls;
  private screen: Screen | undefined;
  /** The open story has grown since it was read. */
  private isStoryBehind = false;
  private readonly tell = runEntries(
    (entry) => this.screen?.print(scrollbackLines(entry)),
    "brief",
  );

  constructor(
    state: RunState,
    private readonly actions: Actions,
  ) {
    this.board = new Board(state);
    this.controls = new Controls(this.board, actions);
  }

  /** What it has observed before this stays out of the scrollback. */
  open(): void {
    this.screen ??= new Screen({
      draw: (size) => drawFrame(this.board, this.controls, size),
      press: (key) => this.controls.press(key),
    });
  }

  readonly observe: Observer = (event, state) => {
    this.board.observe(event, state);
    if (!passing.has(event.type)) this.tell(event, state);
    if ("task" in event && event.task === this.controls.page?.task) this.isStoryBehind = true;
    this.screen?.refresh();
  };

  redraw(): void {
    this.screen?.refresh();
  }

  /** Also moves the clock and an open story on. */
  feel(pulse: Pulse | undefined): void {
    if (pulse !== undefined) this.board.feel(pulse);
    const { page } = this.controls;
    if (this.isStoryBehind && page?.task !== undefined) this.actions.tell(page, page.task);
    this.isStoryBehind = false;
    this.screen?.refresh();
  }

  notify(notice: string): void {
    this.controls.notice = notice;
    this.screen?.refresh();
  }

  close(): void {
    this.screen?.close();
  }
}
