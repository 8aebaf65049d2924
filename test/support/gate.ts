// Runs a gate, written as an object, on a scratch workspace.
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { builtInChecks } from "../../src/gates/checks/built-in.ts";
import { compileGate, readGateFile } from "../../src/gates/gate.ts";
import { withOutputs } from "../../src/gates/output-checks.ts";
import { makeGateRunner } from "../../src/gates/runner.ts";
import { Copies } from "../../src/workspace/copies.ts";
import { probeSandbox } from "../../src/workspace/sandbox.ts";
import { Store } from "../../src/workspace/store.ts";
import { changesBetween, Scanner } from "../../src/workspace/tree.ts";
import { run } from "./effect.ts";
import { folder, writeFiles } from "./folder.ts";

const sandboxOnce = Effect.runSync(Effect.cached(probeSandbox));

/** `gate` is a gate, a list of checks, or the text of a gate file. Gives an Either. */
export function compile(gate, { directory = "/", types = [], variables = {} } = {}) {
  const spec = Array.isArray(gate) ? { checks: gate } : gate;
  const text = typeof gate === "string" ? gate : stringify({ gate: spec });
  return Either.flatMap(
    readGateFile(join(directory, "gate.yaml"), () => text),
    (written) =>
      compileGate(written.spec, { ...written, types: [...builtInChecks, ...types], variables }),
  );
}

/** A workspace with one runner. `judge` takes `edit`: files to write, or a function of a folder. */
export function workspaceWith(files, { sandbox = sandboxOnce, model, ...source } = {}) {
  const workspace = typeof files === "string" ? files : folder(files);
  const copies = new Copies(workspace, new Store(workspace), []);
  onTestFinished(() => copies.dispose());
  const runner = makeGateRunner({ workspace, copies, sandbox, judge: model });
  const judge = (gate, { edit, outputs = [], ...request } = {}) => {
    const compiled =
      gate && Either.getOrThrowWith(compile(gate, { directory: workspace, ...source }), (it) => it);
    const tree = new Scanner(workspace).scan();
    const work = edit ? staged(copies, tree, edit) : { root: workspace, tree };
    const evidenceDirectory = join(workspace, ".gatecrew", "evidence");
    return run(
      runner.run(withOutputs(compiled, outputs), { ...work, evidenceDirectory, ...request }),
    );
  };
  return { workspace, judge };
}

function staged(copies, before, edit) {
  const copy = copies.take(before);
  if (typeof edit === "function") edit(copy.directory);
  for (const [path, content] of Object.entries(edit)) {
    if (content === null) rmSync(join(copy.directory, path));
    else writeFiles(copy.directory, { [path]: content });
    if (content?.startsWith("#!")) chmodSync(join(copy.directory, path), 0o755);
  }
  const tree = copy.scan();
  return { root: copy.directory, tree, changes: changesBetween(before, tree) };
}

export const judge = (files, gate, options) => workspaceWith(files, options).judge(gate, options);

/** The result of a gate's only check, with the verdict and the first failure's fields. */
export async function check(type, params, files, options) {
  const { verdict, checks } = await judge(files, [{ type, params }], options);
  return { verdict, ...checks[0].failures[0], ...checks[0] };
}
