/** The MCP tools that start a run and do its tasks. The run itself checks every call. */
import * as Effect from "effect/Effect";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import type { Answering, Said } from "../../backends/mcp/server.ts";
import type { Tool } from "../../backends/tool.ts";
import { briefing } from "../../backends/tools/briefing.ts";
import { describeTool } from "../../backends/tools/call.ts";
import { screenshotsOf } from "../../backends/tools/pictures.ts";
import { standardTools } from "../../backends/tools/standard.ts";
import { UsageError } from "../../protocol/errors.ts";
import type { Assignment, Outcome, Request } from "../../protocol/requests.ts";
import { offersText, verdictParts } from "../../ui/lines/work-lines.ts";
import type { Reply } from "../../workspace/control-socket.ts";
import { described, type Entry, entry } from "./entry.ts";
import { type Host, inToolWords } from "./host.ts";

/** Below the time after which a call is answered with "no result yet". */
const waitSeconds = 40;

const tokenText = "From next_task";
const Token = Schema.String.annotations({ description: tokenText });
const Dir = described(Schema.NonEmptyString, "The workspace. Default: that of the last start_run");

const assignmentText = ({ token, role, prompt, pack, tools }: Assignment): string => {
  const own = tools.filter(({ name }) => !standardTools.some((tool) => tool.name === name));
  const standard = tools.filter((tool) => !own.includes(tool)).map(({ name }) => name);
  return [
    briefing(pack),
    `## How to work\n\ntoken: ${token}`,
    `Pass that token to ${standard.join(", ")}. They work on a private copy of the workspace. ` +
      "Use no file tools of your own. Nothing counts until you submit and the checks pass.",
    ...own.map(
      ({ name, description, inputSchema }) =>
        `Through role_tool, ${name}: ${description}\nIts input: ${JSON.stringify(inputSchema)}`,
    ),
    `# Your role: ${role}`,
    prompt,
  ].join("\n\n");
};

const outcomeSaid = (outcome: Outcome): Said => {
  const { next, failures } = outcome;
  const onward =
    next === undefined
      ? "Call next_task."
      : `Attempt ${next.pack.attempt} is yours. Mend the failures, with\ntoken: ${next.token}`;
  return { text: [...verdictParts(outcome), onward].join("\n\n"), images: screenshotsOf(failures) };
};

const saidOf = (reply: Reply): Said => {
  switch (reply.reply) {
    case "assignment": {
      const { assignment } = reply;
      const images = screenshotsOf(assignment.pack.rework?.failures ?? []);
      return { text: assignmentText(assignment), images };
    }
    case "offers":
      return { text: offersText(reply, true) };
    case "result":
      return reply.verdict === "ESCALATE" ? { ...reply, text: inToolWords(reply.text) } : reply;
    case "outcome":
      return outcomeSaid(reply);
    case "done":
      return { text: "The task is open for others again." };
    case "pulse":
      throw new Error("No tool asks for the pulse.");
  }
};

const relay = (host: Host, workspace: string, request: Request): Answering =>
  Effect.gen(function* () {
    const reply = yield* host.ask(workspace, request);
    if (reply === undefined) {
      const text = `The run is not going on.\n${yield* host.standing(workspace)}`;
      return { text, isError: request.op !== "next" };
    }
    if (reply.reply === "assignment") host.remember(reply.assignment, workspace);
    if (reply.reply === "outcome" && reply.next) host.remember(reply.next, workspace);
    return saidOf(reply);
  });

const callOnTask = (host: Host, token: string, tool: string, input: unknown): Answering =>
  relay(host, host.workspaceOf(token), { op: "call", token, tool, input });

/** A standard tool as models have it, with the token of the task that it works on. */
const onTask = (host: Host, tool: Tool): Entry => {
  const { name, description, inputSchema } = describeTool(tool);
  const { properties, required } = inputSchema;
  const token = { type: "string", description: tokenText };
  return {
    name,
    description,
    inputSchema: {
      ...inputSchema,
      properties: { token, ...(isRecord(properties) && properties) },
      required: ["token", ...(Array.isArray(required) ? required : [])],
    },
    answer: (given) => {
      const { token, ...input } = isRecord(given) ? given : { token: undefined };
      return typeof token === "string"
        ? callOnTask(host, token, name, input)
        : new UsageError({ message: `${name} needs the token that next_task gave.` });
    },
  };
};

const StartRun = Schema.Struct({
  pipeline: Schema.NonEmptyString.annotations({
    description: "A pipeline file, or a built-in one such as game",
  }),
  request: described(Schema.NonEmptyString, "What to make, in the user's words"),
  inputs: described(
    Schema.Record({ key: Schema.String, value: Schema.String }),
    "The pipeline's inputs",
  ),
  dir: described(Schema.NonEmptyString, "The workspace. Default: here, or for game a new folder"),
  fresh: described(Schema.Boolean, "Start over instead of resuming"),
});

const NextTask = Schema.Struct({
  role: described(Schema.String, "Only a task of this role"),
  task: described(Schema.String, "Only this task"),
  dir: Dir,
});

const RoleTool = Schema.Struct({
  token: Token,
  name: Schema.String,
  input: described(Schema.Record({ key: Schema.String, value: Schema.Unknown }), "Its arguments"),
});

export const runTools = (host: Host): Array<Entry> => [
  entry(
    "start_run",
    "Starts a pipeline whose tasks you then do. The same call again resumes it.",
    StartRun,
    (wish) =>
      Effect.map(host.start(wish), (workspace) => ({
        text: `The run is in ${workspace}. Call next_task until it has ended.`,
      })),
  ),
  entry(
    "next_task",
    "Takes a task: its goal, your role and a token. After the run's end, gives its verdict.",
    NextTask,
    ({ dir, ...only }) => relay(host, host.workspaceAt(dir), { op: "next", ...only, waitSeconds }),
  ),
  ...standardTools.map((tool) => onTask(host, tool)),
  entry(
    "role_tool",
    "Calls a tool that your task names beside these, such as play_game.",
    RoleTool,
    ({ token, name, input = {} }) => callOnTask(host, token, name, input),
  ),
  entry(
    "release_task",
    "Puts your task back for someone else, with its work so far.",
    Schema.Struct({ token: Token }),
    ({ token }) => relay(host, host.workspaceOf(token), { op: "release", token }),
  ),
  entry("run_status", "Shows where a run stands.", Schema.Struct({ dir: Dir }), ({ dir }) =>
    Effect.map(host.standing(host.workspaceAt(dir)), (text) => ({ text })),
  ),
];
