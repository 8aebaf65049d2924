// `gatecrew mcp`, driven over stdio by the official client.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { describeTool } from "../../src/backends/tools/call.ts";
import { standardTools } from "../../src/backends/tools/standard.ts";
import { bin } from "../support/cli.ts";
import { folder } from "../support/folder.ts";
import { badSlug, goodSlug, slugFiles } from "../support/pipelines.ts";

const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function connect(cwd) {
  const client = new Client({ name: "test", version: "0" });
  const args = [bin, "mcp", "--dir", cwd];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  onTestFinished(() => client.close());
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const [{ text }, ...images] = content;
    return { text, images, isError, token: text.match(/token: (\w+)/)?.[1] };
  };
  return { client, call };
}

const refused = (words) => ({ isError: true, text: expect.stringContaining(words) });
const saying = (words) => ({ isError: false, text: expect.stringContaining(words) });

test("the client drives a run to PASS, and is refused a write outside its scope", async () => {
  const cwd = folder({
    ...slugFiles,
    "dot.png": Buffer.from(pixel, "base64"),
    "gate.yaml":
      "gate: { name: g, checks: [{ type: file_exists, params: { path: docs/slug.md } }] }",
  });
  const [{ client, call }, other] = await Promise.all([connect(cwd), connect(cwd)]);
  const { tools } = await client.listTools();
  for (const { inputSchema, ...tool } of standardTools.map(describeTool)) {
    expect(tools.find(({ name }) => name === tool.name)).toMatchObject({
      ...tool,
      inputSchema: { properties: { ...inputSchema.properties, token: { type: "string" } } },
    });
  }
  expect(await call("check", { gate: "gate.yaml" })).toMatchObject(saying("REJECT g"));
  expect(await call("verify", { game: "nowhere" })).toMatchObject(refused("nowhere"));
  expect(await call("start_run", { pipelin: "x" })).toMatchObject(refused("pipeline"));

  const job = { pipeline: "pipeline.yaml", request: "a slug" };
  expect(await call("start_run", job)).toEqual(await call("start_run", job));
  expect(await call("start_run", { ...job, pipeline: "./pipeline.yaml" })).toMatchObject(
    saying(cwd),
  );
  expect(await call("start_run", { ...job, request: "more" })).toMatchObject(refused("fresh"));
  expect(await call("start_run", { ...job, fresh: true })).toMatchObject(saying(cwd));
  expect(await other.call("start_run", job)).toMatchObject({ isError: true });
  const { token: given } = await other.call("next_task");
  await other.call("release_task", { token: given });
  const { token, text } = await call("next_task");
  expect(text).toMatch(/Write this: a slug[\s\S]*You write small modules/);
  expect(await other.call("list_files", { token: given })).toMatchObject(refused("next_task"));

  const write = (path, content, token) => call("write_file", { token, path, content });
  expect(await write("docs/slug.md", "Mine", token)).toMatchObject(refused("write scope"));
  expect(await write("../../../x", "Mine", token)).toMatchObject(refused("outside the workspace"));
  expect((await call("read_file", { token, path: "dot.png" })).images).toEqual([
    { type: "image", mimeType: "image/png", data: pixel },
  ]);
  expect(await call("role_tool", { token, name: "review" })).toMatchObject(refused("no tool"));
  await write("src/slug.js", badSlug, token);
  const rejected = await call("submit", { token, summary: "Done" });
  expect(rejected).toMatchObject(saying("REJECT code"));
  expect(await call("submit", { token, summary: "Done" })).toEqual(rejected);
  expect(existsSync(join(cwd, "src"))).toBe(false);

  await write("src/slug.js", goodSlug, rejected.token);
  const passed = await call("submit", { token: rejected.token, summary: "Done" });
  expect(passed).toMatchObject(saying("PASS code"));
  expect(await call("next_task")).toMatchObject(saying("PASS  slug: 2 of 2 tasks done"));
  expect(readFileSync(join(cwd, "docs/slug.md"), "utf8")).toBe(goodSlug);
  expect(await call("check", { gate: "gate.yaml" })).toMatchObject(saying("PASS g"));
});

test("a lone outside agent judges a model check, and then gets its verdict", async () => {
  const judged = "      - { type: model, params: { path: src/slug.js, rubric: It is short. } }\n";
  const cwd = folder({ ...slugFiles, "pipeline.yaml": slugFiles["pipeline.yaml"] + judged });
  const { call } = await connect(cwd);
  await call("start_run", { pipeline: "pipeline.yaml", request: "a slug" });
  const judge = async (met) => {
    const { token, text } = await call("next_task", { role: "judge" });
    expect(text).toMatch(/toLowerCase[\s\S]*1\. It is short/);
    const answer = (value) => call("submit", { token, summary: "Judged", value });
    expect(await answer({ criteria: [] })).toMatchObject(refused("every criterion"));
    await answer({ criteria: [{ number: 1, reason: "I counted.", met }] });
  };
  const { token } = await call("next_task");
  await call("write_file", { token, path: "src/slug.js", content: `// Long.\n${goodSlug}` });
  expect(await call("run_checks", { token })).toMatchObject(saying("waits for a judgement"));
  await judge(false);
  const rejected = await call("submit", { token, summary: "Done" });
  expect(rejected).toMatchObject(saying("in the judgement of an outside agent"));

  const again = { token: rejected.token, summary: "Done" };
  await call("write_file", { token: rejected.token, path: "src/slug.js", content: goodSlug });
  expect(await call("submit", again)).toMatchObject(saying("waits for a judgement"));
  await judge(true);
  expect((await call("submit", again)).text).toMatch(/^PASS/m);
  expect(await call("next_task")).toMatchObject(saying("PASS  slug"));
});
