/** A plain function as an agent, for programs that use Gatecrew as a library. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { hasProperty } from "effect/Predicate";
import { decodeAt } from "../protocol/document.ts";
import { messageOf } from "../protocol/errors.ts";
import { Claim, type ContextPack, messageTypes } from "../protocol/messages.ts";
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

const invalid = "What it returned is not valid";

/** Through JSON, so that a task sees the same value before and after a resume. */
const claimOf = (returned: unknown): Claim => {
  try {
    const { value } = JSON.parse(JSON.stringify({ value: returned }));
    const isMessage = hasProperty(value, "type") && messageTypes.some((it) => it === value.type);
    if (!isMessage) return { type: "TASK_DONE", value };
    return Either.getOrElse(
      decodeAt(Claim, value, () => invalid),
      ({ message }): Claim => ({ type: "TASK_FAILED", reason: message }),
    );
  } catch (cause) {
    return { type: "TASK_FAILED", reason: `${invalid}: ${messageOf(cause)}` };
  }
};

/** The values are the run's own state. They can be large, so they are copied only when read. */
const ownCopy = ({ values, ...rest }: ContextPack): ContextPack => {
  let copied: ContextPack["values"] | undefined;
  return {
    ...rest,
    item: typeof rest.item === "object" ? structuredClone(rest.item) : rest.item,
    get values() {
      copied ??= structuredClone(values);
      return copied;
    },
  };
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
        pack: ownCopy(pack),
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
