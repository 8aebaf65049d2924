/** During a change request, the scenarios that it does not contradict must stay as they were. */
import * as Either from "effect/Either";
import type { CheckContext, CheckOutcome } from "../../gates/check-type.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { patternOf } from "../contracts/cases.ts";
import { scenarios } from "../contracts/contracts.ts";
import { earlierScenarios, unlike } from "../contracts/proofs.ts";
import { type Scenario, scenariosPath } from "../contracts/scenarios.ts";
import { type Design, designPath, readDesign } from "./design.ts";
import { faultAt } from "./files.ts";
import { lettersOf } from "./quotes.ts";

/** Whether the change contradicts a scenario, as far as the design says. */
const contradictedBy = (change: string, { requirements }: Design) => {
  const isOfChange = (words: string): boolean =>
    lettersOf(words) !== "" && lettersOf(change).includes(lettersOf(words));
  const touched = requirements.filter(({ quote = [] }) => [quote].flat().some(isOfChange));
  const untouched = new Set(requirements.filter((it) => !touched.includes(it)).map(({ id }) => id));
  const overruled = new Set(touched.flatMap(({ overrules = [] }) => overrules));
  return ({ name, covers }: Scenario): boolean =>
    [name, patternOf(name)].some((it) => overruled.has(it)) ||
    covers.some((id) => !untouched.has(id));
};

const alteredFault = ({ name, covers }: Scenario): Finding => {
  const [why, remedy] =
    covers.length > 0
      ? [`the change leaves ${covers} alone`, "its requirement must quote the change"]
      : [
          "nothing in the design says that the change contradicts it",
          `a requirement that quotes the change must have \`overrules: [${JSON.stringify(name)}]\``,
        ];
  return faultAt(
    scenariosPath,
    `Scenario "${name}" was altered or removed, but ${why}.`,
    `Put it back. If the change does contradict it, dispute ${designPath}: ${remedy}.`,
  );
};

export const scenariosKept = (context: CheckContext): CheckOutcome => {
  const { root, requests = [] } = context;
  const before = requests.length > 0 ? earlierScenarios(context) : undefined;
  if (before === undefined) return { failures: [] };
  const read = Either.all([readDesign(root), scenarios.read(root)]);
  if (Either.isLeft(read)) return { failures: read.left };
  const [design, now] = read.right;
  const isContradicted = contradictedBy(requests.join("\n"), design);
  const altered = unlike(before, now);
  const failures = altered.filter((scenario) => !isContradicted(scenario)).map(alteredFault);
  const kept = before.length - altered.length;
  return { failures, summary: `${kept} of ${before.length} scenarios are as they were` };
};
