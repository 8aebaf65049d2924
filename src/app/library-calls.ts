/** The library's calls. Each loads its part of the runtime on first use, so an import is quick. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { RunSummary } from "../protocol/run-summary.ts";
import type { GateReport } from "../protocol/verdict.ts";
import type { CheckOptions } from "./check-gate.ts";
import type { RunOptions } from "./run-program.ts";

export const toPromise = async <A, E>(
  effect: Effect.Effect<A, E, FileSystem>,
  signal: AbortSignal | undefined,
): Promise<A> => {
  const { layer } = await import("@effect/platform-node/NodeFileSystem");
  const exit = await Effect.runPromiseExit(Effect.provide(effect, layer), { signal });
  if (Exit.isSuccess(exit)) return exit.value;
  throw signal?.aborted ? signal.reason : Cause.squash(exit.cause);
};

/** Fails only if the run cannot begin. Every other ending is the summary's `verdict`. */
export const runEffect = (
  options: RunOptions,
): Effect.Effect<RunSummary, UsageError | CannotJudge, FileSystem> =>
  Effect.flatMap(
    Effect.promise(() => import("./run-program.ts")),
    ({ runProgram }) => runProgram(options),
  );

/** Aborting stops every agent and leaves the run resumable. */
export const run = (options: RunOptions & { readonly signal?: AbortSignal }): Promise<RunSummary> =>
  toPromise(runEffect(options), options.signal);

/** Rejects only if the gate cannot begin. Every other ending is the report's `verdict`. */
export const check = async (
  gateFile: string,
  options: CheckOptions & { readonly signal?: AbortSignal } = {},
): Promise<GateReport> => {
  const { checkGateFile } = await import("./check-gate.ts");
  const checked = Effect.scoped(checkGateFile(gateFile, options));
  return (await toPromise(checked, options.signal)).report;
};
