/** During a change request, the scenarios and objectives that it does not contradict must stay. */
import * as Either from "effect/Either";
import type { CheckContext, CheckOutcome } from "../../gates/check-type.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { patternOf } from "../contracts/cases.ts";
import { type Contract, objectives, scenarios } from "../contracts/contracts.ts";
import { earlier, gainedCovers, type Proving, unlike } from "../contracts/proofs.ts";
import { type Design, designPath, readDesign } from "./design.ts";
import { type Checked, faultAt } from "./files.ts";
import { lettersOf, readBrief } from "./quotes.ts";

const withoutLast = (text: string, part: string): string => {
  const at = text.lastIndexOf(part);
  return at < 0 ? text : `${text.slice(0, at)} ${text.slice(at + part.length)}`;
};

/** Words that the brief had before, such as "pause", quote a request only if they are all of it. */
const quotingOf = (requests: ReadonlyArray<string>, brief: string) => {
  const changes = requests.map(lettersOf);
  const rest = changes.reduce(withoutLast, lettersOf(brief));
  return (quote: string): boolean => {
    const words = lettersOf(quote);
    const isNew = !rest.includes(words) && changes.some((change) => change.includes(words));
    return isNew || (words !== "" && changes.includes(words));
  };
};

/** Whether the change contradicts a scenario or an objective, as far as the design says. */
const contradictedBy = (isOfChange: (quote: string) => boolean, { requirements }: Design) => {
  const touched = requirements.filter(({ quote = [] }) => [quote].flat().some(isOfChange));
  const untouched = new Set(requirements.filter((it) => !touched.includes(it)).map(({ id }) => id));
  const overruled = new Set(touched.flatMap(({ overrules = [] }) => overrules));
  return ({ name, covers }: Proving): boolean =>
    [name, patternOf(name)].some((it) => overruled.has(it)) ||
    covers.some((id) => !untouched.has(id));
};

const alteredFault = (path: string, noun: string, { name, covers }: Proving): Finding => {
  const [why, remedy] =
    covers.length > 0
      ? [
          `the change leaves ${covers} alone`,
          "its requirement must quote the change, whole or in words that are new to the brief",
        ]
      : [
          "nothing in the design says that the change contradicts it",
          `a requirement that quotes the change must have \`overrules: [${JSON.stringify(name)}]\``,
        ];
  return faultAt(
    path,
    `The ${noun} "${name}" was altered or removed, but ${why}.`,
    `Put it back. If the change does contradict it, dispute ${designPath}: ${remedy}.`,
  );
};

/** Such a claim would also free it to be altered in the next attempt. */
const borrowedFault = (path: string, noun: string, { name }: Proving): Finding =>
  faultAt(
    path,
    `The ${noun} "${name}" is as it was before the change, so it cannot prove what the change asks.`,
    "Put its `covers` back, and cover that with something new.",
  );

const guarded: ReadonlyArray<readonly [noun: string, Contract<Proving>]> = [
  ["scenario", scenarios],
  ["objective", objectives],
];

export const scenariosKept = (context: CheckContext, briefPath: string): CheckOutcome => {
  const { root, requests = [] } = context;
  if (requests.length === 0) return { failures: [] };
  const outcome: Checked<CheckOutcome> = Either.gen(function* () {
    const isOfChange = quotingOf(requests, yield* readBrief(root, briefPath));
    const isContradicted = contradictedBy(isOfChange, yield* readDesign(root));
    const failures: Array<Finding> = [];
    const counts: Array<string> = [];
    for (const [noun, contract] of guarded) {
      const before = earlier(contract, context) ?? [];
      const now = yield* contract.read(root);
      const altered = unlike(before, now);
      const unasked = altered.filter((item) => !isContradicted(item));
      const held = before.filter((item) => !isContradicted(item));
      const borrowed = now.filter((item) =>
        isContradicted({ name: "", covers: gainedCovers(item, held) }),
      );
      failures.push(
        ...unasked.map((item) => alteredFault(contract.path, noun, item)),
        ...borrowed.map((item) => borrowedFault(contract.path, noun, item)),
      );
      counts.push(`${before.length - altered.length} of ${before.length} ${noun}s`);
    }
    return { failures, summary: `${counts.join(" and ")} are as they were` };
  });
  return Either.getOrElse(outcome, (failures) => ({ failures }));
};
