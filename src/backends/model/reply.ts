/** Reads one streamed reply to its end. A reply that breaks off or stalls is no reply at all. */
import type {
  LanguageModelV3FinishReason,
  LanguageModelV3ReasoningPart,
  LanguageModelV3StreamPart,
  LanguageModelV3TextPart,
  LanguageModelV3ToolCallPart,
  LanguageModelV3Usage,
} from "@ai-sdk/provider";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { Tokens } from "./price.ts";
import { estimateTokens, promptTokens } from "./size.ts";
import { Trouble, troubleOf } from "./trouble.ts";
import { type ModelRequest, openStream } from "./wire.ts";

type Prose = LanguageModelV3TextPart | LanguageModelV3ReasoningPart;

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** Absent when the model did not write a JSON object. */
  readonly input: Readonly<Record<string, unknown>> | undefined;
}

export interface Reply {
  /** What goes back to the model in the next request, with its reasoning and signatures intact. */
  readonly content: Array<Prose | LanguageModelV3ToolCallPart>;
  readonly text: string;
  readonly calls: ReadonlyArray<ToolCall>;
  readonly ending: "whole" | "cut" | "declined";
  /** The tokens of the request and the reply together. */
  readonly contextTokens: number;
}

const decodeArguments = Schema.decodeOption(
  Schema.parseJson(Schema.Record({ key: Schema.String, value: Schema.Unknown })),
);

/** Anthropic counts the input at the start, so a reply that breaks off is still counted exactly. */
const isMessageStart = Schema.is(
  Schema.Struct({
    type: Schema.Literal("message_start"),
    message: Schema.Struct({
      usage: Schema.Struct({
        input_tokens: Schema.Number,
        cache_read_input_tokens: Schema.optional(Schema.NullOr(Schema.Number)),
        cache_creation_input_tokens: Schema.optional(Schema.NullOr(Schema.Number)),
      }),
    }),
  }),
);

/** Finish reasons by which Chat Completions servers say that they, not the model, stopped. */
const brokenOff = new Set([undefined, "error", "aborted", "insufficient_system_resource"]);

/** Gathers the parts of one stream. */
export class Reading {
  private readonly content: Reply["content"] = [];
  private readonly calls: Array<ToolCall> = [];
  private readonly open = new Map<string, Prose>();
  private counted: Partial<Tokens> = {};
  private characters = 0;
  private finish: LanguageModelV3FinishReason | undefined;
  private error: unknown;
  /** The start of the body, once the server has accepted the request. */
  head: string | undefined;

  constructor(readonly request: ModelRequest) {}

  take(part: LanguageModelV3StreamPart): void {
    switch (part.type) {
      case "text-start":
      case "reasoning-start": {
        const type = part.type === "text-start" ? "text" : "reasoning";
        const prose: Prose = { type, text: "", providerOptions: part.providerMetadata };
        this.content.push(prose);
        this.open.set(part.id, prose);
        break;
      }
      case "text-delta":
      case "reasoning-delta":
      case "text-end":
      case "reasoning-end": {
        const prose = this.open.get(part.id);
        if (prose === undefined) break;
        prose.text += "delta" in part ? part.delta : "";
        prose.providerOptions = part.providerMetadata ?? prose.providerOptions;
        break;
      }
      case "tool-call": {
        const { toolCallId, toolName, providerMetadata: providerOptions } = part;
        const input = Option.getOrUndefined(decodeArguments(part.input.trim() || "{}"));
        this.calls.push({ id: toolCallId, name: toolName, input });
        // Servers refuse a history whose arguments are not a JSON object.
        const kept = { toolCallId, toolName, providerOptions, input: input ?? {} };
        this.content.push({ type: "tool-call", ...kept });
        break;
      }
      case "raw":
        if (isMessageStart(part.rawValue)) {
          const { usage } = part.rawValue.message;
          const cacheRead = usage.cache_read_input_tokens ?? 0;
          const cacheWrite = usage.cache_creation_input_tokens ?? 0;
          this.counted = { input: usage.input_tokens, cacheRead, cacheWrite };
        }
        break;
      case "finish":
        this.finish = part.finishReason;
        this.count(part.usage);
        break;
      case "error":
        this.error ??= part.error;
        break;
    }
    if ("delta" in part) this.characters += part.delta.length;
  }

