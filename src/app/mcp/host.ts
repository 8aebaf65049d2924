/** The runs of an MCP server: those that it holds itself, and the way to any other. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type { Scope } from "effect/Scope";
import { plainRequest, readPipeline } from "../../pipeline/source.ts";
import { type CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Job } from "../../protocol/events.ts";
import type { Assignment, Request } from "../../protocol/requests.ts";
import { summarise } from "../../protocol/run-summary.ts";
import { nextLines, standingLines } from "../../ui/lines/summary-lines.ts";
import { callHolder, type Reply } from "../../workspace/control-socket.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { onDisk } from "../../workspace/disk.ts";
import { enclosingWorkspace } from "../../workspace/runs.ts";
import { jobOf, realFolder, workspaceFor } from "../choose-workspace.ts";
import { editedSince } from "../edited-since.ts";
import { launchOf } from "../launch.ts";
import { readRun } from "../read-run.ts";
import { runPipeline } from "../run-pipeline.ts";

export interface RunWish {
  readonly pipeline: string;
  readonly request?: string | undefined;
  readonly inputs?: Job["inputs"] | undefined;
  readonly dir?: string | undefined;
  readonly fresh?: boolean | undefined;
}

type Hosting<A> = Effect.Effect<A, UsageError | CannotJudge, FileSystem>;

interface Held {
  readonly workspace: string;
  readonly job: Job;
  readonly run: Fiber.RuntimeFiber<unknown, UsageError | CannotJudge>;
}

const isGoing = ({ run }: Held): boolean => run.unsafePoll() === null;

export class Host {
  /** By what was asked, so that a repeated start finds its run. */
  private readonly held = new Map<string, Held>();
  private readonly workspacesByToken = new Map<string, string>();
  private readonly oneStart = Effect.unsafeMakeSemaphore(1);
  private latest: string | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly sandbox: boolean | undefined,
  ) {}

  workspaceAt(dir: string | undefined): string {
    if (dir !== undefined) return realFolder(dir);
    return this.latest ?? enclosingWorkspace(realFolder(".")) ?? realFolder(".");
  }

  workspaceOf(token: string): string {
    return this.workspacesByToken.get(token) ?? this.workspaceAt(undefined);
  }

  remember({ token }: Assignment, workspace: string): void {
    this.workspacesByToken.set(token, workspace);
  }

  /** Returns once the run has begun. Its thinking agents are always outside ones. */
  private begin({ pipeline, request, inputs = {}, dir, fresh = false }: RunWish): Hosting<Held> {
    return Effect.gen(this, function* () {
      const source = yield* readPipeline(pipeline);
      const wish = { source, request: request && plainRequest(request), inputs, fresh };
      const workspace = yield* workspaceFor(wish, dir);
      const job = jobOf({ ...wish, workspace });
      const own = [...this.held.values()].find((it) => it.workspace === workspace && isGoing(it));
      // This server holds the lease itself, and its client has no other way to end that run.
      if (own !== undefined && fresh) yield* Fiber.interrupt(own.run);
      else if (own !== undefined) {
        if (digestOfValue(own.job) === digestOfValue(job)) return own;
        const message = `Another run is going on in ${workspace}. Finish it, or pass fresh: true.`;
        return yield* new UsageError({ message });
      }
      const begun = yield* Deferred.make<void>();
      const run = yield* runPipeline({
        ...wish,
        workspace,
        launch: launchOf({ agent: "external", sandbox: this.sandbox }),
        recording: undefined,
        attended: false,
        onOpen: () => Deferred.unsafeDone(begun, Effect.void),
      }).pipe(Effect.forkIn(this.scope));
      yield* Effect.raceFirst(Deferred.await(begun), Fiber.join(run));
      return { workspace, job, run };
    });
  }

  /** Returns the workspace. */
  start(wish: RunWish): Hosting<string> {
    return Effect.gen(this, function* () {
      const key = digestOfValue(wish);
      const earlier = this.held.get(key);
      const held = earlier !== undefined && isGoing(earlier) ? earlier : yield* this.begin(wish);
      this.held.set(key, held);
      this.latest = held.workspace;
      return held.workspace;
    }).pipe(this.oneStart.withPermits(1));
  }

  /** Undefined when the run is not going on. Its journal is then complete. */
  ask(workspace: string, request: Request): Hosting<Reply | undefined> {
    const own = [...this.held.values()].filter((held) => held.workspace === workspace);
    return callHolder(workspace, request).pipe(
      Effect.tap((reply) => reply ?? Fiber.awaitAll(own.map(({ run }) => run))),
      Effect.mapError((error) =>
        error._tag === "UsageError"
          ? new UsageError({ message: inToolWords(error.message) })
          : error,
      ),
    );
  }

  standing(workspace: string): Hosting<string> {
    return Effect.gen(this, function* () {
      const isLive = (yield* this.ask(workspace, { op: "list" })) !== undefined;
      const stored = yield* readRun(workspace);
      const { state } = stored;
      const summary = summarise(state, workspace);
      const edited = isLive ? [] : yield* onDisk(() => editedSince(workspace, stored));
      const lines = [`Workspace: ${workspace}`, "", ...standingLines(summary, isLive, edited)];
      if (isLive) return lines.join("\n");
      if (summary.verdict !== "PASS") {
        const advice =
          "Tell the user. Once that is dealt with, the same start_run resumes the run.";
        return [...lines, "", advice].join("\n");
      }
      const source = yield* Effect.option(readPipeline(state.started.job.pipeline, workspace));
      const next = source._tag === "Some" ? nextLines(source.value, workspace) : [];
      return [...lines, ...next].join("\n");
    });
  }
}

/** The run speaks of the command line. */
export const inToolWords = (text: string): string => text.replaceAll("`work next`", "next_task");
