/** What a role still has to do, so that its outside agent knows when to stop. */
import type { Left } from "../../protocol/requests.ts";
import { isRechecking, type RunState } from "../../protocol/run-state.ts";

export const tasksLeft = (state: RunState, role: string | undefined): Left | undefined => {
  if (role === undefined) return undefined;
  const own = [...state.tasks.values()].filter(({ planned }) => planned.agents.includes(role));
  if (own.length === 0) return undefined;
  const left = own.filter((task) => task.state !== "done" && !isRechecking(task));
  const tasks = new Set(left.map(({ id }) => id));
  const isAwaited = (id: string) => !tasks.has(id) && state.tasks.get(id)?.state !== "done";
  return {
    role,
    tasks: [...tasks],
    needs: [...new Set(left.flatMap(({ planned }) => planned.needs))].filter(isAwaited),
    waiting: left.filter(({ planned }) => planned.needs.some(isAwaited)).map(({ id }) => id),
    halted: left.filter(({ halt }) => halt !== undefined).map(({ id }) => id),
  };
};
