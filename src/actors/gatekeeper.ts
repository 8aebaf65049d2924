/** The gatekeeper runs gates, alone issues receipts, and moves accepted work into the workspace. */
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import { adviceOf } from "../gates/failure-text.ts";
import { issueReceipt } from "../gates/receipt.ts";
import type { Change } from "../protocol/change.ts";
import { few } from "../protocol/counted.ts";
import { CannotJudge } from "../protocol/errors.ts";
import { changesSinceBaseline } from "../protocol/run-state.ts";
import { type Failure, failuresOf, type GateReport } from "../protocol/verdict.ts";
import type { Child } from "../supervisor/supervisor.ts";
import { onDisk } from "../workspace/disk.ts";
import { lastCommitOf } from "../workspace/git-base.ts";
import { type Tree, treeDigest, withChanges } from "../workspace/tree.ts";
import { type Clash, clashesOf } from "./clashes.ts";
import type { GateJob, Judgement } from "./control.ts";
import { examine, noGate, writeScope } from "./examine.ts";
import { evidencePath, isCurrent, type Setting } from "./setting.ts";

/** How often in a row edits may void a verdict before the run gives up on a restless workspace. */
const mostDisturbances = 8;

const brokenGate = ({ task }: GateJob, { gate, checks }: GateReport): CannotJudge => {
  const broken = checks.filter(({ status }) => status === "error");
  return new CannotJudge({
    message: [
      `The gate "${gate}" of ${task} could not judge, so no retry was spent:`,
      ...broken.map(({ name, reason }) => `  ${name}: ${reason}`),
      "Mend that, then run the same command. The work is kept.",
    ].join("\n"),
  });
};

class Gatekeeper {
  private readonly running = Effect.unsafeMakeSemaphore(Math.max(2, availableParallelism()));
  private readonly turn = Effect.unsafeMakeSemaphore(1);
  private readonly commits = new Map<string, string | undefined>();
  private disturbances = 0;

  constructor(private readonly setting: Setting) {}

  /** Finishes any promotion that a crash cut short, and learns the files as the journal has them. */
  recover(): void {
    const { files, ledger, bus } = this.setting;
    const { state } = ledger;
    for (const { changes } of state.promotions.values()) files.promote(changes);
    const known = withChanges(files.listing(state.started.baseline), changesSinceBaseline(state));
    files.track(known, (changes) => bus.coordinator.post({ kind: "Edited", changes }));
  }

  private disturbedBy(edits: ReadonlyArray<Change>): Effect.Effect<void, CannotJudge> {
    if (edits.length === 0 || ++this.disturbances <= mostDisturbances) return Effect.void;
    const message =
      `No verdict holds, as these files keep changing: ${few(edits.map(({ path }) => path))}.\n` +
      "Stop what writes them, or name them in .gitignore, then run the same command.";
    return new CannotJudge({ message });
  }

  survey(): Effect.Effect<void, CannotJudge> {
    return Effect.flatMap(
      onDisk(() => this.setting.files.look()),
      ({ edits }) => this.disturbedBy(edits),
    );
  }

  private commitOf(file: string | undefined): string | undefined {
    if (file === undefined) return undefined;
    if (!this.commits.has(file)) this.commits.set(file, lastCommitOf(file));
    return this.commits.get(file);
  }

  private post({ task, token }: GateJob, judgement: Judgement): void {
    this.setting.bus.coordinator.post({ kind: "Judged", task, token, judgement });
  }

  /** From the journal's sync to the report to the coordinator, no other fiber runs. */
  accept(job: GateJob, report: GateReport | undefined): void {
    const { files, ledger, staging } = this.setting;
    const { task } = job;
    const { started, epoch } = ledger.state;
    const time = new Date(ledger.now()).toISOString();
    const commit = this.commitOf(job.plan.gate?.files[0]);
    const receipt = report && issueReceipt(report, { task, run: started.run, epoch, time, commit });
    const changes = files.prepare(job.changes);
    if (changes.length > 0) {
      ledger.record([{ type: "promotion_started", task, receipt, changes }]);
      ledger.sync();
      files.promote(changes);
    }
    if (job.writes.length > 0 && job.purpose !== "recheck") staging.forget(task);
    if (job.purpose !== "recheck") this.disturbances = 0;
    this.post(job, { verdict: "PASS", receipt, changes, advice: report && adviceOf(report) });
  }

  private escalateClashes(job: GateJob, clashes: ReadonlyArray<Clash>): void {
    const folder = join(evidencePath(this.setting, job), "clash");
    const failures = clashes.map(({ path, after, reason, expected }): Failure => {
      if (after !== undefined) this.setting.files.store.place(after, folder, path);
      const evidence = after && [join(folder, path)];
      return { check: "clash", reason, expected, location: path, evidence };
    });
    const reason =
      "Its work clashes with an edit of yours. Both are kept: approve to take its version, or " +
      "send it back to work on yours.";
    this.post(job, { verdict: "ESCALATE", cause: "clash", reason, failures });
  }

