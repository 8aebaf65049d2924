/** A planned round: work that has passed a checkpoint goes back to its owners to be made better. */
import { failureText } from "../../gates/failure-text.ts";
import type { TaskDone } from "../../protocol/messages.ts";
import { noRework, type TaskRecord, taskOf } from "../../protocol/run-state.ts";
import type { Failure, Receipt } from "../../protocol/verdict.ts";
import { ownerFinder, spentRounds } from "./repair.ts";
import { isVoid } from "./staleness.ts";
import { type Decision, planOf, type View } from "./view.ts";

const noteOf = (checkpoint: string, round: number, advice: ReadonlyArray<Failure>): string =>
  [
    `Polish round ${round}, as planned.\nThe work met every check of ${checkpoint}. Now make it ` +
      "better, and keep all that holds. Your summary should say what you changed and how to see it.",
    ...advice.map(failureText),
  ].join("\n\n");

const owesPolish = (view: View, task: TaskRecord): boolean => {
  const { rounds, hasPassed } = view.state;
  const isDue = !hasPassed && rounds < (planOf(view, task.id).polish?.rounds ?? 0);
  return isDue && spentRounds(view, task) === undefined;
};

/** A reviewer weighs its findings by whether anyone will act on the smaller ones. */
export const polishOutlook = (view: View, task: TaskRecord): Array<string> =>
  [...task.dependents]
    .filter((id) => planOf(view, id).polish !== undefined)
    .map((id) =>
      owesPolish(view, taskOf(view.state, id))
        ? `If the checkpoint after you, ${id}, finds no fault, a planned polish round follows, for your smaller findings.`
        : `No polish round follows: if the checkpoint after you, ${id}, finds no fault, the work is final.`,
    );

/** For a gate that found nothing wrong. Nothing is decided unless its checkpoint owes a round. */
export const polish = (view: View, task: TaskRecord, advice: ReadonlyArray<Failure>): Decision => {
  const { polish: planned } = planOf(view, task.id);
  if (planned === undefined || task.purpose !== "claim" || !owesPolish(view, task)) return [];
  const ownerOf = ownerFinder(view, task);
  const byOwner = new Map<string, ReadonlyArray<Failure>>();
  for (const each of advice) {
    const owner = ownerOf(each);
    if (owner !== undefined) byOwner.set(owner, [...(byOwner.get(owner) ?? []), each]);
  }
  if (byOwner.size === 0) byOwner.set(planned.task, advice);
  const owners = [...byOwner.keys()];
  const round = task.polishes + 1;
  return [
    { type: "polish_requested", task: task.id, owners, advice: [...byOwner.values()].flat() },
    ...Array.from(byOwner, ([owner, own]) => {
      const note = noteOf(task.id, round, own);
      return { type: "task_reopened", task: owner, by: "polish", note, failures: [] } as const;
    }),
  ];
};

/** Work that was only asked to be better, and comes back as it was, keeps the receipt that it has. */
export const standingReceipt = (
  view: View,
  task: TaskRecord,
  { value }: typeof TaskDone.Type,
): Receipt | undefined => {
  const { accepted, told, untold } = task;
  const isFree = told !== noRework && !told.isOwed && untold === noRework;
  const isSame = value === undefined && accepted?.value === undefined;
  return isFree && isSame && !isVoid(view, task) ? accepted?.receipt : undefined;
};
