// What holds for any pipeline file, any list's item and any merge.
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { builtInChecks } from "../../src/gates/checks/built-in.ts";
import { compilePipeline } from "../../src/pipeline/compile.ts";
import { mergeParts } from "../../src/pipeline/merge.ts";
import { parseDocument } from "../../src/protocol/document.ts";
import { PipelineFile } from "../../src/protocol/pipeline-file.ts";
import { matcher, mayOverlap } from "../../src/workspace/globs.ts";
import { loadSettings } from "../../src/workspace/settings.ts";
import { crew, read, writing } from "../support/crew.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";

const workspace = join(import.meta.dirname, "nowhere");
const settings = await run(loadSettings(workspace));
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });

function compile(text) {
  const document = parseDocument(PipelineFile, text, "p.yaml");
  if (document.left) return document;
  return compilePipeline({
    source: { ...document.right, reference: "p.yaml", directory: workspace },
    job: { inputs: {} },
    plugins: [{ checks: builtInChecks }],
    functions: new Set(),
    ...{ workspace, settings },
  });
}

const agents = { a: { command: "true", owns: ["out/**"] } };
const gates = { g: { checks: [{ type: "file_exists", params: { path: "out/**" } }] } };

/** Tasks that need only earlier ones, written in any order. */
const pipelines = fc
  .array(
    fc.record({
      goal: fc.string({ unit: fc.constantFrom(..."a茶 #:'\"\n-&*") }).map((text) => `${text}.`),
      needs: fc.array(fc.nat(7), { maxLength: 3 }),
      place: fc.nat(),
    }),
    { minLength: 1, maxLength: 8 },
  )
  .map((drawn) => {
    const tasks = drawn.map(({ goal, needs, place }, index) => {
      const earlier = needs.filter((other) => other < index).map((other) => `t${other}`);
      const task = { agent: "a", goal, needs: earlier, outputs: [`out/${index}`], gate: "g" };
      return [`t${index}`, task, place];
    });
    return {
      name: "p",
      agents,
      gates,
      tasks: Object.fromEntries(tasks.sort((a, b) => a[2] - b[2])),
    };
  });

describe("a pipeline file", () => {
  it("gives one plan, in the order of its needs, as YAML, with a BOM and CRLF, or as JSON", () => {
    holds(25, pipelines, (pipeline) => {
      const yaml = stringify(pipeline);
      const texts = [yaml, `\uFEFF${yaml.replaceAll("\n", "\r\n")}`, JSON.stringify(pipeline)];
      const [first, ...others] = texts.map((text) =>
        compile(text).right.plan.tasks.map(({ id, goal, needs, definition, terms }) => {
          return { id, goal, needs, definition, terms };
        }),
      );
      expect(others).toEqual([first, first]);
      const ids = first.map(({ id }) => id);
      expect(ids.toSorted()).toEqual(Object.keys(pipeline.tasks).sort());
      for (const [index, { id, goal, needs }] of first.entries()) {
        expect(goal).toBe(pipeline.tasks[id].goal);
        expect(ids.slice(0, index)).toEqual(expect.arrayContaining(needs));
      }
    });
  });

  it("with a misspelt key names that key's line", () => {
    holds(40, pipelines, fc.nat(), (pipeline, pick) => {
      const lines = stringify(pipeline).split("\n");
      const key = /^( +)(agent|needs|outputs|gate|owns|params):/;
      const keyed = [...lines.keys()].filter((index) => key.test(lines[index]));
      const at = keyed[pick % keyed.length];
      const text = lines.with(at, lines[at].replace(key, "$1$2x:")).join("\n");
      expect(compile(text).left.message).toMatch(
        new RegExp(`p.yaml:${at + 1}: Unknown key "(\\w+)x". Did you mean "\\1"`),
      );
    });
  });

  it("with any slip of the hand compiles, or is a mistake with a line", () => {
    const slip = fc.constantFrom("", " ", "\n", "\t", ":", "- ", '"', "[", "{{", "*x", "&x ", "!");
    holds(120, pipelines, fc.noBias(fc.nat()), fc.nat(12), slip, (pipeline, pick, cut, typed) => {
      const yaml = stringify(pipeline);
      const at = pick % yaml.length;
      const { left, right } = compile(yaml.slice(0, at) + typed + yaml.slice(at + cut));
      if (left) expect(left.message).toMatch(/^p\.yaml:\d+: \S/);
      else expect(right.plan.tasks.length).toBeGreaterThan(0);
    });
  });
});

