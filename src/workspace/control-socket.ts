/**
 * The local socket of a workspace's lease holder: one JSON request and one reply a connection.
 * Only the user can reach it, and a request must carry the secret that `.gatecrew/` holds, which
 * sandboxed agents cannot read.
 */
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { CannotJudge, messageOf, UsageError } from "../protocol/errors.ts";
import { Request, Response } from "../protocol/requests.ts";
import { onDisk, scratchFolder } from "./disk.ts";
import { writeAtomically } from "./runs.ts";
import { statePath } from "./state-folder.ts";

const Door = Schema.Struct({ address: Schema.String, secret: Schema.String });
export type Door = typeof Door.Type;
const Envelope = Schema.Struct({ secret: Schema.String, request: Request });
const decodeJson = <A, I>(schema: Schema.Schema<A, I>, text: string | undefined): A | undefined =>
  Option.getOrUndefined(Schema.decodeUnknownOption(Schema.parseJson(schema))(text));

/** Holds the door of one attempt, for the MCP server that its coding agent starts. */
export const doorVariable = "GATECREW_DOOR";

export const doorIn = (text: string | undefined): Door | undefined => decodeJson(Door, text);

const doorPath = (workspace: string): string => statePath(workspace, "socket.json");

/** Undefined if the connection ends first. */
const firstLine = (socket: Socket): Effect.Effect<string | undefined> =>
  Effect.async((resume) => {
    const none = (): void => resume(Effect.succeed(undefined));
    const lines = createInterface({ input: socket }).on("error", none);
    lines.once("line", (line) => resume(Effect.succeed(line)));
    socket.on("error", none).once("close", none);
  });

export type Handler<R> = (request: Request) => Effect.Effect<Response, UsageError | CannotJudge, R>;

const answer = <R>(
  socket: Socket,
  secret: string,
  handle: Handler<R>,
): Effect.Effect<void, never, R> =>
  Effect.gen(function* () {
    const envelope = decodeJson(Envelope, yield* firstLine(socket));
    if (envelope?.secret !== secret) return;
    const response = yield* handle(envelope.request).pipe(
      Effect.catchAll(({ _tag: error, message }) =>
        Effect.succeed<Response>({ reply: "refused", error, message }),
      ),
      Effect.catchAllDefect((defect) => {
        const message = `Gatecrew itself failed:\n${Cause.pretty(Cause.die(defect))}`;
        return Effect.succeed<Response>({ reply: "refused", error: "CannotJudge", message });
      }),
    );
    yield* Effect.async<void>((resume) => {
      socket.end(`${JSON.stringify(response)}\n`, () => resume(Effect.void));
    });
  }).pipe(Effect.ensuring(Effect.sync(() => socket.destroy())));

/** A handler is interrupted when its client goes away. */
export const openDoor = <R>(handle: Handler<R>): Effect.Effect<Door, CannotJudge, R | Scope> =>
  Effect.gen(function* () {
    // A socket's path may be only about 100 bytes long, so it cannot lie in the workspace.
    const folder = yield* scratchFolder;
    const door = { address: join(folder, "socket"), secret: randomBytes(24).toString("hex") };
    const handlers = yield* FiberSet.make();
    const fork = yield* FiberSet.runtime(handlers)<R>();
    const server = createServer((socket) => {
      const handler = fork(answer(socket, door.secret, handle));
      socket.on("error", () => {}).once("close", () => handler.unsafeInterruptAsFork(handler.id()));
    });
    yield* Effect.addFinalizer(() =>
      Effect.gen(function* () {
        server.close();
        // The verdict on the run's last task is on its way to the agent just now.
        yield* FiberSet.awaitEmpty(handlers).pipe(Effect.interruptible, Effect.timeoutOption(500));
      }),
    );
    yield* Effect.async<void, CannotJudge>((resume) => {
      server.once("error", (cause) => {
        resume(new CannotJudge({ message: `Cannot open a local socket: ${messageOf(cause)}` }));
      });
      server.listen(door.address, () => resume(Effect.void));
    });
    return door;
  });

export const serveControl = <R>(
  workspace: string,
  handle: Handler<R>,
): Effect.Effect<void, CannotJudge, R | Scope> =>
  Effect.flatMap(openDoor(handle), (door) =>
    Effect.acquireRelease(
      onDisk(() => writeAtomically(doorPath(workspace), JSON.stringify(door))),
      () => Effect.sync(() => rmSync(doorPath(workspace), { force: true })),
    ),
  );

export type Reply = Exclude<Response, { reply: "refused" }>;

/** Undefined when nobody is there to answer, or it ends before it does. */
export const callDoor = (
  door: Door,
  request: Request,
): Effect.Effect<Reply | undefined, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const line = yield* Effect.acquireUseRelease(
      Effect.sync(() => connect(door.address).on("error", () => {})),
      (socket) => {
        socket.write(`${JSON.stringify({ secret: door.secret, request })}\n`);
        return firstLine(socket);
      },
      (socket) => Effect.sync(() => socket.destroy()),
    );
    const response = decodeJson(Response, line);
    if (line !== undefined && response === undefined) {
      const message = "The run was started by another version of Gatecrew. Stop it, and resume it.";
      return yield* new CannotJudge({ message });
    }
    if (response?.reply !== "refused") return response;
    const { error, message } = response;
    return yield* error === "UsageError"
      ? new UsageError({ message })
      : new CannotJudge({ message });
  });

/** Undefined when no run is there to answer, or it ends before it does. */
export const callHolder = (
  workspace: string,
  request: Request,
): Effect.Effect<Reply | undefined, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const file = doorPath(workspace);
    const text = yield* onDisk(() => (existsSync(file) ? readFileSync(file, "utf8") : undefined));
    const door = doorIn(text);
    return door === undefined ? undefined : yield* callDoor(door, request);
  });
