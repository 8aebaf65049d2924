/** `code_tool`: a command of the project's, such as its linter, passes if it did before the run. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type CheckContext, type CheckType, defineCheck } from "../../gates/check-type.ts";
import { endingOf, runShell, timeoutOf } from "../../gates/checks/program.ts";
import { usefulEnd } from "../../gates/failure-text.ts";
import type { Tree } from "../../workspace/tree.ts";
import type { History } from "../history.ts";
import { Running } from "./suite.ts";

const Params = Schema.Struct({
  ...Running.fields,
  /** Only complaints about the attempt's own files count, as others are still half done. */
  own_files: Schema.optional(Schema.Boolean),
});
type Params = typeof Params.Type;

const runOn = (tree: Tree, { cmd, network, timeout }: Params, context: CheckContext) =>
  Effect.scoped(runShell({ cmd, network }, { tree, timeoutSeconds: timeout }, context));

export const toolCheck = (history: History): CheckType =>
  defineCheck({
    type: "code_tool",
    params: Params,
    cost: "slow",
    needsSandbox: true,
    hint: "Mend what the output reports. Dispute a file that is not yours to change.",
    describe: ({ cmd, own_files }) =>
      cmd.trim() === ""
        ? "The project has none"
        : `\`${cmd}\` must ${own_files ? "find nothing in your files" : "pass"}`,
    run: (params, context) =>
      Effect.gen(function* () {
        const { cmd, own_files, timeout } = params;
        if (cmd.trim() === "") return { failures: [], skipped: "The project has no such command." };
        const now = yield* Effect.either(runOn(history.without([], context), params, context));
        if (now._tag === "Right") {
          const { exitCode, output } = now.right;
          const isOwn = context.changes?.some(({ path }) => output.includes(path));
          if (exitCode === 0 || (own_files && !isOwn)) return { failures: [] };
        }
        const before = yield* Effect.either(runOn(history.start(context), params, context));
        if (before._tag === "Left" || before.right.exitCode !== 0) {
          const output =
            before._tag === "Left" ? before.left.message : usefulEnd(before.right.output);
          const reason = `\`${cmd}\` failed before this run too, so it cannot judge the change.`;
          return { failures: [], skipped: reason, warnings: [{ reason, output }] };
        }
        const ran = yield* now;
        if (ran.timedOut) return timeoutOf(ran, timeout);
        const reason = `\`${cmd}\` ended with ${endingOf(ran)}.`;
        return { failures: [{ reason, output: usefulEnd(ran.output) }] };
      }),
  });
