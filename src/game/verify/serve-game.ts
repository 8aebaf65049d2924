/** Serves a game to the user's own browser: to play it, or to watch a trace being played. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import { type Files, fileReply, pathOf, type Reply, serve } from "../../browser/site.ts";
import { theatreFiles } from "../../browser/theatre.ts";
import type { Trace } from "../../browser/trace.ts";
import { failureText } from "../../gates/failure-text.ts";
import { messageOf, UsageError } from "../../protocol/errors.ts";
import { loadGame } from "./game.ts";

export interface ServeOptions {
  readonly port?: number | undefined;
  readonly trace?: Trace | undefined;
  /** Names the game as it is now. With it, an open page reloads itself when the name changes. */
  readonly version?: () => string;
}

const refusal = (status: number, body: string): Reply => ({
  status,
  body,
  headers: { "content-type": "text/plain; charset=utf-8" },
});

const versionPath = "gatecrew-version";

/** `version` is the program's own text, never a user's. */
const reloader = (version: string): string => `<script>
setInterval(async () => {
  const now = await fetch("/${versionPath}").then((reply) => reply.text(), () => undefined);
  if (now !== undefined && now !== ${JSON.stringify(version)}) location.reload();
}, 1000);
</script>`;

/** The game's files as they are now, or why there are none. */
const currentFiles = (root: string): Promise<Files | string> =>
  Effect.runPromise(
    Effect.match(loadGame(root), {
      onFailure: ({ message }) => message,
      onSuccess: Either.match({
        onLeft: (findings) =>
          findings.map((it) => failureText({ check: "build", ...it })).join("\n"),
        onRight: ({ source }) => ("files" in source ? source.files : "It has no files."),
      }),
    }),
  );

/** Gives the address. A Gatecrew game is built anew whenever its page is loaded. */
export const serveGame = (
  root: string,
  { port, trace, version }: ServeOptions = {},
): Effect.Effect<string, UsageError, Scope> => {
  let current: Promise<Files | string> | undefined;
  const reply = async (url: URL): Promise<Reply> => {
    // A stranger's page could otherwise read the game by pointing its own name at this address.
    if (!["127.0.0.1", "localhost"].includes(url.hostname)) return refusal(403, "Use 127.0.0.1.");
    const path = pathOf(url);
    const seen = version?.();
    if (seen !== undefined && path === versionPath) return fileReply(path, seen, "no-store");
    if (path === "index.html" || current === undefined) current = currentFiles(root);
    const files = await current;
    if (seen !== undefined && path === "index.html") {
      const page = typeof files === "string" ? "It does not build yet." : files(path);
      const body = Buffer.concat([Buffer.from(page ?? ""), Buffer.from(reloader(seen))]);
      return fileReply(path, body, "no-store");
    }
    if (typeof files === "string") return refusal(500, files);
    const shown = trace === undefined ? files : theatreFiles(files, trace, url.searchParams);
    return fileReply(path, shown(path), "no-store");
  };
  const listening = Effect.tryPromise({
    try: () => serve(reply, port),
    catch: (cause) =>
      new UsageError({ message: `Cannot listen: ${messageOf(cause)}. Try another --port.` }),
  });
  return Effect.map(
    Effect.acquireRelease(listening, (server) => Effect.sync(server.close)),
    (server) => `http://127.0.0.1:${server.port}/`,
  );
};
