import * as Effect from "effect/Effect";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { commandBackend } from "../../src/backends/command.ts";
import { callTool } from "../../src/backends/tools/call.ts";
import { noSandbox } from "../../src/workspace/sandbox.ts";
import { attemptOn } from "../support/attempt.ts";
import { run } from "../support/effect.ts";

beforeEach(() => {
  vi.stubEnv("OPENAI_API_KEY", "sk-made-up-for-a-test");
  vi.stubEnv("KEYCLOAK_URL", "http://localhost:8080");
});
afterEach(() => vi.unstubAllEnvs());

test("a call that holds a key is not run, and one that holds another variable's value is", async () => {
  const write = (content) => run(callTool(attemptOn(), "write_file", { path: "src/a", content }));
  expect(await write("sk-made-up-for-a-test")).toMatchObject({
    isError: true,
    text: expect.stringContaining("OPENAI_API_KEY"),
  });
  expect(await write("http://localhost:8080")).toMatchObject({ isError: false });
});

test.each([
  ["output", "echo Bad $OPENAI_API_KEY; exit 1"],
  ["message", `printf '{"type":"TASK_FAILED","reason":"Bad %s"}' $OPENAI_API_KEY`],
])("a key is cut out of a command agent's %s", async (_name, script) => {
  const attempt = attemptOn();
  const backend = commandBackend({ script, env: {} }, attempt.directory, Effect.succeed(noSandbox));
  expect((await run(Effect.scoped(backend(attempt)))).reason).toContain("Bad [key]");
});
