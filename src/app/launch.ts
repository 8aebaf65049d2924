/** How a run is launched, from flags or options laid over how it was launched before. */
import { resolve } from "node:path";
import * as Either from "effect/Either";
import { type Recording, readRecording } from "../backends/replay/recording.ts";
import { UsageError } from "../protocol/errors.ts";
import type { Job, Launch } from "../protocol/events.ts";
import { absoluteSpec, parseAgentSpec } from "./agent-spec.ts";
import { realFolder } from "./choose-workspace.ts";

export const launchOf = (given: Launch, before: Launch = {}): Launch => {
  // An address, and so a key, goes only with the agent that it was given for.
  const kept = given.agent === undefined || given.agent === before.agent ? before : {};
  return {
    agent: given.agent ? absoluteSpec(given.agent) : before.agent,
    thenAgent: given.thenAgent ?? kept.thenAgent,
    baseUrl: given.baseUrl ?? kept.baseUrl,
    budget: given.budget ?? before.budget,
    record: given.record === undefined ? before.record : realFolder(resolve(given.record)),
    sandbox: given.sandbox === false ? false : before.sandbox,
  };
};

export const recordingOf = ({ agent }: Launch): Either.Either<Recording | undefined, UsageError> =>
  agent === undefined
    ? Either.right(undefined)
    : Either.flatMap(parseAgentSpec(agent), (spec) =>
        spec.kind === "replay" ? readRecording(spec.directory) : Either.right(undefined),
      );

type Asked = Pick<Job, "request" | "inputs">;

/** A replay answers the request that was recorded, and no other. */
export const askedOf = (
  given: Asked,
  recording: Recording | undefined,
): Either.Either<{ request: string | undefined; inputs: Job["inputs"] }, UsageError> => {
  const { request = given.request, inputs = {} } = recording?.index.job ?? {};
  if (given.request === undefined || given.request === request) {
    return Either.right({ request, inputs: { ...inputs, ...given.inputs } });
  }
  const message =
    "That recording was made for another request. Leave the request out to replay it.";
  return Either.left(new UsageError({ message }));
};
