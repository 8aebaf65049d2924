/** Orders a pipeline's tasks so that each comes after its needs, and names any cycle. */
import * as Either from "effect/Either";
import type { TaskSpec } from "../protocol/pipeline-file.ts";
import { type Compiled, type Compiler, mistake, named } from "./compiler.ts";

/** Keeps the file's order where it can. It uses no recursion, as a chain may be very long. */
export const taskOrder = (compiler: Compiler): Compiled<Map<string, TaskSpec>> => {
  const specs = new Map(Object.entries(compiler.source.value.tasks));
  const ordered = new Map<string, TaskSpec>();
  for (const [first, firstSpec] of specs) {
    const path = [{ id: first, spec: firstSpec, next: 0 }];
    const onPath = new Set([first]);
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      const at = ["tasks", top.id, "needs", top.next];
      const need = top.spec.needs[top.next++];
      if (need === undefined) {
        ordered.set(top.id, top.spec);
        onPath.delete(top.id);
        path.pop();
      } else if (onPath.has(need)) {
        const cycle = [
          ...path.slice(path.findIndex(({ id }) => id === need)).map(({ id }) => id),
          need,
        ];
        return mistake(compiler, at, `These tasks need each other: ${cycle.join(" → ")}.`);
      } else if (!ordered.has(need)) {
        const spec = named(compiler, at, ["task", need], specs);
        if (Either.isLeft(spec)) return Either.left(spec.left);
        path.push({ id: need, spec: spec.right, next: 0 });
        onPath.add(need);
      }
    }
  }
  return Either.right(ordered);
};
