// A scripted stand-in for `claude`, `codex` or another program, by its first argument. It finds
// its MCP server as they do, and prints their events.
//
// SCRIPT names a module whose default export gets { prompt, args, call(tool, input), door } and
// returns its last words, or { events, exitCode } to end otherwise.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const [program, ...args] = process.argv.slice(2);
const print = (event) => console.log(JSON.stringify(event));
const after = (prefix) => args.find((arg) => arg.startsWith(prefix))?.slice(prefix.length);
const serverIn = (config) => Object.values(JSON.parse(config).mcpServers)[0];
const setting = (key) => JSON.parse(after(`mcp_servers.gatecrew_task.${key}=`) ?? "null");
const stream = (event) => print({ type: "stream_event", event });

const dialects = {
  claude: {
    server() {
      const fill = (_all, name) => JSON.stringify(process.env[name]).slice(1, -1);
      return serverIn(after("--mcp-config=").replace(/\$\{(\w+)\}/g, fill));
    },
    request() {
      const usage = { input_tokens: 100, cache_read_input_tokens: 40, output_tokens: 1 };
      stream({ type: "message_start", message: { model: "claude-sonnet-5", usage } });
      stream({ type: "message_delta", usage: { output_tokens: 20 } });
    },
    end: (result) => print({ type: "result", subtype: "success", is_error: false, result }),
  },
  codex: {
    server() {
      const env = Object.fromEntries(
        (setting("env_vars") ?? []).map((it) => [it, process.env[it]]),
      );
      return setting("command") && { command: setting("command"), args: setting("args"), env };
    },
    request: () => print({ type: "error", message: "Reconnecting... 1/5" }),
    end(said) {
      print({ type: "item.completed", item: { id: "item_0", type: "agent_message", text: said } });
      const usage = { input_tokens: 140, cached_input_tokens: 40, output_tokens: 20 };
      print({ type: "turn.completed", usage });
    },
  },
  other: {
    server: () => serverIn(process.env.GATECREW_MCP_CONFIG),
    request() {},
    end: console.log,
  },
};

const dialect = dialects[program];
let server;
let replies;
let lastId = 0;

// By hand and one request at a time, as loading the official client takes longer than a test.
const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

async function request(method, params) {
  send({ id: ++lastId, method, params });
  return JSON.parse((await replies.next()).value).result;
}

async function call(name, input = {}) {
  if (server === undefined) {
    const { command, args: words, env } = dialect.server();
    server = spawn(command, words, { env, stdio: ["pipe", "pipe", "inherit"] });
    replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
    const clientInfo = { name: program, version: "0" };
    await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
  }
  dialect.request();
  return request("tools/call", { name, arguments: input });
}

const { default: script } = await import(process.env.SCRIPT);
const door = JSON.parse(process.env.GATECREW_DOOR ?? "null");
const ending = await script({ prompt: await text(process.stdin), args, call, door });
if (typeof ending === "string") dialect.end(ending);
else ending.events.forEach(print);
process.exitCode = ending.exitCode;
server?.stdin.end();
