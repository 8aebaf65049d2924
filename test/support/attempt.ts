// An attempt in a scratch folder that notes what its agent does.
import * as Effect from "effect/Effect";
import { standardTools } from "../../src/backends/tools/standard.ts";
import { folder } from "./folder.ts";

export const pack = {
  task: "code",
  attempt: 1,
  goal: "Write src/slug.js",
  inputs: [],
  values: {},
  acceptance: [],
  outputs: ["src/slug.js"],
  writes: ["src/**"],
};

/** It may write below src/, and read all but what is below hidden/. */
export function attemptOn(files = {}, overrides = {}) {
  const usage = [];
  const notes = [];
  return {
    usage,
    notes,
    token: "token",
    agent: "coder",
    prompt: "You are the coder.",
    pack,
    directory: folder(files),
    evidenceDirectory: folder(),
    tools: standardTools,
    mayRead: (path) => !path.startsWith("hidden/"),
    mayWrite: (path) => path.startsWith("src/"),
    ask: (question) => Effect.succeed(`The answer to: ${question}`),
    progress: (note) => void (note !== undefined && notes.push(note)),
    runChecks: Effect.dieMessage("This test has no gate."),
    maySpend: () => Effect.void,
    spent: (call) => Effect.sync(() => void usage.push(call)),
    ...overrides,
  };
}
