/** Reads a pipeline's prompts, with the workspace's own in the place of those that it overrides. */
import { existsSync, realpathSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import * as Either from "effect/Either";
import { nearest, type Path } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import type { TaskSpec } from "../protocol/pipeline-file.ts";
import { lookUp } from "../protocol/variables.ts";
import { type Compiled, type Compiler, mistake } from "./compiler.ts";
import { isSet } from "./read-value.ts";
import { readText } from "./source.ts";

type Prompts = TaskSpec["prompt"];

const entriesOf = (prompts: Prompts = []): Array<{ file: string; when?: string }> =>
  [prompts].flat().map((it) => (typeof it === "string" ? { file: it } : it));

/** The workspace's files, by the names of the prompts that they replace. */
const overridesOf = ({ settings, source, workspace }: Compiler): Map<string, string> => {
  const own = new Map(Object.entries(settings.prompts)).get(source.value.name) ?? {};
  return new Map(Object.entries(own).map(([name, path]) => [name, resolve(workspace, path)]));
};

/** Every prompt file of the pipeline, and every override. */
export const promptFiles = (compiler: Compiler): Compiled<Array<string>> => {
  const { value, directory } = compiler.source;
  const files = [...Object.values(value.agents), ...Object.values(value.tasks)]
    .flatMap(({ prompt }) => entriesOf(prompt))
    .map(({ file }) => resolve(directory, file));
  const names = new Set(files.map((file) => basename(file)));
  const overrides = overridesOf(compiler);
  const unknown = [...overrides.keys()].find((name) => !names.has(name));
  if (unknown === undefined) return Either.right([...files, ...overrides.values()]);
  const message = `gatecrew.yaml: ${value.name} has no prompt "${unknown}".${nearest(unknown, names)}`;
  return Either.left(new UsageError({ message }));
};

/** A workspace may be a stranger's, and a prompt goes to whichever server that names. */
export const refuseOutsidePrompt = (workspace: string, file: string): Compiled<void> => {
  if (!existsSync(file) || realpathSync(file).startsWith(workspace + sep)) return Either.void;
  const message = `gatecrew.yaml: The prompt ${file} must be inside the workspace.`;
  return Either.left(new UsageError({ message }));
};

const readPrompt = (compiler: Compiler, at: Path, path: string): Compiled<string> =>
  Either.gen(function* () {
    const { source, workspace } = compiler;
    const original = (yield* readText(resolve(source.directory, path), source.where(at))).trim();
    const own = overridesOf(compiler).get(basename(path));
    if (own === undefined) return original;
    yield* refuseOutsidePrompt(workspace, own);
    const text = yield* readText(own, "gatecrew.yaml");
    return text.trim().replaceAll("{{original}}", () => original);
  });

/** `at` is where the pipeline names these prompts. */
export const compilePrompt = (compiler: Compiler, at: Path, prompts: Prompts): Compiled<string> =>
  Either.gen(function* () {
    const texts: Array<string> = [];
    for (const [index, { file, when }] of entriesOf(prompts).entries()) {
      const text = yield* readPrompt(compiler, at, file);
      if (when !== undefined && !(when.startsWith("item.") && "item" in compiler.variables)) {
        const problem = "This names a field of the task's item, such as item.images.";
        return yield* mistake(compiler, [...at, index, "when"], problem);
      }
      const applies =
        when === undefined || isSet(Either.getOrUndefined(lookUp(when, compiler.variables)));
      if (applies) texts.push(text);
    }
    return texts.join("\n\n");
  });
