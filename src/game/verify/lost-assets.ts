/** Tells which failures of a Gatecrew game may only follow from an asset that did not load. */
import { lookup } from "mrmime";
import type { Fault } from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import { pathOf } from "../../browser/site.ts";
import type { CheckOutcome } from "../../gates/check-type.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { blamingSupplied } from "../studio/supplied.ts";
import type { Game } from "./game.ts";
import { fileOf, isThrownByGame } from "./source-position.ts";

export const isAsset = (path: string): boolean => path.startsWith("assets/");

/** The lost asset that explains a fault, if one does. */
export const assetBehind = (game: Game, run: Played<unknown>, fault: Fault): string | undefined => {
  const { kind, message, stack } = fault;
  const wasMissed = run.faults.some(
    (other) => other.kind === "texture" || other.message.startsWith("Phaser says"),
  );
  const mayFollow =
    kind === "texture" || (kind === "error" && (wasMissed || !isThrownByGame(game, stack)));
  if (!game.isGatecrew || !mayFollow) return undefined;
  const isOfSound = kind === "error" && /audio|sound/i.test(message);
  const suspects = run.failedLoads
    .flatMap(({ url }) => (url.startsWith(run.origin) ? pathOf(new URL(url)) : []))
    .filter((path) => isAsset(path) && /^audio/.test(lookup(path) ?? "") === isOfSound);
  const isNamed = (path: string) => message.includes(`"${path.replace(/^.*\/|\.\w+$/g, "")}"`);
  return suspects.find(isNamed) ?? suspects[0];
};

const ownerOf = ({ blame }: Finding): string => (blame && "path" in blame ? blame.path : "");

/**
 * While an asset is lost, nobody is blamed merely because their scene was running: such failures
 * are only warnings, beside the loss that fails the check. One that lies in its owner's file stays.
 */
export const sparingScenes = (game: Game, outcome: CheckOutcome): CheckOutcome => {
  const lost = outcome.failures.map(ownerOf).find(isAsset);
  if (!game.isGatecrew || lost === undefined) return outcome;
  const stands = (failure: Finding): boolean =>
    isAsset(ownerOf(failure)) || ownerOf(failure) === fileOf(failure.location ?? "");
  const hint = `This may only follow from the loss of ${lost}. It counts once that file loads.`;
  const doubtful = outcome.failures
    .filter((failure) => !stands(failure))
    .map((failure) => ({ ...failure, hint, blame: { path: lost } }));
  return {
    ...outcome,
    failures: outcome.failures.filter(stands).map((it) => blamingSupplied(game.root, it)),
    warnings: [...doubtful, ...(outcome.warnings ?? [])],
  };
};
