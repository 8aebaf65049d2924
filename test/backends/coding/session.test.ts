// Each program's events, printed by a shell in its place.
import * as Effect from "effect/Effect";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkPrice } from "../../../src/app/judges.ts";
import { codingChoice } from "../../../src/backends/coding/choice.ts";
import { claudeCode } from "../../../src/backends/coding/claude-code.ts";
import { codex } from "../../../src/backends/coding/codex.ts";
import { Session } from "../../../src/backends/coding/session.ts";
import { loadSettings } from "../../../src/workspace/settings.ts";
import { run } from "../../support/effect.ts";
import { folder } from "../../support/folder.ts";

const defaults = () => run(loadSettings(folder()));

function setEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

async function hear(real, events, exitCode = 0) {
  const stdin = ["Not an event", ...events.map((event) => JSON.stringify(event))].join("\n");
  const command = ["sh", "-c", `cat; exit ${exitCode}`];
  const program = { ...real, invoke: () => Effect.succeed({ command, stdin }) };
  const usage = [];
  const spent = (each) => Effect.sync(() => usage.push(each));
  const session = new Session(
    { name: "agent", program, settings: await defaults() },
    { cwd: "/", env: {}, confine: (words) => words },
    { maySpend: () => Effect.void, spent, progress() {} },
  );
  const ending = await run(Effect.merge(session.run({ system: "", prompt: "" })));
  return { ending, usage };
}

const result = (more) => ({ type: "result", subtype: "success", is_error: true, ...more });
const start = {
  type: "stream_event",
  event: { type: "message_start", message: { model: "m", usage: { input_tokens: 10 } } },
};
const failed = (message) => ({ type: "turn.failed", error: { message } });

test("an API error stops the run although Claude Code exits 0, and its tokens count", async () => {
  setEnv("SOME_API_KEY", "sk-made-up-4f1d09c27be8");
  const refused = result({ result: "Bad key sk-made-up-4f1d09c27be8", api_error_status: 401 });
  expect(await hear(claudeCode, [start, refused])).toMatchObject({
    ending: { _tag: "CannotJudge", message: "agent stopped: Bad key [key]" },
    usage: [{ model: "m", input: 10 }],
  });
});

test("Claude Code's closing count adds what was not streamed, and nothing twice", async () => {
  const modelUsage = { m: { inputTokens: 10, outputTokens: 5 }, small: { inputTokens: 3 } };
  const closing = result({ is_error: false, result: "Yes", modelUsage });
  expect(await hear(claudeCode, [start, closing])).toMatchObject({
    ending: "Yes",
    usage: [{ input: 13, output: 5 }],
  });
});

test.each([
  ["You’ve hit your usage limit. Try again at 11:10 AM.", "BudgetSpent"],
  ["unexpected status 401 Unauthorized", "CannotJudge"],
  ["unexpected status 404, url: http://localhost:429/v1", "CannotJudge"],
])("Codex's %s is %s", async (words, _tag) => {
  const { ending } = await hear(codex, [failed(words)], 1);
  expect(ending).toMatchObject({ _tag, message: expect.stringContaining(words) });
});

test("a program that fails without an event is quoted, and one that dies is a crash", async () => {
  expect((await hear(codex, [], 2)).ending.message).toMatch(/exited with 2:\nNot an event/);
  await expect(hear(codex, [], 137)).rejects.toThrow("SIGKILL");
});

test("a missing program, and a budget that cannot be kept, are refused before any work", async () => {
  const settings = await defaults();
  const spec = { kind: "coding", name: "codex" };
  setEnv("PATH", folder());
  await expect(run(codingChoice(spec, settings))).rejects.toThrow("npm install -g @openai/codex");
  const terms = { launch: { budget: 5 }, settings };
  await expect(run(checkPrice(spec, terms))).rejects.toThrow("codex:MODEL");
  await run(checkPrice({ ...spec, model: "gpt-5" }, terms));
});
