/** After a change request, the scenarios that it does not contradict must stay as they were. */
import { readFileSync } from "node:fs";
import * as Either from "effect/Either";
import type { CheckContext, CheckOutcome } from "../../gates/check-type.ts";
import { changesIn } from "../../pipeline/request-text.ts";
import { parseDocument } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { casesOf } from "../contracts/cases.ts";
import { type Scenario, ScenariosFile, scenariosPath } from "../contracts/scenarios.ts";
import { type Design, designPath, readDesign } from "./design.ts";
import { faultAt, isFile, readDocument, readText } from "./files.ts";
import { lettersOf } from "./quotes.ts";

/** As they were accepted, if they were whole. */
const earlierScenarios = (context: CheckContext): ReadonlyArray<Scenario> | undefined => {
  const file = context.baselineFile(scenariosPath);
  if (file === undefined) return undefined;
  const text = new TextDecoder().decode(readFileSync(file));
  const read = Either.getOrUndefined(parseDocument(ScenariosFile, text, scenariosPath));
  return read?.value.scenarios.flatMap(casesOf<Scenario>);
};

/** A scenario may be renamed and gain coverage, as neither changes what it proves. */
const proofOf = ({ name, covers, ...proof }: Scenario): string => digestOfValue(proof);

/** Whether the change contradicts a scenario, as far as the design says. */
const contradictedBy = (change: string, { requirements }: Design) => {
  const isOfChange = (words: string): boolean =>
    lettersOf(words) !== "" && lettersOf(change).includes(lettersOf(words));
  const touched = requirements.filter(({ quote = [] }) => [quote].flat().some(isOfChange));
  const untouched = new Set(requirements.filter((it) => !touched.includes(it)).map(({ id }) => id));
  const overruled = new Set(touched.flatMap(({ overrules = [] }) => overrules));
  return ({ name, covers }: Scenario): boolean =>
    overruled.has(name) || covers.some((id) => !untouched.has(id));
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

export const scenariosKept = (brief: string, context: CheckContext): CheckOutcome => {
  const { root } = context;
  const change = isFile(root, brief) ? changesIn(readText(root, brief)).at(-1) : undefined;
  const before = change === undefined ? undefined : earlierScenarios(context);
  if (change === undefined || before === undefined) return { failures: [] };
  const read = Either.all([readDesign(root), readDocument(ScenariosFile, root, scenariosPath)]);
  if (Either.isLeft(read)) return { failures: read.left };
  const [design, { value: now }] = read.right;
  const isContradicted = contradictedBy(change, design);
  const proofs = new Set(now.scenarios.flatMap(casesOf<Scenario>).map(proofOf));
  const altered = before.filter((scenario) => !proofs.has(proofOf(scenario)));
  const failures = altered.filter((scenario) => !isContradicted(scenario)).map(alteredFault);
  const kept = before.length - altered.length;
  return { failures, summary: `${kept} of ${before.length} scenarios are as they were` };
};
