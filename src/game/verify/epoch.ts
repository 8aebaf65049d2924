/**
 * Keeps each finished check on the disk until the process ends by itself. One that is killed or
 * interrupted leaves them there, and the next takes them up if nothing has changed.
 */
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Exit from "effect/Exit";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import type { Fault } from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import { type Files, folderFiles } from "../../browser/site.ts";
import type { CheckContext, CheckOutcome, CheckType } from "../../gates/check-type.ts";
import { Finding } from "../../protocol/verdict.ts";
import { digestOf, digestOfValue } from "../../workspace/digest.ts";
import { packagePath } from "../../workspace/package-root.ts";
import { makeStateFolder, statePath } from "../../workspace/state-folder.ts";
import { isGatecrewGame } from "../studio/build.ts";
import { filesIn, readBytes, readText, writeFile } from "../studio/files.ts";
import type { Game } from "./game.ts";

const Finished = Schema.Struct({
  summary: Schema.optional(Schema.String),
  failures: Schema.Array(Finding),
  warnings: Schema.Array(Finding),
  evidence: Schema.Array(Schema.String),
  /** The folder, path and digest of each file that was served from the disk. Git may ignore it. */
  served: Schema.Array(Schema.Tuple(Schema.String, Schema.String, Schema.String)),
});
type Finished = typeof Finished.Type;

const recordName = "outcome.json";

const digestAt = (files: Files, path: string): string => digestOf(files(path) ?? "absent");

const filesOf = ({ failures, warnings, evidence }: Finished): Set<string> =>
  new Set([...evidence, ...[...failures, ...warnings].flatMap((it) => it.evidence ?? [])]);

const mark = "kept from an unfinished run";

const recall = (folder: string, { root, evidenceDirectory }: CheckContext): CheckOutcome => {
  const kept = Schema.decodeUnknownSync(Schema.parseJson(Finished))(readText(folder, recordName));
  for (const [served, path, digest] of kept.served) {
    if (digestAt(folderFiles(join(root, served)), path) !== digest) throw new Error("It is stale.");
  }
  const moved = (path: string) => join(evidenceDirectory, basename(path));
  for (const path of filesOf(kept)) cpSync(join(folder, basename(path)), moved(path));
  const shown = (finding: Finding) => ({ ...finding, evidence: finding.evidence?.map(moved) });
  // A failed check shows no summary.
  const notice = { reason: `These failures were ${mark}. Nothing has changed since.` };
  return {
    failures: kept.failures.map(shown),
    summary: `${kept.summary ?? "finished"} (${mark})`,
    evidence: kept.evidence.map(moved),
    warnings: [...kept.warnings.map(shown), ...(kept.failures.length > 0 ? [notice] : [])],
  };
};

/** The record comes last and at once, so a folder that has one is whole. */
const keep = (folder: string, finished: Finished): void => {
  mkdirSync(folder, { recursive: true });
  for (const path of filesOf(finished)) cpSync(path, join(folder, basename(path)));
  writeFile(folder, "draft", JSON.stringify(finished));
  renameSync(join(folder, "draft"), join(folder, recordName));
};

/** These faults are found by waiting in real time, or tell of a browser that is short of means. */
const mayBeTheMachine = ({ kind, message }: Fault): boolean =>
  ["boot", "hang", "blank"].includes(kind) ||
  (kind === "error" && /memory|allocat|webgl|framebuffer|context|fetch|network/i.test(message));

/** A request that got no answer was cut off. One that the game's own server refused was not. */
const isDisturbed = ({ faults, failedLoads, origin }: Played<unknown>): boolean =>
  faults.some(mayBeTheMachine) ||
  failedLoads.some(({ url, problem }) => url.startsWith(origin) && !problem?.startsWith("HTTP"));

const readFromDisk = ["contracts/**", "design/**", "playtest/**", "levels/**"];
const builtFrom = ["index.html", "src/**", "assets/**"];

