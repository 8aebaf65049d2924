/** The files that were made for items which have since left their list. */
import { type Change, sameEntry } from "../../protocol/change.ts";
import type { EventOf } from "../../protocol/events.ts";
import type { FileRecord } from "../../protocol/run-state.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { matcher } from "../../workspace/globs.ts";
import { writesOf } from "../plan.ts";
import type { View } from "./view.ts";

type Maker = EventOf<"task_planned">;

export interface Leftovers {
  readonly deletions: ReadonlyArray<Change>;
  /** These stay, as the user has edited them. */
  readonly edited: ReadonlyArray<string>;
}

/** In a list with no keys, the task may still be there, at work on the item that moved up. */
const hasLeft = ({ plan, graph, state }: View, path: string, maker: Maker): boolean => {
  // A list that is still to be read again may well bring the item back.
  if (state.tasks.get(maker.group ?? "")?.state !== "done") return false;
  const task = graph.get(maker.task);
  if (task === undefined) return true;
  if (task.item === maker.item || digestOfValue([task.item]) === digestOfValue([maker.item])) {
    return false;
  }
  return !matcher(matcher(maker.outputs ?? [])(path) ? task.outputs : writesOf(plan, task))(path);
};

/** Beside its outputs, a task may add to a scope that it shares, and others then build on that. */
const isShared = (
  path: string,
  { writer }: FileRecord,
  { task, outputs = [] }: Maker,
  scopes: ReadonlyArray<ReadonlyArray<string>>,
): boolean =>
  (outputs.length > 0 ? !matcher(outputs)(path) : writer !== task) &&
  scopes.some((writes) => matcher(writes)(path));

/** A file that such a task only changed is not among them: it was there before the item. */
export const leftovers = (view: View): Leftovers => {
  const tasks = [...view.graph.values()];
  const wanted = new Set(tasks.flatMap(({ outputs }) => outputs));
  // What one item of a list shares, they all do.
  const kinds = new Map(tasks.map((task) => [task.group ? `${task.group}:` : task.id, task]));
  const scopes = Array.from(kinds.values(), (task) => writesOf(view.plan, task));
  const deletions: Array<Change> = [];
  const edited: Array<string> = [];
  for (const [path, record] of view.state.files) {
    const { entry, maker, made } = record;
    if (entry === undefined || maker === undefined || wanted.has(path)) continue;
    if (!hasLeft(view, path, maker) || isShared(path, record, maker, scopes)) continue;
    if (sameEntry(entry, made)) deletions.push({ path, before: entry });
    else edited.push(path);
  }
  return { deletions, edited };
};
