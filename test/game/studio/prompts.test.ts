import { readFileSync } from "node:fs";
import * as Schema from "effect/Schema";
import { expect, test } from "vitest";
import { Given, Steps } from "../../../src/browser/steps.ts";
import { AssetPlan } from "../../../src/game/studio/asset-plan.ts";
import { Critique } from "../../../src/game/studio/critique.ts";
import { Design } from "../../../src/game/studio/design.ts";
import { SoundsFile } from "../../../src/game/studio/sound/score.ts";
import { parseDocument } from "../../../src/protocol/document.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";

test.each([
  ["design.md", Design],
  ["asset-plan.md", AssetPlan],
  ["sound.md", SoundsFile],
  ["critic.md", Critique],
  ["playing.md", Schema.Struct({ given: Given, steps: Steps })],
])("the example in %s is valid", (name, schema) => {
  const prompt = readFileSync(packagePath("config/pipelines/game/prompts", name), "utf8");
  const [, example] = /```yaml\n(.*?)```/s.exec(prompt);
  expect(parseDocument(schema, example, name).left?.message).toBeUndefined();
});
