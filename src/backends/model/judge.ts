/** A model over HTTP as the judge of `model` checks. */
import * as Effect from "effect/Effect";
import type { Judge } from "../../gates/judge.ts";
import { CannotJudge, type UsageError } from "../../protocol/errors.ts";
import { type Meter, ModelClient } from "./client.ts";
import { Conversation } from "./conversation.ts";
import { endpointFor, type ModelChoice, withoutKey } from "./endpoint.ts";

/** Checks the address and the key, and sends nothing. */
export const makeModelJudge = (
  choice: ModelChoice,
  meter: Meter,
): Effect.Effect<Judge, UsageError> =>
  Effect.map(endpointFor(choice), (endpoint): Judge => {
    const client = new ModelClient(choice, endpoint);
    const spec = `${choice.provider}:${choice.model}`;
    return Effect.fnUntraced(function* ({
      check,
      model = spec,
      system,
      prompt,
      pictures,
      temperature,
      seed,
    }) {
      if (model !== spec) {
        return yield* new CannotJudge({ message: `${check} is judged by ${model}, not ${spec}.` });
      }
      if (pictures !== undefined && !choice.settings.model.images) {
        const message = `${check} shows pictures to a model, and model.images is false.`;
        return yield* new CannotJudge({ message });
      }
      const opening = {
        system,
        text: prompt,
        pictures,
        tools: [],
        sampling: { temperature, seed },
      };
      const { model: limits, tasks } = choice.settings;
      // A stream of pings never stalls, and no attempt's timeout covers a gate.
      const message = `${spec} did not judge ${check} within ${tasks.timeout} s (tasks.timeout).`;
      const reply = yield* Effect.timeoutFail(
        client.reply(new Conversation(opening, limits), meter),
        { duration: tasks.timeout * 1000, onTimeout: () => new CannotJudge({ message }) },
      );
      if (reply.ending !== "whole") {
        const why = reply.ending === "cut" ? "reached the token limit" : "declined";
        return yield* new CannotJudge({ message: `${spec} ${why} while it judged ${check}.` });
      }
      return { text: withoutKey(endpoint, reply.text), model: spec, source: "live" as const };
    });
  });
