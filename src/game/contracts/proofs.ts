/** What scenarios prove, to tell which of them an attempt has altered. */
import { readFileSync } from "node:fs";
import * as Either from "effect/Either";
import type { CheckContext } from "../../gates/check-type.ts";
import { parseDocument } from "../../protocol/document.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { casesOf } from "./cases.ts";
import { type Scenario, ScenariosFile, scenariosPath } from "./scenarios.ts";

/** As they were accepted, if they were whole. */
export const earlierScenarios = (context: CheckContext): ReadonlyArray<Scenario> | undefined => {
  const file = context.baselineFile(scenariosPath);
  if (file === undefined) return undefined;
  const text = new TextDecoder().decode(readFileSync(file));
  const read = Either.getOrUndefined(parseDocument(ScenariosFile, text, scenariosPath));
  return read?.value.scenarios.flatMap(casesOf<Scenario>);
};

/** A scenario may be renamed, moved and gain coverage, as none of that changes what it proves. */
const proofOf = ({ name, covers, cases, at, ...proof }: Written): string => digestOfValue(proof);

type Written = Scenario & { readonly cases?: unknown; readonly at?: unknown };

/** Those of `these` whose like is not among `those`. */
export const unlike = <A extends Written>(
  these: ReadonlyArray<A>,
  those: ReadonlyArray<Written>,
): Array<A> => {
  const proofs = new Set(those.map(proofOf));
  return these.filter((scenario) => !proofs.has(proofOf(scenario)));
};
