import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { briefing } from "../../../src/backends/tools/briefing.ts";
import { callTool, describeTool } from "../../../src/backends/tools/call.ts";
import { standardTools } from "../../../src/backends/tools/standard.ts";
import { attemptOn, pack } from "../../support/attempt.ts";
import { run } from "../../support/effect.ts";
import { folder, writeFiles } from "../../support/folder.ts";

const call = (attempt, name, input) => run(callTool(attempt, name, input));
const content = (attempt, path) => readFileSync(join(attempt.directory, path), "utf8");
const refusal = (words) => ({ isError: true, text: expect.stringContaining(words) });

describe("scope", () => {
  test.each(["../x", "src/../../x", "src/../x", "x", "src/.git/config", "."])(
    "a write to %s is refused and leaves nothing behind",
    async (path) => {
      const attempt = attemptOn();
      expect((await call(attempt, "write_file", { path, content: "" })).isError).toBe(true);
      expect(readdirSync(attempt.directory)).toEqual([]);
    },
  );

  test("links lead nowhere that a plain path could not", async () => {
    const outside = folder({ "note.txt": "outside" });
    const attempt = attemptOn({ "src/a.js": "a", "hidden/b.js": "b" });
    const link = (target, path) => symlinkSync(target, join(attempt.directory, path));
    link(outside, "src/out");
    link(join(outside, "new.txt"), "src/dangling");
    link("../hidden/b.js", "src/b.js");
    link("a.js", "src/alias.js");
    for (const [name, input] of [
      ["read_file", { path: "src/out/note.txt" }],
      ["read_file", { path: "src/b.js" }],
      ["list_files", { path: "src/out" }],
      ["write_file", { path: "src/out/new.txt", content: "" }],
      ["write_file", { path: "src/dangling", content: "" }],
      ["edit_file", { path: "src/b.js", old_text: "b", new_text: "c" }],
      ["delete_file", { path: "src/out/note.txt" }],
    ]) {
      expect(await call(attempt, name, input)).toEqual(refusal("link"));
    }
    expect((await call(attempt, "read_file", { path: "src/alias.js" })).text).toBe("a");
    expect((await call(attempt, "delete_file", { path: "src/out" })).isError).toBe(false);
    expect(readdirSync(outside)).toEqual(["note.txt"]);
  });

  test("hidden files are neither read nor listed", async () => {
    const attempt = attemptOn({ "hidden/b.js": "b", "src/a.js": "", "node_modules/c.js": "" });
    const read = await call(attempt, "read_file", { path: "src/../hidden/b.js" });
    expect(read).toEqual(refusal("may read"));
    expect((await call(attempt, "list_files", {})).text).toBe("src/a.js");
  });

  test("evidence can be read by its absolute path, and no other outside file", async () => {
    const attempt = attemptOn();
    writeFiles(attempt.evidenceDirectory, { "shot.png": "" });
    const path = join(attempt.evidenceDirectory, "shot.png");
    expect((await call(attempt, "read_file", { path })).images).toEqual([path]);
    const other = join(folder({ "a.txt": "" }), "a.txt");
    expect(await call(attempt, "read_file", { path: other })).toEqual(refusal("outside"));
  });

  test("another task's evidence can be seen only if it is a picture that came with this one", async () => {
    const names = ["evidence/gate/told.png", "evidence/gate/log.txt", "other/told.png"];
    const files = [...names, "evidence/gate/untold.png"].map((it) => `.gatecrew/runs/r/${it}`);
    const workspace = folder(Object.fromEntries(files.map((path) => [path, ""])));
    const paths = files.map((path) => join(workspace, path));
    const failures = [{ check: "looks", reason: "Dull", evidence: paths.slice(0, 3) }];
    const rework = { notes: [], failures };
    const attempt = attemptOn({}, { workspace, pack: { ...pack, rework } });
    const [told, ...closed] = paths;
    expect((await call(attempt, "read_file", { path: told })).images).toEqual([told]);
    for (const path of closed) {
      expect(await call(attempt, "read_file", { path })).toEqual(refusal("outside"));
    }
  });
});

