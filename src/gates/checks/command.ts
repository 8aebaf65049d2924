/** `command`: a shell command ends with the exit code that is asked for. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type CheckOutcome, defineCheck, type Executed } from "../check-type.ts";
import { usefulEnd } from "../failure-text.ts";
import {
  commandSeconds,
  endingOf,
  runShell,
  ShellParams,
  scriptsOf,
  timeoutOf,
  underBothScripts,
} from "./program.ts";

const Params = Schema.Struct({
  ...ShellParams.fields,
  exit_code: Schema.optional(Schema.Int.pipe(Schema.between(0, 255))),
});

const outcomeOf = (ran: Executed, wanted: number): CheckOutcome => ({
  failures:
    ran.exitCode === wanted
      ? []
      : [
          {
            reason: `The command ended with ${endingOf(ran)}.`,
            expected: `exit code ${wanted}`,
            actual: endingOf(ran),
            output: usefulEnd(ran.output),
          },
        ],
});

export const command = defineCheck({
  type: "command",
  hint: "Mend what the output reports, and leave the command and its scripts as they are.",
  params: Params,
  cost: "slow",
  needsSandbox: true,
  code: { cmd: "shell" },
  subject: ({ cmd }) => cmd,
  describe: ({ cmd, cwd, exit_code = 0 }) =>
    `\`${cmd.trim()}\`${cwd ? ` in ${cwd}` : ""} must exit with ${exit_code}`,
  ownFiles: scriptsOf,
  run: (params, context) => {
    const { timeout: timeoutSeconds = commandSeconds, exit_code: wanted = 0 } = params;
    return underBothScripts(params, context, (tree) =>
      Effect.map(runShell(params, { tree, timeoutSeconds }, context), (ran) =>
        ran.timedOut ? timeoutOf(ran, timeoutSeconds) : outcomeOf(ran, wanted),
      ),
    );
  },
});
