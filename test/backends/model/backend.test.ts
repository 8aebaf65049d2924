import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formats, modelAgent, png } from "../../support/model-agent.ts";
import { call, inOrder, madeUpKey, submit, write } from "../../support/model-server.ts";

const read = (path) => call("read_file", { path });
const written = ({ attempt }) => readdirSync(attempt.directory, { recursive: true });

describe.each(formats)("%s", (format) => {
  const agentOf = (moves, options) => modelAgent(format, inOrder(...moves), options);

  test("a model reads, writes and submits, and each reply is counted and priced", async () => {
    const agent = await agentOf(
      [
        { text: "Looking.", calls: [call("list_files"), read("notes.md")] },
        [write("src/slug.js", 'export default "é😀\\n";\n')],
        [submit({ value: { lines: 1 } })],
      ],
      { files: { "notes.md": "Use dashes" }, key: madeUpKey },
    );
    expect(await agent.claim()).toMatchObject({ type: "TASK_DONE", value: { lines: 1 } });
    const [first, second] = agent.requests();
    expect(first.system).toContain("You are the coder.");
    expect(first.text).toContain("Write src/slug.js");
    expect(second.results.map(({ text }) => text)).toEqual(["notes.md", "Use dashes"]);
    const content = readFileSync(join(agent.attempt.directory, "src/slug.js"), "utf8");
    expect(content).toBe('export default "é😀\\n";\n');
    const usd = expect.closeTo(format === "messages" ? 0.000408 : 0.000448, 9);
    const { model } = agent.options;
    const usage = { model, input: 100, cacheRead: 40, cacheWrite: 0, output: 20, usd };
    expect(agent.attempt.usage).toEqual([usage, usage, usage]);
  });

  test("bad calls come back as errors, and the good one beside them runs", async () => {
    const agent = await agentOf([
      [
        { name: "write_file", json: '{"path": "src/a.js", content}' },
        { name: "write_file", json: "[1]" },
        call("write_file", { path: "src/b.js" }),
        call("rm"),
        write("../c.js", ""),
        write("src/d.js", "d"),
      ],
      [submit()],
    ]);
    await agent.claim();
    expect(agent.requests()[1].results.map(({ text }) => text)).toEqual(
      [
        /^Error.*JSON/,
        /^Error.*JSON/,
        /^Error.*content/,
        /^Error.*no tool/,
        /^Error.*outside/,
        /^Wrote/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(written(agent)).toEqual(["src", "src/d.js"]);
  });

  test.each([
    ["in the middle", { name: "write_file", json: '{"path":"src/cut.js","content":"ab' }],
    ["where it still parses", write("src/cut.js", "ab")],
  ])("a call cut off %s is not run, and nothing is submitted", async (_where, last) => {
    const cut = { ending: "cut", calls: [write("src/whole.js", "a"), submit(), last] };
    const agent = await agentOf([cut, [submit({ summary: "Later" })]]);
    expect((await agent.claim()).summary).toBe("Later");
    expect(written(agent)).toEqual(["src", "src/whole.js"]);
    expect(agent.requests()[1].results[2].text).toContain("token limit");
  });

  test("a submit beside a failed call is held back once", async () => {
    const agent = await agentOf([[write("elsewhere.js", ""), submit()]]);
    expect((await agent.claim()).type).toBe("TASK_DONE");
    expect(agent.requests().map(({ results }) => results[1]?.text)).toEqual([
      undefined,
      expect.stringContaining("Not submitted"),
    ]);
  });

  test("saying done, or nothing, is no submission", async () => {
    const agent = await agentOf([{ text: "Done!" }, { text: " " }, { text: "All done." }]);
    const reason = expect.stringMatching(/called no tool.*All done/);
    expect(await agent.claim()).toEqual({ type: "TASK_FAILED", reason });
    expect(agent.requests()[1].text).toContain("until you call submit");
  });

  test("a model that declines fails the task, and its calls are not run", async () => {
    const agent = await agentOf([
      { ending: "declined", text: "No.", calls: [write("src/a", "a")] },
    ]);
    expect((await agent.claim()).reason).toMatch(/declined.*No\./);
    expect(written(agent)).toEqual([]);
  });

  test("turns are bounded, with a warning first", async () => {
    const agent = await agentOf([[call("list_files")]], { limits: { max_turns: 7 } });
    expect((await agent.claim()).reason).toContain("within 7 replies");
    expect(agent.requests()).toHaveLength(7);
    expect(agent.requests()[2].text).toContain("5 replies are left");
  });

  test("a picture is shown, and a false one is explained", async () => {
    const files = { "a.jpg": png, "b.png": "text" };
    const agent = await agentOf([[read("a.jpg"), read("b.png")], [submit()]], { files });
    await agent.claim();
    expect(agent.requests()[1].pictures).toEqual([png]);
    expect(agent.requests()[1].text).toContain("b.png is not a PNG");
  });

  test.each([400, 500])("a model that refuses pictures with %i carries on", async (status) => {
    const refusal = { status, error: { message: "image input is not supported" } };
    const script = ({ pictures, turn }) =>
      pictures.length > 0 ? refusal : [turn < 2 ? read("a.png") : submit()];
    const agent = await modelAgent(format, script, { files: { "a.png": png } });
    expect((await agent.claim()).type).toBe("TASK_DONE");
    expect(agent.requests().map(({ pictures }) => pictures.length)).toEqual([0, 1, 0, 0]);
    expect(agent.requests()[3].text).toContain("cannot be shown");
  });

  test("no request holds more pictures than a provider takes", async () => {
    const look = (count) => Array(count).fill(read("a.png"));
    const agent = await agentOf([look(15), look(25), [submit()]], { files: { "a.png": png } });
    await agent.claim();
    expect(agent.requests().map(({ pictures }) => pictures.length)).toEqual([0, 15, 20]);
  });

  test("a long task stays within the context, keeping its goal, answers and newest result", async () => {
    const pages = Array.from({ length: 16 }, (_, n) => [`p${n}`, `page ${n} ${"x".repeat(5000)}`]);
    const agent = await agentOf(
      [[call("ask", { question: "Colour?" })], ...pages.map(([path]) => [read(path)]), [submit()]],
      { files: Object.fromEntries(pages), limits: { context_tokens: 10_000 } },
    );
    await agent.claim();
    const requests = agent.requests().slice(2);
    for (const [index, { body }] of requests.entries()) {
      const sent = JSON.stringify(body);
      expect(sent.length).toBeLessThan(33_000);
      for (const kept of ["Write src/slug.js", "The answer to: Colour?", pages[index][1]]) {
        expect(sent).toContain(kept);
      }
    }
    expect(requests.filter(({ turn }) => turn === 0).length).toBeLessThan(7);
  });

  test("a server with a smaller context than the settings say gets less", async () => {
    let pages = 0;
    const script = ({ body }) =>
      JSON.stringify(body).length > 20_000
        ? { status: 400, error: { message: "prompt is too long: 6000 tokens > 5000 maximum" } }
        : [++pages < 9 ? read("page") : submit()];
    const agent = await modelAgent(format, script, { files: { page: "x".repeat(4000) } });
    expect((await agent.claim()).type).toBe("TASK_DONE");
    expect(agent.requests()).toHaveLength(10);
  });
});

test("Anthropic is asked to cache the system prompt and the conversation so far", async () => {
  const agent = await modelAgent("messages", inOrder([call("list_files")], [submit()]));
  await agent.claim();
  const { system, messages } = agent.requests()[1].body;
  const marks = [system, ...messages.map(({ content }) => content)].map(
    (blocks) => blocks.at(-1).cache_control?.type,
  );
  expect(marks).toEqual(["ephemeral", undefined, undefined, "ephemeral"]);
});

test("with images off, no picture is sent", async () => {
  const options = { files: { "a.png": png }, limits: { images: false } };
  const agent = await modelAgent("chat", inOrder([read("a.png")], [submit()]), options);
  await agent.claim();
  expect(agent.requests()[1].pictures).toEqual([]);
});

test("tokens that a server does not count are estimated, and an unknown price is left out", async () => {
  const agent = await modelAgent("chat", inOrder({ calls: [submit()], uncounted: true }), {
    model: "qwen3:8b",
  });
  await agent.claim();
  const [usage] = agent.attempt.usage;
  expect(usage.input).toBeGreaterThan(500);
  expect(usage.output).toBeGreaterThan(10);
  expect(usage).not.toHaveProperty("usd");
});
