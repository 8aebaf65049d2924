/** A gate's or a run's outcome on GitHub Actions: annotations, and the step's summary. */

import { appendFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { breakagesOf, plainText, verdictText, warningsOf } from "../../gates/failure-text.ts";
import { leavesFolder } from "../../gates/work.ts";
import { messageOf } from "../../protocol/errors.ts";
import type { RunSummary } from "../../protocol/run-summary.ts";
import { type Failure, failuresOf, type Judgement } from "../../protocol/verdict.ts";
import { withEntities } from "../entities.ts";
import { checkLine, ownedText } from "../lines/gate-lines.ts";
import { openLines, spendLines, taskTable, verdictLine } from "../lines/summary-lines.ts";
import { overridesIn } from "../standing.ts";
import { type Annotation, annotationLine } from "./commands.ts";

interface Outcome {
  readonly verdict: string;
  /** The folder that failures' locations start from. */
  readonly root: string;
  readonly errors: ReadonlyArray<Failure>;
  readonly warnings: ReadonlyArray<Failure>;
  readonly sections: Readonly<Record<string, ReadonlyArray<string>>>;
}

/** GitHub shows no more than this of each level for one step. */
const mostAnnotations = 10;
/** GitHub refuses a summary over 1 MiB. Escaped, a character takes at most five bytes. */
const longestSection = 40_000;

const placeOf = (root: string, location = ""): Pick<Annotation, "file" | "line" | "col"> => {
  const [, path, line, col] = /^(.+?)(?::(\d+)(?::(\d+))?)?$/s.exec(location) ?? [];
  const file = path && relative(process.env.GITHUB_WORKSPACE ?? ".", resolve(root, path));
  return file && !leavesFolder(file) ? { file, line, col } : {};
};

const annotationLines = ({ root, errors, warnings }: Outcome): Array<string> => {
  const lines = (level: Annotation["level"], failures: ReadonlyArray<Failure>): Array<string> =>
    failures.slice(0, mostAnnotations).map((failure) => {
      const about = { title: failure.check, message: ownedText(failure) };
      return annotationLine({ level, ...placeOf(root, failure.location), ...about });
    });
  return [...lines("error", errors), ...lines("warning", warnings)];
};

const entities = (text: string): string => withEntities(plainText(text));

/** Markdown leaves a block that opens with `<pre>` alone until `</pre>`, blank lines and all. */
const section = ([title, lines]: [string, ReadonlyArray<string>]): Array<string> => {
  const text = lines.join("\n").trim();
  const cut = text.length > longestSection ? "\n… The step's log has the rest." : "";
  return text
    ? [`#### ${title}`, `<pre>${entities(text.slice(0, longestSection))}${cut}</pre>`]
    : [];
};

/** Returns the workflow commands to print. A summary that cannot be written changes no verdict. */
const publish = (outcome: Outcome): Array<string> => {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const verdict = entities(outcome.verdict.slice(0, 1000)).replaceAll("\n", " ");
  const heading = `<h3><code>${verdict}</code></h3>`;
  const blocks = [heading, ...Object.entries(outcome.sections).flatMap(section)];
  try {
    if (file) appendFileSync(file, `${blocks.join("\n\n")}\n\n`);
    return annotationLines(outcome);
  } catch (cause) {
    const message = `Cannot write the step's summary: ${messageOf(cause)}`;
    return [...annotationLines(outcome), annotationLine({ level: "warning", message })];
  }
};

export const publishReport = (report: Judgement, root: string): Array<string> => {
  const errors = [...breakagesOf(report), ...failuresOf(report.checks)];
  const warnings = warningsOf(report);
  const sections = {
    Failures: errors.map((failure) => `${ownedText(failure)}\n`),
    Warnings: warnings.map((failure) => `${ownedText(failure)}\n`),
    Checks: report.checks.map(checkLine),
  };
  return publish({ verdict: verdictText(report), root, errors, warnings, sections });
};

export const publishRun = (summary: RunSummary): Array<string> => {
  const { tasks, reason, pipeline, workspace } = summary;
  const stopped = reason === undefined ? [] : [{ check: pipeline, reason }];
  const halted = tasks.filter(({ state }) => state === "escalated" || state === "failed");
  const errors = halted.flatMap(({ id, state, reason: why, failures }) => [
    { check: `${id} is ${state}`, reason: why ?? "" },
    ...failures.map((failure) => ({ ...failure, check: `${id}: ${failure.check}` })),
  ]);
  const warnings = overridesIn(summary).map((check) => ({
    check,
    reason: "A person approved it, over its gate.",
  }));
  const sections = {
    "What is open": [reason ?? "", ...openLines(summary)],
    Tasks: taskTable(summary),
    "Tokens and cost": spendLines(summary),
  };
  const verdict = verdictLine(summary, "STOPPED");
  return publish({ verdict, root: workspace, errors: [...stopped, ...errors], warnings, sections });
};
