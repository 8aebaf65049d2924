/** How a run is launched, from flags or options laid over how it was launched before. */
import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import * as Either from "effect/Either";
import { type Recording, readRecording } from "../backends/replay/recording.ts";
import { plainText } from "../gates/failure-text.ts";
import { UsageError } from "../protocol/errors.ts";
import type { Job, Launch } from "../protocol/events.ts";
import type { RunState } from "../protocol/run-state.ts";
import { isPaidAgent, mayRepeatLaunch } from "../workspace/own-launches.ts";
import { shellWord } from "../workspace/printed-command.ts";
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
    approve: given.approve ?? before.approve,
  };
};

/** A run that this user did not launch keeps no paid agent, no address and no `--no-sandbox`. */
export const resumedLaunch = (
  given: Launch,
  state: RunState,
  workspace: string,
): Either.Either<Launch, UsageError> => {
  const follow = (path: string): string => movedPath(state, workspace, path);
  const launch = {
    ...state.launch,
    agent: state.launch.agent?.replace(/(?<=^replay:).+/, follow),
    record: state.launch.record && follow(state.launch.record),
  };
  if (mayRepeatLaunch(state.started.run, state.launch))
    return Either.right(launchOf(given, launch));
  const { agent, thenAgent, baseUrl, budget, record, approve } = launch;
  const isOpen =
    isPaidAgent(agent) ||
    (isPaidAgent(thenAgent) && given.thenAgent === undefined) ||
    (baseUrl !== undefined && given.baseUrl === undefined);
  if (given.agent || !isOpen) {
    const kept = { agent, thenAgent: isPaidAgent(thenAgent) ? undefined : thenAgent };
    return Either.right(launchOf(given, { ...kept, budget, record, approve }));
  }
  const flags = Object.entries({
    "--agent": agent,
    "--then": thenAgent,
    "--base-url": baseUrl,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [`${flag} ${shellWord(value)}`]));
  const message =
    "This machine has no note that you started this run, so its journal does not decide who is " +
    `paid or where your key goes. It names:\n    ${flags.join(" ")}\n` +
    "Resume with those flags if you trust them, or with an --agent of your own.";
  return Either.left(new UsageError({ message: plainText(message) }));
};

/** Where a path of a run is now, if it has moved along with the run's workspace. */
export const movedPath = ({ place }: RunState, workspace: string, path: string): string => {
  if (place === undefined || !isAbsolute(path)) return path;
  const way = relative(place.workspace, path);
  const moved = resolve(workspace, way);
  return !way.startsWith("../") || (!existsSync(path) && existsSync(moved)) ? moved : path;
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
