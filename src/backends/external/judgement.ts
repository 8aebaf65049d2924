/** A `model` check as a task for an outside agent. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { hasProperty, isString } from "effect/Predicate";
import type { JudgeQuestion } from "../../gates/judge.ts";
import type { Claim } from "../../protocol/messages.ts";
import type { Attempt } from "../backend.ts";
import { type Tool, ToolError } from "../tool.ts";
import { type PlacedPicture, withPictureList } from "../tools/pictures.ts";
import { readFile } from "../tools/reading.ts";
import { escalate, submit } from "../tools/standard.ts";

export const judgeRole = "judge";

export const answerIn = (claim: Claim | undefined): string => {
  const value = hasProperty(claim, "value") ? claim.value : null;
  return isString(value) ? value : JSON.stringify(value ?? null);
};

/** An answer in the wrong form goes back to the agent, where the check would stop the run. */
const submitAnswer = ({ system, accepts }: JudgeQuestion): Tool => ({
  ...submit,
  run: (input, attempt) =>
    Effect.filterOrFail(
      submit.run(input, attempt),
      ({ claim }) => accepts?.(answerIn(claim)) ?? true,
      () => new ToolError({ message: `\`value\` must answer every criterion.\n${system}` }),
    ),
});

export const judgementAttempt = (
  question: JudgeQuestion,
  directory: string,
  pictures: ReadonlyArray<PlacedPicture>,
): Attempt => {
  const task = `judge-${question.digest.slice(0, 8)}`;
  const goal = `Judge for the check "${question.check}". Submit your reply as \`value\`.`;
  const unoffered = Effect.dieMessage("A judge has no such tool.");
  return {
    token: task,
    agent: judgeRole,
    prompt: `${question.system}\n\n${withPictureList(question.prompt, pictures)}`,
    pack: {
      task,
      attempt: 1,
      goal,
      inputs: pictures.map(({ file }) => join(directory, file)),
      values: {},
      acceptance: [],
      outputs: [],
      writes: [],
    },
    directory,
    workspace: directory,
    evidenceDirectory: directory,
    tools: [readFile, submitAnswer(question), escalate],
    mayRead: () => true,
    mayWrite: () => false,
    ask: () => unoffered,
    runChecks: unoffered,
    progress: () => {},
    maySpend: () => Effect.void,
    spent: () => Effect.void,
  };
};
