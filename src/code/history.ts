/** What the `code` checks know of their run: who changed what, and what was said. */
import { join } from "node:path";
import type { CheckContext } from "../gates/check-type.ts";
import { readText } from "../gates/checks/files.ts";
import type { Attendance } from "../pipeline/plugin.ts";
import { type Change, sameEntry } from "../protocol/change.ts";
import { CannotJudge } from "../protocol/errors.ts";
import { type Tree, withChanges } from "../workspace/tree.ts";

/** Where the roles write down the interface and which test proves what. */
export const notesFolder = ".gatecrew-code";

const withoutNotes = (tree: Tree): Tree =>
  new Map([...tree].filter(([path]) => !path.startsWith(`${notesFolder}/`)));

export class History {
  attendance: Attendance | undefined;

  get #run(): Attendance {
    if (this.attendance !== undefined) return this.attendance;
    throw new CannotJudge({ message: "This check judges only within a run of a pipeline." });
  }

  /** What these tasks have had accepted, oldest first. Default: every task. */
  accepted(tasks?: ReadonlyArray<string>): Array<Change> {
    return this.#run.ledger
      .history()
      .flatMap((event) =>
        event.type === "task_passed" && (tasks?.includes(event.task) ?? true) ? event.changes : [],
      );
  }

  /** Answers to questions, and the notes with which a person sent work back. */
  replies(): Array<string> {
    return this.#run.ledger.history().flatMap((event) => {
      if (event.type === "question_answered" && event.by !== "assumption") return event.answer;
      return event.type === "task_reopened" && event.by === "person" ? event.note : [];
    });
  }

  /** The project as the run found it, with the user's edits of other files since. */
  start(context: CheckContext): Tree {
    const undone = this.accepted().map(({ path, before }) => ({ path, after: before }));
    return withoutNotes(withChanges(context.baseline(), undone.toReversed()));
  }

  /** The work less what these tasks have had accepted. A file that has changed since stays. */
  without(tasks: ReadonlyArray<string>, context: CheckContext): Tree {
    const tree = new Map(context.tree);
    for (const { path, before, after } of this.accepted(tasks).toReversed()) {
      if (!sameEntry(tree.get(path), after)) continue;
      if (before === undefined) tree.delete(path);
      else tree.set(path, before);
    }
    return withoutNotes(tree);
  }

  /** Empty for no content. */
  stored(entry: Change["before"]): string {
    return entry === undefined ? "" : readText(this.#run.files.store.pathOf(entry.digest));
  }

  /** A file of one of the trees above. Empty where it has none. */
  text(tree: Tree, path: string, context: CheckContext): string {
    const entry = tree.get(path);
    const isAtHand = entry !== undefined && sameEntry(entry, context.tree.get(path));
    return isAtHand ? readText(join(context.root, path)) : this.stored(entry);
  }
}