/** The inputs that git ignores, which the workspace's digest therefore leaves out. */
const ignoredInputs = ({ root, tree }: CheckContext): Array<[string, string]> =>
  filesIn(root, [...readFromDisk, ...(isGatecrewGame(root) ? builtFrom : [])])
    .filter((path) => !tree.has(path))
    .map((path) => [path, digestOf(readBytes(root, path))]);

export class Epoch {
  /** Where this process has kept or found a check. */
  private readonly folders = new Set<string>();
  /** By a workspace's digest, the versions of the games that were made of it. */
  private readonly versions = new Map<string, Set<string>>();
  /** Versions, since checks of different folders share the runs of one. */
  private readonly disturbed = new Set<string>();
  private readonly served = new Map<string, Map<string, Finished["served"][number]>>();

  /** `conditions` is all that a result depends on, besides its check and the files. */
  constructor(private readonly conditions: unknown) {}

  /** Notes the game, and each file that is served of one that is not built here. */
  watching(game: Game, { digest, sitting }: CheckContext): Game {
    const { source } = game;
    this.versions.set(digest, (this.versions.get(digest) ?? new Set<string>()).add(game.version));
    if (game.isGatecrew || "url" in source || sitting !== undefined) return game;
    const served = this.served.get(digest) ?? new Map();
    this.served.set(digest, served);
    const files: Files = (path) => {
      const bytes = source.files(path);
      served.set(path, [game.served, path, digestAt(() => bytes, path)]);
      return bytes;
    };
    return { ...game, source: { ...source, files } };
  }

  /** Once the machine may have spoilt a run of a game, no more failures of that build are kept. */
  note({ version }: Game, run: Played<unknown>): void {
    if (isDisturbed(run)) this.disturbed.add(version);
  }

  /** A check that is `timed` fails by the machine's speed too, so only its passes are kept. */
  resumable(check: CheckType, { timed = false } = {}): CheckType {
    const run: CheckType["run"] = (params, context) =>
      Effect.suspend(() => {
        if (context.sitting !== undefined) return check.run(params, context);
        const folder = this.folderFor([check.type, params], context);
        const isLeftOver = !this.folders.has(folder) && existsSync(folder);
        this.folders.add(folder);
        const known =
          isLeftOver && Either.getOrUndefined(Either.try(() => recall(folder, context)));
        if (known) return Effect.succeed(known);
        return Effect.tap(check.run(params, context), (outcome) => {
          const { failures, skipped, summary, warnings = [], evidence = [] } = outcome;
          const versions = [...(this.versions.get(context.digest) ?? [])];
          const isDoubtful =
            failures.length > 0 && (timed || versions.some((it) => this.disturbed.has(it)));
          const served = [...(this.served.get(context.digest)?.values() ?? [])];
          // A disk that cannot keep it costs only the reuse.
          Either.try(() => {
            rmSync(folder, { recursive: true, force: true });
            if (isDoubtful || skipped !== undefined) return;
            makeStateFolder(context.workspace);
            keep(folder, { summary, failures, warnings, evidence, served });
          });
        });
      });
    return check.cost === "judged" ? check : { ...check, run };
  }

  forget(): void {
    for (const parent of new Set([...this.folders].map(dirname))) {
      Either.try(() => rmSync(parent, { recursive: true, force: true }));
    }
  }

  /** The workspace's place on the disk is in it, so a record that came with a checkout is none. */
  private folderFor(check: unknown, context: CheckContext): string {
    const { workspace, digest } = context;
    const files = [digest, ignoredInputs(context)];
    const { ino, birthtimeMs } = statSync(workspace);
    const program = digestOf(readFileSync(packagePath("package.json")));
    const key = digestOfValue([check, files, this.conditions, program, ino, birthtimeMs]);
    return statePath(workspace, "finished", key.slice(0, 32));
  }
}

export const makeEpoch = (conditions: unknown): Effect.Effect<Epoch, never, Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => new Epoch(conditions)),
    (epoch, exit) => Effect.sync(() => Exit.isInterrupted(exit) || epoch.forget()),
  );
