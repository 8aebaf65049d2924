/** `gatecrew work`: a thin client of the live run. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { readRun } from "../app/read-run.ts";
import { plainText } from "../gates/failure-text.ts";
import { parseDocument } from "../protocol/document.ts";
import { CannotJudge, exitCodes, type UsageError } from "../protocol/errors.ts";
import type { Assignment, Request } from "../protocol/requests.ts";
import { commandOn } from "../ui/lines/summary-lines.ts";
import { assignmentText, offersText, outcomeText, withCopyNote } from "../ui/lines/work-lines.ts";
import { callHolder, type Reply } from "../workspace/control-socket.ts";
import { onDisk } from "../workspace/disk.ts";
import { writeAtomically } from "../workspace/runs.ts";
import { existingWorkspace, textArgument } from "./arguments.ts";
import { execute, type Output } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

/** Typed JSON for a tool's whole input, or for one field of it. */
interface Typed {
  readonly json: string;
  readonly field?: string;
}

/** A run that was started in the background a moment ago has not opened its socket yet. */
const startUpPolls = 40;
const pollMilliseconds = 250;

const withTyped = (
  request: Request,
  typed: Typed | undefined,
): Either.Either<Request, UsageError> =>
  Either.gen(function* () {
    if (typed === undefined || request.op !== "call") return request;
    const { value } = yield* parseDocument(
      Schema.Unknown,
      yield* textArgument(typed.json),
      "the input",
    );
    const { field } = typed;
    return {
      ...request,
      input: field && isRecord(request.input) ? { ...request.input, [field]: value } : value,
    };
  });

const reach = (
  workspace: string,
  request: Request,
): Effect.Effect<Reply | undefined, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const patience =
      request.op === "next"
        ? Math.min(startUpPolls, (request.waitSeconds * 1000) / pollMilliseconds)
        : 0;
    for (let poll = 0; ; poll += 1) {
      const reply = yield* callHolder(workspace, request);
      if (reply !== undefined || poll >= patience) return reply;
      const stored = yield* Effect.either(readRun(workspace));
      if (Either.isRight(stored) && stored.right.state.ended?.verdict === "PASS") return undefined;
      yield* Effect.sleep(pollMilliseconds);
    }
  });

const reportNoRun = (
  workspace: string,
  request: Request,
  output: Output,
): Effect.Effect<number, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const { ended } = (yield* readRun(workspace)).state;
    if (ended !== undefined && (request.op === "next" || request.op === "list")) {
      output.line(`The run has ended with ${ended.verdict}. There is no task to take.`);
      output.document({ task: null, ended: ended.verdict, offers: [] });
      return exitCodes[ended.verdict];
    }
    const why =
      ended === undefined
        ? "The run is not going on."
        : `The run has ended with ${ended.verdict}. ${ended.reason ?? ""}`;
    const advice =
      ended?.verdict === "PASS"
        ? "Every task is done, so no token is valid."
        : `The work in your folder is kept. To go on: ${commandOn(workspace, "resume")}`;
    const message = `${why.trim()}\n${advice}`;
    return yield* new CannotJudge({ message });
  });

const outcomeCodes = { PASS: 0, SENT_BACK: 0, REJECT: 1, FAILED: 1, ESCALATE: 3 } as const;

const present = (
  workspace: string,
  request: Request,
  reply: Reply,
): { text: string; document: object; code: number } => {
  switch (reply.reply) {
    case "assignment": {
      const { assignment } = reply;
      return {
        text: assignmentText(workspace, assignment),
        document: { task: assignment.pack.task, ...assignment },
        code: 0,
      };
    }
    case "offers":
      return {
        text: offersText(reply, request.op === "next"),
        document: { task: null, ended: null, offers: reply.offers, left: reply.left },
        code: 0,
      };
    case "pulse":
      throw new Error("No work command asks for the pulse.");
    case "result": {
      const { text, images, isError, verdict } = reply;
      const pictures = images.map((path) => `Picture: ${path}`);
      const code = isError ? exitCodes.UsageError : exitCodes[verdict ?? "PASS"];
      return {
        text: [text, ...pictures].join("\n"),
        document: { text, images, isError, verdict },
        code,
      };
    }
    case "outcome": {
      const { reply: _kind, ...document } = reply;
      return { text: outcomeText(workspace, reply), document, code: outcomeCodes[reply.verdict] };
    }
    case "done":
      return { text: "The task is open for others again.", document: {}, code: 0 };
  }
};

/** The task is taken by now, so a copy that cannot be written must not keep its token back. */
const keepingCopy = (text: string, { evidenceDirectory }: Assignment): Effect.Effect<string> =>
  onDisk(() => {
    const copy = join(evidenceDirectory, "task.md");
    writeAtomically(copy, `${text}\n`);
    return withCopyNote(text, copy);
  }).pipe(Effect.orElseSucceed(() => text));

export const work = (asked: Request, flags: CommonFlags, typed?: Typed): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const workspace = existingWorkspace(flags);
      const request = yield* withTyped(asked, typed);
      const reply = yield* reach(workspace, request);
      if (reply === undefined) return yield* reportNoRun(workspace, request, output);
      const { text, document, code } = present(workspace, request, reply);
      if (!flags.json) {
        const plain = plainText(text);
        const isTask = reply.reply === "assignment";
        output.verbatim(isTask ? yield* keepingCopy(plain, reply.assignment) : plain);
      }
      output.document(document);
      return code;
    }),
  );
