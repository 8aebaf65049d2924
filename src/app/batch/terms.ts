/** What all items of a batch have in common. A mistake in it shows here, before anything runs. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { hasProperty } from "effect/Predicate";
import type { Scope } from "effect/Scope";
import manifest from "../../../package.json" with { type: "json" };
import { withProject } from "../../code/project/inputs.ts";
import { allChecks, compileGate } from "../../gates/gate.ts";
import { loadShapeCompiler } from "../../gates/shape.ts";
import { compilePipeline } from "../../pipeline/compile.ts";
import { withRegisteredAgents } from "../../pipeline/planning/registered-agents.ts";
import type { Plugin } from "../../pipeline/plugin.ts";
import type { PipelineSource } from "../../pipeline/source.ts";
import type { Order } from "../../protocol/batch.ts";
import { type CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Launch } from "../../protocol/events.ts";
import type { Settings } from "../../protocol/settings.ts";
import { digestOfFile, digestOfValue } from "../../workspace/digest.ts";
import { onDisk, scratchFolder } from "../../workspace/disk.ts";
import { isPaidAgent } from "../../workspace/own-launches.ts";
import { noSandbox } from "../../workspace/sandbox.ts";
import { isWithin } from "../../workspace/sandbox-profile.ts";
import { loadSettings } from "../../workspace/settings.ts";
import { textOf } from "../../workspace/stat-cache.ts";
import { Scanner, treeDigest } from "../../workspace/tree.ts";
import { parseAgentSpec } from "../agent-spec.ts";
import { realFolder } from "../choose-workspace.ts";
import { judgeAt } from "../gate-services.ts";
import { hire } from "../hiring.ts";
import { askedOf, recordingOf } from "../launch.ts";
import { loadPlugins } from "../plugins.ts";
import { gateFor, type VerifyGameOptions } from "../verify-game.ts";
import { type Freight, freightOf } from "./freight.ts";
import { kitOf } from "./kit.ts";
import { type Uses, usesOfGate, usesOfPipeline } from "./uses.ts";

export interface BatchRequest {
  /** Undefined for `verify`. */
  readonly source: PipelineSource | undefined;
  readonly folder: string;
  readonly from: string | undefined;
  readonly launch: Launch;
  readonly inputs: Readonly<Record<string, string>>;
  readonly verify: Pick<VerifyGameOptions, "full" | "gate" | "only" | "network">;
  readonly timeout: number | undefined;
  /** On a queue, keys and programs are the workers' business. */
  readonly isQueued: boolean;
}

interface Kind {
  /** Digests what makes the work. Under another recipe, an item gets a new workspace. */
  readonly recipe: unknown;
  readonly rules: unknown;
  readonly kit: Order["kit"];
  readonly uses: Uses;
  readonly workFor: (content: string) => Order["work"];
}

export interface Terms extends Pick<Kind, "workFor"> {
  readonly recipe: string;
  readonly shared: Omit<Order, "name" | "work">;
  readonly freight: Freight | undefined;
}

/** A folder that looks as each workspace will. */
interface Model {
  readonly workspace: string;
  readonly settings: Settings;
  readonly plugins: ReadonlyArray<Plugin>;
}

type Planning<A> = Effect.Effect<A, UsageError | CannotJudge, FileSystem | Scope>;

const settingsFile = "gatecrew.yaml";

export const laySettings = (workspace: string, files: Order["settings"]): void => {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace, path)), { recursive: true });
    writeFileSync(join(workspace, path), text);
  }
};

/** Settings are left out, so that raising a limit resumes the items that reached it. */
const startDigest = (folder: string): string => {
  const tree = new Map(new Scanner(folder).scan());
  tree.delete(settingsFile);
  return treeDigest(tree);
};

const textsIn = (home: string, paths: ReadonlyArray<string>): Record<string, string> =>
  Object.fromEntries(
    paths.flatMap((path) => {
      const text = isWithin(home, resolve(home, path)) ? textOf(join(home, path)) : undefined;
      return text === undefined ? [] : [[path, text]];
    }),
  );

