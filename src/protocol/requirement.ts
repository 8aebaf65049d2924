/** Something that was asked for, and the evidence that a run has for it. */
import type { CheckResult } from "./verdict.ts";

export interface StandingResult extends CheckResult {
  /** False once files have changed, with no verdict on them since. */
  readonly isCurrent: boolean;
}

export interface Proof {
  /** Such as `scenario "a coin is worth ten points"`. */
  readonly name: string;
  /** `outdated`: it held on earlier files. `unproven`: no result speaks of it. */
  readonly status: "held" | "failed" | "outdated" | "unproven";
  readonly reason: string | undefined;
  /** Paths, as a check's result has them. */
  readonly evidence: ReadonlyArray<string>;
}

export interface Requirement {
  readonly id: string;
  readonly text: string;
  /** The user's own words that it comes from. */
  readonly quotes: ReadonlyArray<string>;
  readonly proofs: ReadonlyArray<Proof>;
}

/** A requirement stands as well as the weakest of its proofs. */
export const standingOf = ({ proofs }: Requirement): Proof["status"] =>
  (["failed", "unproven", "outdated", "held"] as const).find((status) =>
    proofs.some((proof) => proof.status === status),
  ) ?? "unproven";
