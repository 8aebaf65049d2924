/** Runs a gate on a workspace with no agent, no journal and no lease. */
import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import type { CheckType } from "../gates/check-type.ts";
import { loadBuiltInChecks } from "../gates/checks/on-demand.ts";
import {
  allChecks,
  compileGate,
  type Gate,
  type GateSource,
  readGateFile,
  type WrittenGate,
} from "../gates/gate.ts";
import { ignoredInputs } from "../gates/ignored-inputs.ts";
import { type GateRequest, type GateRunner, makeGateRunner } from "../gates/runner.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Variables } from "../protocol/variables.ts";
import type { CheckResult, GateReport, Judgement } from "../protocol/verdict.ts";
import { Copies } from "../workspace/copies.ts";
import { onDisk } from "../workspace/disk.ts";
import { GitBase } from "../workspace/git-base.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { isWithin } from "../workspace/sandbox-profile.ts";
import { readEntryOnUse, StatCache, statOf } from "../workspace/stat-cache.ts";
import { makeStateFolder, statePath } from "../workspace/state-folder.ts";
import { Store } from "../workspace/store.ts";
import { changesBetween, Scanner } from "../workspace/tree.ts";
import type { Place } from "./gate-services.ts";

export interface CheckOptions {
  /** The workspace. Default: the current folder. */
  readonly dir?: string | undefined;
  readonly variables?: Variables | undefined;
  /** A git commit that supplies the gate, its scripts, the protected files and the test count. */
  readonly base?: string | undefined;
  readonly agent?: string | undefined;
  readonly baseUrl?: string | undefined;
  readonly sandbox?: boolean | undefined;
  readonly plugins?: ReadonlyArray<Plugin> | undefined;
  readonly onResult?: ((result: CheckResult) => void) | undefined;
}

type Checking<A> = Effect.Effect<A, UsageError | CannotJudge, Scope>;

const services = Effect.promise(() => import("./gate-services.ts"));
const sandboxes = Effect.promise(() => import("../workspace/sandbox.ts"));

export const workspaceAt = (dir = "."): Either.Either<string, UsageError> =>
  existsSync(`${dir}/.`)
    ? Either.right(realpathSync(dir))
    : Either.left(new UsageError({ message: `--dir ${dir} is not a folder.` }));

/** A gate, with all that it takes to run it in one workspace. */
export interface Bench {
  readonly gate: Gate;
  readonly runner: GateRunner;
  readonly scanner: Scanner;
  readonly store: Store;
  readonly copies: Copies;
  readonly evidenceDirectory: string;
  /** Globs that count even when git ignores them. */
  readonly declared: ReadonlyArray<string>;
  /** Absolute paths of the gate's files, the settings and the plug-ins. */
  readonly sources: ReadonlyArray<string>;
}

/** A gate that can judge one folder, as often as it is asked. */
export interface OpenGate extends Pick<Bench, "gate" | "scanner" | "declared" | "sources"> {
  readonly root: string;
  readonly base?: GitBase | undefined;
  /** `gate` is its own, perhaps in another order. */
  judge(
    gate: Gate,
    request: Pick<GateRequest, "tree" | "sitting" | "onResult">,
  ): Effect.Effect<GateReport, UsageError | CannotJudge>;
}

/** The gates that one needs are not read yet, and may name any type. */
const builtInFor = ({ spec }: WrittenGate): Effect.Effect<ReadonlyArray<CheckType>> =>
  Effect.promise(() =>
    loadBuiltInChecks(spec.needs ? undefined : spec.checks.map((it) => it.type)),
  );

/** Plug-ins are other people's code and slow to load, so a gate of built-in checks loads none. */
const compileWithPlugins = (
  written: WrittenGate & Pick<GateSource, "gates" | "read">,
  place: Place,
  { variables = {}, plugins: given = [] }: CheckOptions,
): Checking<{ gate: Gate; plugins: ReadonlyArray<Plugin> }> =>
  Effect.gen(function* () {
    const compile = (plugins: ReadonlyArray<Plugin>) => {
      const types = plugins.flatMap(({ checks = [] }) => checks);
      return compileGate(written.spec, { ...written, types, variables });
    };
    let plugins = [{ checks: yield* builtInFor(written) }, ...given];
    let compiled = compile(plugins);
    if (Either.isLeft(compiled)) {
      plugins = [...(yield* (yield* services).pluginsAt(place)), ...given];
      compiled = compile(plugins);
    }
    const gate = yield* compiled;
    const needed = allChecks(gate)
      .filter((check) => !check.optional)
      .map((check) => check.type);
    for (const { checks = [], probe } of plugins) {
      if (probe !== undefined && checks.some((type) => needed.includes(type))) yield* probe;
    }
    return { gate, plugins };
  });

/** The files of `root` are judged. Settings and state are those of the place. */
export const openBench = (
  written: WrittenGate & Pick<GateSource, "gates" | "read">,
  place: Place,
  options: CheckOptions,
  root: string = place.workspace,
): Checking<Bench> =>
  Effect.gen(function* () {
    const { workspace } = place;
    const { gate, plugins } = yield* compileWithPlugins(written, place, options);
    const types = allChecks(gate).map((check) => check.type);
    const asksModel = types.some(({ cost }) => cost === "judged");
    const judge = asksModel ? yield* (yield* services).judgeAt(place) : undefined;
    const probe = Effect.flatMap(sandboxes, ({ noSandbox, probeSandbox }) =>
      options.sandbox === false ? Effect.succeed(noSandbox) : probeSandbox,
    );
    const sandbox = gate.needsSandbox ? Effect.succeed(yield* probe) : probe;
    const declared = ignoredInputs([gate], root);
    const store = new Store(workspace);
    const copies = new Copies(root, store, declared, workspace);
    yield* Effect.addFinalizer(() => Effect.ignore(onDisk(() => copies.dispose())));
    // Each gate keeps the evidence of its latest check only. `\p{L}` would take long to build.
    const evidenceDirectory = statePath(
      workspace,
      "checks",
      gate.name.replace(/[^A-Za-z0-9\u00C0-\uFFFF]+/g, "-").slice(0, 60) || "-",
    );
    if (types.some(({ cost }) => cost === "slow")) {
      yield* onDisk(() => {
        makeStateFolder(workspace);
        rmSync(evidenceDirectory, { recursive: true, force: true });
      });
    }
    const runner = makeGateRunner({ workspace, copies, sandbox, judge });
    const scanner = new Scanner(root, declared);
    const own = [...gate.files, "gatecrew.yaml", ...plugins.flatMap(({ files = [] }) => files)];
    const sources = own.map((path) => resolve(workspace, path));
    return { gate, runner, scanner, store, copies, evidenceDirectory, declared, sources };
  });