describe("files", () => {
  test.each([
    ["many lines", "a line of text\n".repeat(9000)],
    ["one line", "x".repeat(100_000)],
  ])("the pages of a long file of %s add up to it", async (_name, whole) => {
    const attempt = attemptOn({ long: whole });
    const pages = [];
    for (let line = 1; line > 0; ) {
      const { text } = await call(attempt, "read_file", { path: "long", line });
      const more = text.match(/\n\[Lines .* pass line: (\d+)\]$/);
      pages.push(text.slice(0, more?.index));
      line = Number(more?.[1] ?? 0);
    }
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.join("")).toBe(whole);
  });

  test("an edit is literal, and keeps a byte order mark and CRLF", async () => {
    const attempt = attemptOn({ "src/a.js": "\uFEFFone\r\ntwo\r\n" });
    await call(attempt, "edit_file", { path: "src/a.js", old_text: "one\ntwo", new_text: "$&\n2" });
    expect(content(attempt, "src/a.js")).toBe("\uFEFF$&\r\n2\r\n");
  });

  test("an edit must match once, unless it is for all", async () => {
    const attempt = attemptOn({ "src/a.js": "a a" });
    const edit = (more) =>
      call(attempt, "edit_file", { path: "src/a.js", old_text: "a", new_text: "b", ...more });
    expect(await edit({ old_text: "z" })).toEqual(refusal("is not in"));
    expect(await edit({ all: null })).toEqual(refusal("2 times"));
    await edit({ all: true });
    expect(content(attempt, "src/a.js")).toBe("b b");
  });

  test("a file is written with its folders, and deleted", async () => {
    const attempt = attemptOn();
    await call(attempt, "write_file", { path: "./src/deep/a.js", content: "é" });
    expect(content(attempt, "src/deep/a.js")).toBe("é");
    await call(attempt, "delete_file", { path: "src/deep/a.js" });
    expect(existsSync(join(attempt.directory, "src/deep/a.js"))).toBe(false);
  });

  test("a long listing is cut and says what it left out", async () => {
    const many = Array.from({ length: 450 }, (_, index) => [`f${index}`, ""]);
    const attempt = attemptOn({ ...Object.fromEntries(many), "src/a.js": "" });
    expect((await call(attempt, "list_files")).text).toMatch(/50 more files.*\n.*src\//);
  });
});

describe("calls", () => {
  test.each([
    ["reed_file", {}, "read_file"],
    ["read_file", {}, "path"],
    ["read_file", { path: "absent" }, "no such file"],
    ["read_file", { path: "binary" }, "not UTF-8"],
    ["write_file", { path: "src/a", content: 1 }, "content"],
    ["submit", { summary: "Done", confidence: 90 }, "confidence"],
    ["dispute", { path: "src/a.js", reason: "Wrong" }, "your own"],
  ])("%s with %j is an error that the agent can act on", async (name, input, words) => {
    const attempt = attemptOn({ binary: Buffer.from([0xff, 0xfe, 0]) });
    expect(await call(attempt, name, input)).toEqual(refusal(words));
  });

  test.each([
    ["submit", { summary: "s", value: [1] }, { type: "TASK_DONE", summary: "s", value: [1] }],
    ["escalate", { reason: "r" }, { type: "ESCALATE", reason: "r" }],
    [
      "dispute",
      { path: "./api.json", reason: "r" },
      { type: "TASK_FAILED", reason: "r", blame: { path: "api.json" } },
    ],
  ])("%s ends the attempt with a claim", async (name, input, claim) => {
    expect((await call(attemptOn(), name, input)).claim).toEqual(claim);
  });

  test("run_checks gives the failures and their screenshots", async () => {
    const failures = [{ reason: "The score stays 0", evidence: ["/e/a.png", "/e/trace.json"] }];
    const check = { name: "play", priority: "P1", status: "failed", failures, warnings: [] };
    const report = { gate: "g", verdict: "REJECT", checks: [{ ...check, evidence: [] }] };
    const result = await call(attemptOn({}, { runChecks: Effect.succeed(report) }), "run_checks");
    expect(result.text).toContain("The score stays 0");
    expect(result.images).toEqual(["/e/a.png"]);
  });

  test.each(standardTools)("$name is described by a self-contained object schema", (tool) => {
    const { inputSchema } = describeTool(tool);
    expect(inputSchema).toMatchObject({ type: "object", properties: {} });
    expect(JSON.stringify(inputSchema)).not.toMatch(/\$ref|\$id|anyOf/);
    expect(new Ajv2020().validateSchema(inputSchema)).toBe(true);
  });
});

test("a briefing holds what the pack has, and no empty sections", () => {
  expect(briefing(pack)).not.toMatch(/Your item|must change|Files to read/);
  const rework = { notes: ["Use dashes"], failures: [{ check: "tests", reason: "2 failed" }] };
  const text = briefing({ ...pack, item: { key: "coin" }, values: { plan: [1] }, rework });
  for (const part of [pack.goal, '"coin"', "plan\n\n[1]", "src/**", "Use dashes", "2 failed"]) {
    expect(text).toContain(part);
  }
});
