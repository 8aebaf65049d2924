/** A plain function as an agent, for programs that use Gatecrew as a library. */
import * as Effect from "effect/Effect";
import { hasProperty } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { messageOf } from "../protocol/errors.ts";
import { Claim, type ContextPack } from "../protocol/messages.ts";
import type { Backend } from "./backend.ts";

export interface AgentContext {
  readonly pack: ContextPack;
  /** The staging copy. For a task with no write scope it is the workspace, and only to be read. */
  readonly directory: string;
  /** Aborted when the attempt is stopped. */
  readonly signal: AbortSignal;
  readonly ask: (question: string) => Promise<string>;
  readonly progress: (note?: string, fraction?: number) => void;
}

/** Returns any JSON as the task's value, or a claim of its own. A throw is a crash. */
export type AgentFunction = (context: AgentContext) => unknown;

const claimTypes: ReadonlyArray<unknown> = ["TASK_DONE", "TASK_FAILED", "ESCALATE"];
const decodeClaim = Schema.decodeUnknownSync(Claim);

/** Through JSON, so that a task sees the same value before and after a resume. */
const claimOf = (returned: unknown): Claim => {
  try {
    const { value } = JSON.parse(JSON.stringify({ value: returned }));
    const isClaim = hasProperty(value, "type") && claimTypes.includes(value.type);
    return isClaim ? decodeClaim(value) : { type: "TASK_DONE", value };
  } catch (cause) {
    return { type: "TASK_FAILED", reason: `What it returned is not valid: ${messageOf(cause)}` };
  }
};

export const functionBackend =
  (work: AgentFunction): Backend =>
  ({ pack, directory, ask, progress }) =>
    Effect.suspend(() => {
      // Made on first use: most agents never look, and a controller costs more than a small task.
      let controller: AbortController | undefined;
      const stop = (): AbortController => {
        controller ??= new AbortController();
        return controller;
      };
      const context: AgentContext = {
        pack,
        directory,
        progress,
        get signal() {
          return stop().signal;
        },
        ask: (question) => Effect.runPromise(ask(question), { signal: stop().signal }),
      };
      return Effect.promise(async () => claimOf(await work(context))).pipe(
        Effect.onInterrupt(() => Effect.sync(() => stop().abort())),
      );
    });
