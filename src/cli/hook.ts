/**
 * `gatecrew hook claude-code`: a Stop hook. To Claude Code exit 2 means "go on working", and to
 * Gatecrew a bad file, so the hook always exits 0 and gives its decision as JSON.
 */
import { text } from "node:stream/consumers";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { judgeGateFile, workspaceAt } from "../app/check-gate.ts";
import { reportText } from "../gates/failure-text.ts";
import { UsageError } from "../protocol/errors.ts";
import { digestOfValue } from "../workspace/digest.ts";
import { onDisk } from "../workspace/disk.ts";
import { writeAtomically } from "../workspace/runs.ts";
import { textOf } from "../workspace/stat-cache.ts";
import { makeStateFolder, statePath } from "../workspace/state-folder.ts";
import { execute } from "./execute.ts";
import type { HookFlags } from "./flags/agents.ts";

const Stop = Schema.parseJson(
  Schema.Struct({
    session_id: Schema.optionalWith(Schema.String, { default: () => "" }),
    /** Whether the agent is still at work because a Stop hook sent it back. */
    stop_hook_active: Schema.optional(Schema.Boolean),
  }),
);

const notAStop = (): UsageError =>
  new UsageError({ message: "Its input was not the JSON of a Stop hook." });

/** `systemMessage` is for the user, and lets the agent stop. */
const decide = Effect.fnUntraced(function* (gateFile: string, given: HookFlags) {
  const input = yield* Effect.promise(() => text(process.stdin));
  const stop = yield* Effect.mapError(Schema.decode(Stop)(input), notAStop);
  const workspace = yield* workspaceAt(given.dir);
  process.chdir(workspace);
  const options = { ...given, dir: workspace, variables: given.var };
  const { report } = yield* judgeGateFile(gateFile, options);
  if (report.verdict === "PASS") return {};
  if (report.verdict !== "REJECT") return { systemMessage: reportText(report) };

  const tally = statePath(workspace, "hooks", digestOfValue([stop.session_id, gateFile]));
  const sent = stop.stop_hook_active === false ? 0 : Number(textOf(tally) ?? 0);
  if (!(sent < given.retries)) {
    return { systemMessage: `Still not passing, and not sent back again.\n${reportText(report)}` };
  }
  yield* onDisk(() => {
    makeStateFolder(workspace);
    writeAtomically(tally, String(sent + 1));
  });
  const order = `Mend the work, and leave the gate as it is (${sent + 1} of ${given.retries}).`;
  return { decision: "block", reason: `${reportText(report)}\n\n${order}` };
});

export const hook = (gateFile: string, given: HookFlags): Promise<void> =>
  execute({}, (output) =>
    decide(gateFile, given).pipe(
      Effect.catchAll(({ message }) =>
        Effect.succeed({ systemMessage: `Gatecrew could not check the work. ${message}` }),
      ),
      Effect.map((decision) => output.line(JSON.stringify(decision))),
      Effect.as(0),
    ),
  );
