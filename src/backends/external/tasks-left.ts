/** What a role still has to do, so that its outside agent knows when to stop. */
import type { Left } from "../../protocol/requests.ts";
import type { RunState } from "../../protocol/run-state.ts";

export const tasksLeft = (state: RunState, role: string | undefined): Left | undefined => {
  if (role === undefined) return undefined;
  const own = [...state.tasks.values()].filter(({ planned }) => planned.agents.includes(role));
  const tasks = own.filter((task) => task.state !== "done").map(({ id }) => id);
  const halted = own.filter(({ halt }) => halt !== undefined).map(({ id }) => id);
  return own.length === 0 ? undefined : { role, tasks, halted };
};
