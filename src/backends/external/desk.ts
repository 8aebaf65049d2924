/** Hands a run's tasks to outside agents and people, who reach it through `gatecrew work`. */
import { randomBytes } from "node:crypto";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import type { Scope } from "effect/Scope";
import type { Judge, JudgeAnswer } from "../../gates/judge.ts";
import type { Observer } from "../../protocol/apply-event.ts";
import { nearest } from "../../protocol/document.ts";
import { CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Claim } from "../../protocol/messages.ts";
import type {
  Assignment,
  CallRequest,
  NextRequest,
  Outcome,
  Response,
} from "../../protocol/requests.ts";
import type { RunState } from "../../protocol/run-state.ts";
import { onSettlement } from "../../protocol/settlement.ts";
import { scratchFolder } from "../../workspace/disk.ts";
import type { Ledger } from "../../workspace/ledger.ts";
import type { Attempt } from "../backend.ts";
import type { Staff } from "../staff.ts";
import { assignmentOf, type CallResult, callTool } from "../tools/call.ts";
import { placePictures } from "../tools/pictures.ts";
import { answerIn, judgementAttempt, judgeRole } from "./judgement.ts";
import { tasksLeft } from "./tasks-left.ts";

interface Offer {
  readonly attempt: Attempt;
  /** Closes with the attempt, and so ends any tool call that is still running. */
  readonly scope: Scope;
  readonly claim: Deferred.Deferred<Claim>;
  /** Who has taken it. Each taker gets a token of its own, so a lapsed one can do nothing. */
  token: string | undefined;
  lastCallAt: number;
  calls: number;
}

interface Submission {
  readonly task: string;
  outcome: Outcome | undefined;
  /** Set once the reply is complete, with the next attempt if there is one. */
  isFinal: boolean;
}

/** How long a rejected agent's next attempt is kept for it, when it cannot start at once. */
const keptForMilliseconds = 60_000;

const said = (text: string) => ({ reply: "result", text, images: [], isError: false }) as const;

const judgeFirst: Response = {
  ...said(
    `No verdict yet: a check waits for a judgement, as a task of the role ${judgeRole}. Take it ` +
      "with `work next`, best in an agent that did not do the work. Then repeat this call.",
  ),
  verdict: "ESCALATE",
};

const judgementTaken = said("The judgement is taken. Repeat any call that was waiting for it.");

export class Desk {
  private readonly offers = new Map<string, Offer>();
  /** By token. A repeated submit gets the same answer, and changes nothing. */
  private readonly submissions = new Map<string, Submission>();
  /** By task: those with no verdict yet. */
  private readonly submitted = new Map<string, Submission>();
  /** By task: those whose agent is still waiting for its answer. */
  private readonly awaited = new Map<string, Submission>();
  /** The attempts that are `model` checks, the tokens that answered them, and the answers. */
  private readonly judged = new WeakSet<Attempt>();
  private readonly judges = new Set<string>();
  private readonly judgements = new Map<string, JudgeAnswer>();
  private readonly oneJudgement = Effect.unsafeMakeSemaphore(1);

  constructor(
    private readonly ledger: Ledger,
    private readonly roles: ReadonlySet<string>,
    private readonly idleSeconds: number,
  ) {}

  readonly observer: Observer = onSettlement(({ task, verdict, reason, failures, claimed }) => {
    const submission = this.submitted.get(task.id);
    const { claim } = claimed;
    const isAccepted = verdict === "PASS" && claim.type === "TASK_DONE";
    const outcome = { reply: "outcome", task: task.id, verdict, reason, failures } as const;
    if (submission)
      submission.outcome = isAccepted
        ? { ...outcome, uncertainties: claim.uncertainties }
        : outcome;
    this.submitted.delete(task.id);
  });

  private offer(attempt: Attempt): Effect.Effect<Claim, never, Scope> {
    return Effect.gen(this, function* () {
      const { task } = attempt.pack;
      const [scope, claim] = [yield* Effect.scope, yield* Deferred.make<Claim>()];
      yield* Effect.addFinalizer(() => Effect.sync(() => this.offers.delete(task)));
      this.offers.set(task, { attempt, scope, claim, token: undefined, lastCallAt: 0, calls: 0 });
      return yield* Deferred.await(claim);
    });
  }

