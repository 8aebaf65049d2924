/** Asks the system's Python to read source files. They are parsed and never run. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { CannotJudge } from "../../protocol/errors.ts";
import { packagePath } from "../../workspace/package-root.ts";
import { runProcess } from "../../workspace/process.ts";

const Faults = Schema.parseJson(
  Schema.Array(Schema.Struct({ path: Schema.String, line: Schema.Number, message: Schema.String })),
);

/** Runs a script of `config/checks/`, isolated from the work. Undefined when it timed out. */
export const askPython = (
  script: string,
  request: unknown,
  timeoutSeconds: number,
): Effect.Effect<typeof Faults.Type | undefined, CannotJudge> =>
  Effect.gen(function* () {
    const { exitCode, timedOut, stdout, output } = yield* runProcess({
      command: ["python3", "-I", "-S", packagePath("config", "checks", script)],
      cwd: "/",
      env: {
        PATH: process.env.PATH,
        HOME: process.env.HOME,
        PYENV_VERSION: process.env.PYENV_VERSION,
      },
      stdin: JSON.stringify(request),
      timeoutSeconds,
    }).pipe(
      Effect.mapError(() => new CannotJudge({ message: "Install python3 to check Python files." })),
    );
    if (timedOut) return undefined;
    if (exitCode !== 0) return yield* new CannotJudge({ message: `python3 failed: ${output}` });
    return yield* Effect.orDie(Schema.decode(Faults)(stdout));
  });
