/** How a run ends once nothing more can happen. */
import type { Verdict } from "../../protocol/verdict.ts";
import { type Decision, few, type View } from "./view.ts";

export const conclude = ({ state }: View): Decision => {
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
  return [...blocked, { type: "run_ended", verdict }];
};
