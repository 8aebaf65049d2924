import { rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { undoRun } from "../../src/app/undo-run.ts";
import { crew, read, writing } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const shop = (prices = {}, item = "item") => ({
  agents: { clerk: { owns: ["prices/**"] } },
  tasks: {
    prices: {
      agent: "clerk",
      goal: "Go",
      each: { file: "shelves.yaml" },
      outputs: [`prices/{{${item}}}.json`],
      ...prices,
    },
    all: {
      step: "merge",
      needs: ["prices"],
      with: { files: ["prices/*.json"], fields: { goods: "concatenate" }, to: "all.json" },
      outputs: ["all.json"],
    },
  },
});
const clerk = (more = {}) =>
  writing(({ pack: { item } }) => {
    const name = item.name ?? item;
    return { [`prices/${name}.json`]: `{"goods": ["${name}"]}\n`, ...more[name] };
  });
const goods = (dir) => JSON.parse(read(dir, "all.json")).goods;

/** Runs with cake and tea, lays the edits, and runs with tea alone. */
async function dropCake({ pipeline = shop(), files = {}, edits = {}, more = {} } = {}) {
  const dir = folder({ "shelves.yaml": "[cake, tea]", ...files });
  const again = () => crew(dir, pipeline, { clerk: clerk(more) });
  await again();
  writeFiles(dir, { "shelves.yaml": "[tea]", ...edits });
  return { ...(await again()), dir, again };
}

describe("an item that leaves its list", () => {
  it("takes its file along, has its readers redone, and comes back with an undo", async () => {
    const { dir, verdict, started, again } = await dropCake();
    expect([verdict, read(dir, "prices/cake.json")]).toEqual(["PASS", undefined]);
    expect([goods(dir), started]).toEqual([["tea"], ["prices", "all"]]);
    expect((await again()).started).toEqual([]);

    await Effect.runPromise(undoRun(dir));
    expect([goods(dir), read(dir, "prices/cake.json")]).toEqual([
      ["cake", "tea"],
      '{"goods": ["cake"]}\n',
    ]);
  });

  it("takes all that it created if it names no outputs", async () => {
    const { dir } = await dropCake({ pipeline: shop({ outputs: [] }) });
    expect(goods(dir)).toEqual(["tea"]);
  });

  it("leaves a file that the user has edited, and says so once", async () => {
    const edits = { "prices/cake.json": '{"goods": ["my cake"]}' };
    const { dir, events, again } = await dropCake({ edits });
    const told = (all) => all.filter(({ type }) => type === "files_withdrawn");
    expect(told(events)).toMatchObject([{ changes: [], kept: ["prices/cake.json"] }]);
    expect(read(dir, "prices/cake.json")).toBe(edits["prices/cake.json"]);
    expect(told((await again()).events)).toEqual([]);
  });

  it("leaves a file that was there before it, and what it added to a shared scope", async () => {
    const files = { "prices/cake.json": "{}" };
    const { dir } = await dropCake({ files, more: { cake: { "prices/units.txt": "kg" } } });
    expect([goods(dir), read(dir, "prices/units.txt")]).toEqual([["cake", "tea"], "kg"]);
  });

  it("takes its file along when the next item moves into its numbered task", async () => {
    const dir = folder({ "shelves.yaml": "[{name: cake}, {name: tea}]" });
    await crew(dir, shop({}, "item.name"), { clerk: clerk() });
    writeFiles(dir, { "shelves.yaml": "[{name: tea}]" });
    await crew(dir, shop({}, "item.name"), { clerk: clerk() });
    expect(goods(dir)).toEqual(["tea"]);
  });

  it("is still withdrawn if the run died between the deletion and its event", async () => {
    const { dir, run, again } = await dropCake();
    const journal = `.gatecrew/runs/${run}/journal.jsonl`;
    const lines = read(dir, journal).split(/(?<=\n)/);
    const cut = lines.findIndex((line) => line.includes("files_withdrawn"));
    writeFiles(dir, { [journal]: lines.slice(0, cut).join("") });
    rmSync(join(dir, "all.json"));
    const resumed = await again();
    expect(resumed.events).toContainEqual(expect.objectContaining({ type: "files_withdrawn" }));
    expect(goods(dir)).toEqual(["tea"]);
  });
});
