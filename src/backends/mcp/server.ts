/** Serves tools over MCP on stdio. It is the only module that loads the SDK. */
import { Console } from "node:console";
import type { FileSystem } from "@effect/platform/FileSystem";
import { type CallToolResult, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Runtime from "effect/Runtime";
import manifest from "../../../package.json" with { type: "json" };
import type { CannotJudge, UsageError } from "../../protocol/errors.ts";
import { loadPicture } from "../model/picture.ts";
import type { ToolDescription } from "../tools/call.ts";

export interface Said {
  readonly text: string;
  /** Absolute paths of pictures, which the client gets as images. */
  readonly images?: ReadonlyArray<string> | undefined;
  readonly isError?: boolean;
}

export type Answering = Effect.Effect<Said, UsageError | CannotJudge, FileSystem>;

export interface Toolbox {
  readonly instructions?: string;
  readonly tools: ReadonlyArray<ToolDescription>;
  /** Interrupted when the client cancels the call. */
  call(name: string, input: unknown, cancelled: AbortSignal): Answering;
}

/** The official client drops a message of more than 10 MB. */
const mostPictureCharacters = 8_000_000;

const resultOf = (said: Said): Effect.Effect<CallToolResult, never, FileSystem> =>
  Effect.map(Effect.partition(said.images ?? [], loadPicture), ([unshown, pictures]) => {
    let room = mostPictureCharacters;
    const images = pictures.flatMap(({ name, base64: data, mediaType: mimeType }) => {
      room -= data.length;
      if (room < 0) unshown.push(`${name} does not fit into this reply.`);
      return room < 0 ? [] : [{ type: "image" as const, data, mimeType }];
    });
    const text = [said.text, ...unshown].join("\n");
    return { content: [{ type: "text", text }, ...images], isError: said.isError === true };
  });

const trouble = (cause: Cause.Cause<UsageError | CannotJudge>): Said => ({
  text:
    Option.getOrUndefined(Cause.failureOption(cause))?.message ??
    `Gatecrew itself failed:\n${Cause.pretty(cause)}`,
  isError: true,
});

/** Returns when the client closes stdin. */
export const serveMcp = (toolbox: Toolbox): Effect.Effect<void, never, FileSystem> =>
  Effect.gen(function* () {
    // Stdout carries the protocol, and a plug-in may log.
    globalThis.console = new Console(process.stderr);
    const run = Runtime.runPromise(yield* Effect.runtime<FileSystem>());
    const makeServer = (): Server => {
      const server = new Server(
        { name: manifest.name, version: manifest.version },
        { capabilities: { tools: {} }, instructions: toolbox.instructions },
      );
      server.setRequestHandler("tools/list", () => ({ tools: [...toolbox.tools] }));
      server.setRequestHandler("tools/call", ({ params }, { mcpReq: { signal } }) => {
        const answer = Effect.suspend(() =>
          toolbox.call(params.name, params.arguments ?? {}, signal),
        );
        const said = Effect.catchAllCause(answer, (cause) => Effect.succeed(trouble(cause)));
        return run(Effect.flatMap(said, resultOf), { signal });
      });
      return server;
    };
    yield* Effect.acquireUseRelease(
      Effect.sync(() => serveStdio(makeServer)),
      () =>
        Effect.async<void>((resume) => {
          for (const event of ["end", "close"])
            process.stdin.once(event, () => resume(Effect.void));
        }),
      (handle) => Effect.promise(() => handle.close()),
    );
  });
