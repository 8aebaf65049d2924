/**
 * A coding agent as a worker's thinking. Its tools are those of `gatecrew mcp --attempt`, which
 * relays each call to a socket of this attempt's own: the run's socket, and `review`, stay shut.
 */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import { hasProperty } from "effect/Predicate";
import { plainText } from "../../gates/failure-text.ts";
import { type BudgetSpent, CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Claim } from "../../protocol/messages.ts";
import type { CallRequest, Response } from "../../protocol/requests.ts";
import { type Door, doorVariable, type Handler, openDoor } from "../../workspace/control-socket.ts";
import { packagePath } from "../../workspace/package-root.ts";
import type { Sandbox } from "../../workspace/sandbox.ts";
import { endStrays, stagingVariable } from "../../workspace/strays.ts";
import type { Attempt, Backend } from "../backend.ts";
import { withoutSecrets } from "../secrets.ts";
import { briefing } from "../tools/briefing.ts";
import { assignmentOf, callTool } from "../tools/call.ts";
import type { CodingChoice } from "./choice.ts";
import type { ToolServer } from "./program.ts";
import { Session } from "./session.ts";

const serverName = "gatecrew_task";

const standingOrders =
  `You work through the MCP server ${serverName}, and nobody reads your other words. ` +
  "Its tools change your copy of the workspace, even where your own sandbox is read-only. " +
  "Use run_checks to see what the checks say, repair what they find, then call submit.";
const over = "Your attempt is over. Call no more tools, and end your turn.";

/** After its claim a program gets this long to end by itself, as it reports its tokens last. */
const partingMilliseconds = 60_000;

const toolServer = (door: Door): ToolServer => ({
  name: serverName,
  command: process.execPath,
  args: [packagePath("dist", "gatecrew.js"), "mcp", "--attempt"],
  env: { [doorVariable]: JSON.stringify(door) },
});

class Counter {
  wasReached = false;
  claim: Claim | undefined;
  /** What must hold before the program makes its next request. */
  mayGoOn: Effect.Effect<void, CannotJudge | BudgetSpent> = Effect.void;

  constructor(
    private readonly attempt: Attempt,
    /** Succeeds with the claim, and fails with what stops the attempt. */
    readonly closed: Deferred.Deferred<Claim, CannotJudge | BudgetSpent>,
  ) {}

  private call({ tool, input }: CallRequest): Effect.Effect<Response, never, FileSystem> {
    return Effect.gen(this, function* () {
      if (this.claim !== undefined) {
        return { reply: "result", text: over, images: [], isError: true } as const;
      }
      const subject = hasProperty(input, "path") ? ` ${input.path}` : "";
      this.attempt.progress(plainText(withoutSecrets(`${tool}${subject}`)).slice(0, 200));
      const { text, images = [], isError, claim } = yield* callTool(this.attempt, tool, input);
      this.claim ??= claim;
      yield* this.claim === undefined ? this.mayGoOn : Deferred.succeed(this.closed, this.claim);
      return { reply: "result", text: claim ? `${text} ${over}` : text, images, isError } as const;
    }).pipe(
      // No reply, since any would set off another paid request before the program is ended.
      Effect.catchAllCause((cause) =>
        Effect.zipRight(Deferred.failCause(this.closed, cause), Effect.never),
      ),
    );
  }

  readonly handle: Handler<FileSystem> = (request) => {
    if (request.op === "call") return this.call(request);
    if (request.op !== "show") {
      return new UsageError({ message: "An agent has only the tools of its own task." });
    }
    this.wasReached = true;
    return Effect.succeed({ reply: "assignment", assignment: assignmentOf(this.attempt, "") });
  };
}

export const codingBackend =
  (
    choice: CodingChoice,
    workspace: string,
    sandbox: Effect.Effect<Sandbox, CannotJudge>,
  ): Backend =>
  (attempt) =>
    Effect.gen(function* () {
      const { directory } = attempt;
      const box = yield* sandbox;
      const counter = new Counter(
        attempt,
        yield* Deferred.make<Claim, CannotJudge | BudgetSpent>(),
      );
      const server = toolServer(yield* openDoor(counter.handle));
      const place = {
        cwd: directory,
        env: { ...server.env, [stagingVariable]: `${directory}/` },
        confine: (command: ReadonlyArray<string>) =>
          box.forAgent({ workspace, copy: directory }, command),
      };
      const session = new Session(choice, place, attempt);
      counter.mayGoOn = session.mayGoOn;
      const system = `${standingOrders}\n\n${attempt.prompt}`.trim();
      const running = yield* session
        .run({ system, prompt: briefing(attempt.pack), server })
        .pipe(Effect.ensuring(endStrays(directory)), Effect.forkScoped);
      const parting = Effect.zipRight(
        Deferred.await(counter.closed),
        Effect.as(Effect.sleep(partingMilliseconds), Exit.succeed("")),
      );
      const ended = yield* Effect.raceFirst(Fiber.await(running), parting);
      // Work that was handed in stands, whatever became of the program's last request.
      if (counter.claim !== undefined) return counter.claim;
      const said = plainText(yield* ended)
        .trim()
        .slice(-400);
      if (counter.wasReached) {
        return { type: "TASK_FAILED", reason: `It ended without calling submit. ${said}`.trim() };
      }
      const message = `${choice.name} never started the MCP server with its tools. ${said}`;
      return yield* new CannotJudge({ message: message.trim() });
    });
