import {
  appendFileSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defineCheck } from "../../src/app/library.ts";
import { JournalWriter, readJournal } from "../../src/workspace/journal.ts";
import { prune } from "../../src/workspace/prune.ts";
import { journalPath } from "../../src/workspace/runs.ts";
import { crew, holds, read, writing } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const pipeline = {
  agents: { writer: { owns: ["out/**"] } },
  tasks: {
    one: { agent: "writer", goal: "茶", gate: "good" },
    two: { agent: "writer", goal: "Go", needs: ["one"], gate: "good" },
  },
  gates: { good: { checks: [holds("out/one.txt", "good")] } },
};
const writer = writing(({ pack }) => ({
  [`out/${pack.task}.txt`]: pack.rework ? "good 茶" : "bad",
  [`out/${pack.task}.log`]: pack.task,
}));

async function finished() {
  const dir = folder();
  const { run } = await crew(dir, pipeline, { writer });
  return { dir, journal: journalPath(dir, run) };
}

describe("the journal", () => {
  it("gives the whole decisions before any byte that it was cut off at, and no part of one", async () => {
    const { journal } = await finished();
    const [first, ...others] = readJournal(journal).right.events;
    const decision = fc.array(fc.constantFrom(...others), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.array(decision), fc.noBias(fc.nat(1000)), (later, thousandths) => {
        const decisions = [[first], ...later];
        const writer = new JournalWriter(journal, 0);
        const ends = decisions.map((each) => {
          writer.add(each);
          writer.flush();
          return statSync(journal).size;
        });
        writer.close();
        const cut = Math.floor((ends.at(-1) * thousandths) / 1000);
        truncateSync(journal, cut);
        const kept = ends.filter((end) => end <= cut).length;
        const { left, right } = readJournal(journal);
        const whole = { events: decisions.slice(0, kept).flat(), length: ends[kept - 1] };
        if (kept === 0) expect(left.message).toMatch(/:1: .*damaged.*--fresh/);
        else expect(right).toEqual(whole);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it("resumes to a PASS from any byte after its first line", async () => {
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.integer({ min: 0, max: 999 })), async (thousandths) => {
        const { dir, journal } = await finished();
        const bytes = readFileSync(journal);
        const first = bytes.indexOf("\n") + 1;
        truncateSync(journal, first + Math.floor(((bytes.length - first) * thousandths) / 1000));
        expect((await crew(dir, pipeline, { writer })).verdict).toBe("PASS");
        expect((await crew(dir, pipeline, { writer })).started).toEqual([]);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  it("finishes a promotion that was half made, without asking the agent again", async () => {
    const { dir, journal } = await finished();
    const text = readFileSync(journal, "utf8");
    writeFileSync(
      journal,
      text.slice(0, text.indexOf("\n", text.lastIndexOf('"promotion_started"')) + 1),
    );
    rmSync(join(dir, "out/two.txt"));
    expect(await crew(dir, pipeline, { writer })).toMatchObject({ verdict: "PASS", started: [] });
    expect([read(dir, "out/two.log"), read(dir, "out/two.txt")]).toEqual(["two", "bad"]);
  });

  it("is refused, and left as it is, when a newer format or damage is found", async () => {
    const { dir, journal } = await finished();
    const text = readFileSync(journal, "utf8");
    writeFileSync(journal, text.replace('"format":1', '"format":2'));
    await expect(crew(dir, pipeline, { writer })).rejects.toThrow(/:1: A newer Gatecrew/);
    writeFileSync(journal, text.slice(text.indexOf("\n") + 1));
    await expect(crew(dir, pipeline, { writer })).rejects.toThrow(/:1: .*damaged/);
    writeFileSync(journal, text);
    appendFileSync(journal, "nonsense\n");
    await expect(crew(dir, pipeline, { writer })).rejects.toThrow(/damaged/);
    expect(readFileSync(journal, "utf8")).toBe(`${text}nonsense\n`);
  });
});

it("prunes old evidence, but not what an open task or its staged work needs", async () => {
  const evidence = new Map();
  const photograph = defineCheck({
    type: "photograph",
    cost: "instant",
    params: Schema.Struct({ of: Schema.String }),
    run: ({ of }, { evidenceDirectory, root }) =>
      Effect.sync(() => {
        writeFiles(evidenceDirectory, { shot: of });
        evidence.set(of, join(evidenceDirectory, "shot"));
        return {
          failures: of === "open" && read(root, "out/open.txt") !== "ab" ? [{ reason: "No" }] : [],
        };
      }),
  });
  const task = (of) => ({ agent: "writer", goal: "Go", gate: of, retries: 0 });
  const gate = (of) => ({
    reads: [`out/${of}.txt`],
    checks: [{ type: "photograph", params: { of } }],
  });
  const two = {
    ...pipeline,
    tasks: { done: task("done"), open: task("open") },
    gates: { done: gate("done"), open: gate("open") },
  };
  const adding = writing(({ pack, directory }) => {
    const path = `out/${pack.task}.txt`;
    return { [path]: `${read(directory, path) ?? ""}${pack.attempt === 1 ? "a" : "b"}` };
  });
  const dir = folder();
  const go = () => crew(dir, two, { writer: adding }, { plugins: [{ checks: [photograph] }] });
  await go();
  const kept = () =>
    [...evidence.values(), join(dir, ".gatecrew/store/unused")].map((file) => read("/", file));
  writeFiles(dir, { ".gatecrew/store/unused": "unused" });
  const inDays = (days) => Date.now() + days * 24 * 60 * 60 * 1000;
  prune(dir, inDays(29));
  expect(kept()).toEqual(["done", "open", "unused"]);
  prune(dir, inDays(31));
  expect(kept()).toEqual([undefined, "open", undefined]);
  writeFiles(dir, { "edited.txt": "so that it gets another go" });
  expect([(await go()).verdict, read(dir, "out/open.txt")]).toEqual(["PASS", "ab"]);
});
