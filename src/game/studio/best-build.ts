/** When a run gives up, leaves the best build that it made where it can be played. */
import { readFileSync, rmSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Attendance } from "../../pipeline/plugin.ts";
import type { Entry } from "../../protocol/change.ts";
import { parseDocument } from "../../protocol/document.ts";
import { printedCommand, shownPath } from "../../workspace/printed-command.ts";
import { statePath } from "../../workspace/state-folder.ts";
import { Critique, critiquePath } from "./critique.ts";
import { filesIn, onDisk, writeFile } from "./files.ts";
import { scenePath } from "./scene-list.ts";
import { distOf } from "./ship.ts";

interface Build {
  /** The files of its dist/. */
  readonly files: ReadonlyMap<string, Entry>;
  /** The critic's, lowest first. Empty if it never judged this build. */
  scores: ReadonlyArray<number>;
  /** Whether the critic passed it, which counts for more than any score. */
  passes?: boolean;
}

const rank = ({ scores, passes }: Build): number =>
  (passes ? 2 : 0) + (scores[0] ?? -1) + scores.reduce((sum, score) => sum + score, 0) / 1000;

/** Those since the latest change request; if there are none, the last before it. */
const shippedBuilds = ({ ledger, files }: Attendance): Array<Build> => {
  const builds: Array<Build> = [];
  const dist = new Map<string, Entry>();
  let first = 0;
  for (const event of ledger.history()) {
    if (event.type === "change_requested") first = builds.length;
    if (event.type !== "task_passed") continue;
    const shipped = event.changes.filter(({ path }) => path.startsWith("dist/"));
    for (const { path, after } of shipped) {
      if (after === undefined) dist.delete(path);
      else dist.set(path, after);
    }
    if (shipped.length > 0) builds.push({ files: new Map(dist), scores: [] });
    const critique = event.changes.find(({ path }) => path === critiquePath)?.after;
    const judged = builds.at(-1);
    if (critique === undefined || judged === undefined) continue;
    const text = new TextDecoder().decode(readFileSync(files.store.pathOf(critique.digest)));
    const read = Either.getOrUndefined(parseDocument(Critique, text, critiquePath));
    const scores = Object.values(read?.value.scores ?? {}).map(({ score }) => score);
    judged.scores = scores.sort((a, b) => a - b);
    // A score under the mark comes with a `must`, or the critique is not accepted.
    judged.passes = read?.value.findings.every(({ severity }) => severity !== "must");
  }
  return builds.slice(Math.min(first, builds.length - 1));
};

/** Returns what can be said for the build, or nothing if there is none. */
const writeBest = Effect.fnUntraced(function* (run: Attendance, folder: string) {
  const { root, store } = run.files;
  // The sort keeps equals in order, so the latest of them wins.
  const best = (yield* onDisk(() => shippedBuilds(run))).sort((a, b) => rank(a) - rank(b)).at(-1);
  if (best !== undefined) {
    yield* onDisk(() => {
      for (const [path, entry] of best.files)
        store.place(entry, folder, path.slice("dist/".length));
    });
    const [lowest] = best.scores;
    return lowest === undefined
      ? "no critic has judged it"
      : `the critic's lowest score is ${lowest}`;
  }
  if ((yield* onDisk(() => filesIn(root, [scenePath("*")]))).length === 0) return undefined;
  const dist = yield* distOf(root);
  if (Either.isLeft(dist)) return undefined;
  yield* onDisk(() => {
    for (const [path, bytes] of dist.right) writeFile(folder, path, bytes);
  });
  return "it has not passed verification";
});

export const keepBestBuild = (run: Attendance): Effect.Effect<void> =>
  Effect.gen(function* () {
    const { ended, tasks } = run.ledger.state;
    const folder = statePath(run.files.root, "best");
    yield* onDisk(() => rmSync(folder, { recursive: true, force: true }));
    const isPaused = [...tasks.values()].some(({ halt }) => halt?.cause === "approval");
    if (isPaused || (ended?.verdict !== "ESCALATE" && ended?.verdict !== "REJECT")) return [];
    const standing = yield* writeBest(run, folder);
    if (standing === undefined) return [];
    const command = printedCommand("play", shownPath(folder));
    return [`The best build so far can be played (${standing}):\n    ${command}`];
  }).pipe(
    Effect.catchAll(({ message }) => Effect.succeed([`The best build was not kept: ${message}`])),
    Effect.map((texts) =>
      run.ledger.record(texts.map((text) => ({ type: "note_given", subject: "game", text }))),
    ),
  );