  readonly staff: Staff = { kind: "outside", backend: (attempt) => this.offer(attempt) };

  /** The same question is put once, however many gates wait for it. */
  readonly judge: Judge = (question) =>
    Effect.gen(this, function* () {
      const known = this.judgements.get(question.digest);
      if (known !== undefined) return known;
      const folder = yield* scratchFolder;
      const attempt = judgementAttempt(question, folder, yield* placePictures(question, folder));
      this.judged.add(attempt);
      const claim = yield* this.offer(attempt);
      if (claim.type !== "TASK_DONE") {
        return yield* new CannotJudge({ message: `The judge gave up: ${claim.reason}` });
      }
      const answer = { text: answerIn(claim), model: "an outside agent", source: "live" } as const;
      this.judgements.set(question.digest, answer);
      return answer;
    }).pipe(Effect.scoped, this.oneJudgement.withPermits(1));

  /** An agent that waits for a gate may be the only one there is to judge for it. */
  private orJudgeFirst<E>(waiting: Effect.Effect<Response, E>): Effect.Effect<Response, E> {
    if (!this.roles.has(judgeRole)) return waiting;
    const wanted = this.ledger.until(() =>
      [...this.offers.values()].find((it) => this.judged.has(it.attempt) && !this.isTaken(it)),
    );
    return Effect.raceFirst(waiting, Effect.as(wanted, judgeFirst));
  }

  private isTaken({ token, calls, lastCallAt, attempt }: Offer): boolean {
    if (token === undefined) return this.awaited.has(attempt.pack.task);
    return calls > 0 || this.ledger.now() - lastCallAt < this.idleSeconds * 1000;
  }

  private assignment({ attempt, token = "" }: Offer): Assignment {
    return assignmentOf(attempt, token);
  }

  private take(offer: Offer): Assignment {
    offer.token = randomBytes(5).toString("hex");
    offer.lastCallAt = this.ledger.now();
    offer.attempt.catchUp?.();
    offer.attempt.progress("taken by an outside agent");
    return this.assignment(offer);
  }

  private held(token: string): Effect.Effect<Offer, UsageError> {
    const offer = [...this.offers.values()].find((each) => each.token === token);
    if (offer !== undefined) return Effect.succeed(offer);
    const message = this.submissions.has(token)
      ? "That token's attempt was handed in. Use the token that came with the verdict, or take a task with `work next`."
      : "That token is not valid: its claim has lapsed, or the run was started again. Take the task again with `work next`; the work in its folder is kept.";
    return new UsageError({ message });
  }

  list(role?: string): Response {
    const offers = Array.from(this.offers, ([task, offer]) => ({
      task,
      role: offer.attempt.agent,
      taken: this.isTaken(offer),
    }));
    return { reply: "offers", offers, left: tasksLeft(this.ledger.state, role) };
  }

  next({ role, task, waitSeconds }: NextRequest): Effect.Effect<Response, UsageError> {
    if (role !== undefined && !this.roles.has(role)) {
      return new UsageError({
        message: `No outside role is named "${role}".${nearest(role, this.roles)}`,
      });
    }
    const deadline = this.ledger.now() + waitSeconds * 1000;
    const fits = ({ attempt }: Offer): boolean =>
      (role ?? attempt.agent) === attempt.agent &&
      (task ?? attempt.pack.task) === attempt.pack.task;
    return this.ledger.until((): Response | undefined => {
      const offer = [...this.offers.values()].find((each) => fits(each) && !this.isTaken(each));
      if (offer !== undefined) return { reply: "assignment", assignment: this.take(offer) };
      return this.ledger.now() >= deadline ? this.list(role) : undefined;
    });
  }

  show(token: string): Effect.Effect<Response, UsageError> {
    return Effect.map(this.held(token), (offer) => ({
      reply: "assignment",
      assignment: this.assignment(offer),
    }));
  }

  release(token: string): Effect.Effect<Response, UsageError> {
    return Effect.map(this.held(token), (offer) => {
      offer.token = undefined;
      return { reply: "done" };
    });
  }

