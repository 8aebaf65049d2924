/** Gathers what the report tells: the last run, its requirements, and all earlier runs. */
import { existsSync, readdirSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { StandingResult } from "../protocol/requirement.ts";
import { isCheckpoint } from "../protocol/run-state.ts";
import { type History, historyOf } from "../ui/history.ts";
import { editCautions } from "../ui/standing.ts";
import { reportPage } from "../ui/web/report-page.ts";
import { type PastRun, trendsOf } from "../ui/web/trends.ts";
import { onDisk } from "../workspace/disk.ts";
import { WorkspaceFiles } from "../workspace/files.ts";
import { readJournal } from "../workspace/journal.ts";
import { journalPath } from "../workspace/runs.ts";
import { loadSettings } from "../workspace/settings.ts";
import { statePath } from "../workspace/state-folder.ts";
import { editedSince } from "./edited-since.ts";
import { loadPlugins } from "./plugins.ts";
import { readRun } from "./read-run.ts";

/** Oldest first. */
function* pastRuns(workspace: string, onDamage: (run: string) => void): Iterable<PastRun> {
  const files = new WorkspaceFiles(workspace, []);
  for (const run of readdirSync(statePath(workspace, "runs")).sort()) {
    const file = journalPath(workspace, run);
    if (!existsSync(file)) continue;
    const events = Either.getOrUndefined(readJournal(file))?.events ?? [];
    const [first] = events;
    if (first?.type === "run_started" && files.store.has(first.baseline))
      yield { events, baseline: files.listing(first.baseline) };
    else onDamage(run);
  }
}

/** Only a checkpoint judges the workspace as a whole. A run's PASS renews all their results. */
export const standingResults = ({ state, of }: History, isEdited: boolean): Array<StandingResult> =>
  [...state.tasks.values()]
    .filter(isCheckpoint)
    .flatMap(({ id }) => [...of(id).checks.values()])
    .sort((a, b) => a.time - b.time)
    .map(({ result, revision }) => ({
      ...result,
      isCurrent:
        !isEdited && (state.ended?.verdict === "PASS" || revision === state.changeLog.length),
    }));

export const reportRun = (workspace: string) =>
  Effect.gen(function* () {
    const stored = yield* readRun(workspace);
    const history = historyOf(stored.events);
    const plugins = yield* loadPlugins(workspace, yield* loadSettings(workspace));
    return yield* onDisk(() => {
      const edited = editedSince(workspace, stored);
      const cautions = editCautions(edited);
      const results = standingResults(history, edited.length > 0);
      const requirements = plugins.flatMap((it) => it.requirements?.(workspace, results) ?? []);
      const trends = trendsOf(
        pastRuns(workspace, (run) => cautions.push(`Run ${run} cannot be read, and is left out.`)),
      );
      const text = reportPage({ workspace, history, requirements, trends, cautions });
      return { run: history.state.started.run, text };
    });
  });
