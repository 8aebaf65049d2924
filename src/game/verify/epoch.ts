/**
 * Keeps each check that has passed on the disk until the process ends by itself. One that is killed
 * or interrupted leaves them there, and the next takes them up if nothing has changed.
 */
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Exit from "effect/Exit";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { type Files, folderFiles } from "../../browser/site.ts";
import type { CheckContext, CheckOutcome, CheckType } from "../../gates/check-type.ts";
import { Finding } from "../../protocol/verdict.ts";
import { digestOf, digestOfValue } from "../../workspace/digest.ts";
import { packagePath } from "../../workspace/package-root.ts";
import { makeStateFolder, statePath } from "../../workspace/state-folder.ts";
import { readText, writeFile } from "../studio/files.ts";
import type { Game } from "./game.ts";

const Passed = Schema.Struct({
  summary: Schema.optional(Schema.String),
  warnings: Schema.Array(Finding),
  evidence: Schema.Array(Schema.String),
  /** The folder, path and digest of each file that was served from the disk. Git may ignore it. */
  served: Schema.Array(Schema.Tuple(Schema.String, Schema.String, Schema.String)),
});
type Passed = typeof Passed.Type;

const recordName = "passed.json";

const digestAt = (files: Files, path: string): string => digestOf(files(path) ?? "absent");

const filesOf = ({ warnings, evidence }: Passed): Array<string> => [
  ...evidence,
  ...warnings.flatMap((warning) => warning.evidence ?? []),
];

const recall = (folder: string, { root, evidenceDirectory }: CheckContext): CheckOutcome => {
  const passed = Schema.decodeUnknownSync(Schema.parseJson(Passed))(readText(folder, recordName));
  for (const [served, path, digest] of passed.served) {
    if (digestAt(folderFiles(join(root, served)), path) !== digest) throw new Error("It is stale.");
  }
  const moved = (path: string) => join(evidenceDirectory, basename(path));
  for (const path of filesOf(passed)) cpSync(join(folder, basename(path)), moved(path));
  return {
    failures: [],
    summary: `${passed.summary ?? "passed"} (kept from an unfinished run)`,
    evidence: passed.evidence.map(moved),
    warnings: passed.warnings.map((it) => ({ ...it, evidence: it.evidence?.map(moved) })),
  };
};

/** The record comes last and at once, so a folder that has one is whole. */
const keep = (folder: string, passed: Passed): void => {
  mkdirSync(folder, { recursive: true });
  for (const path of filesOf(passed)) cpSync(path, join(folder, basename(path)));
  writeFile(folder, "draft", JSON.stringify(passed));
  renameSync(join(folder, "draft"), join(folder, recordName));
};

export class Epoch {
  /** Where this process has kept or found a check. */
  private readonly folders = new Set<string>();
  private readonly served = new Map<string, Map<string, Passed["served"][number]>>();

  /** `conditions` is all that a result depends on, besides its check and the files. */
  constructor(private readonly conditions: unknown) {}

  /** Notes each file that is served of a game that is not built here. */
  watching(game: Game, { digest, sitting }: CheckContext): Game {
    const { source } = game;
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

  /** A failure may be a matter of load, so it is always looked at anew. */
  resumable(check: CheckType): CheckType {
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
          if (failures.length > 0 || skipped !== undefined) return;
          const served = [...(this.served.get(context.digest)?.values() ?? [])];
          // A disk that cannot keep it costs only the reuse.
          Either.try(() => {
            makeStateFolder(context.workspace);
            keep(folder, { summary, warnings, evidence, served });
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
  private folderFor(check: unknown, { workspace, digest }: CheckContext): string {
    const { ino, birthtimeMs } = statSync(workspace);
    const program = digestOf(readFileSync(packagePath("package.json")));
    const key = digestOfValue([check, digest, this.conditions, program, ino, birthtimeMs]);
    return statePath(workspace, "passed", key.slice(0, 32));
  }
}

export const makeEpoch = (conditions: unknown): Effect.Effect<Epoch, never, Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => new Epoch(conditions)),
    (epoch, exit) => Effect.sync(() => Exit.isInterrupted(exit) || epoch.forget()),
  );
