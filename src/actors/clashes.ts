/** Which changes of an attempt would cost the user something of their own. */
import type { Change } from "../protocol/change.ts";
import { taskOf } from "../protocol/run-state.ts";
import type { GateJob } from "./control.ts";
import { isBuiltBy } from "./decisions/builds.ts";
import type { Setting } from "./setting.ts";

const mostEditShown = 2000;

/** A change that would cost the user an edit: one that its attempt never saw, or saw and undid. */
export interface Clash extends Change {
  readonly reason: string;
  readonly expected?: string;
}

export const clashesOf = (
  { files, ledger }: Setting,
  { task, purpose, changes }: GateJob,
): Array<Clash> => {
  // An approval overwrites an edit only if that is what the person was asked about.
  if (purpose === "override" && taskOf(ledger.state, task).overruled === "clash") return [];
  const unseen = new Set(files.clashes(changes));
  return changes.flatMap((change): Array<Clash> => {
    const { path, after } = change;
    if (isBuiltBy(taskOf(ledger.state, task), path)) return [];
    if (unseen.has(change)) {
      const what = after === undefined ? "deleted" : "changed";
      const reason = `${path} was edited in the workspace while the attempt ${what} it.`;
      return [{ ...change, reason }];
    }
    const record = ledger.state.files.get(path);
    const undone = record === undefined ? [] : files.undoneBy(change, record.unedited);
    if (undone.length === 0) return [];
    const reason = `The attempt undid a person's edit of ${path} (+ added, - removed).`;
    return [{ ...change, reason, expected: undone.join("\n").slice(0, mostEditShown) }];
  });
};
