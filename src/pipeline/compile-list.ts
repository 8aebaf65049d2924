/** A task with `each`: it reads a list, and one task for each item follows from that. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import { runtimeAgent, type TaskPlan } from "../actors/plan.ts";
import type { Backend } from "../backends/backend.ts";
import { anyItemMark } from "../gates/fill-glob.ts";
import { UsageError } from "../protocol/errors.ts";
import type { Source, TaskSpec } from "../protocol/pipeline-file.ts";
import { lookUp, variablesIn } from "../protocol/variables.ts";
import { digestOfValue } from "../workspace/digest.ts";
import { compileSource, compileTask, type TaskCompiler } from "./compile-task.ts";
import type { Compiled } from "./compiler.ts";
import { readValue } from "./read-value.ts";

type Each = NonNullable<TaskSpec["each"]>;

export const mostTasks = 100_000;

const refuse = (message: string): Compiled<never> => Either.left(new UsageError({ message }));

const keyOf = ({ key }: Each, item: unknown, index: number): Compiled<string> => {
  const isName = (value: unknown): boolean =>
    ["string", "number"].includes(typeof value) && /^[^\p{C}?]{1,80}$/u.test(String(value));
  if (key === undefined) return Either.right(String(isName(item) ? item : index + 1));
  const value = Either.getOrUndefined(lookUp(`item.${key}`, { item }));
  return isName(value)
    ? Either.right(String(value))
    : refuse(
        `Item ${index + 1} needs a "${key}" of 1 to 80 characters, on one line and with no ?.`,
      );
};

const expand = (
  compiler: TaskCompiler,
  name: string,
  spec: TaskSpec,
  each: Each,
  items: unknown,
): Compiled<Array<TaskPlan>> =>
  Either.gen(function* () {
    if (!Array.isArray(items)) return yield* refuse("It is not a list.");
    if (items.length > mostTasks) return yield* refuse(`It has over ${mostTasks} items.`);
    const tasks = new Map<string, TaskPlan>();
    const itemOf = each.at === undefined ? each.task : undefined;
    let previous: Array<string> = [];
    for (const [index, item] of items.entries()) {
      const id = `${name}:${yield* keyOf(each, item, index)}`;
      if (tasks.has(id)) return yield* refuse(`Two items would both be named ${id}.`);
      const variables = { ...compiler.variables, item };
      const task = yield* compileTask({ ...compiler, variables }, name, {
        ...spec,
        when: undefined,
      });
      tasks.set(id, { ...task, id, group: name, itemOf, needs: [...task.needs, ...previous] });
      if (each.serial) previous = [id];
    }
    return [...tasks.values()];
  });

/** An item with `*` in every field that is used, so that mistakes show before any list exists. */
const anyItem = (used: ReadonlyArray<string>): unknown => {
  const fields = used
    .filter((name) => name.startsWith("item."))
    .map((name) => name.split(".").slice(1));
  const item: Record<string, unknown> = {};
  for (const path of fields.sort((a, b) => b.length - a.length)) {
    let parent = item;
    for (const [depth, key] of path.entries()) {
      const child = parent[key] ?? (depth === path.length - 1 ? "*" : {});
      parent[key] = child;
      if (isRecord(child)) parent = child;
    }
  }
  return fields.length === 0 ? "*" : item;
};

const listReader =
  (source: Source, check: (items: unknown) => Compiled<unknown>): Backend =>
  ({ directory, pack }) =>
    Effect.sync(() => {
      const { file, task = "", at } = source;
      const list = Either.flatMap(readValue(source, directory, pack), (value) =>
        value === undefined ? refuse("It is not there.") : Either.map(check(value), () => value),
      );
      if (Either.isRight(list)) return { type: "TASK_DONE", value: list.right };
      const place = `${at === undefined ? "" : `"${at}" in `}${file ?? `what ${task} returned`}`;
      const reason = `${pack.task} needs a list from ${place}. ${list.left.message}`;
      return { type: "TASK_FAILED", reason, blame: file === undefined ? { task } : { path: file } };
    });

export interface CompiledList {
  readonly list: TaskPlan;
  /** Stands for any item's task. It is never run. */
  readonly trial: TaskPlan;
}

export const compileList = (
  compiler: TaskCompiler,
  name: string,
  spec: TaskSpec,
  each: Each,
): Compiled<CompiledList> =>
  Either.gen(function* () {
    const source = yield* compileSource(compiler, ["tasks", name, "each"], each, spec);
    const gate = spec.gate === undefined ? undefined : compiler.gates.get(spec.gate)?.spec;
    const item = anyItem(variablesIn(JSON.stringify([spec, gate])));
    const variables = { ...compiler.variables, item, [anyItemMark]: true };
    const trial = yield* compileTask({ ...compiler, variables, isTrial: true }, name, spec);
    // The graph is unfolded anew for every list and every question, mostly with the same items.
    let last: { items: unknown; tasks: Compiled<Array<TaskPlan>> } | undefined;
    const expandItems = (items: unknown): Compiled<Array<TaskPlan>> => {
      if (last === undefined || last.items !== items) {
        last = { items, tasks: expand(compiler, name, spec, each, items) };
      }
      return last.tasks;
    };
    const list: TaskPlan = {
      ...trial,
      agents: [runtimeAgent],
      step: listReader(source, expandItems),
      goal: `List the items of ${name}`,
      reads: source.file === undefined ? [] : [source.file],
      readsParts: new Map(source.file && source.at ? [[source.file, [source.at]]] : []),
      pointsTo: [...trial.pointsTo, ...(source.task === undefined ? [] : [source.task])],
      see: [],
      writes: [],
      outputs: [],
      gate: undefined,
      involves: [],
      expand: expandItems,
      item: undefined,
      definition: digestOfValue([spec, trial.definition]),
    };
    return { list, trial };
  });
