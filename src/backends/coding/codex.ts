/** `codex exec`, read-only and without its shell, and its `--json` events. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { CannotJudge } from "../../protocol/errors.ts";
import {
  type CodingProgram,
  type Commission,
  eventReader,
  sum,
  TokenCount,
  type ToolServer,
} from "./program.ts";

const Event = Schema.Union(
  Schema.Struct({
    type: Schema.Literal("item.completed"),
    item: Schema.Struct({ type: Schema.Literal("agent_message"), text: Schema.String }),
  }),
  Schema.Struct({
    type: Schema.Literal("turn.completed"),
    usage: Schema.Struct({
      input_tokens: TokenCount,
      cached_input_tokens: TokenCount,
      cache_write_input_tokens: TokenCount,
      output_tokens: TokenCount,
    }),
  }),
  Schema.Struct({
    type: Schema.Literal("turn.failed"),
    error: Schema.Struct({ message: Schema.String }),
  }),
);

/** Its events give a failure no code. The reset time is part of the sentence. */
const limitWords = /usage limit|out of credits|spend cap|429 Too Many Requests/i;

/** Its `error` events are left out: they also tell of retries that then succeed. */
const reader: CodingProgram["reader"] = (heard) =>
  eventReader(Event, (event) => {
    if (event.type === "item.completed") heard.said = event.item.text;
    else if (event.type === "turn.failed") {
      heard.problem = event.error.message;
      heard.isLimited = limitWords.test(event.error.message);
    } else {
      const { cached_input_tokens: cacheRead, cache_write_input_tokens: cacheWrite } = event.usage;
      const input = Math.max(0, event.usage.input_tokens - cacheRead - cacheWrite);
      const output = event.usage.output_tokens;
      heard.tokens = sum(heard.tokens, { input, output, cacheRead, cacheWrite });
    }
  });

/** Each would reach past the task's tools. As settings, those that a version lacks are ignored. */
const unwantedFeatures = [
  "shell_tool unified_exec view_image apps plugins hooks multi_agent browser_use computer_use",
  "image_generation goals sleep_tool tool_suggest memories unbounded_connection_retries",
].flatMap((line) => line.split(" "));

/** JSON's strings, numbers and lists are TOML's too. */
const settings = (values: Readonly<Record<string, unknown>>, prefix = ""): Array<string> =>
  Object.entries(values).flatMap(([key, value]) => [
    "-c",
    `${prefix}${key}=${JSON.stringify(value)}`,
  ]);

const featuresOff = settings(
  Object.fromEntries(unwantedFeatures.map((name) => [name, false])),
  "features.",
);

const serverSettings = ({ name, command, args, env }: ToolServer): Array<string> =>
  settings(
    {
      command,
      args,
      env_vars: Object.keys(env),
      required: true,
      default_tools_approval_mode: "approve",
      // Offered outright, where they would have to be searched for or called from a script.
      omit_tools_from: ["deferred", "code_mode"],
      startup_timeout_sec: 60,
      // A gate or a person may take long, and the task has its own timeout.
      tool_timeout_sec: 2_000_000,
    },
    `mcp_servers.${name}.`,
  );

const Servers = Schema.parseJson(Schema.Array(Schema.Struct({ name: Schema.String })));

/** The user's configuration holds their model and login, so it stays, but without its servers. */
const otherServersOff = ({ outputOf }: Commission): Effect.Effect<Array<string>, CannotJudge> =>
  outputOf(["codex", "mcp", "list", "--json", ...featuresOff]).pipe(
    Effect.flatMap(Schema.decode(Servers)),
    Effect.map((servers) =>
      servers.flatMap(({ name }) => settings({ enabled: false }, `mcp_servers.${name}.`)),
    ),
    Effect.catchTag(
      "ParseError",
      () => new CannotJudge({ message: "`codex mcp list --json` printed no list. Update Codex." }),
    ),
  );

export const codex: CodingProgram = {
  executable: "codex",
  setUp: "Install it with `npm install -g @openai/codex`; log in with `codex login`.",
  invoke: (commission) =>
    Effect.map(otherServersOff(commission), (othersOff) => {
      const { model, system, prompt, pictures = [], server } = commission;
      const command = [
        ...["codex", "exec", "--json", "--ephemeral", "--skip-git-repo-check"],
        ...pictures.map(({ file }) => `--image=${file}`),
        ...["--sandbox=read-only", ...featuresOff, ...othersOff],
        ...settings({
          approval_policy: "never",
          web_search: "disabled",
          "agents.enabled": false,
          notify: [],
          project_doc_max_bytes: 0,
          // Its default would cut a page of read_file in the middle.
          tool_output_token_limit: 30_000,
          developer_instructions: system,
        }),
        ...(server ? serverSettings(server) : []),
        ...(model ? [`--model=${model}`] : []),
        "-",
      ];
      return { command, stdin: prompt };
    }),
  reader,
};
