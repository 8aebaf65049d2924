/** A model over HTTP as a worker's thinking: its calls are run until it makes a claim. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Claim } from "../../protocol/messages.ts";
import type { ModelSettings } from "../../protocol/settings.ts";
import type { Attempt, Backend } from "../backend.ts";
import { briefing } from "../tools/briefing.ts";
import { type CallResult, callTool, describeTool } from "../tools/call.ts";
import { ModelClient } from "./client.ts";
import { type Answer, Conversation, labelOf } from "./conversation.ts";
import { endpointFor, type ModelChoice } from "./endpoint.ts";
import { loadPicture } from "./picture.ts";
import type { Reply, ToolCall } from "./reply.ts";

const standingOrders =
  "You work through tools, and nobody reads your other words. Make independent calls in one " +
  "reply. Use run_checks to see what the checks say, repair what they find, then call submit.";
const notSubmitted = "Nothing is submitted until you call submit. Carry on with the tools.";
const cutOff =
  "Your reply reached the token limit and was cut off. Write less in one reply: " +
  "split a long file, or write its start and add the rest with edit_file.";
const heldBack =
  "Not submitted, because another call of this reply failed. Look, then submit again.";

const mostIdleReplies = 3;
const turnsOfWarning = 5;

const failed = (reason: string): Claim => ({ type: "TASK_FAILED", reason });

/** Why a call must not run. The last call of a cut reply may parse and still lack its end. */
const objection = (reply: Reply, call: ToolCall): string | undefined => {
  if (reply.ending === "cut" && call === reply.calls.at(-1)) return `Not run. ${cutOff}`;
  if (call.input === undefined) return "Not run: the arguments are not a JSON object.";
  return undefined;
};

const runCall = (
  client: ModelClient,
  attempt: Attempt,
  reply: Reply,
  call: ToolCall,
): Effect.Effect<Answer & CallResult, CannotJudge, FileSystem> => {
  const text = objection(reply, call);
  if (text !== undefined) return Effect.succeed({ call, text, isError: true });
  attempt.progress(client.quote(labelOf(call), 200));
  return Effect.map(callTool(attempt, call.name, call.input), (result) => ({ ...result, call }));
};

const noteFor = (reply: Reply, turnsLeft: number): string => {
  const warning = turnsLeft === turnsOfWarning ? `${turnsLeft} replies are left. Submit soon.` : "";
  if (reply.calls.length > 0) return warning;
  return `${reply.ending === "cut" ? cutOff : notSubmitted} ${warning}`;
};

const work = Effect.fnUntraced(function* (
  client: ModelClient,
  limits: ModelSettings,
  attempt: Attempt,
) {
  const opening = {
    system: `${attempt.prompt.trim()}\n\n${standingOrders}`.trim(),
    text: briefing(attempt.pack),
    tools: attempt.tools.map(describeTool),
  };
  const conversation = new Conversation(opening, limits);
  let idleReplies = 0;
  let wasHeldBack = false;
  for (let turn = 1; turn <= limits.max_turns; turn += 1) {
    const reply = yield* client.reply(conversation, attempt);
    const said = client.quote(reply.text, 400);
    if (reply.ending === "declined") return failed(`The model declined the task. ${said}`.trim());
    const isCut = reply.ending === "cut";
    idleReplies = reply.calls.length > (isCut ? 1 : 0) ? 0 : idleReplies + 1;
    if (idleReplies === mostIdleReplies) {
      const what = isCut ? "reached the token limit" : "called no tool";
      return failed(`The model ${what} in ${idleReplies} replies in a row. ${said}`.trim());
    }
    const results = yield* Effect.forEach(reply.calls, (call) =>
      runCall(client, attempt, reply, call),
    );
    const claim = results.find((result) => result.claim !== undefined)?.claim;
    // A submit made in ignorance of a failed call would waste an attempt. Repeated, it stands.
    const isBlind = isCut || (!wasHeldBack && results.some((result) => result.isError));
    if (claim !== undefined && !(claim.type === "TASK_DONE" && isBlind)) return claim;
    wasHeldBack = claim !== undefined;
    const answers = results.map((result) =>
      result.claim === undefined ? result : { call: result.call, text: heldBack, isError: true },
    );
    const paths = results.flatMap((result) => result.images ?? []);
    const [unshown, pictures] = yield* Effect.partition(paths, loadPicture);
    const note = [noteFor(reply, limits.max_turns - turn), ...unshown].join("\n");
    conversation.add(reply, answers, pictures, note);
  }
  return failed(`The model did not submit within ${limits.max_turns} replies (model.max_turns).`);
});

/** Checks the address and the key, and sends nothing. */
export const makeModelBackend = (
  choice: ModelChoice,
): Effect.Effect<Backend, UsageError | CannotJudge> =>
  Effect.map(endpointFor(choice), (endpoint) => {
    const client = new ModelClient(choice, endpoint);
    return (attempt) => work(client, choice.settings.model, attempt);
  });
