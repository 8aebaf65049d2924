/**
 * Each attempt's private copy of the workspace. A small record per task carries unaccepted work to
 * the next attempt, whether the last one was rejected, timed out or was killed with the process.
 */
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { Change, sameEntry } from "../protocol/change.ts";
import { removeAll } from "./copies.ts";
import type { WorkspaceFiles } from "./files.ts";
import { matcher } from "./globs.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { fileNameOf, runPath, writeAtomically } from "./runs.ts";
import { statePath } from "./state-folder.ts";
import { removeFile } from "./store.ts";
import { changesBetween, entryAt, Scanner, type Tree, withChanges } from "./tree.ts";

const StagingRecord = Schema.Union(
  /** An attempt is at work in `folder`, which began as the stored listing `base` and `since`. */
  Schema.Struct({
    folder: Schema.String,
    base: Schema.String,
    since: Schema.optional(Schema.Array(Change)),
  }),
  Schema.Struct({ changes: Schema.Array(Change) }),
);
type StagingRecord = typeof StagingRecord.Type;
const decodeRecord = Schema.decodeUnknownOption(Schema.parseJson(StagingRecord));

export interface StageRequest {
  readonly task: string;
  readonly tree: Tree;
  readonly hidden: ReadonlyArray<string>;
  /** Which earlier changes to put back in place. */
  readonly carries: (path: string) => boolean;
  /** Makes the folder this attempt's alone. Without it, the task keeps one folder throughout. */
  readonly attempt: number | undefined;
}

export interface Stage {
  readonly directory: string;
  /** Earlier changes that were left out, because the workspace's file has changed since. */
  readonly superseded: ReadonlyArray<Change>;
  /** Whether changes of an earlier attempt were put back in place. */
  readonly hasEarlierWork: boolean;
  /** Whether it was given a file that matches. */
  has(glob: string): boolean;
  /** Brings in what has been accepted since it was staged. A file that the attempt changed stays. */
  catchUp(): void;
  /** What the attempt has changed so far. The contents are put in the store. */
  changes(): Array<Change>;
  /** Takes the attempt's changes for good. Nothing that happens in the folder later counts. */
  freeze(): Array<Change>;
}

export class Staging {
  private baselineTree: Tree | undefined;

  constructor(
    private readonly files: WorkspaceFiles,
    private readonly run: string,
    /** The stored listing of the files that the run began with. */
    private readonly baseline: string,
  ) {}

  private recordPath(task: string): string {
    return runPath(this.files.root, this.run, "staging", `${fileNameOf(task)}.json`);
  }

  private write(task: string, record: StagingRecord): void {
    writeAtomically(this.recordPath(task), JSON.stringify(record));
  }

  /** The last whole line counts. Replacing the file would make the disk write it at once. */
  private append(task: string, record: StagingRecord): void {
    appendFileSync(this.recordPath(task), `\n${JSON.stringify(record)}`, { mode: 0o600 });
  }

  private stored(directory: string, changes: Array<Change>): Array<Change> {
    for (const { path, after } of changes) {
      if (after !== undefined) this.files.store.keep(directory, path, after);
    }
    return changes;
  }

  private earlierWork(task: string, next: string): ReadonlyArray<Change> {
    const file = this.recordPath(task);
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    const whole = text.split("\n").flatMap((line) => Option.toArray(decodeRecord(line)));
    const record = whole.at(-1) ?? { changes: [] };
    if ("changes" in record) return record.changes;
    const { root, declared } = this.files;
    const directory = statePath(root, "staging", record.folder);
    if (!existsSync(directory)) return [];
    const left = new Scanner(directory, declared, new IgnoreRules(root)).scan();
    const base = withChanges(this.files.listing(record.base), record.since ?? []);
    const changes = this.stored(directory, changesBetween(base, left));
    this.write(task, { changes });
    if (record.folder !== next) removeAll(directory);
    return changes;
  }

  private begin(task: string, folder: string, base: Tree): void {
    this.baselineTree ??= this.files.listing(this.baseline);
    const since = changesBetween(this.baselineTree, base);
    this.write(task, { folder, base: this.baseline, since });
  }

  /** False where the attempt's own work is in the way, or the user has edited the file again. */
  private bring({ path, before, after }: Change, directory: string): boolean {
    const { store, root } = this.files;
    if (!sameEntry(entryAt(directory, path), before)) return false;
    const brought = Either.try(() => {
      if (after === undefined) return removeFile(directory, path);
      store.keep(root, path, after);
      store.place(after, directory, path);
    });
    return Either.isRight(brought);
  }

  open({ task, tree, hidden, carries, attempt }: StageRequest): Stage {
    const folder = fileNameOf(task) + (attempt === undefined ? "" : `.${attempt}`);
    const earlier = this.earlierWork(task, folder).filter(
      ({ path, after }) => carries(path) && !sameEntry(after, tree.get(path)),
    );
    const stillApplies = ({ path, before }: Change): boolean => sameEntry(before, tree.get(path));
    const isHidden = matcher(hidden);
    const visibleIn = (all: Tree): Tree =>
      hidden.length === 0 ? all : new Map([...all].filter(([path]) => !isHidden(path)));
    const visible = visibleIn(tree);
    const carried = earlier.filter(stillApplies);
    const copy = this.files.copies.take(
      withChanges(visible, carried),
      statePath(this.files.root, "staging", folder),
    );
    const { directory } = copy;
    const drift = copy.drifted.map((path) => ({ path, after: entryAt(directory, path) }));
    let base = withChanges(visible, drift);
    this.begin(task, folder, base);

    const catchUp = (): void => {
      const due = changesBetween(base, visibleIn(this.files.lastSeen));
      const brought = due.filter((change) => this.bring(change, directory));
      base = withChanges(base, brought);
      if (brought.length > 0) this.begin(task, folder, base);
    };

    const changes = (): Array<Change> => this.stored(directory, changesBetween(base, copy.scan()));
    let frozen: Array<Change> | undefined;
    const freeze = (): Array<Change> => {
      if (frozen !== undefined) return frozen;
      frozen = existsSync(directory) ? changes() : [];
      this.append(task, { changes: frozen });
      if (attempt !== undefined) copy.release();
      return frozen;
    };
    const has = (glob: string): boolean => base.has(glob) || [...base.keys()].some(matcher([glob]));
    const superseded = earlier.filter((it) => !stillApplies(it));
    const hasEarlierWork = carried.length > 0;
    return { directory, superseded, hasEarlierWork, has, catchUp, changes, freeze };
  }

  /** The task's work is accepted, so there is nothing left to carry. */
  forget(task: string): void {
    rmSync(this.recordPath(task), { force: true });
  }

  /** Removes every staging folder. Only for when no attempt has open work in one. */
  clear(): void {
    removeAll(statePath(this.files.root, "staging"));
  }
}
