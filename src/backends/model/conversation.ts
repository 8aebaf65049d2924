/**
 * What a model is sent, kept within a bound. Messages are only ever appended, because caches and
 * signed reasoning hold only while all before them is unchanged. At the bound the conversation
 * starts again from its opening and a plain-text recap, which every provider accepts.
 */
import type { LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { ModelSettings } from "../../protocol/settings.ts";
import type { ToolDescription } from "../tools/call.ts";
import type { Picture } from "./picture.ts";
import type { Reply, ToolCall } from "./reply.ts";
import { charactersFor, clipped, promptTokens } from "./size.ts";
import type { Sampling } from "./wire.ts";

export interface Answer {
  readonly call: ToolCall;
  readonly text: string;
  readonly isError: boolean;
}

export interface Opening {
  readonly system: string;
  readonly text: string;
  readonly tools: ReadonlyArray<ToolDescription>;
  readonly sampling?: Sampling;
  readonly pictures?: ReadonlyArray<Picture>;
}

/** One line of the recap, and the result behind it. */
interface Entry {
  readonly line: string;
  readonly result: string;
}

/** Anthropic refuses a request over 32 MB, and large pictures in one that has over 20. */
const mostPictures = 20;
const mostPictureCharacters = 24_000_000;
const longestResult = 50_000;
const noPictures = "Pictures cannot be shown to you. Go by the text.";

export const labelOf = ({ name, input }: ToolCall): string =>
  typeof input?.path === "string" ? `${name} ${clipped(input.path, 200)}` : name;

const entryOf = ({ call, text, isError }: Answer): Entry => {
  // No file holds a person's answer, so it cannot be read again and stays whole.
  if (call.name === "ask") return { line: `ask ${call.input?.question}\n  ${text}`, result: "" };
  return { line: `${labelOf(call)}${isError ? " (failed)" : ""}`, result: text };
};

/** The newest entries that fit, each with its result while there is room. */
const recapOf = (entries: ReadonlyArray<Entry>, characters: number): string => {
  const lines: Array<string> = [];
  let roomForLines = characters / 4;
  let roomForResults = characters - roomForLines;
  for (const [age, { line, result }] of entries.toReversed().entries()) {
    roomForLines -= line.length;
    if (roomForLines < 0 && result !== "") continue;
    const shown = age === 0 ? clipped(result, roomForResults * 0.9) : result;
    roomForResults -= shown.length;
    lines.push(roomForResults < 0 || shown === "" ? `- ${line}` : `- ${line}\n${shown}`);
  }
  return (
    "## What you have done so far\n\nYour earlier turns were shortened to this list. " +
    "Your files are in place: read again what you need, and carry on.\n\n" +
    lines.reverse().join("\n")
  );
};

const userMessage = (text: string, pictures: ReadonlyArray<Picture>): LanguageModelV3Message => ({
  role: "user",
  content: [
    { type: "text", text },
    ...pictures.flatMap(({ name, mediaType, base64 }) => [
      { type: "text" as const, text: name },
      { type: "file" as const, mediaType, data: base64 },
    ]),
  ],
});

const resultsMessage = (answers: ReadonlyArray<Answer>): LanguageModelV3Message => ({
  role: "tool",
  content: answers.map(({ call, text, isError }) => ({
    type: "tool-result",
    toolCallId: call.id,
    toolName: call.name,
    output: {
      type: isError ? "error-text" : "text",
      // Only Anthropic's format has a flag for an error.
      value: `${isError ? "Error: " : ""}${clipped(text, longestResult) || "Done."}`,
    },
  })),
});

export class Conversation {
  private readonly entries: Array<Entry> = [];
  private recap = "";
  private messages: Array<LanguageModelV3Message> = [];
  private earlierPictures: Array<Picture> = [];
  /** The last user message. The model has not answered it, so it may still change. */
  private latest: { note: string; pictures: ReadonlyArray<Picture> } = { note: "", pictures: [] };
  /** The server's count of all up to its last reply, less the estimate of the same. */
  private correction = 0;
  private limitTokens: number;
  private seesPictures: boolean;

  constructor(
    readonly opening: Opening,
    settings: ModelSettings,
  ) {
    this.limitTokens = settings.context_tokens;
    this.seesPictures = settings.images;
  }

  prompt(): LanguageModelV3Prompt {
    const { system, text, pictures = [] } = this.opening;
    return [
      { role: "system", content: system },
      userMessage(`${text}\n\n${this.recap}`.trim(), pictures),
      ...this.messages,
      ...this.latestMessage(),
    ];
  }

  /** Chat Completions cannot carry a picture in a tool result, so pictures follow the results. */
  private latestMessage(): Array<LanguageModelV3Message> {
    const { note, pictures } = this.latest;
    if (pictures.length === 0) return note === "" ? [] : [userMessage(note, [])];
    return this.seesPictures
      ? [userMessage(`${note}\nThe pictures:`.trim(), pictures)]
      : [userMessage(`${note}\n${noPictures}`.trim(), [])];
  }

  tokens(): number {
    return promptTokens(this.prompt(), this.opening.tools) + this.correction;
  }

  add(
    reply: Reply,
    answers: ReadonlyArray<Answer>,
    pictures: ReadonlyArray<Picture>,
    note: string,
  ): void {
    this.messages.push(...this.latestMessage());
    if (this.seesPictures) this.earlierPictures.push(...this.latest.pictures);
    this.latest = { note: "", pictures: [] };
    // Servers refuse an assistant message that is empty, or only reasoning.
    if (reply.content.some((part) => part.type !== "reasoning")) {
      this.messages.push({ role: "assistant", content: reply.content });
    }
    // Ollama counts only what it kept of a prompt, so a count never lowers the estimate.
    this.correction = Math.max(0, this.correction + reply.contextTokens - this.tokens());
    if (answers.length > 0) this.messages.push(resultsMessage(answers));
    if (reply.text !== "") {
      this.entries.push({ line: "You said:", result: clipped(reply.text, 1000) });
    }
    this.entries.push(...answers.map(entryOf));
    const shown = pictures.filter((_, index) => withinPictureLimits(pictures.slice(0, index + 1)));
    const unshown = pictures
      .slice(shown.length)
      .map(({ name }) => `${name} was one picture too many.`);
    this.latest = { note: [note, ...unshown].join("\n").trim(), pictures: shown };
    const all = this.seesPictures ? [...this.earlierPictures, ...shown] : [];
    if (this.tokens() > this.limitTokens || !withinPictureLimits(all)) this.fold();
  }

  private fold(): void {
    this.messages = [];
    this.earlierPictures = [];
    this.correction = 0;
    this.recap = "";
    // Half of the room stays free, so that folds, each of which empties the cache, are rare.
    const room = Math.max(0, this.limitTokens - this.tokens()) / 2;
    this.recap = recapOf(this.entries, charactersFor(room));
  }

  /** For a server that takes less than the settings say. False when nothing more can go. */
  shrink(): boolean {
    if (this.entries.length === 0) return false;
    const before = this.tokens();
    this.limitTokens = Math.floor(before * 0.75);
    this.fold();
    return this.tokens() < before;
  }

  /** For a model that refused the newest pictures. False when there are none to leave out. */
  stopShowingPictures(): boolean {
    if (!this.seesPictures || this.latest.pictures.length === 0) return false;
    this.seesPictures = false;
    return true;
  }
}

const withinPictureLimits = (pictures: ReadonlyArray<Picture>): boolean =>
  pictures.length <= mostPictures &&
  pictures.reduce((sum, { base64 }) => sum + base64.length, 0) <= mostPictureCharacters;
