/** Sorts a failed request by what can be done about it. */
import { APICallError } from "@ai-sdk/provider";
import * as Data from "effect/Data";
import { isRecord } from "effect/Predicate";
import { messageOf } from "../../protocol/errors.ts";

export type TroubleKind =
  /** Waiting may help. */
  | "passing"
  | "unreachable"
  /** Another request may help. */
  | "too-long"
  | "output-limit"
  | "limit-field"
  | "needs-responses"
  | "pictures"
  | "sampling"
  /** Only the user can help. */
  | "key"
  | "quota"
  | "not-found"
  | "refused";

export class Trouble extends Data.TaggedError("Trouble")<{
  readonly kind: TroubleKind;
  /** The server's own, where it gave any. */
  readonly words: string;
  readonly retryAfterSeconds?: number | undefined;
}> {}

/** Spent quota often comes with the status of a rate limit. These codes tell them apart. */
const quotaCodes =
  /insufficient_quota|balance_exhausted|(spend|usage)_limit_(exceeded|reached)|billing_error/;
const unreachableCodes = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|CERT|SSL|bad port/;

/** Servers share no codes for these, so their words decide. The first match counts. */
const complaints: ReadonlyArray<readonly [RegExp, TroubleKind]> = [
  [/use \/v1\/responses|only supported in v1\/responses/i, "needs-responses"],
  [/use .?max_completion_tokens/i, "limit-field"],
  [/prompt is too long|context.(length|size|window|limit)|range of input length/i, "too-long"],
  [/max_(completion_|output_)?tokens/i, "output-limit"],
  [/\bimage(s|_url)?\b|\bvision\b|multi-?modal/i, "pictures"],
  [/\b(temperature|seed)\b/i, "sampling"],
];

/** An error in the middle of a stream has a type where a response has a status. */
const statusOfType: Readonly<Record<string, number>> = {
  invalid_request_error: 400,
  authentication_error: 401,
  permission_error: 403,
  not_found_error: 404,
};

const retryAfter = (headers: Readonly<Record<string, string>> = {}): number | undefined => {
  const written = headers["retry-after"] ?? "";
  return [
    Number.parseFloat(headers["retry-after-ms"] ?? "") / 1000,
    /^[\d.]+$/.test(written) ? Number(written) : (Date.parse(written) - Date.now()) / 1000,
  ].find(Number.isFinite);
};

const kindOf = (status: number, text: string, invitesRetry: boolean): TroubleKind => {
  if (quotaCodes.test(text)) return "quota";
  // Gemini words a limit for one minute the same way, and then says when to retry.
  if (/exceeded your current quota/i.test(text) && !invitesRetry && !/retry/i.test(text)) {
    return "quota";
  }
  if (status === 402) return invitesRetry ? "passing" : "quota";
  if (status === 401 || status === 403) return "key";
  // OpenAI: one request is larger than the account's tokens a minute, so no wait helps.
  if (status === 413 || /request too large/i.test(text)) return "too-long";
  if ([408, 409, 429].includes(status)) return "passing";
  const complaint = complaints.find(([pattern]) => pattern.test(text))?.[1];
  // llama.cpp and Ollama refuse a picture with a 500, and OpenRouter with a 404.
  if (/image input/i.test(text)) return "pictures";
  if (status >= 500) return "passing";
  // A 404 quotes the model's name, which may hold a word such as "vision".
  if (status === 404 && complaint !== "needs-responses") return "not-found";
  return complaint ?? "refused";
};

const codesIn = (error: unknown): string =>
  error instanceof Error
    ? `${"code" in error ? error.code : ""} ${error.message} ${codesIn(error.cause)}`
    : "";

export const troubleOf = (error: unknown): Trouble => {
  if (error instanceof Trouble) return error;
  if (APICallError.isInstance(error) && (error.statusCode ?? 0) >= 300) {
    const { statusCode: status = 0, responseBody = "" } = error;
    const retryAfterSeconds = retryAfter(error.responseHeaders);
    // Without `data` the body had a shape of its own, and the message is only the status text.
    const words = `${status} ${(error.data === undefined && responseBody) || error.message}`;
    const kind = kindOf(status, `${words} ${responseBody}`, retryAfterSeconds !== undefined);
    return new Trouble({ kind, words, retryAfterSeconds });
  }
  if (!(error instanceof Error) && isRecord(error)) {
    const status = [error.statusCode, error.code, statusOfType[String(error.type)]].find(
      (candidate) => typeof candidate === "number",
    );
    const text = JSON.stringify(error);
    const words = typeof error.message === "string" ? error.message : text;
    return new Trouble({ kind: kindOf(status ?? 500, text, false), words });
  }
  const code = unreachableCodes.exec(codesIn(error))?.[0];
  return code === undefined
    ? new Trouble({ kind: "passing", words: messageOf(error) })
    : new Trouble({ kind: "unreachable", words: `${messageOf(error)} (${code})` });
};
