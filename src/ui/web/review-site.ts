/**
 * Answers the review page's requests. The token is in the path and not in a cookie, which the
 * browser would also send to a game on another port.
 */
import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import * as Schema from "effect/Schema";
import { pathOf, type Reply } from "../../browser/site.ts";
import type { Change } from "../../protocol/change.ts";
import { messageOf } from "../../protocol/errors.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import { ReviewRequest } from "../../protocol/requests.ts";
import { digestOf } from "../../workspace/digest.ts";
import { historyOf } from "../history.ts";
import { evidenceFiles, typeOf } from "./evidence.ts";
import { policyFor } from "./html.ts";
import { type Case, caseOf, keepEdits, waitingTasks } from "./review-case.ts";
import { reviewPage, waitingDigest } from "./review-page.ts";
import { reviewScript } from "./review-script.ts";

/** Each promise is rejected with what to tell the person. */
export interface ReviewHost {
  readonly workspace: string;
  readonly token: string;
  readonly events: () => Promise<ReadonlyArray<TimedEvent>>;
  /** Whether a live run took it. */
  readonly decide: (request: ReviewRequest) => Promise<boolean>;
  /** Gives the address, on another origin, of the workspace with these changes. */
  readonly play: ((changes: ReadonlyArray<Change>) => Promise<string>) | undefined;
  readonly onOpen: () => void;
}

const mostBodyBytes = 16_000_000;

const reply = (status: number, body: Reply["body"], headers: Reply["headers"] = {}): Reply => ({
  status,
  body,
  headers: {
    "content-type": "text/plain; charset=utf-8",
    "content-security-policy": `${policyFor(reviewScript)}; frame-ancestors 'none'`,
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    ...headers,
  },
});

const isSame = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(digestOf(a)), Buffer.from(digestOf(b)));

const isOwnPage = ({ headers: { host, origin }, method, socket }: IncomingMessage): boolean =>
  ["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`) &&
  (origin === undefined ? method === "GET" : origin === `http://${host}`);

const decide = async (host: ReviewHost, shown: Case | undefined, form: URLSearchParams) => {
  const decision = form.get("decision");
  if (!Schema.is(ReviewRequest.fields.decision)(decision))
    return reply(400, "The decision must be approve, reject or answer.");
  if (shown === undefined || form.get("version") !== shown.version)
    return reply(409, "The task or its files have changed since you loaded this page. Reload it.");
  const typed = (index: number) => form.get(`file${index}`);
  const edits = decision === "approve" ? keepEdits(host.workspace, shown, typed) : [];
  const note = form.get("text")?.trim() || undefined;
  const task = shown.task.id;
  const isLive = await host.decide({ op: "review", decision, task, text: note, edits });
  return reply(200, `./?recorded=${isLive ? "live" : "stopped"}`);
};

const route = async (host: ReviewHost, path: string, url: URL, request: IncomingMessage) => {
  const { workspace, play } = host;
  if (path.startsWith("evidence/")) {
    const body = evidenceFiles(workspace)(path.slice("evidence/".length));
    return body ? reply(200, body, { "content-type": typeOf(path) }) : reply(404, "Not found");
  }
  const isDecision = path === "decide" && request.method === "POST";
  if (isDecision && !(Number(request.headers["content-length"]) <= mostBodyBytes))
    return reply(413, "The edits are too large for this page.");
  const form = isDecision ? new URLSearchParams(await text(request)) : undefined;
  const history = historyOf(await host.events());
  if (path === "waiting") return reply(200, waitingDigest(history));

  const waiting = waitingTasks(history.state);
  const named = waiting.find(({ id }) => id === url.searchParams.get("task"));
  if (form) return decide(host, named && caseOf(workspace, history, named), form);
  if (path === "play" && play && named) {
    const location = await play(named.claimed?.changes ?? []);
    return reply(303, "", { location, "referrer-policy": "no-referrer" });
  }
  if (path !== "index.html") return reply(404, "Not found");
  const task = named ?? waiting[0];
  const shown = task && caseOf(workspace, history, task);
  const recorded = url.searchParams.get("recorded");
  const wasLive = recorded === null ? undefined : recorded === "live";
  const body = reviewPage({ workspace, history, shown, wasLive, isPlayable: play !== undefined });
  return reply(200, body, { "content-type": "text/html; charset=utf-8" });
};

export const reviewSite =
  (host: ReviewHost) =>
  async (url: URL, request: IncomingMessage): Promise<Reply> => {
    const [token = "", ...rest] = pathOf(url).split("/");
    if (!isOwnPage(request) || !isSame(token, host.token))
      return reply(403, "Open the address that gatecrew review printed.");
    host.onOpen();
    if (rest.length === 0) return reply(303, "", { location: `/${host.token}/` });
    return route(host, rest.join("/"), url, request).catch((cause: unknown) =>
      reply(500, messageOf(cause)),
    );
  };