/** From the current folder, else from the workspace. */
export const locate = (file: string, workspace: string, base?: GitBase): string => {
  const places = [resolve(file), resolve(workspace, file)];
  // A link that the change has put in the place of a gate file or its folder is not followed.
  const inBase = places.find((path) => base?.covers(path) && base.read(path) !== undefined);
  const found = places.find(existsSync);
  if (inBase !== undefined || found === undefined) return inBase ?? resolve(file);
  return base?.covers(found) ? found : join(realpathSync(dirname(found)), basename(found));
};

/** Scripts beside a gate file outside the workspace run from the disk, so they must not differ. */
const refuseEditedScripts = (gate: Gate, workspace: string, base: GitBase) => {
  const edited = allChecks(gate)
    .flatMap(({ guarded, directory }) => guarded.map((path) => join(directory, path)))
    .filter((file) => !isWithin(workspace, file) && base.covers(file) && statOf(file)?.isFile())
    .find((file) => base.read(file) !== readFileSync(file, "utf8"));
  if (edited === undefined) return Effect.void;
  const message =
    `${shownPath(edited)} differs from --base, and lies outside the workspace. ` +
    `Give --dir a folder that holds it.`;
  return Effect.fail(new CannotJudge({ message }));
};

export interface Checked<Report = GateReport> {
  readonly report: Report;
  readonly root: string;
  readonly file: string;
  readonly base: GitBase | undefined;
  /** Paths that changed while the gate ran. The verdict is for the files as they were before. */
  readonly overtaken: ReadonlyArray<string>;
}

interface OpenGateFile extends OpenGate, Pick<Checked, "file">, Pick<Bench, "runner"> {
  readonly base: GitBase | undefined;
  /** Adds what the gate's runner must know of the workspace and the base. */
  requestFor(
    request: Parameters<OpenGate["judge"]>[1],
  ): Effect.Effect<GateRequest, UsageError | CannotJudge>;
}

export const openGateFile = (gateFile: string, options: CheckOptions): Checking<OpenGateFile> =>
  Effect.gen(function* () {
    const workspace = yield* workspaceAt(options.dir);
    const base =
      options.base === undefined ? undefined : yield* GitBase.at(workspace, options.base);
    const file = locate(gateFile, workspace, base);
    if (base?.covers(file) && base.read(file) === undefined) {
      const message =
        `${shownPath(file)} is not a file in ${options.base}, ` +
        `which --base takes the gate from. Commit it there first.`;
      return yield* new UsageError({ message });
    }
    const written = { ...(yield* readGateFile(file, base?.read)), read: base?.read };
    const bench = yield* openBench(written, { ...options, workspace, base }, options);
    const { gate, runner, store, evidenceDirectory } = bench;
    const requestFor: OpenGateFile["requestFor"] = (request) =>
      Effect.gen(function* () {
        const { tree } = request;
        if (base !== undefined) yield* refuseEditedScripts(gate, workspace, base);
        const changes = base && (yield* onDisk(() => changesBetween(base.tree(tree, store), tree)));
        return { ...request, root: workspace, changes, evidenceDirectory, mayEditGate: true };
      });
    const judge: OpenGate["judge"] = (ordered, request) =>
      Effect.flatMap(requestFor(request), (whole) => runner.run(ordered, whole));
    return { ...bench, root: workspace, file, base, requestFor, judge };
  });

const checkOnce = <Report extends Judgement>(
  { gate, scanner, requestFor, root, file, base }: OpenGateFile,
  { onResult }: CheckOptions,
  run: (gate: Gate, request: GateRequest) => Effect.Effect<Report>,
): Checking<Checked<Report>> =>
  Effect.gen(function* () {
    const tree = yield* onDisk(() => scanner.scan());
    const report = yield* run(gate, yield* requestFor({ tree, onResult }));
    const tookLong = gate.needsSandbox || report.checks.some(({ seconds }) => seconds >= 1);
    const changes = tookLong ? yield* onDisk(() => changesBetween(tree, scanner.scan())) : [];
    return { report, root, file, base, overtaken: changes.map(({ path }) => path) };
  });

export const checkGateFile = (gateFile: string, options: CheckOptions): Checking<Checked> =>
  Effect.flatMap(openGateFile(gateFile, options), (open) =>
    checkOnce(open, options, open.runner.run),
  );

/** For a caller that wants no receipt: a file that no check needs is then never read. */
export const judgeGateFile = (
  gateFile: string,
  options: CheckOptions,
): Checking<Checked<Judgement>> =>
  Effect.flatMap(openGateFile(gateFile, options), (open) => {
    const scanner = new Scanner(open.root, open.declared, undefined, new StatCache(readEntryOnUse));
    return checkOnce({ ...open, scanner }, options, open.runner.judge);
  });
