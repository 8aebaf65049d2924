/** `gatecrew mcp`: an MCP server on stdio, until its client leaves. */
import * as Effect from "effect/Effect";
import { attemptTools } from "../backends/mcp/attempt-tools.ts";
import { serveMcp } from "../backends/mcp/server.ts";
import { execute } from "./execute.ts";
import type { McpFlags } from "./flags/agents.ts";

export const mcp = ({ attempt, dir, agent, baseUrl, sandbox }: McpFlags): Promise<void> =>
  execute({}, () =>
    Effect.gen(function* () {
      if (attempt) return yield* Effect.as(serveMcp(yield* attemptTools), 0);
      const { makeToolbox } = yield* Effect.promise(() => import("../app/mcp/toolbox.ts"));
      return yield* Effect.as(serveMcp(yield* makeToolbox(dir, { agent, baseUrl, sandbox })), 0);
    }),
  );
