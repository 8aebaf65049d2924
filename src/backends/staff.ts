/** A backend, with how the runtime must treat its attempts. */
import type { Backend } from "./backend.ts";

export interface Staff {
  readonly backend: Backend;
  /**
   * `function`: code in this process; it gets a staging copy only if its task may write.
   * `supervised`: a model or a program that the worker starts and can stop.
   * `outside`: works at its own pace, with no timeout, in a folder that outlives its attempts.
   */
  readonly kind: "function" | "supervised" | "outside";
  /** The most attempts at once, among all the agents whose staff has this same object. */
  readonly seats?: { readonly count: number } | undefined;
  /** Whether this attempt brings all its files, so that earlier work must not be put in place. */
  readonly bringsAllFiles?: (task: string) => boolean;
}
