/** Runs one of the game gates on a folder or a URL, with no agent, no journal and no lease. */
import { accessSync, constants, existsSync, mkdtempSync, readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import { gameFolder, gameUrl, isUrl } from "../game/verify/game.ts";
import { makeVerifyPlugin } from "../game/verify/plugin.ts";
import { readGateFile, type WrittenGate } from "../gates/gate.ts";
import { nearest } from "../protocol/document.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import type { GateReport } from "../protocol/verdict.ts";
import { onDisk } from "../workspace/disk.ts";
import { packagePath } from "../workspace/package-root.ts";
import { loadSettings } from "../workspace/settings.ts";
import { type CheckOptions, type OpenGate, openBench, workspaceAt } from "./check-gate.ts";
import type { Place } from "./gate-services.ts";

export interface VerifyGameOptions extends CheckOptions, Pick<Place, "meter" | "budget"> {
  readonly full?: boolean | undefined;
  /** A built-in gate's name, or a gate file. */
  readonly gate?: string | undefined;
  /** Names or types of checks. */
  readonly only?: ReadonlyArray<string> | undefined;
  readonly network?: boolean | undefined;
}

const gateFolders = [
  packagePath("config", "gates"),
  packagePath("config", "pipelines", "game", "gates"),
];

const gateNamed = (name: string): Either.Either<WrittenGate, UsageError> => {
  const files = gateFolders.flatMap((folder) =>
    readdirSync(folder).map((file) => join(folder, file)),
  );
  const names = files.map((file) => basename(file, ".yaml"));
  const file = files[names.indexOf(name)] ?? (existsSync(name) ? resolve(name) : undefined);
  if (file !== undefined) return readGateFile(file);
  return Either.left(
    new UsageError({ message: `There is no gate "${name}".${nearest(name, names)}` }),
  );
};

/** Scenarios that are asked for alone are wanted quickly, so they go without their control runs. */
const narrowed = (
  gate: WrittenGate,
  only: ReadonlyArray<string>,
): Either.Either<WrittenGate, UsageError> => {
  const all = gate.spec.checks;
  const answersTo = (wanted: string) =>
    all.filter(({ name, type }) => [name, type].includes(wanted));
  const unknown = only.find((wanted) => answersTo(wanted).length === 0);
  if (unknown !== undefined) {
    const hint = nearest(
      unknown,
      all.map(({ name, type }) => name ?? type),
    );
    return Either.left(
      new UsageError({ message: `--only: there is no check "${unknown}".${hint}` }),
    );
  }
  const checks = [...new Set(only.flatMap(answersTo))].map((check) => ({
    ...check,
    needs: check.needs?.filter((name) => only.includes(name)),
    params: check.type === "game_scenarios" ? { ...check.params, controls: false } : check.params,
  }));
  return Either.right({ ...gate, spec: { ...gate.spec, needs: undefined, checks } });
};

/** A user who names a model wants its judgement, so the gate does not pass without it. */
const insisting = (gate: WrittenGate): WrittenGate => ({
  ...gate,
  spec: { ...gate.spec, checks: gate.spec.checks.map((check) => ({ ...check, optional: false })) },
});

/** Evidence of a game that cannot be written to goes to a temporary folder. */
const writable = (folder: string): string =>
  Either.isRight(Either.try(() => accessSync(folder, constants.W_OK)))
    ? folder
    : realpathSync(mkdtempSync(join(tmpdir(), "gatecrew-verify-")));

export const gateFor = (options: VerifyGameOptions): Either.Either<WrittenGate, UsageError> =>
  Either.gen(function* () {
    const { full, only } = options;
    const whole = yield* gateNamed(options.gate ?? (full || only ? "full" : "verify"));
    const chosen = only === undefined ? whole : yield* narrowed(whole, only);
    return options.agent && options.gate === undefined ? insisting(chosen) : chosen;
  });

/** The game pipeline's gates also check what only the studio makes. */
const studioPlugin = Effect.promise(async () => ({
  checks: (await import("../game/studio/checks.ts")).studioChecks,
}));

export interface Verified {
  readonly report: GateReport;
  /** The game's folder. For a URL, the folder whose contracts were used. */
  readonly root: string;
}

export const openGame = (
  game: string | undefined,
  options: VerifyGameOptions,
): Effect.Effect<OpenGate, UsageError | CannotJudge, FileSystem | Scope> =>
  Effect.gen(function* () {
    const url = yield* gameUrl(game);
    const root = yield* url ? workspaceAt(options.dir) : gameFolder(game ?? options.dir ?? ".");
    const home = options.dir === undefined ? root : yield* workspaceAt(options.dir);
    const written = yield* gateFor(options);
    const plugin = yield* makeVerifyPlugin(yield* loadSettings(home), {
      url,
      network: options.network,
    });
    const studio = options.gate === undefined ? [] : [yield* studioPlugin];
    const { gate, runner, scanner, declared, evidenceDirectory, sources } = yield* openBench(
      { ...written, name: options.gate === undefined ? "verify" : written.name },
      { ...options, workspace: writable(home), base: undefined },
      { ...options, plugins: [...(options.plugins ?? []), plugin, ...studio] },
      root,
    );
    const judge: OpenGate["judge"] = (ordered, request) =>
      Effect.filterOrFail(
        runner.run(ordered, { ...request, root, evidenceDirectory }),
        ({ checks }) => checks.some(({ status }) => status !== "skipped"),
        ({ checks }) => new UsageError({ message: `Nothing was checked. ${checks[0]?.reason}` }),
      );
    return { gate, root, scanner, declared, sources, judge };
  });

export const verifyGame = (
  game: string | undefined,
  options: VerifyGameOptions,
): Effect.Effect<Verified, UsageError | CannotJudge, FileSystem | Scope> =>
  Effect.gen(function* () {
    const { gate, root, scanner, judge } = yield* openGame(game, options);
    // The folder that a URL is verified from may be anything, and is not the game.
    const tree = isUrl(game) ? new Map() : yield* onDisk(() => scanner.scan());
    return { report: yield* judge(gate, { tree, onResult: options.onResult }), root };
  });
