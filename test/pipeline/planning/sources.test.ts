import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check } from "../../../src/app/library.ts";
import { draw } from "../../../src/pipeline/planning/sample.ts";
import { folder } from "../../support/folder.ts";

const source = "\uFEFFIt costs 1,240.50 or\r\n1.300,5 or 2 500.\r\nrow,17,320\r\n";

const reasonsFor = async (fact) => {
  const params = { path: "facts.json", sources: "papers" };
  const dir = folder({
    "gate.yaml": JSON.stringify({ gate: { checks: [{ type: "citations", params }] } }),
    "papers/a.txt": source,
    "notes.txt": source,
    "facts.json": JSON.stringify([{ source: "papers/a.txt", ...fact }]),
  });
  const report = await check(join(dir, "gate.yaml"), { dir });
  return report.checks.flatMap(({ failures }) => failures.map(({ reason }) => reason)).join();
};

describe("citations", () => {
  it.each([
    { value: 1240.5, quote: "It costs 1,240.50 or 1.300,5" },
    { value: 1300.5, quote: "1.300,5" },
    { value: 2500, quote: "2 500" },
    { value: 320, quote: "row,17,320" },
    { value: 5000, quote: "2 500", derived: "twice 2500" },
  ])("accepts $value from $quote", async (fact) => expect(await reasonsFor(fact)).toBe(""));

  it.each([
    [{ value: 240, quote: "2 500" }, "not in its quote"],
    [{ value: 99, quote: "costs 99" }, "does not say"],
    [{ value: 17, quote: "17", source: "notes.txt" }, "not one of the source files"],
    [{ value: 17, quote: "17", source: "papers" }, "not one of the source files"],
    [{ value: 17, quote: "17", source: "papers/../notes.txt" }, "not one of the source files"],
    [{ value: "cheap", quote: " " }, 'needs a "source" and a "quote"'],
    [{ value: null }, "0 cited facts"],
  ])("rejects %j", async (fact, reason) => expect(await reasonsFor(fact)).toContain(reason));
});

describe("the sample", () => {
  const fields = Array.from({ length: 90 }, (_, at) => ({
    field: `f${at}`,
    says: [{ value: at, source: "a", quote: "q" }, `costs ${at}`, "words"][at % 3],
  }));

  it("follows from its seed and the content", () => {
    expect(draw(fields, "1", 8)).toEqual(draw(fields, "1", 8));
    expect(draw(fields, "2", 8)).not.toEqual(draw(fields, "1", 8));
    expect(draw(fields.slice(1), "1", 8)).not.toEqual(draw(fields, "1", 8));
  });

  it("takes facts and figures in turns, and all of a small population", () => {
    const kinds = draw(fields, "1", 4).map(({ says }) => says.source ?? says.slice(0, 5));
    expect(kinds).toEqual(["a", "costs", "a", "costs"]);
    expect(draw(fields.slice(0, 3), "1", 8)).toHaveLength(3);
  });
});
