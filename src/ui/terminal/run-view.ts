/** A run in the terminal: a live frame, below what was rejected, repaired and passed. */
import { styleText } from "node:util";
import type { Observer } from "../../protocol/apply-event.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import type { Pulse } from "../../protocol/requests.ts";
import type { RunState } from "../../protocol/run-state.ts";
import { runLines } from "../lines/run-lines.ts";
import { Board } from "./board.ts";
import { type Actions, Controls } from "./controls.ts";
import { drawFrame } from "./frame.tsx";
import { Screen } from "./screen.ts";

type Colour = "green" | "red" | "yellow" | "dim";

const colours: Partial<Record<TimedEvent["type"], Colour>> = {
  task_passed: "green",
  task_rejected: "red",
  repair_requested: "red",
  task_failed: "red",
  task_reopened: "yellow",
  task_escalated: "yellow",
  question_asked: "yellow",
  check_finished: "dim",
};

/** The frame tells these, and they are of no interest afterwards. */
const passing: ReadonlySet<TimedEvent["type"]> = new Set(["progress", "task_started"]);

export class RunView {
  private readonly board: Board;
  private readonly controls: Controls;
  private screen: Screen | undefined;
  private readonly told: Array<string> = [];
  private readonly tell = runLines((line) => this.told.push(line), "brief");

  constructor(state: RunState, actions: Actions) {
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
    const isOverride = event.type === "task_passed" && event.receipt === undefined;
    for (const [index, line] of this.told.splice(0).entries()) {
      const colour = isOverride ? "yellow" : colours[event.type];
      const [, clock = "", subject = "", rest = ""] = /^( *\S+)( +\S+)(.*)$/s.exec(line) ?? [];
      const styled = styleText("dim", clock) + subject + (colour ? styleText(colour, rest) : rest);
      this.screen?.print(index === 0 ? styled : line);
    }
    this.screen?.refresh();
  };

  /** Also moves the clock on. */
  feel(pulse: Pulse | undefined): void {
    if (pulse !== undefined) this.board.feel(pulse);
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
