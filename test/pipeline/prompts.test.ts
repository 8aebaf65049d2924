import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defineTool, Effect, Schema } from "../../src/app/library.ts";
import { prepareRun } from "../../src/app/prepare-run.ts";
import { pipelineFromValue } from "../../src/pipeline/source.ts";
import { crew } from "../support/crew.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";

const home = { "role.md": "Role.", "art.md": "Art.", "sound.md": "Sound." };
const pipeline = {
  name: "studio",
  agents: { maker: { prompt: "role.md" } },
  tasks: {
    make: {
      agent: "maker",
      goal: "Make",
      each: { file: "list.json" },
      prompt: [
        { file: "art.md", when: "item.images" },
        { file: "sound.md", when: "item.sounds" },
      ],
    },
  },
};

async function planIn(workspace, value = pipeline, plugins = []) {
  const source = pipelineFromValue(value, folder(home)).right;
  const request = { source, workspace, inputs: {}, launch: { agent: "external" }, plugins };
  return (await run(prepareRun(request))).plan;
}
const promptsOf = (plan, items) => plan.tasks[0].expand(items).right.map((it) => it.prompt);
const overriding = (name, path) => ({ "gatecrew.yaml": `prompts: {studio: {${name}: ${path}}}` });

test("an item's task gets the prompts that its fields call for", async () => {
  const items = [{ images: [1], sounds: [] }, { sounds: [1] }, { images: [1], sounds: [1] }];
  expect(promptsOf(await planIn(folder()), items)).toEqual(["Art.", "Sound.", "Art.\n\nSound."]);
});

test("a workspace replaces or extends a prompt, and no task may write that file", async () => {
  const files = { ...overriding("art.md", "my/art.md"), "my/art.md": "\uFEFF{{original}} $& Ink." };
  const plan = await planIn(folder(files));
  expect(promptsOf(plan, [{ images: [1] }])).toEqual(["Art. $& Ink."]);
  expect(plan.protectedPaths).toContain("my/art.md");
});

test("an override of no prompt, of a missing file or from outside the workspace is refused", async () => {
  await expect(planIn(folder(overriding("arts.md", "a.md")))).rejects.toThrow(/mean "art.md"/);
  await expect(planIn(folder(overriding("art.md", "a.md")))).rejects.toThrow(/no such file/);
  const workspace = folder(overriding("art.md", "a.md"));
  symlinkSync(join(folder({ notes: "Private." }), "notes"), join(workspace, "a.md"));
  await expect(planIn(workspace)).rejects.toThrow(/must be inside the workspace/);
});

test("an agent is not offered a tool that is off", async () => {
  const tool = (name, isOff) =>
    defineTool({
      name,
      isOff,
      description: name,
      input: Schema.Struct({}),
      run: () => Effect.never,
    });
  const value = { ...pipeline, agents: { maker: { prompt: "role.md", tools: ["on", "off"] } } };
  const plan = await planIn(folder(), value, [{ tools: [tool("on", false), tool("off", true)] }]);
  expect(plan.agents.get("maker").tools.at(-1).name).toBe("on");
});

test("an agent is pointed only to files that are there", async () => {
  const tasks = { one: { agent: "a", goal: "Go", see: ["maps/**", "notes/*"], writes: ["out"] } };
  const a = ({ pack }) => pack.inputs;
  const { task } = await crew(folder({ "notes/a": "" }), { agents: { a: {} }, tasks }, { a });
  expect(task("one").value).toEqual(["notes/*"]);
});
