/**
 * What `doctor` looks at: the sandbox, the browser, the chosen agent, and the workspace's gates.
 */
import { dirname, join } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { hasProperty } from "effect/Predicate";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { codingChoice } from "../backends/coding/choice.ts";
import { endpointFor } from "../backends/model/endpoint.ts";
import { readRecording } from "../backends/replay/recording.ts";
import { failureText } from "../gates/failure-text.ts";
import { readGateFile, type WrittenGate } from "../gates/gate.ts";
import { writtenGates } from "../pipeline/compile-gates.ts";
import { readPipeline, readText } from "../pipeline/source.ts";
import { counted } from "../protocol/counted.ts";
import { parseDocument } from "../protocol/document.ts";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Settings } from "../protocol/settings.ts";
import { type Variables, variablesIn } from "../protocol/variables.ts";
import { onDisk } from "../workspace/disk.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { probeSandbox } from "../workspace/sandbox.ts";
import { loadSettings } from "../workspace/settings.ts";
import { textOf } from "../workspace/stat-cache.ts";
import { pathsIn, Scanner } from "../workspace/tree.ts";
import { parseAgentSpec } from "./agent-spec.ts";
import { type CheckOptions, locate, openBench, workspaceAt } from "./check-gate.ts";
import { loadPlugins } from "./plugins.ts";
import { onlyWarns, trySamples } from "./try-samples.ts";

export interface Diagnosis {
  readonly subject: string;
  /** A `note` keeps nothing from working. A `mistake` is in a file or a flag of the user's. */
  readonly status: "ok" | "note" | "problem" | "mistake";
  readonly detail: string;
}

type Looking<A> = Effect.Effect<A, UsageError | CannotJudge, FileSystem | Scope>;
type Found = Omit<Diagnosis, "subject">;

const ok = (detail: string): Found => ({ status: "ok", detail });
const note = (detail: string): Found => ({ status: "note", detail });
const problem = (detail: string): Found => ({ status: "problem", detail });
const fault = ({ _tag, message }: UsageError | CannotJudge): Found => ({
  status: _tag === "UsageError" ? "mistake" : "problem",
  detail: message,
});

/** It checks the spelling, the address and that a key is set, and sends nothing. */
const agentState = (named: string, settings: Settings, { baseUrl }: CheckOptions): Looking<Found> =>
  Effect.gen(function* () {
    const spec = yield* parseAgentSpec(named);
    if (spec.kind === "replay") yield* readRecording(spec.directory);
    if (spec.kind === "coding") {
      const { program } = yield* codingChoice(spec, settings);
      return ok(`${named}, as \`${program.executable}\` (not started)`);
    }
    if (spec.kind !== "model") return ok(named);
    const { url, key } = yield* endpointFor({ ...spec, baseUrl, settings });
    return ok(`${named} at ${url}, ${key === "" ? "without a key" : "with a key"} (not contacted)`);
  });

interface GateInFile extends WrittenGate {
  readonly gates?: ReadonlyMap<string, WrittenGate>;
  readonly defaults?: Variables;
}

