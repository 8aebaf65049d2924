/** How a run ends once nothing more can happen. */

import { few } from "../../protocol/counted.ts";
import { isCheckpoint } from "../../protocol/run-state.ts";
import type { Verdict } from "../../protocol/verdict.ts";
import { isVoid } from "./staleness.ts";
import type { Decision, View } from "./view.ts";

/** A run that stops early never came to check these again, and must not be seen to vouch for them. */
const lapsedCheckpoints = (view: View): Decision =>
  [...view.state.tasks.values()]
    .filter((task) => isCheckpoint(task) && task.state === "done" && !task.accepted?.voided)
    .filter((task) => isVoid(view, task))
    .map(({ id }) => ({ type: "receipt_voided", task: id, reason: "Its PASS no longer holds." }));

export const conclude = (view: View): Decision => {
  const { state } = view;
  const open = [...state.tasks.values()].filter((task) => task.state !== "done");
  const isDone = (id: string): boolean => state.tasks.get(id)?.state === "done";
  const blocked = open
    .filter((task) => task.state === "pending")
    .map((task) => {
      const waitsFor = [...task.planned.needs, ...task.awaiting].filter((id) => !isDone(id));
      const reason = `It waits for ${few(waitsFor) || "a task further upstream"}.`;
      return { type: "task_blocked", task: task.id, reason } as const;
    });
  const hasFailed = open.some((task) => task.state === "failed");
  const verdict: Verdict = open.length === 0 ? "PASS" : hasFailed ? "REJECT" : "ESCALATE";
  return [...blocked, ...lapsedCheckpoints(view), { type: "run_ended", verdict }];
};
