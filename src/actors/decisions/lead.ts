/**
 * Questions for the lead. The lead is an ordinary agent, and a question is an ordinary task of its,
 * named `TASK?N`, which lasts until it is answered or passed on to a person.
 */
import { questionTaskId, type TaskRecord } from "../../protocol/run-state.ts";
import { isActive } from "../../protocol/task-state.ts";
import type { Decision, View } from "./view.ts";

/** Whether the lead is still to deal with this task's question. */
export const isWithLead = ({ graph }: View, task: TaskRecord): boolean =>
  task.state === "wait_input" && graph.has(questionTaskId(task));

/** Hands on each answer that the lead has found, and each question that it has given up. */
export const leadReplies = (view: View): Decision =>
  [...(view.plan.answering ? view.state.active : [])].flatMap((asker): Decision => {
    const question = isWithLead(view, asker)
      ? view.state.tasks.get(questionTaskId(asker))
      : undefined;
    if (question === undefined || question.state === "pending" || isActive(question.state))
      return [];
    const { value, summary } = question.accepted ?? {};
    const answer =
      typeof value === "string" || value === undefined ? (value ?? summary) : JSON.stringify(value);
    return answer
      ? [{ type: "question_answered", task: asker.id, answer, by: "lead" }]
      : [{ type: "question_passed_on", task: asker.id }];
  });
