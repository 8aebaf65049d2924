// Small pipelines in this process, with scripted agents and a check that needs no sandbox.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { defineCheck, run } from "../../src/app/library.ts";
import { writeFiles } from "./folder.ts";

export const read = (root, path) =>
  existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined;

/** `holds`: the file contains the text. */
const holdsCheck = defineCheck({
  type: "holds",
  cost: "instant",
  params: Schema.Struct({ path: Schema.String, text: Schema.String }),
  run: ({ path, text }, { root }) =>
    Effect.sync(() => {
      const actual = read(root, path) ?? "";
      return {
        failures: actual.includes(text) ? [] : [{ reason: `${path} lacks ${text}`, actual }],
      };
    }),
});

export const holds = (path, text, more = {}) => ({
  type: "holds",
  params: { path, text },
  ...more,
});

/** An agent that writes the files which `script(context)` returns. */
export const writing = (script) => async (context) => {
  writeFiles(context.directory, await script(context));
};

/** Runs to the end. `task(id)` gives one task's summary, and `events` all that happened. */
export async function crew(dir, pipeline, agents, options = {}) {
  const events = [];
  const summary = await run({
    dir,
    pipeline: { name: "test", ...pipeline },
    agents,
    ...options,
    plugins: [{ checks: [holdsCheck] }, ...(options.plugins ?? [])],
    onEvent: (event) => {
      events.push(event);
      options.onEvent?.(event);
    },
  });
  const started = events.filter(({ type }) => type === "task_started").map(({ task }) => task);
  return { ...summary, events, started, task: (id) => summary.tasks.find((it) => it.id === id) };
}

/** A promise with its `open` function, to hold one scripted agent until another has acted. */
export function latch() {
  let open = (_value?: unknown) => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
