/** Composes one run: lease, journal, staff, gates, the local socket and the supervision tree. */
import { mkdirSync } from "node:fs";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { type Bus, makeBus } from "../actors/control.ts";
import { runCrew } from "../actors/crew.ts";
import { Desk } from "../backends/external/desk.ts";
import { judgeRole } from "../backends/external/judgement.ts";
import { recorder } from "../backends/replay/recorder.ts";
import { Replay } from "../backends/replay/replay.ts";
import type { Staff } from "../backends/staff.ts";
import { makeGateRunner } from "../gates/runner.ts";
import { foldEvents, type Observer } from "../protocol/apply-event.ts";
import { CannotJudge, messageOf, type UsageError } from "../protocol/errors.ts";
import { journalFormat } from "../protocol/events.ts";
import type { RunState } from "../protocol/run-state.ts";
import { serveControl } from "../workspace/control-socket.ts";
import { onDisk } from "../workspace/disk.ts";
import { WorkspaceFiles } from "../workspace/files.ts";
import { takeLease } from "../workspace/lease.ts";
import { type Ledger, openLedger } from "../workspace/ledger.ts";
import { rememberLaunch } from "../workspace/own-launches.ts";
import { prune } from "../workspace/prune.ts";
import { journalPath, latestRun, markLatest, newRunId, runPath } from "../workspace/runs.ts";
import { Staging } from "../workspace/staging.ts";
import { statePath } from "../workspace/state-folder.ts";
import { endStrays } from "../workspace/strays.ts";
import { addChange, continuationOf } from "./change-request.ts";
import { type PreparedRun, prepareRun, type RunRequest } from "./prepare-run.ts";
import { requestHandler } from "./request-handler.ts";
import { runJudge } from "./run-judge.ts";
import { layStart } from "./starting-tree.ts";

type Opening<A> = Effect.Effect<A, CannotJudge, Scope>;

/** The same job again resumes its run. A launch that fails before `announce` is not remembered. */
const openRun = (
  request: RunRequest,
  { job, plan }: PreparedRun,
  files: WorkspaceFiles,
): Opening<{ ledger: Ledger; announce: () => void }> =>
  Effect.gen(function* () {
    const { workspace, launch, observer = () => {} } = request;
    const earlier = request.fresh ? undefined : latestRun(workspace, [job, plan.name]);
    const run = earlier ?? newRunId();
    const start = yield* onDisk(() => {
      if (earlier !== undefined) return undefined;
      mkdirSync(runPath(workspace, run), { recursive: true });
      return { laid: layStart(files, request), baseline: files.keepListing() };
    });
    const place = { workspace, pipeline: job.pipeline };
    const about = { format: journalFormat, run, name: plan.name, job, launch, place };
    const started = start && ({ type: "run_started", ...about, ...start } as const);
    const ledger = yield* openLedger(journalPath(workspace, run), started, request.watch?.memory);
    yield* onDisk(() => markLatest(workspace, run, [job, plan.name]));
    rememberLaunch(run, launch);
    yield* ledger.observe(observer);
    const announce = (): void =>
      started === undefined
        ? ledger.record([{ type: "run_resumed", launch, place }])
        : observer({ ...started, time: ledger.now() }, ledger.state);
    return { ledger, announce };
  });

const cannotRecord = (cause: unknown): CannotJudge =>
  new CannotJudge({ message: `Cannot write the recording: ${messageOf(cause)}` });

/** A recording that cannot be written stops the run, rather than leave a hole in the recording. */
const keepRecording = (ledger: Ledger, bus: Bus, record: Observer): Opening<void> =>
  Effect.zipRight(
    Effect.try({ try: () => foldEvents(ledger.history(), record), catch: cannotRecord }),
    ledger.observe((event, state) => {
      try {
        record(event, state);
      } catch (cause) {
        bus.coordinator.post({ kind: "Halt", error: cannotRecord(cause) });
      }
    }),
  );

interface Crew {
  readonly staff: ReadonlyMap<string, Staff>;
  readonly desk: Desk;
  readonly replay: Replay | undefined;
}

