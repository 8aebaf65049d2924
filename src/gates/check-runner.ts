/** Runs one check, or takes its outcome from an earlier run on the same content. */

import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { isTagged } from "effect/Predicate";
import type { Scope } from "effect/Scope";
import { type CannotJudge, messageOf } from "../protocol/errors.ts";
import { setLatest } from "../protocol/latest.ts";
import type { CheckResult } from "../protocol/verdict.ts";
import { digestOfValue } from "../workspace/digest.ts";
import { onDisk } from "../workspace/disk.ts";
import { pathsIn, treeDigest } from "../workspace/tree.ts";
import { type Check, guardedPaths } from "./check.ts";
import type { CheckContext, CheckOutcome } from "./check-type.ts";
import type { Executor } from "./execution.ts";
import { type Judge, unaskedJudge } from "./judge.ts";
import { broken, concluded } from "./results.ts";
import type { Work } from "./work.ts";

/** An instant check holds what it opens until its gate ends, which spares it a scope of its own. */
export type CheckRunner = (
  check: Check,
  work: Work,
  evidenceDirectory: string,
) => Effect.Effect<CheckResult, never, Scope>;

const mostRemembered = 2000;

const remember = <A>(memory: Map<string, A>, key: string, value: A): A =>
  setLatest(memory, key, value, mostRemembered);

/** Behind a link, a check may read any file. */
const inputsOf = ({ type, params, guarded }: Check, work: Work): string => {
  const reads = type.reads?.(params);
  if (reads === undefined) return work.digest;
  const globs = [...reads, ...guarded];
  const isPlain = (glob: string): boolean => {
    const paths = glob.startsWith("!") ? undefined : pathsIn(work.tree, [glob]);
    return paths?.length !== 0 && !paths?.some((path) => work.tree.get(path)?.kind === "link");
  };
  return globs.every(isPlain) ? treeDigest(work.tree, globs) : work.digest;
};

/** A failure may be a matter of load or of packages. But a model is never asked until it agrees. */
const isWorthSharing = (outcome: CheckOutcome): boolean =>
  outcome.judged !== undefined || outcome.failures.length === 0;

const explain = (cause: Cause.Cause<CannotJudge>): string => {
  const error = Cause.squash(cause);
  // By its tag, because a plug-in has its own copy of the class.
  return `${isTagged(error, "CannotJudge") ? "" : "It crashed: "}${messageOf(error)}`;
};

export const makeCheckRunner = (
  workspace: string,
  executor: Executor,
  judge: Judge | undefined,
): CheckRunner => {
  const outcomes = new Map<string, { outcome: CheckOutcome; withdrawn?: AbortSignal }>();
  const recall = (key: string): CheckOutcome | undefined =>
    outcomes.get(key)?.withdrawn?.aborted ? undefined : outcomes.get(key)?.outcome;
  const notes = new Map<string, Map<string, string>>();

  const contextFor = (check: Check, work: Work, evidenceDirectory: string) => {
    const seen = { changes: false, drift: false };
    // Changes to the check's own files are part of every key.
    const usingChanges = <A>(value: A, globs?: ReadonlyArray<string>): A => {
      seen.changes ||= !globs?.every((glob) => check.guarded.includes(glob));
      return value;
    };
    const context: CheckContext = {
      root: work.root,
      tree: work.tree,
      name: check.name,
      gateDirectory: check.directory,
      guarded: check.guarded,
      workspace,
      evidenceDirectory,
      judge: judge && work.sitting?.mayPay === false ? unaskedJudge : judge,
      sitting: work.sitting,
      get digest() {
        return work.digest;
      },
      get changes() {
        return usingChanges(work.changes);
      },
      get requests() {
        return usingChanges(work.requests);
      },
      get notes() {
        return notes.get(check.definition()) ?? remember(notes, check.definition(), new Map());
      },
      baseline: (globs) => usingChanges(work.baseline(globs), globs),
      baselineFile: (path) => usingChanges(work.baselineFile(path), [path]),
      execute: ({ tree = work.tree, env, ...rest }) =>
        Effect.tap(executor({ ...rest, tree, env: { ...env, ...check.env } }, work.root), (ran) => {
          seen.drift ||= ran.drifted;
        }),
    };
    return { context, seen };
  };

  /** An outcome that looked at the changes, or at the requests for them, holds only for the same. */
  const keysOf = (check: Check, work: Work) => {
    const ownChanges = digestOfValue(work.changesTo(check.guarded));
    const plain = `${check.definition()} ${inputsOf(check, work)} ${ownChanges}`;
    const changes = digestOfValue([work.changes ?? null, work.requests ?? []]);
    return { plain, compared: `${plain} ${changes}` };
  };

  const run = (written: Check, work: Work, evidenceDirectory: string) => {
    const hasOwnFiles = written.guarded.length > 0;
    const check = hasOwnFiles ? { ...written, guarded: guardedPaths(written, workspace) } : written;
    const isInstant = check.type.cost === "instant";
    const keys = isInstant ? undefined : keysOf(check, work);
    const known = keys && (recall(keys.plain) ?? recall(keys.compared));
    if (known) return Effect.succeed({ ...concluded(check, known, 0), shared: true });
    const { context, seen } = contextFor(check, work, evidenceDirectory);
    const started = process.uptime();
    const running = check.type.run(check.params, context);
    return Effect.map(isInstant ? running : Effect.scoped(running), (outcome) => {
      if (keys && !seen.drift && isWorthSharing(outcome)) {
        const withdrawn = work.sitting?.withdrawn;
        remember(outcomes, seen.changes ? keys.compared : keys.plain, { outcome, withdrawn });
      }
      return concluded(check, outcome, Math.round((process.uptime() - started) * 1000) / 1000);
    });
  };

  return (check, work, evidenceDirectory) =>
    Effect.catchAllCause(
      Effect.flatten(onDisk(() => run(check, work, evidenceDirectory))),
      (cause) => Effect.succeed(broken(check, explain(cause))),
    );
};