describe("a list's item in a path", () => {
  const listing = (more) => ({ agent: "a", goal: "Go", each: { file: "list.json" }, ...more });

  it("scopes its task to its own files, whatever signs it holds", () => {
    const signs = fc.constantFrom(..."ab*?{},!\\[]()+@", "{a,b}", "**");
    const names = fc.string({ unit: signs, minLength: 1, maxLength: 4 });
    const tasks = { t: listing({ writes: ["out/{{item}}", "out/in/{{item}}/*.js"] }) };
    const [list] = compile(stringify({ name: "p", agents, tasks })).right.plan.tasks;
    holds(500, names, names, (item, other) => {
      const { writes } = list.expand([item]).right[0];
      const files = (name) => [`out/${name}`, `out/${name}/x`, `out/in/${name}/x.js`];
      expect(files(item).filter(matcher(writes))).toEqual(files(item));
      expect(files(other).some(matcher(writes))).toBe(item === other);
      expect(mayOverlap(writes, list.expand([item]).right[0].writes)).toBe(true);
      expect(writes.every((glob) => mayOverlap([glob], ["out/**/*.js"]))).toBe(true);
    });
  });

  it("names that one file in outputs and in checks", async () => {
    const path = "out/{{item}}.txt";
    const pipeline = {
      agents: { a: { owns: ["out/**"] } },
      tasks: { t: listing({ writes: [path], outputs: [path], gate: "g", retries: 0 }) },
      gates: {
        g: { reads: [path], checks: [{ type: "text", params: { path, required: "mine" } }] },
      },
    };
    const files = { "list.json": '["{a,b}"]', "out/a.txt": "other" };
    const [honest, other] = [folder(files), folder(files)];
    const ran = await crew(honest, pipeline, { a: writing(() => ({ "out/{a,b}.txt": "mine" })) });
    expect([ran.verdict, read(honest, "out/{a,b}.txt")]).toEqual(["PASS", "mine"]);
    await crew(other, pipeline, { a: writing(() => ({ "out/a.txt": "mine" })) });
    expect(read(other, "out/a.txt")).toBe("other");
  });
});

describe("a merge", () => {
  const merge = (values, rules = {}) =>
    mergeParts(
      values.map((value, index) => ({ name: `${index}`, blame: { task: `${index}` }, value })),
      new Map(Object.entries(rules)),
    );
  const small = fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.parse(JSON.stringify(value)));
  const list = fc.array(fc.oneof(fc.nat(3), fc.record({ id: fc.nat(2) })));
  const rules = { all: "concatenate", "deep.set": "unite", first: "override" };
  const part = fc.record({ all: list, deep: fc.record({ set: list }), first: small });
  const parts = fc.array(part, { minLength: 2, maxLength: 5 });

  it("keeps every item, in order, and the first part's overrides", () => {
    holds(100, parts, (values) => {
      const texts = new Set(values.flatMap(({ deep }) => deep.set).map((it) => JSON.stringify(it)));
      expect(merge(values, rules).right).toEqual({
        all: values.flatMap(({ all }) => all),
        deep: { set: [...texts].map((text) => JSON.parse(text)) },
        first: values[0].first,
      });
    });
  });

  it("gives the same in one step as in two", () => {
    holds(100, parts, ([first, ...rest]) => {
      const inTwo = merge([first, merge(rest, rules).right], rules);
      expect(inTwo.right).toEqual(merge([first, ...rest], rules).right);
    });
  });

  it("without a rule loses no field, and blames the part that disagrees", () => {
    const fields = fc.dictionary(fc.constantFrom("a", "b", "__proto__", "constructor"), fc.nat(1));
    holds(200, fields, fields, (left, right) => {
      const entries = [...Object.entries(left), ...Object.entries(right)];
      const merged = merge([left, right]);
      if (entries.some(([key, value]) => new Map(entries).get(key) !== value)) {
        expect(merged.left.blame).toEqual({ task: "1" });
      } else expect(new Map(Object.entries(merged.right))).toEqual(new Map(entries));
    });
  });
});
