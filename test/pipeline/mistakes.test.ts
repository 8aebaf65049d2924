import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { run } from "../../src/app/library.ts";
import { folder } from "../support/folder.ts";

const pipeline = (tasks, agents = "  a: { command: 'true', owns: ['src/**'] }") =>
  `name: test\nagents:\n${agents}\ntasks:\n${tasks}\n`;

describe("a mistake in a pipeline file", () => {
  it.each([
    ["an unknown key", pipeline("  one: { agent: a, goal: Go, neds: [] }"), /:5: .*"needs"/],
    ["an unknown agent", pipeline("  one: { agent: aa, goal: Go }"), /:5: There is no agent "aa"/],
    [
      "an unknown need",
      pipeline("  first: { agent: a, goal: Go, needs: [frist] }"),
      /:5: .*"first"/,
    ],
    [
      "an unknown gate",
      pipeline("  one: { agent: a, goal: Go, gate: g }"),
      /:5: There is no gate "g"/,
    ],
    ["an unknown step", pipeline("  one: { step: nope }"), /:5: There is no step "nope"/],
    ["no goal", pipeline("  one: { agent: a }"), /:5: Give this task a goal/],
    ["nothing to do", pipeline("  one: { goal: Go }"), /:5: Give this task an agent/],
    [
      "an unset variable",
      pipeline("  one: { agent: a, goal: '{{topic}}' }"),
      /:5: .*\{\{topic\}\} is not set/,
    ],
    ["no request", pipeline("  one: { agent: a, goal: '{{request}}' }"), /needs a request/],
    [
      "a path that leaves",
      pipeline("  one: { agent: a, goal: Go, writes: [../x] }"),
      /:5: .*not a path inside/,
    ],
    [
      "an output out of scope",
      pipeline("  one: { agent: a, goal: Go, outputs: [b.txt] }"),
      /:5: b.txt is outside/,
    ],
    [
      "a missing prompt",
      pipeline("  one: { agent: a, goal: Go }", "  a: { prompt: a.md }"),
      /:3: Cannot read/,
    ],
    [
      "a cycle",
      pipeline("  x: { agent: a, goal: Go, needs: [y] }\n  y: { agent: a, goal: Go, needs: [x] }"),
      /:6: .*x → y → x/,
    ],
    [
      "two owners of a path",
      pipeline(
        "  one: { agent: a, goal: Go }",
        "  a: { command: x, owns: ['src/**'] }\n  b: { command: x, owns: ['**/*.ts'] }",
      ),
      /:4: A path can have only one owner/,
    ],
    [
      "a write into another's paths",
      pipeline(
        "  one: { agent: b, goal: Go, writes: [src/a.ts] }",
        "  a: { command: x, owns: ['src/**'] }\n  b: { command: x }",
      ),
      /:6: .*agent "a" owns/,
    ],
    [
      "a mistake in the task of a list that does not exist yet",
      pipeline("  one: { agent: a, goal: '{{item.name}} {{tone}}', each: { file: list.yaml } }"),
      /:5: .*\{\{tone\}\} is not set/,
    ],
  ])("names %s, and nothing runs", async (_name, text, message) => {
    const dir = folder({ "pipeline.yaml": text });
    await expect(run({ dir, pipeline: join(dir, "pipeline.yaml") })).rejects.toMatchObject({
      _tag: "UsageError",
      message: expect.stringMatching(message),
    });
    expect(readdirSync(dir)).toEqual(["pipeline.yaml"]);
  });
});
