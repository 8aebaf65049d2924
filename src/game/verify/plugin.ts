/** The verifier as a plug-in: its check types and tools, all on one browser. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { makePool } from "../../browser/pool.ts";
import type { CheckType } from "../../gates/check-type.ts";
import type { Plugin } from "../../pipeline/plugin.ts";
import type { Settings } from "../../protocol/settings.ts";
import { alteredScenariosCheck } from "./checks/altered-scenarios.ts";
import { bootsCheck } from "./checks/boots.ts";
import { contractsCheck } from "./checks/contracts.ts";
import { exploreCheck } from "./checks/explore.ts";
import { layoutCheck } from "./checks/layout.ts";
import { mockupsCheck } from "./checks/mockups.ts";
import { objectivesCheck } from "./checks/objectives.ts";
import { performanceCheck } from "./checks/performance.ts";
import { scenariosCheck, scenariosFailCheck } from "./checks/scenarios.ts";
import { videoCheck } from "./checks/video.ts";
import { visualCheck } from "./checks/visual.ts";
import { makeEpoch } from "./epoch.ts";
import { gameTools } from "./tools.ts";
import { Verifier } from "./verifier.ts";

export interface VerifyOptions {
  /** A running server, to play instead of the workspace's own files. */
  readonly url?: string;
  /** Lets the game reach other servers than its own. */
  readonly network?: boolean;
}

const inBrowser = [
  bootsCheck,
  scenariosCheck,
  scenariosFailCheck,
  alteredScenariosCheck,
  exploreCheck,
  layoutCheck,
  objectivesCheck,
  visualCheck,
  mockupsCheck,
  performanceCheck,
  videoCheck,
];

/** Instant: the browser is launched when first needed, and closed with the scope. */
export const makeVerifyPlugin = (
  { verify: settings }: Settings,
  { url, network }: VerifyOptions = {},
): Effect.Effect<Required<Pick<Plugin, "checks" | "tools" | "probe">>, never, Scope> =>
  Effect.gen(function* () {
    const pool = yield* makePool({ hangSeconds: settings.hang, network });
    const epoch = yield* makeEpoch([settings, process.env.GATECREW_BROWSER]);
    const verifier = new Verifier(pool, settings, epoch, url);
    const checks = inBrowser.map((check) => check(verifier));
    // What another server holds may have changed since.
    const isRepeatable = url === undefined && !network;
    const resumable = (check: CheckType) =>
      epoch.resumable(check, { timed: check.type === "game_performance" });
    return {
      checks: [contractsCheck, ...(isRepeatable ? checks.map(resumable) : checks)],
      tools: gameTools(verifier),
      probe: pool.probe,
    };
  });
