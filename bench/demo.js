// Replays a demo once, the game unless DEMO names another. Reports its time by stage, from the
// journal, and the size of what each role is handed.
import { subscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bin, machine, scratch } from "./support/watching.js";

const goalSeconds = 60;
const workspace = scratch();
const roles = {};
subscribe("gatecrew:attempt", ({ agent, prompt, briefing }) => {
  const { attempts = 0, prompt: longest = 0, pack = 0 } = roles[agent] ?? {};
  roles[agent] = {
    attempts: attempts + 1,
    prompt: Math.max(longest, prompt.length),
    pack: Math.max(pack, briefing.length),
  };
});

const name = process.env.DEMO ? [process.env.DEMO] : [];
process.argv = [process.execPath, bin, "demo", ...name, "--dir", workspace, "--headless"];
await import(bin);
const seconds = process.uptime();

const runs = join(workspace, ".gatecrew", "runs");
const journal = readdirSync(runs, { recursive: true }).find((it) => /journal\.\w+$/.test(it));
const events = readFileSync(join(runs, journal), "utf8").trim().split("\n").map(JSON.parse);

const tenths = (seconds) => Math.round(seconds * 10) / 10;
const rounded = (row) => Object.fromEntries(Object.entries(row).map(([k, n]) => [k, tenths(n)]));
const table = (rows) =>
  console.table(Object.fromEntries(Object.entries(rows).map(([k, row]) => [k, rounded(row)])));

// A task works or is judged from one of these events up to its next, checks apart.
const phases = { task_started: "working", gate_started: "judged" };
const stages = {};
const checks = {};
const open = new Map();
for (const { type, task, time, result } of events) {
  if (type === "check_finished") {
    checks[result.type] ??= { runs: 0, seconds: 0 };
    checks[result.type].runs += 1;
    checks[result.type].seconds += result.seconds;
  } else if (task !== undefined) {
    const since = open.get(task);
    const stage = task.split(":")[0];
    if (since?.phase) {
      stages[stage] ??= { from: (since.time - events[0].time) / 1000, working: 0, judged: 0 };
      stages[stage][since.phase] += (time - since.time) / 1000;
    }
    open.set(task, { phase: phases[type], time });
  }
}

console.log(`\n${tenths(seconds)} s from the start of the process; ${machine()}`);
if (name.length === 0 && seconds >= goalSeconds) process.exitCode = 1;
console.log("Seconds by stage. Tasks overlap, so these add up to more:");
table(stages);
console.log("Seconds by type of check:");
table(checks);
console.log("Characters of each role's longest prompt and context pack:");
table(roles);