  /** A rejection is answered together with the next attempt, or with the escalation that it led to. */
  private finalOutcome(
    submission: Submission,
    state: RunState,
    deadline: number,
  ): Outcome | undefined {
    const { outcome, isFinal } = submission;
    const task = state.tasks.get(submission.task);
    if (task === undefined) {
      // A question's task leaves the run as soon as it has its verdict.
      if (outcome !== undefined && outcome.verdict !== "REJECT") return outcome;
      const reason = "The task is no longer part of the pipeline.";
      return { reply: "outcome", task: submission.task, verdict: "FAILED", reason, failures: [] };
    }
    if (outcome?.verdict === "PASS") return { ...outcome, left: tasksLeft(state, task.agent) };
    if (outcome?.verdict !== "REJECT" || isFinal) return outcome;
    const offer = this.offers.get(task.id);
    if (task.halt !== undefined)
      submission.outcome = { ...outcome, verdict: "ESCALATE", reason: task.halt.reason };
    else if (offer !== undefined && offer.token === undefined)
      submission.outcome = { ...outcome, next: this.take(offer) };
    else if (offer === undefined && this.ledger.now() < deadline) return undefined;
    submission.isFinal = true;
    return submission.outcome;
  }

  private outcomeOf(submission: Submission): Effect.Effect<Response> {
    let deadline: number | undefined;
    this.awaited.set(submission.task, submission);
    return this.ledger
      .until((state) => {
        if (submission.outcome !== undefined) deadline ??= this.ledger.now() + keptForMilliseconds;
        return this.finalOutcome(submission, state, deadline ?? Infinity);
      })
      .pipe(Effect.ensuring(Effect.sync(() => this.awaited.delete(submission.task))));
  }

  call({
    token,
    tool,
    input,
  }: CallRequest): Effect.Effect<Response, UsageError | CannotJudge, FileSystem> {
    return Effect.gen(this, function* () {
      if (this.judges.has(token)) return judgementTaken;
      const earlier = this.submissions.get(token);
      if (earlier !== undefined && ["submit", "escalate", "dispute"].includes(tool)) {
        return yield* this.orJudgeFirst(this.outcomeOf(earlier));
      }
      const offer = yield* this.held(token);
      const work = Effect.acquireUseRelease(
        Effect.sync(() => offer.calls++),
        () => callTool(offer.attempt, tool, input),
        () =>
          Effect.sync(() =>
            Object.assign(offer, { calls: offer.calls - 1, lastCallAt: this.ledger.now() }),
          ),
      );
      const working = yield* Effect.forkIn(work, offer.scope);
      const reply = Effect.flatMap(Fiber.await(working), (exit) =>
        this.replyTo(offer, token, exit),
      );
      return yield* tool === "run_checks" ? this.orJudgeFirst(reply) : reply;
    });
  }

  private replyTo(
    offer: Offer,
    token: string,
    exit: Exit.Exit<CallResult, CannotJudge>,
  ): Effect.Effect<Response, CannotJudge> {
    return Effect.gen(this, function* () {
      if (Exit.isInterrupted(exit)) {
        const halt = yield* this.ledger.until((state) => {
          const task = state.tasks.get(offer.attempt.pack.task);
          return task?.state === "wait_input" ? undefined : (task?.halt?.reason ?? "");
        });
        const reason = `The attempt was stopped, and waits for a person: ${halt}\nThe task comes again once they have replied with \`review\`, and your work is kept.`;
        return {
          reply: "outcome",
          task: offer.attempt.pack.task,
          verdict: "ESCALATE",
          reason,
          failures: [],
        };
      }
      const { text, images = [], isError, verdict, claim } = yield* exit;
      if (claim === undefined) return { reply: "result", text, images, isError, verdict };
      if (this.judged.has(offer.attempt)) {
        this.judges.add(token);
        return yield* Effect.as(Deferred.succeed(offer.claim, claim), judgementTaken);
      }
      const submission = this.submissions.get(token) ?? {
        task: offer.attempt.pack.task,
        outcome: undefined,
        isFinal: false,
      };
      this.submissions.set(token, submission);
      this.submitted.set(submission.task, submission);
      const outcome = this.orJudgeFirst(this.outcomeOf(submission));
      yield* Deferred.succeed(offer.claim, claim);
      return yield* outcome;
    });
  }
}
