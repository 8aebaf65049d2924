/** Deletes evidence that is over 30 days old. Journals stay, and so does all that a resume needs. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { foldEvents } from "../protocol/apply-event.ts";
import { removeAll } from "./copies.ts";
import { readJournal } from "./journal.ts";
import { fileNameOf, journalPath, runPath, writeAtomically } from "./runs.ts";
import { statOf } from "./stat-cache.ts";
import { statePath } from "./state-folder.ts";

const day = 24 * 60 * 60 * 1000;
const keptFor = 30 * day;

const pathsIn = (folder: string): Array<string> =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

const digestsIn = (file: string): Array<string> =>
  existsSync(file) ? (readFileSync(file, "utf8").match(/\b[0-9a-f]{64}\b/g) ?? []) : [];

/** The evidence of a task that is not done is what its next attempt, or a person, will look at. */
const pruneEvidence = (workspace: string, run: string, isOld: (path: string) => boolean): void => {
  const folder = runPath(workspace, run, "evidence");
  const old = pathsIn(folder).filter((task) => pathsIn(task).some(isOld));
  const journal =
    old.length > 0 ? Either.getOrUndefined(readJournal(journalPath(workspace, run))) : undefined;
  if (journal === undefined) return;
  const open = [...foldEvents(journal.events).tasks.values()].filter(
    ({ state }) => state !== "done",
  );
  const needed = new Set(open.map(({ id }) => join(folder, fileNameOf(id))));
  old
    .filter((task) => !needed.has(task))
    .flatMap(pathsIn)
    .filter(isOld)
    .forEach(removeAll);
};

/** The caller holds the lease. It looks at most once a day. */
export const prune = (workspace: string, now: number): void => {
  const marker = statePath(workspace, "pruned");
  if (now - (statOf(marker)?.mtimeMs ?? 0) < day) return;
  const isOld = (path: string): boolean => now - (statOf(path)?.mtimeMs ?? now) > keptFor;
  const folder = statePath(workspace, "runs");
  const runs = (existsSync(folder) ? readdirSync(folder) : []).filter((run) =>
    existsSync(journalPath(workspace, run)),
  );
  for (const run of runs) pruneEvidence(workspace, run, isOld);

  const oldContent = pathsIn(statePath(workspace, "store")).filter(isOld);
  if (oldContent.length > 0) {
    const records = runs.flatMap((run) => [
      journalPath(workspace, run),
      ...pathsIn(runPath(workspace, run, "staging")),
    ]);
    const stored = (digest: string): string => statePath(workspace, "store", digest);
    const needed = new Set(records.flatMap(digestsIn).map(stored));
    // A run's starting files are named only in its baseline, which the first line points to.
    const baselines = runs.flatMap(
      (run) =>
        /"baseline":"(\w+)"/.exec(readFileSync(journalPath(workspace, run), "utf8"))?.[1] ?? [],
    );
    for (const digest of baselines.map(stored).flatMap(digestsIn)) needed.add(stored(digest));
    oldContent.filter((file) => !needed.has(file)).forEach(removeAll);
  }
  writeAtomically(marker, "");
};
