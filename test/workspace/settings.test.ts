import { expect, test } from "vitest";
import { loadSettings } from "../../src/workspace/settings.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";

const load = (text) => run(loadSettings(folder({ "gatecrew.yaml": text })));

test("without a file of its own, a workspace has the defaults and no agent", async () => {
  const settings = await run(loadSettings(folder()));
  expect(settings.agent).toBeUndefined();
  expect(settings.tasks.retries).toBe(3);
  for (const text of ["", "# nothing yet\n", "tasks:\n"])
    expect(await load(text)).toEqual(settings);
});

test("gatecrew.yaml overrides key by key", async () => {
  const settings = await load("\uFEFFtasks:\r\n  retries: 0\r\nroles: { artist: external }\r\n");
  expect(settings.tasks).toMatchObject({ retries: 0, restarts: 2 });
  expect(settings.roles).toEqual({ artist: "external" });
});

test.each([
  ["tasks:\n  retrys: 1\n", /gatecrew.yaml:2.*retries/s],
  ["roles: {}\ntokens:\n  run: .inf\n", /gatecrew.yaml:3/],
  ["prices:\n  mine: { input: 1 }\n", /gatecrew.yaml:2.*output/s],
])("a mistake in %j is named with its line", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});
