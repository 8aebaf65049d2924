/** A gate's results as lines for a terminal or a CI log. No escape code gets through. */
import {
  breakagesOf,
  failureText,
  plainText,
  verdictText,
  warningsOf,
} from "../../gates/failure-text.ts";
import {
  type CheckResult,
  type Failure,
  failuresOf,
  type Judgement,
} from "../../protocol/verdict.ts";

const marks = { passed: "✓", failed: "✗", skipped: "-", error: "?" } as const;

export const checkLine = (result: CheckResult): string => {
  const { name, status, priority, reason, judged, seconds } = result;
  const warns = status === "failed" && priority === "P2";
  const notes = [
    warns && "warning",
    judged && (judged === "live" ? "judged by a model" : "recorded judgement"),
    seconds >= 0.1 && `${seconds.toFixed(1)} s`,
  ].filter(Boolean);
  const why = reason ? `: ${reason.split("\n")[0]}` : "";
  const aside = notes.length > 0 ? ` (${notes.join(", ")})` : "";
  return plainText(`${warns ? "!" : marks[status]} ${name}${why}${aside}`).replaceAll("\n", " ");
};

export const failureLines = (failure: Failure): Array<string> => failureText(failure).split("\n");

/** The file to repair, unless the failure names it already. */
const ownerLines = ({ blame, location, reason }: Failure): Array<string> =>
  blame && "path" in blame && !location?.startsWith(blame.path) && !reason.includes(blame.path)
    ? [plainText(`  owner: ${blame.path}`).replaceAll("\n", " ")]
    : [];

/** A failure for a person, who has to find the owner. An agent is given only its own. */
export const ownedText = (failure: Failure): string =>
  [failureText(failure), ...ownerLines(failure)].join("\n");

const block = (mark: string) => (failure: Failure) => [
  "",
  ...`${mark} ${ownedText(failure)}`.split("\n"),
];

/** The details of what went wrong. */
export const findingLines = (report: Judgement): Array<string> => [
  ...warningsOf(report).flatMap(block("!")),
  ...failuresOf(report.checks).flatMap(block(marks.failed)),
  ...breakagesOf(report).flatMap(block(marks.error)),
];

/** All that follows the line of each check. */
export const conclusionLines = (report: Judgement): Array<string> => [
  ...findingLines(report),
  "",
  verdictText(report),
];

export const reportLines = (report: Judgement): Array<string> => [
  ...report.checks.map(checkLine),
  ...conclusionLines(report),
];
