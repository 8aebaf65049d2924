/** Where a run stands, and the command to type next. */

import * as Either from "effect/Either";
import { plainText } from "../../gates/failure-text.ts";
import type { PipelineSource } from "../../pipeline/source.ts";
import { counted } from "../../protocol/counted.ts";
import type { RunSummary, TaskSummary } from "../../protocol/run-summary.ts";
import { fill } from "../../protocol/variables.ts";
import { printedCommand, shellWord, shownPath } from "../../workspace/printed-command.ts";
import { costText, editCautions, isOpenToReview, overridesIn, totalCostText } from "../standing.ts";
import { failureBlock } from "./event-lines.ts";

/** A command on this workspace that works from the current folder. */
export const commandOn = (workspace: string, ...words: ReadonlyArray<string>): string =>
  printedCommand(...words, ...(workspace === process.cwd() ? [] : ["--dir", shownPath(workspace)]));

const choicesFor = (workspace: string, task: TaskSummary): Array<string> => {
  const review = (...words: Array<string>): string => commandOn(workspace, "review", ...words);
  if (task.question !== undefined)
    return [`Answer it:     ${review("answer", task.id, "YOUR ANSWER")}`];
  if (task.state !== "escalated") return [];
  return [
    `Send it back:  ${review("reject", task.id, "WHAT TO CHANGE")}`,
    `Accept it:     ${review("approve", task.id)}`,
  ];
};

const openTaskLines = (workspace: string, task: TaskSummary): Array<string> => {
  const what =
    task.question === undefined ? `is ${task.state}: ${task.reason}` : `asks: ${task.question}`;
  const choices = [
    `Its story:     ${commandOn(workspace, "log", task.id)}`,
    ...choicesFor(workspace, task),
  ];
  return [
    "",
    plainText(`${task.id} ${what}`).replaceAll("\n", "\n  "),
    ...failureBlock(task.failures, "full"),
    ...choices.map((line) => `  ${plainText(line)}`),
  ];
};

/** The first `most` of the tasks that wait for a person, or have failed. */
export const openLines = ({ tasks, workspace }: RunSummary, most = 5): Array<string> => {
  const open = tasks.filter(isOpenToReview);
  const rest = counted(open.length - most, "more task");
  return [
    ...open.slice(0, most).flatMap((task) => openTaskLines(workspace, task)),
    ...(open.length > most
      ? ["", `And ${rest}. To see all: ${commandOn(workspace, "review")}`]
      : []),
  ];
};

/** Tokens and cost by role, if any were spent. */
export const spendLines = ({ roles }: RunSummary): Array<string> => {
  const width = Math.max(...roles.map(({ role }) => role.length));
  const rows = roles.map(({ role, tokens, cachedTokens, usd }) => {
    const cached =
      cachedTokens > 0 ? `  ${cachedTokens.toLocaleString("en")} more from a cache` : "";
    const used = counted(tokens, "token").padStart(17);
    return plainText(`${role.padEnd(width)}  ${used}  ${costText(usd).padStart(8)}${cached}`);
  });
  return rows.length === 0 ? [] : ["", ...rows];
};

export const verdictLine = (summary: RunSummary, standing: string): string => {
  const { verdict, pipeline, tasks, replay, tokens, usd } = summary;
  const done = tasks.filter(({ state }) => state === "done");
  const overrides = overridesIn(summary);
  const notes = [
    `${done.length} of ${counted(tasks.length, "task")} done`,
    ...(overrides.length > 0
      ? [`${overrides.join(", ")} approved by a person and not by a gate`]
      : []),
    ...(tokens > 0
      ? [`${counted(tokens, "token")}${usd > 0 ? ` for ${totalCostText(summary)}` : ""}`]
      : []),
    ...(replay ? ["replayed from a recording, with every check run for real"] : []),
  ];
  return plainText(`${verdict ?? standing}  ${pipeline}: ${notes.join("; ")}`);
};

/** All of the summary that goes before its verdict. */
export const detailLines = (summary: RunSummary): Array<string> => [
  ...spendLines(summary),
  ...openLines(summary),
  ...(summary.reason === undefined ? [] : ["", plainText(summary.reason)]),
  ...summary.notes.flatMap((note) => ["", plainText(note)]),
  "",
];

export const summaryLines = (summary: RunSummary): Array<string> => [
  ...detailLines(summary),
  verdictLine(summary, "STOPPED"),
  ...(summary.verdict === "PASS" ? [] : [`To go on: ${commandOn(summary.workspace, "resume")}`]),
];

export const taskTable = ({ tasks }: RunSummary): Array<string> => {
  const width = tasks.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  return tasks.map(({ id, state, attempts, acceptedBy }) => {
    const standing = {
      person: "approved",
      skipped: "skipped",
      gate: "done",
      none: state === "done" ? "void" : state,
    }[acceptedBy ?? "none"];
    const tries = attempts > 0 ? counted(attempts, "attempt") : "";
    return plainText(`${id.padEnd(width)}  ${standing.padEnd(13)}  ${tries}`).trimEnd();
  });
};

/** All that `status` shows. */
export const standingLines = (
  summary: RunSummary,
  isLive: boolean,
  edited: ReadonlyArray<string>,
): Array<string> => [
  ...taskTable(summary),
  ...(isLive
    ? [...spendLines(summary), ...openLines(summary), "", verdictLine(summary, "RUNNING")]
    : summaryLines(summary)),
  ...editCautions(edited).map((caution) => plainText(caution)),
  ...(edited.length > 0 && summary.verdict === "PASS"
    ? [`To judge them: ${commandOn(summary.workspace, "resume")}`]
    : []),
];

/** The commands that a pipeline suggests after a PASS. */
export const nextLines = (source: PipelineSource, workspace: string): Array<string> =>
  Object.entries(source.value.next ?? {}).flatMap(([purpose, written]) => {
    const command = Either.getOrElse(
      fill(written, { dir: shellWord(shownPath(workspace)) }),
      () => written,
    );
    return ["", `${purpose}:`, `    ${command.replace(/^gatecrew\b/, () => printedCommand())}`];
  });
