/** Serves a game to the user's own browser: to play it, or to watch a trace being played. */
import type { IncomingMessage } from "node:http";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import { type Files, fileReply, pathOf, type Reply, serve } from "../../browser/site.ts";
import { theatreReply } from "../../browser/theatre.ts";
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

/** Gives its origin. */
const listen = (
  reply: Parameters<typeof serve>[0],
  port: number | undefined,
): Effect.Effect<string, UsageError, Scope> => {
  // A stranger's page could otherwise read the game by pointing its own name at this address.
  const guarded: typeof reply = (url, request) =>
    ["127.0.0.1", "localhost"].includes(url.hostname)
      ? reply(url, request)
      : refusal(403, "Use 127.0.0.1.");
  const listening = Effect.tryPromise({
    try: () => serve(guarded, port),
    catch: (cause) =>
      new UsageError({ message: `Cannot listen: ${messageOf(cause)}. Try another --port.` }),
  });
  return Effect.map(
    Effect.acquireRelease(listening, (server) => Effect.sync(server.close)),
    (server) => `http://127.0.0.1:${server.port}`,
  );
};

/** Gives the address. A Gatecrew game is built anew whenever its page is loaded. */
export const serveGame = (
  root: string,
  { port, trace, version }: ServeOptions = {},
): Effect.Effect<string, UsageError, Scope> => {
  let current: Promise<Files | string> | undefined;
  const reply = async (url: URL): Promise<Reply> => {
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
    const own = () => fileReply(path, files(path), "no-store");
    return trace === undefined ? own() : theatreReply(trace, url, "/", own);
  };
  return Effect.map(listen(reply, port), (origin) => `${origin}/`);
};

/** What the game's own server replies. A redirect is left to the browser. */
const relayed = async (game: URL, asked: URL, { headers }: IncomingMessage): Promise<Reply> => {
  const url = Object.assign(new URL(game), { pathname: asked.pathname, search: asked.search });
  try {
    const accept = headers.accept ?? "*/*";
    const response = await fetch(url, { redirect: "manual", headers: { accept } });
    const kept = [...response.headers].filter(([name]) => /^(content-type|location)$/.test(name));
    const body = new Uint8Array(await response.arrayBuffer());
    return { status: response.status, body, headers: Object.fromEntries(kept) };
  } catch {
    return refusal(502, `${game.origin} does not answer. Start the game's server.`);
  }
};

/** Gives the address at which a running server's game plays the trace. */
export const serveTraceOf = (
  game: URL,
  trace: Trace,
  port?: number,
): Effect.Effect<string, UsageError, Scope> =>
  Effect.map(
    listen(
      (url, request) => theatreReply(trace, url, game.pathname, () => relayed(game, url, request)),
      port,
    ),
    (origin) => origin + game.pathname + game.search + game.hash,
  );