const isGateFile = (text: string): boolean => /^\uFEFF?gate:|^\{?\s*"gate":\s*\{/m.test(text);
const isPipelineFile = (text: string): boolean => /^gates:/m.test(text) && /^tasks:/m.test(text);

const gatesIn = (file: string): Either.Either<Array<GateInFile>, UsageError> =>
  Either.gen(function* () {
    const { value } = yield* parseDocument(Schema.Unknown, yield* readText(file), shownPath(file));
    if (!hasProperty(value, "tasks")) return [yield* readGateFile(file)];
    const source = yield* readPipeline(file, dirname(file));
    const gates = yield* writtenGates(source);
    const inputs = Object.entries(source.value.inputs).filter(([, it]) => it.default !== undefined);
    const defaults = Object.fromEntries(inputs.map(([name, input]) => [name, input.default]));
    return Array.from(gates.values(), (gate) => ({ ...gate, gates, defaults }));
  });

const gateState = (written: GateInFile, workspace: string, options: CheckOptions): Looking<Found> =>
  Effect.gen(function* () {
    const { agent, baseUrl } = options;
    const { samples, ...spec } = written.spec;
    const variables = { ...written.defaults, ...options.variables };
    const [good, bad] = [samples?.good?.length ?? 0, samples?.bad?.length ?? 0];
    const unset = variablesIn(JSON.stringify(spec).replaceAll("\\\\", "\\")).filter(
      (name) => !((name.split(".")[0] ?? "") in { ...spec.vars, ...variables }),
    );
    if (good + bad === 0 && unset.length > 0) {
      return note(`not tried: it has no samples, and no value for {{${unset[0]}}} under "vars"`);
    }
    const bench = yield* openBench(
      written,
      { workspace, agent, baseUrl },
      { ...options, variables },
    );
    if (onlyWarns(bench.gate))
      return problem("cannot fail: all its checks are P2, which only warn");
    const faults = yield* trySamples(written, bench);
    const lines = faults.flatMap((fault) => [fault.problem, ...fault.failures.map(failureText)]);
    if (lines.length > 0) return problem(lines.join("\n"));
    const shown = `passes ${counted(good, "good sample")}, refuses ${counted(bad, "bad sample")}`;
    if (good > 0 && bad > 0) return ok(shown);
    return note(
      `${good + bad === 0 ? "valid" : shown}; add samples to show that it can pass and fail`,
    );
  }).pipe(Effect.scoped);

const yamlFilesIn = (workspace: string, fits: (text: string) => boolean): Array<string> =>
  pathsIn(new Scanner(workspace).scan(), ["**/*.{yaml,yml}"])
    .map((path) => join(workspace, path))
    .filter((file) => fits(textOf(file) ?? ""));

export const gateFilesIn = (workspace: string): Array<string> => yamlFilesIn(workspace, isGateFile);

const discover = (workspace: string): Array<string> =>
  yamlFilesIn(workspace, (text) => isGateFile(text) || isPipelineFile(text));

/** Reports each diagnosis as it is made. Without `files`, it finds the gates of the workspace. */
export const diagnose = (
  files: ReadonlyArray<string>,
  options: CheckOptions,
  report: (diagnosis: Diagnosis) => void,
): Looking<void> =>
  Effect.gen(function* () {
    const look = (subject: string, state: Looking<Found>, onError = fault) =>
      Effect.match(state, {
        onSuccess: (found) => report({ subject, ...found }),
        onFailure: (error) => report({ subject, ...onError(error) }),
      });
    const workspace = yield* workspaceAt(options.dir);
    const settings = yield* loadSettings(workspace);
    const sandbox = Effect.map(probeSandbox, ({ name }) => ok(name));
    yield* look(
      "sandbox",
      options.sandbox === false ? Effect.succeed(note("turned off")) : sandbox,
    );

    const plugins = yield* loadPlugins(workspace, settings);
    for (const { probe, files: [entry] = [] } of plugins) {
      const state = Effect.as(probe ?? Effect.void, ok("works"));
      // A gate that needs the browser reports its absence as a problem of its own.
      if (entry !== undefined) yield* look(`plug-in ${entry}`, state);
      else if (probe !== undefined)
        yield* look("browser", state, ({ message }) => note(`only games need one. ${message}`));
    }

    const general = options.agent || settings.agent;
    const none = note("none chosen. To run agents, give --agent or set GATECREW_AGENT");
    yield* look("agent", general ? agentState(general, settings, options) : Effect.succeed(none));
    for (const [role, named] of Object.entries(settings.roles)) {
      yield* look(`agent for ${role}`, agentState(named, settings, options));
    }

    const paths =
      files.length > 0
        ? files.map((it) => locate(it, workspace))
        : yield* onDisk(() => discover(workspace));
    if (paths.length === 0) report({ subject: "gates", ...note("none in this workspace") });
    const read = paths.map((file) => ({ file, gates: gatesIn(file) }));
    for (const { file, gates } of read) {
      if (Either.isLeft(gates)) yield* look(shownPath(file), gates.left);
    }
    // A gate file that a pipeline names is tried once, with that pipeline's inputs.
    const all = read.flatMap(({ gates }) => Either.getOrElse(gates, () => []));
    const inOrder = all.toSorted((left, right) => Number(!!left.gates) - Number(!!right.gates));
    for (const written of new Map(
      inOrder.map((it) => [`${it.where([])} ${JSON.stringify(it.spec)}`, it]),
    ).values()) {
      yield* look(
        `gate "${written.name}" (${written.where([])})`,
        gateState(written, workspace, options),
      );
    }
  });
