/** What a worker is told about its task. */

import type { Shape } from "../../gates/shape.ts";
import { sameEntry } from "../../protocol/change.ts";
import { few } from "../../protocol/counted.ts";
import type { ContextPack } from "../../protocol/messages.ts";
import { isQuestionTask, type TaskRecord, taskOf } from "../../protocol/run-state.ts";
import { matcher } from "../../workspace/globs.ts";
import { isHanded, writesOf } from "../plan.ts";
import { isBuiltBy } from "./builds.ts";
import { polishOutlook } from "./polish.ts";
import { planOf, type View } from "./view.ts";

/** What the user has asked for, and done by hand, since the task's work was accepted. */
const userNotes = (view: View, task: TaskRecord): Array<string> => {
  const { change, edits, files } = view.state;
  if (task.accepted === undefined || edits === 0) return [];
  const isOwn = matcher(writesOf(view.plan, planOf(view, task.id), task.agent));
  const edited = [...files]
    .filter(([path, { entry, unedited }]) => entry && !sameEntry(entry, unedited) && isOwn(path))
    .flatMap(([path]) => (isBuiltBy(task, path) ? [] : path));
  const advice = "Make your part of it and nothing else. If none of it is yours, submit as it is.";
  return [
    ...(change?.open ?? []).map((it) => `The user has asked for a change: ${it}\n${advice}`),
    ...(edited.length > 0 ? [`The user has edited ${few(edited)} by hand. Keep those edits.`] : []),
  ];
};

const reworkOf = (view: View, task: TaskRecord): ContextPack["rework"] => {
  const { state } = view;
  const replies = task.awaiting.map((owner) => {
    const summary = state.tasks.get(owner)?.accepted?.summary ?? "Its work was accepted again.";
    return `${owner} has dealt with your dispute: ${summary}`;
  });
  const notes = [...task.told.notes, ...replies, ...userNotes(view, task)];
  const failures = [...task.rejection, ...task.told.failures];
  if (notes.length + failures.length > 0) return { notes, failures };
  if (task.attempts === 1) return undefined;
  return { notes: ["An earlier attempt was cut short. Do what the goal still lacks."], failures };
};

/** The lead's answer to a question is free text, whatever else the lead returns. */
export const outputShapeOf = (view: View, task: TaskRecord): Shape | undefined =>
  isQuestionTask(task.id) ? undefined : view.plan.agents.get(task.agent ?? "")?.output;

export const contextPack = (view: View, task: TaskRecord): ContextPack => {
  const plan = planOf(view, task.id);
  const values = plan.needs.flatMap((id) => {
    const value = taskOf(view.state, id).accepted?.value;
    return value !== undefined && isHanded(plan, planOf(view, id)) ? [[id, value] as const] : [];
  });
  return {
    task: task.id,
    attempt: task.attempts,
    goal: [plan.goal, ...polishOutlook(view, task)].join("\n\n"),
    inputs: [...new Set([...plan.reads, ...plan.see])],
    values: Object.fromEntries(values),
    item: plan.item,
    acceptance: plan.gate?.acceptance ?? [],
    outputs: plan.outputs,
    writes: writesOf(view.plan, plan, task.agent),
    format: outputShapeOf(view, task)?.schema,
    rework: reworkOf(view, task),
  };
};