  /** Acts on a report that speaks of the files as they are now. */
  private conclude(job: GateJob, report: GateReport): void {
    const failures = failuresOf(report.checks);
    const isOverride = job.purpose === "override";
    const clashes = isOverride || report.verdict === "PASS" ? clashesOf(this.setting, job) : [];
    if (clashes.length > 0) this.escalateClashes(job, clashes);
    else if (report.verdict === "PASS") this.accept(job, report);
    else if (isOverride) this.accept(job, undefined);
    else if (report.verdict === "REJECT") this.post(job, { verdict: "REJECT", failures });
    else {
      const reason = `A check of "${report.gate}" asks for a person.`;
      this.post(job, { verdict: "ESCALATE", cause: "gate", reason, failures });
    }
  }

  private examine(job: GateJob): Effect.Effect<[Tree, GateReport], CannotJudge, FileSystem> {
    return Effect.gen(this, function* () {
      const { setting } = this;
      // No scan yet: `settle` makes one, and has the gate run again if it finds an edit.
      const tree = setting.files.lastSeen;
      const report = yield* examine(setting, {
        ...job,
        task: job.plan,
        tree,
        recheck: job.purpose === "recheck",
        evidenceDirectory: evidencePath(setting, job),
        onResult: (result) => {
          if (!isCurrent(setting, job)) return;
          setting.ledger.record([{ type: "check_finished", task: job.task, result }]);
        },
      });
      return [tree, report];
    });
  }

  /** Returns false if what the gate read has moved since, so that it must run again. */
  private settle(
    job: GateJob,
    [examined, report]: [Tree, GateReport],
  ): Effect.Effect<boolean, CannotJudge> {
    return Effect.flatten(
      onDisk(() => {
        if (!isCurrent(this.setting, job)) return Effect.succeed(true);
        const { tree, edits } = this.setting.files.look();
        const reads = job.plan.gate === undefined ? [] : job.plan.gate.reads;
        const digestOf = (base: Tree): string => treeDigest(withChanges(base, job.changes), reads);
        if (digestOf(tree) !== digestOf(examined)) return Effect.as(this.disturbedBy(edits), false);
        if (report.verdict === "ERROR") return brokenGate(job, report);
        this.conclude(job, report);
        return Effect.succeed(true);
      }),
    );
  }

  /** Gates run side by side. One that a promotion overtook runs again while the others wait. */
  judge(asked: GateJob): Effect.Effect<void, CannotJudge, FileSystem> {
    const mayWrite = writeScope(this.setting.plan, asked.writes);
    const allowed = asked.changes.filter(({ path }) => mayWrite(path));
    const job = asked.purpose === "override" ? { ...asked, changes: allowed } : asked;
    const inTurn = this.turn.withPermits(1);
    const again = Effect.flatMap(this.examine(job), (result) => this.settle(job, result));
    return Effect.gen(this, function* () {
      // Such work cannot even be laid over the workspace, so no gate and no approval can take it.
      const obstructed = yield* onDisk(() =>
        this.setting.files.obstructed(job.changes).filter(({ path }) => mayWrite(path)),
      );
      if (obstructed.length > 0) {
        const reason = "A file and a folder would have the same name here. Move yours first.";
        const clashes = obstructed.map((change) => ({ ...change, reason }));
        return yield* onDisk(() => this.escalateClashes(job, clashes));
      }
      const first = yield* this.examine(job);
      if (yield* inTurn(this.settle(job, first))) return;
      yield* inTurn(Effect.repeat(again, { until: (isSettled) => isSettled }));
    }).pipe(this.running.withPermits(1));
  }
}

export const gatekeeper = (setting: Setting): Child<CannotJudge, FileSystem> => ({
  name: "gatekeeper",
  restart: "permanent",
  start: Effect.gen(function* () {
    const keeper = new Gatekeeper(setting);
    const jobs = yield* FiberSet.make<void, CannotJudge>();
    const taken = new Map<string, string>();
    yield* onDisk(() => keeper.recover());
    const serve = Effect.flatMap(setting.bus.gatekeeper.receive, (message) => {
      if (message.kind === "Survey") return Effect.map(keeper.survey(), message.reply);
      // A job that is delivered twice is done once.
      if (!isCurrent(setting, message) || taken.get(message.task) === message.token)
        return Effect.void;
      taken.set(message.task, message.token);
      if (message.skipped) return onDisk(() => keeper.accept(message, undefined));
      const { plan, changes, returned } = message;
      const isBareValue = !plan.gate && changes.length === 0 && returned === undefined;
      if (isBareValue) return onDisk(() => keeper.accept(message, noGate));
      return Effect.asVoid(FiberSet.run(jobs, keeper.judge(message)));
    });
    return Effect.raceFirst(Effect.forever(serve), FiberSet.join(jobs));
  }),
});
