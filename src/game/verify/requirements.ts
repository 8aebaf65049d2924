/** Each requirement of the design, with what became of the contracts that cover it. */
import { basename } from "node:path";
import * as Either from "effect/Either";
import type { Proof, Requirement, StandingResult } from "../../protocol/requirement.ts";
import { objectives, scenarios, screens } from "../contracts/contracts.ts";
import { readDesign } from "../studio/design.ts";
import { slugOf } from "./evidence.ts";

type Covering = ReadonlyArray<{ readonly name: string; readonly covers: ReadonlyArray<string> }>;

const kinds = [
  { kind: "scenario", contract: scenarios, check: "game_scenarios" },
  { kind: "objective", contract: objectives, check: "game_objectives" },
  { kind: "screen", contract: screens, check: "game_layout" },
] as const;

const evidenceNamed = (checks: ReadonlyArray<StandingResult>, names: Array<string>) =>
  checks
    .flatMap(({ evidence }) => evidence)
    .filter((path) => names.map(slugOf).includes(basename(path).replace(/-\w{6}\..*$/, "")));

const proofOf = (
  { kind, check }: (typeof kinds)[number],
  name: string,
  checks: ReadonlyArray<StandingResult>,
): Proof => {
  const subject = `${kind} "${name}"`;
  const result = checks.findLast(({ type }) => type === check);
  // A goal that is missed is only a warning while enough of the others are reached.
  const missed = result?.warnings.filter(({ reason }) => reason.includes(" was not reached")) ?? [];
  const failure = [...(result?.failures ?? []), ...missed].find(({ reason }) =>
    reason.toLowerCase().includes(subject.toLowerCase()),
  );
  if (failure !== undefined) {
    const { reason, evidence = [] } = failure;
    return { name: subject, status: "failed", reason, evidence };
  }
  if (result?.status !== "passed") {
    const reason = result ? "Its check did not pass." : "No checkpoint has tried it.";
    return { name: subject, status: "unproven", reason, evidence: [] };
  }
  const evidence =
    kind === "screen"
      ? evidenceNamed(checks, [`screen ${name}`, `screen ${name} and mockup`]).slice(-1)
      : evidenceNamed([result], [name, "end states"]);
  const status = result.isCurrent ? "held" : "outdated";
  const reason = result.isCurrent ? undefined : "Its check passed, but files have changed since.";
  return { name: subject, status, reason, evidence };
};

export const provenRequirements = (
  root: string,
  checks: ReadonlyArray<StandingResult>,
): Array<Requirement> => {
  const proofs = kinds.flatMap((kind) =>
    (Either.getOrUndefined<Covering, unknown>(kind.contract.read(root)) ?? []).map(
      ({ name, covers }) => ({ covers, proof: proofOf(kind, name, checks) }),
    ),
  );
  const requirements = Either.getOrUndefined(readDesign(root))?.requirements ?? [];
  return requirements.map(({ id, text, quote = [] }) => ({
    id,
    text,
    quotes: [quote].flat(),
    proofs: proofs.filter(({ covers }) => covers.includes(id)).map(({ proof }) => proof),
  }));
};
