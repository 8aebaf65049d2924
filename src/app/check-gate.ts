/** Runs a gate on a workspace with no agent, no journal and no lease. */
import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import { builtInChecks } from "../gates/checks/built-in.ts";
import {
  allChecks,
  compileGate,
  type Gate,
  type GateSource,
  readGateFile,
  type WrittenGate,
} from "../gates/gate.ts";
import { ignoredInputs } from "../gates/ignored-inputs.ts";
import { type GateRunner, makeGateRunner } from "../gates/runner.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Variables } from "../protocol/variables.ts";
import type { CheckResult, GateReport } from "../protocol/verdict.ts";
import { Copies } from "../workspace/copies.ts";
import { onDisk } from "../workspace/disk.ts";
import { GitBase } from "../workspace/git-base.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { noSandbox, probeSandbox } from "../workspace/sandbox.ts";
import { isWithin } from "../workspace/sandbox-profile.ts";
import { statOf } from "../workspace/stat-cache.ts";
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

type Checking<A> = Effect.Effect<A, UsageError | CannotJudge, FileSystem | Scope>;

const services = Effect.promise(() => import("./gate-services.ts"));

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
}

/** Plug-ins are other people's code and slow to load, so a gate of built-in checks loads none. */
const compileWithPlugins = (
  written: WrittenGate & Pick<GateSource, "gates" | "read">,
  place: Place,
  { variables = {}, plugins: given = [] }: CheckOptions,
): Checking<Gate> =>
  Effect.gen(function* () {
    const compile = (plugins: ReadonlyArray<Plugin>) => {
      const types = plugins.flatMap(({ checks = [] }) => checks);
      return compileGate(written.spec, { ...written, types, variables });
    };
    let plugins = [{ checks: builtInChecks }, ...given];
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
    return gate;
  });

export const openBench = (
  written: WrittenGate & Pick<GateSource, "gates" | "read">,
  place: Place,
  options: CheckOptions,
): Checking<Bench> =>
  Effect.gen(function* () {
    const { workspace } = place;
    const gate = yield* compileWithPlugins(written, place, options);
    const types = allChecks(gate).map((check) => check.type);
    const asksModel = types.some(({ cost }) => cost === "judged");
    const judge = asksModel ? yield* (yield* services).judgeAt(place) : undefined;
    const probe = options.sandbox === false ? Effect.succeed(noSandbox) : probeSandbox;
    const sandbox = gate.needsSandbox ? Effect.succeed(yield* probe) : probe;
    const declared = ignoredInputs([gate], workspace);
    const store = new Store(workspace);
    const copies = new Copies(workspace, store, declared);
    yield* Effect.addFinalizer(() => Effect.ignore(onDisk(() => copies.dispose())));
    // Each gate keeps the evidence of its latest check only.
    const evidenceDirectory = statePath(
      workspace,
      "checks",
      gate.name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "-",
    );
    if (types.some(({ cost }) => cost === "slow")) {
      yield* onDisk(() => {
        makeStateFolder(workspace);
        rmSync(evidenceDirectory, { recursive: true, force: true });
      });
    }
    const runner = makeGateRunner({ workspace, copies, sandbox, judge });
    const scanner = new Scanner(workspace, declared);
    return { gate, runner, scanner, store, copies, evidenceDirectory };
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

export interface Checked {
  readonly report: GateReport;
  readonly root: string;
  readonly file: string;
  readonly base: GitBase | undefined;
  /** Paths that changed while the gate ran. The verdict is for the files as they were before. */
  readonly overtaken: ReadonlyArray<string>;
}

export const checkGateFile = (gateFile: string, options: CheckOptions): Checking<Checked> =>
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
    const { gate, runner, scanner, store, evidenceDirectory } = bench;
    if (base !== undefined) yield* refuseEditedScripts(gate, workspace, base);
    const tree = yield* onDisk(() => scanner.scan());
    const changes = base && (yield* onDisk(() => changesBetween(base.tree(tree, store), tree)));
    const { onResult } = options;
    const request = { root: workspace, tree, changes, evidenceDirectory, onResult };
    const report = yield* runner.run(gate, { ...request, mayEditGate: true });
    const tookLong = gate.needsSandbox || report.checks.some(({ seconds }) => seconds >= 1);
    const later = tookLong ? yield* onDisk(() => scanner.scan()) : tree;
    const overtaken = changesBetween(tree, later).map(({ path }) => path);
    return { report, root: workspace, file, base, overtaken };
  });
