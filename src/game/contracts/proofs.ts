/** What scenarios and objectives prove, to tell which of them an attempt has altered. */
import { readFileSync } from "node:fs";
import * as Either from "effect/Either";
import type { CheckContext } from "../../gates/check-type.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import type { Contract } from "./contracts.ts";

/** As they were accepted, if they were whole. */
export const earlier = <A>(
  contract: Contract<A>,
  context: CheckContext,
): ReadonlyArray<A> | undefined => {
  const file = context.baselineFile(contract.path);
  if (file === undefined) return undefined;
  return Either.getOrUndefined(contract.parse(new TextDecoder().decode(readFileSync(file))));
};

export interface Proving {
  readonly name: string;
  readonly covers: ReadonlyArray<string>;
}

/** Its name, its place and what it is said to cover do not change what it proves. */
const proofOf = ({ name, covers, cases, at, ...proof }: Written): string => digestOfValue(proof);

type Written = Proving & { readonly cases?: unknown; readonly at?: unknown };

/** Those of `these` whose like is not among `those`. */
export const unlike = <A extends Written>(
  these: ReadonlyArray<A>,
  those: ReadonlyArray<Written>,
): Array<A> => {
  const proofs = new Set(those.map(proofOf));
  return these.filter((item) => !proofs.has(proofOf(item)));
};

/** The requirements that `item` covers and its like among `those` did not, if it has one there. */
export const gainedCovers = (item: Written, those: ReadonlyArray<Written>): Array<string> => {
  const proof = proofOf(item);
  const likes = those.filter((other) => proofOf(other) === proof);
  return item.covers.filter(
    (id) => likes.length > 0 && !likes.some((it) => it.covers.includes(id)),
  );
};
