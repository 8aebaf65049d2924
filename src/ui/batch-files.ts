/** A batch as CSV, and as a JUnit suite. */
import { stringify } from "csv-stringify/sync";
import { plainText } from "../gates/failure-text.ts";
import type { BatchSummary } from "../protocol/batch.ts";
import type { Suite } from "./junit.ts";

/**
 * Text that a spreadsheet would take for a formula gets a leading apostrophe. All text is quoted,
 * for a spreadsheet that splits at semicolons, and the BOM tells Excel that it is UTF-8.
 */
export const batchCsv = ({ items }: BatchSummary): string =>
  stringify(
    items.map((item) => ({
      input: plainText(item.input).trim(),
      verdict: item.verdict,
      requirements_met: item.requirements?.met,
      requirements: item.requirements?.total,
      attempts: item.attempts,
      tokens: item.tokens,
      usd: Number(item.usd.toFixed(6)),
      seconds: item.seconds,
      workspace: item.workspace && plainText(item.workspace),
      reason: item.reason && plainText(item.reason).trim(),
    })),
    { header: true, bom: true, quoted_string: true, escape_formulas: true },
  );

const statuses = { PASS: "passed", REJECT: "failed", ESCALATE: "failed", ERROR: "error" } as const;

export const batchSuite = ({ pipeline, items }: BatchSummary): Suite => ({
  gate: pipeline,
  checks: items.map(({ input, verdict, reason, seconds }) => ({
    name: input,
    type: "item",
    priority: "P1",
    status: statuses[verdict],
    reason: reason ?? verdict,
    failures: statuses[verdict] === "failed" ? [{ reason: reason ?? verdict }] : [],
    warnings: [],
    evidence: [],
    seconds,
  })),
});
