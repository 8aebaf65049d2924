/** Issues the proof of a PASS, and tells whether one is still as it was issued. */
import type { GateReport, Receipt } from "../protocol/verdict.ts";
import { digestOfValue } from "../workspace/digest.ts";

type Occasion = Pick<Receipt, "task" | "run" | "epoch" | "time" | "commit">;

export const resultsDigest = ({ checks }: Pick<GateReport, "checks">): string =>
  digestOfValue(checks.map(({ name, type, priority, status }) => [name, type, priority, status]));

/** Asking for the receipt of anything but a PASS is a defect. */
export const issueReceipt = (report: GateReport, occasion: Occasion): Receipt => {
  if (report.verdict !== "PASS") throw new Error(`A ${report.verdict} earns no receipt.`);
  const { task, run, epoch, time, commit } = occasion;
  const fields = {
    ...(task !== undefined && { task }),
    gate: report.gate,
    time,
    run,
    epoch,
    content: report.digest,
    definition: report.definition,
    results: resultsDigest(report),
    ...(commit !== undefined && { commit }),
  };
  return { ...fields, seal: digestOfValue(fields) };
};

export const isIntact = ({ seal, ...fields }: Receipt): boolean => seal === digestOfValue(fields);
