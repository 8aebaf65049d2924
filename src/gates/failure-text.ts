/** Failures and reports as plain text, which is what an agent reads. */
import { stripVTControlCharacters } from "node:util";
import { type Failure, failuresOf, type Judgement } from "../protocol/verdict.ts";

/** Control characters but for line feeds and tabs, and the marks that reorder a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: \p{Cc} takes long to build.
const acting = /[\0-\x08\x0B-\x1F\x7F-\x9F\u202A-\u202E\u2066-\u2069]/g;

/** Text from a program or an agent, with nothing left that a terminal would act on. */
export const plainText = (text: string): string =>
  text.search(acting) < 0
    ? text
    : stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(acting, "");

const mostLines = 40;
const mostCharacters = 4000;

export const shortened = (text: string, most = mostCharacters): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** The last lines of a program's output, without the stack frames of runtimes and packages. */
export const usefulEnd = (output: string): string =>
  plainText(output)
    .split("\n")
    .filter((line) => line.trim() !== "" && !/^\s+at .*(node:|node_modules\/)/.test(line))
    .slice(-mostLines)
    .map((line) => shortened(line, 500))
    .join("\n")
    .slice(-mostCharacters);

const field = (label: string, value: string | undefined): Array<string> => {
  if (value === undefined || value === "") return [];
  const lines = plainText(value).split("\n");
  if (lines.length === 1) return [`  ${label}: ${lines[0]}`];
  return [`  ${label}:`, ...lines.map((line) => `    ${line}`)];
};

export const failureText = (failure: Failure): string =>
  [
    plainText(`${failure.check}: ${failure.reason}`).replaceAll("\n", "\n  "),
    ...field("at", failure.location),
    ...field("expected", failure.expected),
    ...field("actual", failure.actual),
    ...field("output", failure.output),
    ...field("hint", failure.hint),
    ...(failure.evidence ?? []).flatMap((path) => field("see", path)),
  ].join("\n");

/** What does not keep the gate from passing: warnings, and the failures of P2 checks. */
export const warningsOf = ({ checks }: Judgement): Array<Failure> =>
  checks.flatMap(({ name, priority, failures, warnings }) =>
    [...(priority === "P2" ? failures : []), ...warnings].map((it) => ({ check: name, ...it })),
  );

/** What would make work that has passed better. */
export const adviceOf = (report: Judgement): Array<Failure> =>
  warningsOf({
    ...report,
    checks: report.checks.map((check) => ({ ...check, warnings: check.advice ?? check.warnings })),
  });

/** Why each check that could not run could not. */
export const breakagesOf = ({ checks }: Judgement): Array<Failure> =>
  checks
    .filter(({ status }) => status === "error")
    .map(({ name, reason = "" }) => ({ check: name, reason }));

/** Such as "REJECT slug works: 3 passed, 1 failed". A model's opinions are counted apart. */
export const verdictText = ({ verdict, gate, checks }: Judgement): string => {
  const counts = new Map<string, number>();
  for (const { status, priority, judged } of checks) {
    const word = status === "error" ? "could not run" : status;
    const kind = word === "failed" && priority === "P2" ? "warned" : word;
    const label = judged ? `${kind} by a model's judgement` : kind;
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  const tally = [...counts].map(([label, count]) => `${count} ${label}`).join(", ");
  return plainText(`${verdict} ${gate}${tally && `: ${tally}`}`).replaceAll("\n", " ");
};

const section = (title: string, failures: ReadonlyArray<Failure>): Array<string> =>
  failures.length === 0 ? [] : ["", title, ...failures.map(failureText)];

const unfailedLines = ({ checks }: Judgement): Array<string> =>
  checks
    .filter(({ status }) => status === "passed" || status === "skipped")
    .map(({ name, status, reason }) =>
      plainText(`  ${status}: ${name}${reason ? `: ${reason}` : ""}`),
    );

/** An agent that is told to fix a doubt would delete it. */
const failuresTitle = ({ verdict }: Judgement): string =>
  verdict === "ESCALATE" ? "If this is handed in as it is, a person decides on these:" : "To fix:";

export const reportText = (report: Judgement): string =>
  [
    verdictText(report),
    ...unfailedLines(report),
    ...section(failuresTitle(report), failuresOf(report.checks)),
    ...section("Could not run, which is no fault of the work:", breakagesOf(report)),
    ...section("Warnings:", warningsOf(report)),
  ].join("\n");
