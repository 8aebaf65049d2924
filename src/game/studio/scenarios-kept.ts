/** After a change request, the scenarios that it does not contradict must stay as they were. */
import { readFileSync } from "node:fs";
import * as Either from "effect/Either";
import type { CheckContext, CheckOutcome } from "../../gates/check-type.ts";
import { changesIn } from "../../pipeline/request-text.ts";
import { parseDocument } from "../../protocol/document.ts";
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

const untouchedBy = (change: string, { requirements }: Design): Set<string> => {
  const isOfChange = (words: string): boolean =>
    lettersOf(words) !== "" && lettersOf(change).includes(lettersOf(words));
  const untouched = requirements.filter(({ quote = [] }) => ![quote].flat().some(isOfChange));
  return new Set(untouched.map(({ id }) => id));
};

export const scenariosKept = (brief: string, context: CheckContext): CheckOutcome => {
  const { root } = context;
  const change = isFile(root, brief) ? changesIn(readText(root, brief)).at(-1) : undefined;
  const before = change === undefined ? undefined : earlierScenarios(context);
  if (change === undefined || before === undefined) return { failures: [] };
  const read = Either.all([readDesign(root), readDocument(ScenariosFile, root, scenariosPath)]);
  if (Either.isLeft(read)) return { failures: read.left };
  const [design, { value: now }] = read.right;
  const untouched = untouchedBy(change, design);
  const proofs = new Set(now.scenarios.flatMap(casesOf<Scenario>).map(proofOf));
  const altered = before.filter((scenario) => !proofs.has(proofOf(scenario)));
  const hint =
    `Put it back. If the change does contradict it, dispute ${designPath}: its requirement must ` +
    "quote the change.";
  const failures = altered
    .filter(({ covers }) => covers.length > 0 && covers.every((id) => untouched.has(id)))
    .map(({ name, covers }) => {
      const reason = `Scenario "${name}" was altered or removed, but the change leaves ${covers} alone.`;
      return faultAt(scenariosPath, reason, hint);
    });
  const kept = before.length - altered.length;
  return { failures, summary: `${kept} of ${before.length} scenarios are as they were` };
};
