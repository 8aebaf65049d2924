/** Finds the user's own files that a pipeline or a gate reads from outside its workspace. */
import { statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { hasProperty } from "effect/Predicate";
import type { TaskPlan } from "../../actors/plan.ts";
import { allChecks, type Gate } from "../../gates/gate.ts";
import type { Pipeline } from "../../pipeline/compile.ts";
import type { PipelineSource } from "../../pipeline/source.ts";
import { foldersAbove } from "../../workspace/globs.ts";
import { IgnoreRules } from "../../workspace/ignore-rules.ts";
import { textOf } from "../../workspace/stat-cache.ts";
import { filesNamed, hiddenOrOutside, isFile, namedIn, wordsIn } from "./kit.ts";

export interface Uses {
  readonly tasks: ReadonlyArray<TaskPlan>;
  readonly gates: ReadonlyArray<Gate>;
  /** The files that are named by a relative path. Only a queue has them looked for. */
  readonly files: () => Array<string>;
  readonly template: string | undefined;
  /** What is named by an absolute path, at which no copy would be found. */
  readonly absolute: () => Array<string>;
}

const filesFor = (directory: string, path: string): Array<string> =>
  isFile(join(directory, path)) ? [path] : filesNamed(directory, path);

/** The scripts and schemas beside a gate's file, and what those scripts name in turn. */
const besideGate = (gate: Gate): Array<string> =>
  allChecks(gate).flatMap(({ guarded, directory }) => {
    const ignored = new IgnoreRules(directory);
    const paths = new Set(guarded.flatMap((path) => filesFor(directory, path)));
    const isWanted = (path: string): boolean =>
      !hiddenOrOutside.test(path.replace(/^(\.\.\/)+/, "")) &&
      isFile(join(directory, path)) &&
      !ignored.covers(path);
    for (const path of paths)
      for (const it of namedIn(directory, path)) if (isWanted(it)) paths.add(it);
    const files = [...paths].map((path) => join(directory, path));
    // Node reads the nearest one for the kind of a module.
    const manifests = files
      .filter((file) => file.endsWith(".js"))
      .map((file) => foldersAbove(file.slice(1)).map((it) => `/${it}/package.json`));
    return [...files, ...manifests.flatMap((all) => all.findLast(isFile) ?? [])];
  });

/** Any other file in a command may be one that it writes. */
const isProgram = (word: string): boolean =>
  isFile(word) && (/\.([cm]?[jt]s|py|rb|sh)$/.test(word) || (statSync(word).mode & 0o100) > 0);

const absoluteIn = (
  gates: ReadonlyArray<Gate>,
  commands: ReadonlyArray<unknown>,
): Array<string> => {
  const checks = gates.flatMap(allChecks);
  const run = [commands, checks.map(({ params }) => hasProperty(params, "cmd") && params.cmd)];
  const files = new Set(gates.flatMap((gate) => gate.files));
  return [
    ...wordsIn(run).filter((word) => isAbsolute(word) && isProgram(word)),
    ...wordsIn([...files].map(textOf)).filter((word) => files.has(word)),
  ];
};

export const usesOfGate = (gate: Gate, isOwn: boolean): Uses => ({
  tasks: [],
  gates: [gate],
  files: () => (isOwn ? [...gate.files, ...besideGate(gate)] : []),
  template: undefined,
  absolute: () => absoluteIn([gate], []),
});

/** A built-in pipeline's own files are on every worker. */
export const usesOfPipeline = (
  { reference, directory, value }: PipelineSource,
  { plan, foreseen: tasks }: Pipeline,
  kit: ReadonlyArray<string>,
): Uses => {
  const gates = [...new Set(tasks.flatMap(({ gate }) => gate ?? []))];
  const { template } = value;
  const named = [...Object.values(value.agents), ...Object.values(value.tasks)]
    .flatMap(({ prompt = [] }) => [prompt].flat())
    .map((it) => (typeof it === "string" ? it : it.file))
    .concat(Object.values(value.gates).filter((gate) => typeof gate === "string"));
  const own = (): Array<string> => [
    reference,
    ...named.filter((path) => !isAbsolute(path)).map((path) => resolve(directory, path)),
    ...gates.flatMap((gate) => [...gate.files, ...besideGate(gate)]),
  ];
  const isOwn = isAbsolute(reference);
  const commands = [...plan.agents.values()].map(({ command }) => command);
  return {
    tasks,
    gates,
    files: () => [...(isOwn ? own() : []), ...kit],
    template: isOwn && template && !isAbsolute(template) ? resolve(directory, template) : undefined,
    absolute: () => [
      ...[...named, template ?? ""].filter(isAbsolute),
      ...absoluteIn(gates, commands),
    ],
  };
};
