import { expect, test } from "vitest";
import { builtInChecks } from "../../src/gates/checks/built-in.ts";
import { loadBuiltInChecks } from "../../src/gates/checks/on-demand.ts";

test("every built-in type can be loaded alone, by its name", async () => {
  for (const type of builtInChecks) {
    expect(await loadBuiltInChecks([type.type, "constructor"])).toEqual([type]);
  }
  expect(await loadBuiltInChecks()).toEqual(builtInChecks);
});