const assemble = (
  request: RunRequest,
  prepared: PreparedRun,
  ledger: Ledger,
  bus: Bus,
  files: WorkspaceFiles,
): Opening<Crew> =>
  Effect.gen(function* () {
    const { hires, thinkers, judge } = prepared.hiring;
    const outside = new Set([...hires.keys()].filter((agent) => hires.get(agent) === "external"));
    const roles = judge === "external" ? new Set([...outside, judgeRole]) : outside;
    const desk = new Desk(ledger, roles, prepared.settings.tasks.claim_idle);
    if (outside.size > 0) yield* ledger.observe(desk.observer);
    const staff = new Map(
      Array.from(hires, ([agent, it]) => [agent, it === "external" ? desk.staff : it]),
    );
    const { recording, launch } = request;
    if (launch.record !== undefined)
      yield* keepRecording(ledger, bus, recorder(launch.record, files, thinkers));
    if (recording === undefined) return { staff, desk, replay: undefined };

    const [anyThinker = ""] = thinkers;
    const replay = new Replay({
      recording,
      ledger,
      store: files.store,
      agents: thinkers,
      live: staff.get(anyThinker),
      halt: (error) => bus.coordinator.post({ kind: "Halt", error }),
    });
    yield* ledger.observe(replay.observer);
    for (const agent of thinkers) staff.set(agent, replay.staff);
    return { staff, desk, replay };
  });

/** Fails only before the run has begun. After that, `ended` in the state says what happened. */
export const runPipeline = (
  given: RunRequest,
): Effect.Effect<RunState, UsageError | CannotJudge, FileSystem> =>
  Effect.gen(function* () {
    const { request, change } = yield* continuationOf(given);
    const prepared = yield* prepareRun(request);
    const { workspace, launch, attended, recording } = request;
    const { plan, settings, hiring, sandbox, declared, guarded } = prepared;
    yield* takeLease(workspace);
    if (latestRun(workspace) !== undefined) yield* endStrays(statePath(workspace, "staging"));
    yield* onDisk(() => prune(workspace, Date.now()));
    const files = new WorkspaceFiles(
      workspace,
      declared,
      launch.record === undefined ? [] : [launch.record],
    );
    yield* Effect.addFinalizer(() => Effect.ignore(onDisk(() => files.copies.dispose())));
    const { ledger, announce } = yield* openRun(request, prepared, files);
    request.watch?.onOpen(files, prepared);
    const bus = yield* makeBus(plan);
    const { staff, desk, replay } = yield* assemble(request, prepared, ledger, bus, files);
    if (change !== undefined) yield* onDisk(() => addChange(files, ledger, change));
    announce();
    yield* serveControl(workspace, requestHandler(bus, desk, ledger));
    request.onOpen?.();

    const budgets = {
      runTokens: settings.tokens.run,
      taskTokens: settings.tokens.task,
      usd: launch.budget,
      purse: request.purse,
    };
    const general = hiring.judge;
    const terms = { launch, settings, general, recording, mayPay: request.watch?.mayPay ?? true };
    const judge = runJudge({ ledger, bus, desk, budgets, ...terms });
    const gates = makeGateRunner({ workspace, copies: files.copies, sandbox, judge, guarded });
    const { run, baseline } = ledger.state.started;
    const staging = new Staging(files, run, baseline);
    const attendance = { files, ledger };
    for (const { onStart } of prepared.plugins) if (onStart) yield* onStart(attendance);
    yield* runCrew({ plan, bus, ledger, files, staging, gates, staff, budgets, attended });

    const hasPassed = ledger.state.ended?.verdict === "PASS";
    const reason = hasPassed ? replay?.leftOver()?.message : undefined;
    if (reason !== undefined) ledger.record([{ type: "run_ended", verdict: "ERROR", reason }]);
    if (hasPassed) yield* Effect.ignore(onDisk(() => staging.clear()));
    for (const { onEnd } of prepared.plugins) if (onEnd) yield* onEnd(attendance);
    return ledger.state;
  }).pipe(Effect.scoped);
