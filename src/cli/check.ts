/** `gatecrew check`: one gate on the workspace, with no agent. */
import * as Effect from "effect/Effect";
import { type Checked, checkGateFile, judgeGateFile } from "../app/check-gate.ts";
import { plainText } from "../gates/failure-text.ts";
import { issueReceipt } from "../gates/receipt.ts";
import { type CannotJudge, exitCodes } from "../protocol/errors.ts";
import type { CheckResult, Judgement, Receipt } from "../protocol/verdict.ts";
import { writeJunit } from "../ui/junit.ts";
import { checkLine, conclusionLines } from "../ui/lines/gate-lines.ts";
import { lastCommitOf } from "../workspace/git-base.ts";
import { executeAlone, exitOnceWritten } from "./execute.ts";
import type { GateFlags } from "./flags/gate.ts";
import { tellGithub } from "./github.ts";

type Judged = Pick<Checked, "report" | "file" | "base">;

const receiptOf = ({ report, file, base }: Judged): Receipt | undefined => {
  if (report.verdict !== "PASS") return undefined;
  const commit = lastCommitOf(file, base?.commit);
  return issueReceipt(report, { run: "check", epoch: 0, time: new Date().toISOString(), commit });
};

export const checkDocument = (judged: Judged): object => ({
  ...judged.report,
  base: judged.base?.commit,
  receipt: receiptOf(judged),
});

const overtakenLines = ({ overtaken: [first, ...others] }: Checked<Judgement>): Array<string> => {
  const which = `${first}${others.length > 0 ? ` and ${others.length} more` : ""}`;
  const line = `${which} changed while the gate ran. The verdict is for the files as they were.`;
  return first === undefined ? [] : [plainText(line)];
};

export const check = (gateFile: string, given: GateFlags): Promise<void> =>
  executeAlone(given, (output) =>
    Effect.gen(function* () {
      // Results that come at the same moment share one write.
      const waiting: Array<string> = [];
      const flush = (): void =>
        void (waiting.length > 0 && output.line(waiting.splice(0).join("\n")));
      const onResult = (result: CheckResult): void => {
        if (waiting.push(checkLine(result)) === 1) setImmediate(flush);
      };
      yield* Effect.addFinalizer(() => Effect.sync(flush));
      const tell = (checked: Checked<Judgement>): Effect.Effect<number, CannotJudge> =>
        Effect.gen(function* () {
          const { report, root } = checked;
          waiting.push(...overtakenLines(checked), ...conclusionLines(report));
          flush();
          yield* writeJunit(given.junit, [report]);
          yield* tellGithub(output, ({ publishReport }) => publishReport(report, root));
          return exitCodes[report.verdict];
        });
      const options = { ...given, variables: given.var, onResult };
      if (!given.json) return yield* tell(yield* judgeGateFile(gateFile, options));
      const checked = yield* checkGateFile(gateFile, options);
      const code = yield* tell(checked);
      output.document(checkDocument(checked));
      return code;
    }),
  ).then(exitOnceWritten);
