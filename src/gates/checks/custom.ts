/** `custom`: a script of the user's decides, and prints its verdict as JSON. */
import { dirname, extname, posix } from "node:path";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { CannotJudge } from "../../protocol/errors.ts";
import { Blame } from "../../protocol/verdict.ts";
import { privateFolders } from "../../workspace/sandbox-profile.ts";
import { type CheckOutcome, defineCheck, type Executed } from "../check-type.ts";
import { shortened, usefulEnd } from "../failure-text.ts";
import { ownFile, readText } from "./files.ts";
import { Text, WorkPath } from "./params.ts";
import {
  commandSeconds,
  endingOf,
  ProgramParams,
  refuseMissingProgram,
  timeoutOf,
  withTrustedScripts,
} from "./program.ts";

const Params = Schema.Struct({
  script: WorkPath,
  args: Schema.optional(Schema.Array(Text)),
  ...ProgramParams.fields,
});

const Short = Schema.transform(Schema.String, Schema.String, {
  decode: (text) => shortened(text),
  encode: (text) => text,
});
const Said = Schema.optionalWith(Short, { nullable: true });
const Printed = Schema.parseJson(
  Schema.Struct({
    passed: Schema.Boolean,
    reason: Said,
    hint: Said,
    location: Said,
    expected: Schema.optional(Schema.Unknown),
    actual: Schema.optional(Schema.Unknown),
    /** Text alone is a path. */
    blame: Schema.optionalWith(Schema.Union(Blame, Schema.String), { nullable: true }),
  }),
);

const interpreters: Readonly<Record<string, ReadonlyArray<string>>> = {
  ".js": [process.execPath],
  ".mjs": [process.execPath],
  ".cjs": [process.execPath],
  ".py": ["python3"],
  ".sh": ["/bin/sh"],
  ".rb": ["ruby"],
};

/** The `#!` line decides, so that a script need not be marked executable. */
const interpreterOf = (script: string, file: string): ReadonlyArray<string> =>
  /^#!(.+)/.exec(readText(file))?.[1]?.trim().split(/\s+/) ?? interpreters[extname(script)] ?? [];

/** All of stdout, or its last line. Two verdicts are none: one may come from the work itself. */
const verdictIn = (stdout: string): typeof Printed.Type | undefined => {
  const decode = (text: string) => Option.getOrUndefined(Schema.decodeOption(Printed)(text));
  const lines = stdout.trim().split("\n");
  const isVerdict = (line: string): boolean => line.includes('"passed"') && !!decode(line);
  const alone = lines.filter(isVerdict).length === 1;
  return decode(stdout.trim()) ?? (alone ? decode(lines.at(-1) ?? "") : undefined);
};

/** A script may import its neighbours, but one that lies in home does not lay all of home open. */
const surroundingsOf = (file: string): string =>
  privateFolders().includes(dirname(file)) ? file : dirname(file);

const shown = (value: unknown): string | undefined =>
  value === undefined
    ? value
    : shortened(typeof value === "string" ? value : JSON.stringify(value));

const outcomeOf = (script: string, ran: Executed): Effect.Effect<CheckOutcome, CannotJudge> => {
  const verdict = verdictIn(ran.stdout);
  if (verdict === undefined || (verdict.passed && ran.exitCode !== 0)) {
    const problem =
      ran.exitCode === 0
        ? `must print one verdict, such as {"passed": false, "reason": "…"}, as its last line, in under 4 MB`
        : `crashed with ${endingOf(ran)}`;
    const message = `${script} ${problem}.\n${usefulEnd(ran.output)}`.trim();
    return Effect.fail(new CannotJudge({ message }));
  }
  const { passed, reason, expected, actual, blame, ...rest } = verdict;
  if (passed) return Effect.succeed({ failures: [], summary: reason });
  const failure = {
    ...rest,
    reason: reason || `${script} did not pass, and gave no reason.`,
    expected: shown(expected),
    actual: shown(actual),
    blame: typeof blame === "string" ? { path: blame } : blame,
  };
  return Effect.succeed({ failures: [failure] });
};

export const custom = defineCheck({
  type: "custom",
  params: Params,
  cost: "slow",
  needsSandbox: true,
  subject: ({ script }) => script,
  describe: ({ script, args = [] }) => `The script ${[script, ...args].join(" ")} must pass`,
  ownFiles: ({ script, scripts = [] }) => [script, ...scripts],
  run: (params, context) =>
    Effect.gen(function* () {
      const { script, args = [], cwd = ".", timeout: timeoutSeconds = commandSeconds } = params;
      const found = ownFile(script, context);
      if (found === undefined) {
        const message = `There is no script ${script}, in the workspace or beside the gate file.`;
        return yield* new CannotJudge({ message });
      }
      const tree = withTrustedScripts(context);
      // The script runs from its place in the copy, so that what it imports is the work.
      const { file, path } = found;
      const inCopy = path !== undefined;
      const ran = yield* context.execute({
        ...params,
        command: [
          ...["/usr/bin/env", ...interpreterOf(script, file)],
          inCopy ? `./${posix.relative(`/${cwd}`, `/${path}`)}` : file,
          ...args,
        ],
        readable: [...(params.readable ?? []), ...(inCopy ? [] : [surroundingsOf(file)])],
        tree,
        timeoutSeconds,
      });
      if (ran.timedOut) return timeoutOf(ran, timeoutSeconds);
      yield* refuseMissingProgram(ran);
      return yield* outcomeOf(script, ran);
    }),
});
