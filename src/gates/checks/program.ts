/** What the checks that run a program share: its parameters, its scripts, and how it may end. */
import { posix } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { normalPath } from "../../workspace/globs.ts";
import { IgnoreRules } from "../../workspace/ignore-rules.ts";
import { isLeftOut, withChanges } from "../../workspace/tree.ts";
import type { CheckContext, CheckOutcome, Executed, Execution } from "../check-type.ts";
import { usefulEnd } from "../failure-text.ts";
import { destinationOf, leavesFolder } from "../work.ts";
import { tookTooLong } from "./files.ts";
import { restoredManifests, runsPackageScript } from "./package-scripts.ts";
import { oneOrMore, Seconds, Text, WorkPath } from "./params.ts";

const Outside = Schema.String.pipe(Schema.pattern(/^(~$|~?\/)/));

export const ProgramParams = Schema.Struct({
  timeout: Schema.optional(Seconds),
  cwd: Schema.optional(WorkPath),
  env: Schema.optional(Schema.Record({ key: Schema.String, value: Text })),
  network: Schema.optional(Schema.Boolean),
  cache: Schema.optional(oneOrMore(Schema.Union(Outside, WorkPath))),
  readable: Schema.optional(oneOrMore(Outside)),
  /** The files that are part of the check, and not of the work. */
  scripts: Schema.optional(Schema.Array(WorkPath)),
});
export type ProgramParams = typeof ProgramParams.Type;

export const ShellParams = Schema.Struct({
  cmd: Schema.String.pipe(
    Schema.filter((cmd) => cmd.trim() !== "" || "An empty command checks nothing.", {
      jsonSchema: { minLength: 1 },
    }),
  ),
  ...ProgramParams.fields,
});
export type ShellParams = typeof ShellParams.Type;

export const commandSeconds = 30;

/** The file that each simple command runs: its first word, or an interpreter's first argument. */
const runsFile = new RegExp(
  String.raw`(?:^|[;&|(\n])\s*(?:(?:\w+=\S*|if|!|env|exec|time|npx|(?:uv|poetry) run)\s+)*` +
    String.raw`(?:(?:\S*/)?(?:node|tsx|bun|deno run|python[\d.]*|(?:ba|z)?sh|ruby|perl|php)\s+` +
    // After --test, --check and the like, the file is what is judged.
    String.raw`(?:(?:-(?!-test|-check|[cln]\s)\S+|pipefail)\s+)*)?` +
    String.raw`["']?([\w./][\w./-]*[./][\w-]+)`,
  "g",
);
const namedLikeCheck =
  /(?:^|[/_.-])(?:check|test|spec|smoke|verify|validate|lint|gate|ci|script)s?(?:[/_.-]|$)/i;

/** A file that a command runs may also be the work itself, so only its name can tell them apart. */
export const scriptsOf = ({ cmd, cwd = ".", scripts }: ShellParams): ReadonlyArray<string> =>
  scripts ??
  [...cmd.matchAll(runsFile)]
    .flatMap(([, word]) => (word === undefined || word.startsWith("/") ? [] : word))
    .map((word) => normalPath(posix.join(cwd, word)))
    .filter((path) => namedLikeCheck.test(path) && !leavesFolder(path));

/** A program that could not start is the gate's fault, unless the work wrote or deleted it. */
export const refuseMissingProgram = (
  ran: Executed,
  pathsOfWork: () => ReadonlyArray<string> = () => [],
): Effect.Effect<void, CannotJudge> => {
  const complaint = /^.*(not found|No such file or directory|Permission denied).*$/m;
  const line = complaint.exec(usefulEnd(ran.output))?.[0];
  if ((ran.exitCode !== 127 && ran.exitCode !== 126) || line === undefined) return Effect.void;
  if (pathsOfWork().some((path) => line.replace(" ./", " ").includes(` ${path}: `)))
    return Effect.void;
  const advice = line.includes("Permission denied")
    ? "Make it executable, and start it with a #! line."
    : `Install the program, or list its folder under "readable" if it is in your home.`;
  return Effect.fail(new CannotJudge({ message: `${line.trim()}\n${advice}` }));
};

export const runShell = (
  params: ShellParams,
  execution: Omit<Execution, "command">,
  context: CheckContext,
): Effect.Effect<Executed, CannotJudge, Scope> =>
  Effect.tap(
    context.execute({ ...params, ...execution, command: ["/bin/sh", "-c", params.cmd] }),
    (ran) =>
      refuseMissingProgram(ran, () =>
        (context.changes ?? []).map(({ path }) =>
          posix.relative(`/${params.cwd ?? "."}`, `/${path}`),
        ),
      ),
  );

export const endingOf = ({ exitCode, signal }: Executed): string =>
  exitCode === null ? `signal ${signal}` : `exit code ${exitCode}`;

export const timeoutOf = (ran: Executed, seconds: number): CheckOutcome => ({
  failures: [
    {
      ...tookTooLong(seconds),
      output: usefulEnd(ran.output),
      hint: "Look for an endless loop, a wait for input, or a server that is never closed.",
    },
  ],
});

/** The tree with the check's own files as the baseline has them. New ones stay. */
export const withTrustedScripts = (context: CheckContext): CheckContext["tree"] => {
  const baseline = context.baseline(context.guarded);
  if (baseline === context.tree) return baseline;
  const trusted = new Map([...context.tree, ...baseline]);
  const differs = [...baseline].some(([path, entry]) => context.tree.get(path) !== entry);
  return differs ? trusted : context.tree;
};

/** A failure that names a git-ignored file may come from that file's absence in the copy. */
const withIgnoredFile = (
  outcome: CheckOutcome,
  { workspace, tree }: CheckContext,
): CheckOutcome => {
  const absent = outcome.failures
    .flatMap(({ output }) => output?.match(/[\w.@/-]+\.\w+/g) ?? [])
    .flatMap((word) => destinationOf(workspace, word) ?? [])
    .filter((path) => !tree.has(path) && !leavesFolder(path) && !path.split("/").some(isLeftOut))
    .find((path) => new IgnoreRules(workspace).covers(path));
  if (absent === undefined) return outcome;
  const reason = `git ignores ${absent}, so the command ran without it.`;
  const hint = `If it is needed, build it in the same command, or list it under the gate's "include".`;
  return { ...outcome, warnings: [{ reason, hint }] };
};

/** Where the work edited a script of the check, it must pass under both versions. */
export const underBothScripts = <Requirements>(
  { cmd, scripts }: ShellParams,
  context: CheckContext,
  judge: (tree: CheckContext["tree"]) => Effect.Effect<CheckOutcome, CannotJudge, Requirements>,
): Effect.Effect<CheckOutcome, CannotJudge, Requirements> =>
  Effect.gen(function* () {
    const manifests = !scripts && runsPackageScript(cmd) ? restoredManifests(context) : [];
    const trusted = withChanges(withTrustedScripts(context), manifests);
    const outcome = trusted === context.tree ? undefined : yield* judge(trusted);
    if (!outcome?.failures.length) return withIgnoredFile(yield* judge(context.tree), context);
    const restored = [...context.guarded, ...manifests.map(({ path }) => `"scripts" in ${path}`)];
    const hint = `This ran ${restored.join(", ")} as the baseline has it.`;
    return { ...outcome, failures: outcome.failures.map((it): Finding => ({ ...it, hint })) };
  });
