/** How many rounds of repair and polish a run has: as its pipeline says, unless the user does. */
import * as Either from "effect/Either";
import type { Plan, TaskPlan } from "../actors/plan.ts";
import type { Path } from "../protocol/document.ts";
import type { TaskSpec } from "../protocol/pipeline-file.ts";
import { type Compiled, type Compiler, mistake, named } from "./compiler.ts";

const usersRounds = ({ settings, source }: Compiler): { least?: number; most?: number } =>
  new Map(Object.entries(settings.rounds)).get(source.value.name) ?? {};

export const compileRounds = (
  compiler: Compiler,
): Pick<Plan, "repairRounds" | "maxRounds" | "maxBlocks"> => {
  const { least = 0, most } = usersRounds(compiler);
  const { repair_rounds, max_rounds, max_blocks } = compiler.source.value;
  const limit = (own: number): number => most ?? Math.max(least, own);
  return {
    repairRounds: limit(repair_rounds ?? compiler.settings.tasks.repair_rounds),
    maxRounds: max_rounds === undefined ? Infinity : limit(max_rounds),
    maxBlocks: max_blocks ?? Infinity,
  };
};

export const compilePolish = (
  compiler: Compiler,
  at: Path,
  { polish, needs }: TaskSpec,
  isCheckpoint: boolean,
): Compiled<TaskPlan["polish"]> =>
  Either.gen(function* () {
    if (polish === undefined) return undefined;
    if (!isCheckpoint) return yield* mistake(compiler, at, "Only a checkpoint can ask for polish.");
    const tasks = new Map(Object.entries(compiler.source.value.tasks));
    const owner = yield* named(compiler, [...at, "task"], ["task", polish.task], tasks);
    const upstream = new Set(needs);
    for (const name of upstream)
      for (const need of tasks.get(name)?.needs ?? []) upstream.add(need);
    const isAgents = (owner.agent ?? owner.capability) !== undefined && owner.each === undefined;
    if (!upstream.has(polish.task) || !isAgents) {
      const problem = "Name an agent's task, with no `each`, that this checkpoint comes after.";
      return yield* mistake(compiler, [...at, "task"], problem);
    }
    return { task: polish.task, rounds: usersRounds(compiler).least ?? polish.rounds ?? 1 };
  });
