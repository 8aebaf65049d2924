/** Runs a gate file for a program that uses Gatecrew as a library. */
import * as Effect from "effect/Effect";
import type { GateReport } from "../protocol/verdict.ts";
import { type CheckOptions, checkGateFile } from "./check-gate.ts";
import { toPromise } from "./run-program.ts";

/** Rejects only if the gate cannot begin. Every other ending is the report's `verdict`. */
export const check = (
  gateFile: string,
  options: CheckOptions & { readonly signal?: AbortSignal } = {},
): Promise<GateReport> =>
  toPromise(
    Effect.map(Effect.scoped(checkGateFile(gateFile, options)), ({ report }) => report),
    options.signal,
  );
