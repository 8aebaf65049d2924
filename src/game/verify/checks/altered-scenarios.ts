/** `game_scenarios_altered`: the writer of a scenario sees it played, if its scenes exist. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckContext, type CheckType, defineCheck } from "../../../gates/check-type.ts";
import { counted } from "../../../protocol/counted.ts";
import { type Placed, scenarios, scenesOn } from "../../contracts/contracts.ts";
import { earlier, unlike } from "../../contracts/proofs.ts";
import type { Scenario } from "../../contracts/scenarios.ts";
import { readDesign } from "../../studio/design.ts";
import { isFile, onDisk } from "../../studio/files.ts";
import { scenePath } from "../../studio/scene-list.ts";
import { merged } from "../faults.ts";
import type { Verifier } from "../verifier.ts";
import { judgeScenario } from "./scenarios.ts";

/** Files that cannot be read are another check's to report. */
const playable = (context: CheckContext): Array<Placed<Scenario>> => {
  const before = earlier(scenarios, context);
  const read = Either.all([readDesign(context.root), scenarios.read(context.root)]);
  if (before === undefined || Either.isLeft(read)) return [];
  const [{ scenes }, now] = read.right;
  const unbuilt = scenes
    .map(({ key }) => key)
    .filter((key) => !isFile(context.root, scenePath(key)));
  if (unbuilt.length === scenes.length) return [];
  return unlike(now, before).filter((it) => !scenesOn(it).some((key) => unbuilt.includes(key)));
};

export const alteredScenariosCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_scenarios_altered",
    params: Schema.Struct({}),
    cost: "slow",
    describe: () =>
      "each scenario that you alter or add, if its scenes are built, holds on the game as it is " +
      "and fails without its inputs. One that asks for new code cannot hold yet",
    run: (_, context) =>
      Effect.gen(function* () {
        const items = yield* onDisk(() => playable(context));
        if (items.length === 0)
          return { failures: [], skipped: "None is altered in a built scene." };
        const summary = `${counted(items.length, "altered scenario")} held, none vacuous`;
        return yield* verifier.judge(context, (game, evidence) =>
          Effect.forEach(items, (item) => judgeScenario({ verifier, game, evidence }, item, true), {
            concurrency: verifier.pool.lanes,
          }).pipe(Effect.map((results) => ({ ...merged(results), summary }))),
        );
      }),
  });
