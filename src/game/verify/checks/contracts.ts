/** `game_contracts`: the contracts are valid, and together they cover the design. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckOutcome, defineCheck } from "../../../gates/check-type.ts";
import { counted } from "../../../protocol/counted.ts";
import { objectives, scenarios, screens } from "../../contracts/contracts.ts";
import { gapsAgainst } from "../../contracts/gaps.ts";
import { faultsAgainst, scenarioFaults } from "../../contracts/soundness.ts";
import { unmeetable } from "../../contracts/unmeetable.ts";
import { isGatecrewGame } from "../../studio/build.ts";
import { designPath, readDesign } from "../../studio/design.ts";
import { faultAt, filesIn, findingsOf, isFile, onDisk, readText } from "../../studio/files.ts";

/** A scene gives its key to Phaser.Scene's constructor. */
const frameScenes = (root: string): Array<string> =>
  filesIn(root, ["src/frame/**/*.ts"]).flatMap((path) =>
    [...readText(root, path).matchAll(/super\((?:\{\s*key:\s*)?["'](\w+)["']/g)].flatMap(
      ([, key]) => key ?? [],
    ),
  );

const judge = (root: string, gaps: boolean): CheckOutcome => {
  const read = {
    scenarios: scenarios.read(root),
    objectives: objectives.read(root),
    screens: screens.read(root),
  };
  const all = Either.all(read);
  if (Either.isLeft(all)) {
    return {
      failures: [
        ...findingsOf(read.scenarios),
        ...findingsOf(read.objectives),
        ...findingsOf(read.screens),
      ],
    };
  }
  const contracts = all.right;
  const hasDesign = isGatecrewGame(root) && isFile(root, designPath);
  if (!hasDesign && Object.values(contracts).flat().length === 0) {
    return { failures: [], skipped: "The game has no contracts." };
  }
  const lostMockups = contracts.screens.flatMap(({ mockup, at }) =>
    mockup === undefined || filesIn(root, [mockup]).length > 0
      ? []
      : faultAt(at("mockup"), `The mockup ${mockup} is not in the game's folder.`),
  );
  const design = hasDesign ? readDesign(root) : Either.left([]);
  const againstDesign = Either.merge(
    Either.map(design, (it) => faultsAgainst(it, frameScenes(root), contracts)),
  );
  return {
    failures: [...contracts.scenarios.flatMap(scenarioFaults), ...lostMockups, ...againstDesign],
    warnings:
      gaps && Either.isRight(design)
        ? [...unmeetable(root, design.right, contracts), ...gapsAgainst(design.right, contracts)]
        : [],
    summary: [
      counted(contracts.scenarios.length, "scenario"),
      counted(contracts.objectives.length, "objective"),
      counted(contracts.screens.length, "screen"),
    ].join(", "),
  };
};

export const contractsCheck = defineCheck({
  type: "game_contracts",
  params: Schema.Struct({
    /** Warns of what no game could meet, and of words and effects that no contract asserts. */
    gaps: Schema.optionalWith(Schema.Boolean, { default: () => false }),
  }),
  cost: "static",
  describe: () =>
    "the contracts are valid, name only the design's scenes, " +
    "and cover each requirement, win and loss",
  run: ({ gaps }, { root }) => onDisk(() => judge(root, gaps)),
});
