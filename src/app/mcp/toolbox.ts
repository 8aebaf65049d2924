/** All that `gatecrew mcp` offers: the tools of runs, and `check` and `verify` for any project. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { LongCalls } from "../../backends/mcp/long-calls.ts";
import type { Said, Toolbox } from "../../backends/mcp/server.ts";
import { screenshotsOf } from "../../backends/tools/pictures.ts";
import { reportText } from "../../gates/failure-text.ts";
import { nearest } from "../../protocol/document.ts";
import { UsageError } from "../../protocol/errors.ts";
import { failuresOf, type Judgement } from "../../protocol/verdict.ts";
import { type CheckOptions, judgeGateFile, workspaceAt } from "../check-gate.ts";
import { verifyGame } from "../verify-game.ts";
import { described, type Entry, entry } from "./entry.ts";
import { Host } from "./host.ts";
import { runTools } from "./run-tools.ts";

/** Who judges, and whether there is a sandbox, is the user's to say and never the agent's. */
export type ServerOptions = Pick<CheckOptions, "agent" | "baseUrl" | "sandbox">;

const instructions =
  "Gatecrew accepts work only when executable checks pass. To make a game or run a pipeline: " +
  "start_run, then next_task, do the task with its token, submit, and repeat until the run has " +
  "ended. Several agents can take tasks at once; give the roles critic and judge to one that did " +
  "not do the work. check and verify judge any project, with no run.";

/** Failures' screenshots come first. A broken gate is an error, and a rejection is not. */
const reportSaid = ({ report }: { readonly report: Judgement }): Said => {
  const shown = report.checks.map(({ evidence }) => ({ reason: "", evidence }));
  return {
    text: reportText(report),
    images: screenshotsOf([...failuresOf(report.checks), ...shown]),
    isError: report.verdict === "ERROR",
  };
};

const Check = Schema.Struct({
  gate: Schema.NonEmptyString.annotations({ description: "The path of a gate file" }),
  dir: described(Schema.NonEmptyString, "The project. Default: here"),
  variables: described(
    Schema.Record({ key: Schema.String, value: Schema.String }),
    "The gate's {{variables}}",
  ),
  base: described(Schema.NonEmptyString, "A git commit to take the gate and protected files from"),
});

const Verify = Schema.Struct({
  game: described(Schema.NonEmptyString, "A folder or a URL. Default: here"),
  full: described(Schema.Boolean, "Also measure performance"),
  only: described(Schema.NonEmptyArray(Schema.String), "Only these checks, such as scenarios"),
});

const gateTools = (options: ServerOptions): Array<Entry> => [
  entry(
    "check",
    "Runs a gate file on a project, and says what fails.",
    Check,
    ({ gate, ...rest }) =>
      Effect.scoped(Effect.map(judgeGateFile(gate, { ...rest, ...options }), reportSaid)),
  ),
  entry(
    "verify",
    "Plays any Phaser game in a browser, judges it and shows screenshots.",
    Verify,
    ({ game, ...rest }) =>
      Effect.scoped(Effect.map(verifyGame(game, { ...rest, ...options }), reportSaid)),
  ),
];

/** Moves the process to `dir`, from where the paths of all calls are then found. */
export const makeToolbox = (
  dir: string | undefined,
  options: ServerOptions,
): Effect.Effect<Toolbox, UsageError, Scope> =>
  Effect.gen(function* () {
    process.chdir(yield* workspaceAt(dir));
    const scope = yield* Effect.scope;
    const entries = [...runTools(new Host(scope, options.sandbox)), ...gateTools(options)];
    const names = entries.map(({ name }) => name);
    const calls = new LongCalls(scope);
    return {
      instructions,
      tools: entries.map(({ answer: _answer, ...description }) => description),
      call: (name, input, cancelled) => {
        const found = entries[names.indexOf(name)];
        return found === undefined
          ? new UsageError({ message: `There is no tool "${name}".${nearest(name, names)}` })
          : calls.answer([name, input], found.answer(input), cancelled);
      },
    };
  });