  private count({ inputTokens, outputTokens }: LanguageModelV3Usage): void {
    if (!inputTokens.total) return;
    const { noCache: input, cacheRead, cacheWrite } = inputTokens;
    this.counted = { input, cacheRead, cacheWrite, output: outputTokens.total };
  }

  /** What the server did not count is estimated, so that caps and budgets hold with any server. */
  tokens(): Tokens {
    return {
      input: this.counted.input ?? promptTokens(this.request.prompt, this.request.tools),
      output: this.counted.output ?? estimateTokens(this.characters),
      cacheRead: this.counted.cacheRead ?? 0,
      cacheWrite: this.counted.cacheWrite ?? 0,
    };
  }

  /** Throws unless the stream came to a proper end. */
  reply(): Reply {
    const { finish, head = "" } = this;
    if (/^\s*[{<]/.test(head)) {
      throw new Trouble({ kind: "not-found", words: `This is not a stream of events: ${head}` });
    }
    if (this.error !== undefined) throw this.error;
    const isClear = finish !== undefined && !["other", "error"].includes(finish.unified);
    if (finish === undefined || (!isClear && brokenOff.has(finish.raw)) || finish.raw === "error") {
      throw new Trouble({ kind: "passing", words: `The reply broke off. ${finish?.raw ?? ""}` });
    }
    const { input, output, cacheRead, cacheWrite } = this.tokens();
    const content = this.content.filter((part) => part.type !== "text" || part.text.trim() !== "");
    const unlessCut = finish.unified === "content-filter" ? "declined" : "whole";
    return {
      content,
      text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
      calls: this.calls,
      ending: finish.unified === "length" ? "cut" : unlessCut,
      contextTokens: input + output + cacheRead + cacheWrite,
    };
  }
}

/** Any bytes are a sign of life: servers send pings and comments while a model thinks. */
const watchedFetch =
  (reading: Reading, onBytes: () => void): typeof fetch =>
  async (url, init) => {
    // A redirect would carry the key to a host that the user did not choose.
    const response = await fetch(url, { ...init, redirect: "manual" });
    if (response.status >= 300 && response.status < 400) {
      await response.body?.cancel();
      const words = `${response.status} Redirect to ${response.headers.get("location")}`;
      throw new Trouble({ kind: "not-found", words });
    }
    if (!response.ok || response.body === null) return response;
    reading.head = "";
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform: (bytes, controller) => {
        reading.head ||= Buffer.from(bytes.subarray(0, 500)).toString();
        onBytes();
        controller.enqueue(bytes);
      },
    });
    return new Response(response.body.pipeThrough(watch), response);
  };

export const readReply = (
  reading: Reading,
  stallSeconds: number,
  onLife: () => void,
): Effect.Effect<Reply, Trouble> =>
  Effect.tryPromise({
    try: async (interrupted) => {
      const stop = new AbortController();
      const stall = new Trouble({ kind: "passing", words: `Silent for ${stallSeconds} s.` });
      const watchdog = setTimeout(() => stop.abort(stall), stallSeconds * 1000);
      interrupted.addEventListener("abort", () => stop.abort());
      const fetch = watchedFetch(reading, () => {
        watchdog.refresh();
        onLife();
      });
      try {
        const { stream } = await openStream(reading.request, fetch, stop.signal);
        for await (const part of stream) reading.take(part);
        return reading.reply();
      } catch (error) {
        throw stop.signal.reason ?? error;
      } finally {
        clearTimeout(watchdog);
        stop.abort();
      }
    },
    catch: troubleOf,
  });
