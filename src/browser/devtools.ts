/** Speaks the DevTools protocol to a browser, over the pipes of `--remote-debugging-pipe`. */
import { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { CDPSession } from "playwright-core";

/** The commands and events of the browser itself, or of one page. */
export type Channel = Pick<CDPSession, "send" | "on" | "once">;

interface Message {
  readonly id?: number;
  readonly sessionId?: string;
  readonly method?: string;
  readonly params?: { readonly sessionId?: string };
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

interface Call {
  readonly sessionId?: string;
  resolve(result: unknown): void;
  reject(cause: Error): void;
}

export class Devtools {
  readonly browser: Channel;
  private lastId = 0;
  private readonly calls = new Map<number | undefined, Call>();
  private readonly open = new Map<string | undefined, EventEmitter>();

  constructor(
    private readonly requests: Writable,
    replies: Readable,
  ) {
    this.browser = this.channel();
    // Each message is JSON that ends in a zero byte.
    let unfinished = "";
    replies.setEncoding("utf8").on("data", (chunk: string) => {
      const texts = chunk.split("\0");
      texts[0] = unfinished + texts[0];
      unfinished = texts.pop() ?? "";
      for (const text of texts) this.receive(JSON.parse(text));
    });
    replies.once("close", () => {
      for (const sessionId of [...this.open.keys()]) this.detach(sessionId);
    });
    // A pipe that breaks also closes.
    for (const pipe of [requests, replies]) pipe.on("error", () => {});
  }

  get isConnected(): boolean {
    return this.open.has(undefined);
  }

  /** Here the browser's JSON takes the protocol's types. */
  channel(sessionId?: string): Channel {
    const send = (method: string, params?: object) =>
      new Promise((resolve, reject) => {
        if (!this.open.has(sessionId)) return reject(new Error("the page is closed"));
        const id = ++this.lastId;
        this.calls.set(id, { sessionId, resolve, reject });
        this.requests.write(`${JSON.stringify({ id, sessionId, method, params })}\0`);
      });
    const events = new EventEmitter();
    this.open.set(sessionId, events);
    return Object.assign(events, { send }) as unknown as Channel;
  }

  private receive({ id, sessionId, method, params, result, error }: Message): void {
    if (method === "Target.detachedFromTarget") this.detach(params?.sessionId ?? "");
    if (method !== undefined) this.open.get(sessionId)?.emit(method, params);
    else if (error) this.calls.get(id)?.reject(new Error(error.message));
    else this.calls.get(id)?.resolve(result);
    this.calls.delete(id);
  }

  private detach(sessionId: string | undefined): void {
    this.open.delete(sessionId);
    for (const [id, call] of this.calls) {
      if (call.sessionId !== sessionId) continue;
      this.calls.delete(id);
      call.reject(new Error("the page is closed"));
    }
  }
}
