/** What the keys do: choose a task, open a page, and put a person's decision into words. */
import { plainText } from "../../gates/failure-text.ts";
import type { ReviewRequest } from "../../protocol/requests.ts";
import type { TaskRecord } from "../../protocol/run-state.ts";
import { isActive } from "../../protocol/task-state.ts";
import type { Entry } from "../lines/run-lines.ts";
import { hasQuestion, waitsForPerson } from "../standing.ts";
import type { Board } from "./board.ts";
import type { Keypress } from "./screen.ts";

export interface Page {
  /** Whose story it tells. Without a task, it shows the whole crew. */
  readonly task: string | undefined;
  story: ReadonlyArray<Entry>;
  /** The first row shown. Drawing brings it back within the page. */
  top: number;
  /** It shows its last row, and goes on doing so as it grows. */
  isAtEnd: boolean;
}

export interface Actions {
  tell(page: Page, task: string): void;
  decide(request: ReviewRequest): void;
  /** Set while the view may be left without stopping any work. */
  leave: (() => void) | undefined;
}

const steps: Readonly<Record<string, number>> = {
  up: -1,
  k: -1,
  down: 1,
  j: 1,
  pageup: -10,
  pagedown: 10,
  home: -Number.MAX_SAFE_INTEGER,
  end: Number.MAX_SAFE_INTEGER,
};

const isEnter = (name: string): boolean => name === "return" || name === "enter";

const withoutLast = (text: string): string =>
  text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index);

export class Controls {
  /** The task that the person chose. Until then, the selection follows the run. */
  chosen: string | undefined;
  page: Page | undefined;
  /** A decision that is being typed or confirmed. */
  draft: (ReviewRequest & { readonly text: string }) | undefined;
  /** Shown in place of the keys, until the next one is pressed. */
  notice: string | undefined;

  constructor(
    private readonly board: Board,
    private readonly actions: Actions,
  ) {}

  get selected(): TaskRecord | undefined {
    const { tasks, state } = this.board;
    return (
      state.tasks.get(this.draft?.task ?? this.page?.task ?? this.chosen ?? "") ??
      tasks.find(waitsForPerson) ??
      tasks.find((task) => isActive(task.state)) ??
      tasks.find((task) => task.state !== "done") ??
      tasks.at(-1)
    );
  }

  /** By key. */
  get decisions(): ReadonlyMap<string, ReviewRequest["decision"]> {
    // The crew's page shows no task, and nothing is decided unseen.
    const task = this.page && this.page.task === undefined ? undefined : this.selected;
    if (task !== undefined && hasQuestion(task)) return new Map([["a", "answer"]]);
    if (task?.state === "escalated")
      return new Map([
        ["a", "approve"],
        ["r", "reject"],
      ]);
    return new Map(task?.state === "failed" ? [["r", "reject"]] : []);
  }

  get hints(): Array<[key: string, does: string]> {
    const decisions = [...this.decisions];
    if (this.page !== undefined) return [["↑↓", "scroll"], ...decisions, ["q", "back"]];
    const exit: [string, string] = this.actions.leave ? ["q", "leave"] : ["ctrl-c", "stop"];
    return [["↑↓", "task"], ["enter", "story"], ...decisions, ["c", "crew"], exit];
  }

  press(key: Keypress): void {
    this.notice = undefined;
    if (this.draft !== undefined) {
      this.type(this.draft, key);
      return;
    }
    const task = this.selected?.id;
    const decision = this.decisions.get(key.name);
    if (decision && task) this.draft = { op: "review", decision, task, text: "" };
    else if (this.page === undefined) this.navigate(key, task);
    else if (["q", "escape", "left"].includes(key.name) || isEnter(key.name)) this.page = undefined;
    else Object.assign(this.page, { top: this.page.top + (steps[key.name] ?? 0), isAtEnd: false });
  }

  private navigate({ name }: Keypress, task: string | undefined): void {
    const { tasks } = this.board;
    const step = steps[name];
    if (step !== undefined) {
      const index = tasks.findIndex(({ id }) => id === task) + step;
      this.chosen = tasks[Math.max(0, Math.min(tasks.length - 1, index))]?.id;
    } else if (isEnter(name) && task !== undefined) {
      this.page = { task, story: [], top: 0, isAtEnd: true };
      this.actions.tell(this.page, task);
    } else if (name === "c") this.page = { task: undefined, story: [], top: 0, isAtEnd: false };
    else if (name === "escape") this.chosen = undefined;
    else if (name === "q") this.actions.leave?.();
  }

  private type(draft: NonNullable<Controls["draft"]>, { name, text }: Keypress): void {
    const isApproval = draft.decision === "approve";
    const words = draft.text.trim();
    if (isApproval ? name === "y" : isEnter(name)) {
      if (draft.decision === "answer" && words === "") return;
      this.draft = this.page = this.chosen = undefined;
      this.actions.decide({ ...draft, text: words || undefined });
    } else if (isApproval || name === "escape") this.draft = undefined;
    else if (name === "backspace") this.draft = { ...draft, text: withoutLast(draft.text) };
    else if (name === "ctrl-u") this.draft = { ...draft, text: "" };
    else this.draft = { ...draft, text: draft.text + plainText(text) };
  }
}
