// docs/limits.md, row by row. Nesting and aliases are in protocol/yaml.test.ts.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { loadPicture } from "../src/backends/model/picture.ts";
import { readText } from "../src/backends/tools/reading.ts";
import { imageTag, rasterize, svgOf } from "../src/game/studio/art/raster.ts";
import { allChecks, readGateFile } from "../src/gates/gate.ts";
import { readPipeline } from "../src/pipeline/source.ts";
import { runProcess } from "../src/workspace/process.ts";
import { crew } from "./support/crew.ts";
import { run } from "./support/effect.ts";
import { folder } from "./support/folder.ts";
import { check, compile, judge } from "./support/gate.ts";

/** A file of that size which takes no room on the disk. */
function hollow(name, bytes) {
  const file = join(folder({ [name]: "" }), name);
  truncateSync(file, bytes);
  return file;
}

test("a gate or pipeline file of gigabytes is refused unread", () => {
  const file = hollow("huge.yaml", 3e9);
  for (const read of [readGateFile, readPipeline]) {
    expect(read(file).left.message).toContain("huge.yaml: It is over 32 MB.");
  }
});

test("a list of over 100,000 items fails its task", async () => {
  const tasks = {
    list: { agent: "a", goal: "List" },
    visit: { agent: "a", goal: "Go", needs: ["list"], each: { task: "list" } },
  };
  const a = () => Array(100_001).fill(0);
  const ran = await crew(folder(), { agents: { a: {} }, tasks, repair_rounds: 0 }, { a });
  expect(JSON.stringify(ran.task("visit"))).toContain("It has over 100000 items.");
});

test("a check parses no file of over 64 MB, and a model judges no long text", async () => {
  const workspace = join(hollow("a.json", 64 * 1024 * 1024 + 1), "..");
  expect(await check("syntax_check", { path: "a.json" }, workspace)).toMatchObject({
    verdict: "ERROR",
    reason: expect.stringContaining("a.json is over 64 MB"),
  });
  const params = { path: "a.md", rubric: ["It is short."] };
  const model = () => Effect.die("It was asked.");
  const judged = await check("model", params, { "a.md": "x".repeat(400_001) }, { model });
  expect(judged.reason).toContain("up to 400000 characters");
});

test("JSON of over 1,000 levels is not held against a schema", async () => {
  const params = { path: "a.json", schema: { type: "array", items: { $ref: "#" } } };
  const nested = (levels) =>
    check("json_schema", params, { "a.json": "[".repeat(levels) + "]".repeat(levels) });
  expect((await nested(1000)).verdict).toBe("PASS");
  expect(await nested(50_000)).toMatchObject({
    verdict: "REJECT",
    reason: "a.json is nested over 1000 levels deep.",
  });
});

test("an agent reads no text of over 20 MB, and sees no picture of over 3.75 MB", async () => {
  expect(() => readText("a.txt", hollow("a.txt", 20_000_001))).toThrow(
    "a.txt is too large: over 20 MB.",
  );
  const picture = loadPicture(hollow("a.png", 3_750_001));
  expect(await run(Effect.flip(picture))).toBe("a.png is too large to show: over 3.75 MB.");
});

test("a picture that states over 100 megapixels is not unpacked", async () => {
  const png = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  for (const side of [16, 20]) png.writeUInt32BE(10_001, side);
  const svg = svgOf([8, 8], imageTag(png, [0, 0, 8, 8]));
  const [rendering] = await run(rasterize([{ svg, size: [8, 8] }]));
  expect(rendering.left).toContain("over 100 megapixels");
});

test("only the end of a program's output is kept", async () => {
  const command = [process.execPath, "-e", "console.log('x'.repeat(9e6) + 'end')"];
  const { stdout, output } = await run(runProcess({ command, cwd: "/", env: {} }));
  expect([stdout.length, output.length]).toEqual([4 * 1024 * 1024, 64 * 1024]);
  expect([stdout.slice(-4), output.slice(-4)]).toEqual(["end\n", "end\n"]);
});

test("a check lists 50 failures and counts the others", async () => {
  const path = Array.from({ length: 60 }, (_, index) => `${index}.txt`);
  const { failures } = await check("file_exists", { path }, {});
  expect([failures.length, failures[49].reason]).toEqual([50, "49.txt does not exist. (10 more)"]);
});

test("gates that each need the two before them cost no more than their number", async () => {
  const names = Array.from({ length: 40 }, (_, index) => `${index}.yaml`);
  const checks = [{ type: "file_exists", params: { path: "0.yaml" } }];
  const gateAt = (index) => ({ needs: names.slice(0, index).slice(-2), checks });
  const files = names.map((name, index) => [name, JSON.stringify({ gate: gateAt(index) })]);
  const directory = folder(Object.fromEntries(files));
  expect(allChecks(compile(gateAt(40), { directory }).right)).toHaveLength(41);
  expect((await judge(directory, gateAt(40))).checks).toHaveLength(41);
});
