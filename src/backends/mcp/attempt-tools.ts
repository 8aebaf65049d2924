/** The tools of one attempt, for the coding agent that a run has started for it. */
import * as Effect from "effect/Effect";
import { isRecord } from "effect/Predicate";
import { CannotJudge, UsageError } from "../../protocol/errors.ts";
import { callDoor, doorIn, doorVariable } from "../../workspace/control-socket.ts";
import type { Toolbox } from "./server.ts";

const gone = new CannotJudge({ message: "The attempt has ended. End your turn." });

export const attemptTools: Effect.Effect<Toolbox, UsageError | CannotJudge> = Effect.gen(
  function* () {
    const door = doorIn(process.env[doorVariable]);
    if (door === undefined) {
      const message = `--attempt needs ${doorVariable}, which a run gives to its coding agents.`;
      return yield* new UsageError({ message });
    }
    const shown = yield* callDoor(door, { op: "show", token: "" });
    if (shown?.reply !== "assignment") return yield* gone;
    return {
      tools: shown.assignment.tools.map(({ inputSchema, ...tool }) => ({
        ...tool,
        inputSchema: { ...(isRecord(inputSchema) && inputSchema), type: "object" },
      })),
      call: (tool, input) =>
        Effect.flatMap(callDoor(door, { op: "call", token: "", tool, input }), (reply) =>
          reply?.reply === "result" ? Effect.succeed(reply) : gone,
        ),
    };
  },
);