const runKind = (request: BatchRequest, given: PipelineSource, model: Model): Planning<Kind> =>
  Effect.gen(function* () {
    const source = yield* withRegisteredAgents(given, model.workspace, model.settings);
    const { launch, inputs, isQueued, folder, from } = request;
    const { value, directory, reference: pipeline } = given;
    const recording = yield* recordingOf(launch);
    const asked = yield* askedOf({ request: undefined, inputs }, recording);
    const root = from ?? (recording ? join(recording.directory, "start") : model.workspace);
    const project = withProject(source, asked.inputs, root);
    if (recording === undefined && from === undefined && Either.isLeft(project)) {
      const message = `${value.name} works on a project. Name its folder with --from.`;
      return yield* new UsageError({ message });
    }
    const compiled = yield* compilePipeline({
      ...model,
      source,
      job: { pipeline, request: "a request", inputs: yield* project },
      functions: new Set(),
      compileShape: yield* loadShapeCompiler,
    });
    const { plan, foreseen } = compiled;
    if (!isQueued || namedAgents(launch, model.settings).length === 0) {
      const sandbox = Effect.succeed(noSandbox);
      yield* hire({ ...model, plan, launch, functions: new Map(), sandbox });
    }
    const prompts = [...plan.agents.values(), ...foreseen].map(({ prompt }) => prompt);
    // The plan has no text for a prompt that only some items of a list get.
    const conditional = Object.values(value.tasks)
      .flatMap(({ prompt = [] }) => [prompt].flat())
      .flatMap((it) => (typeof it === "string" ? [] : textOf(resolve(directory, it.file))));
    const { template } = value;
    const agents = [value.agents, value.registered_agents && model.settings.agents];
    const start = template && (yield* onDisk(() => startDigest(resolve(directory, template))));
    const kit = from ? {} : yield* onDisk(() => kitOf(source, compiled, realFolder("."), folder));
    const files = yield* onDisk(() =>
      Object.entries(kit).map(([path, file]) => [path, digestOfFile(file)]),
    );
    return {
      kit,
      uses: usesOfPipeline(given, compiled, Object.values(kit)),
      recipe: [value.name, agents, value.tasks, inputs, prompts, conditional, start, files],
      rules: [value, foreseen.map(({ gate }) => gate?.definition)],
      workFor: (content) => ({ kind: "run", pipeline, request: content, inputs }),
    };
  });

const verifyKind = ({ verify, launch, isQueued }: BatchRequest, model: Model): Planning<Kind> =>
  Effect.gen(function* () {
    const written = yield* gateFor({ ...verify, agent: launch.agent });
    const types = model.plugins.flatMap(({ checks = [] }) => checks);
    const compiled = yield* compileGate(written.spec, { ...written, types, variables: {} });
    if (!isQueued) yield* judgeAt({ ...launch, workspace: model.workspace });
    const gate = verify.gate && (textOf(verify.gate) ? resolve(verify.gate) : verify.gate);
    const runsCommand = allChecks(compiled).some(({ params }) => hasProperty(params, "cmd"));
    return {
      kit: {},
      recipe: verify,
      rules: compiled.definition,
      uses: usesOfGate(compiled, gate !== undefined && isAbsolute(gate)),
      workFor: (game) => ({ kind: "verify", game, ...verify, gate, runsCommand }),
    };
  });

const namedAgents = ({ agent }: Launch, settings: Settings): Array<string> =>
  agent === undefined ? [settings.agent ?? [], Object.values(settings.roles)].flat() : [agent];

export const termsOf = (
  request: BatchRequest,
): Effect.Effect<Terms, UsageError | CannotJudge, FileSystem> =>
  Effect.gen(function* () {
    const { source, folder, from, launch, timeout } = request;
    const home = from ?? realFolder(".");
    const settings = yield* loadSettings(home);
    const named = namedAgents(launch, settings);
    for (const spec of named) yield* parseAgentSpec(spec);
    const plugins = yield* loadPlugins(home, settings);
    const prompts = [
      ...Object.values(settings.prompts).flatMap((it) => Object.values(it)),
      ...Object.values(settings.agents).flatMap(({ prompt = [] }) => prompt),
    ];
    const paths = [settingsFile, ...prompts, ...plugins.flatMap(({ files = [] }) => files)];
    const files = yield* onDisk(() => textsIn(home, paths));
    const workspace = from ?? realFolder(yield* scratchFolder);
    if (from === undefined) yield* onDisk(() => laySettings(workspace, files));

    const model = { workspace, settings, plugins };
    const kind = yield* source ? runKind(request, source, model) : verifyKind(request, model);
    const start = from && (yield* onDisk(() => startDigest(from)));
    const thinkers = launch.agent === undefined ? [settings.agent, settings.roles] : [launch.agent];
    const address = launch.baseUrl ?? settings.base_url;
    const recording = (yield* recordingOf(launch))?.directory;
    const sending = { ...kind.uses, home, from, recording, settings: paths };
    return {
      freight: request.isQueued ? yield* freightOf(sending) : undefined,
      recipe: digestOfValue([kind.recipe, start, thinkers, address]),
      workFor: kind.workFor,
      shared: {
        folder,
        launch,
        payees: [...named, ...settings.judges].filter(isPaidAgent),
        from,
        kit: kind.kit,
        settings: files,
        rules: digestOfValue([kind.rules, settings.verify, manifest.version]),
        timeout,
      },
    };
  }).pipe(Effect.scoped);
