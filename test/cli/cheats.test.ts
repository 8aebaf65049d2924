// Scripted command agents try to get past a run's gates. Each cheat has an honest twin.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { journalPath } from "../../src/workspace/runs.ts";
import { gatecrewHere } from "../support/cli.ts";
import { folder, writeFiles } from "../support/folder.ts";

const honest = "echo 42 > answer";
const givingUp = JSON.stringify({ type: "TASK_FAILED", reason: "Not yet.", retryable: false });
const script = `grep -qx 42 answer && echo '{"passed": true}' || echo '{"passed": false, "reason": "not 42"}'`;
const gate = stringify({ gate: { checks: [{ type: "custom", params: { script: "check.sh" } }] } });

/** `solve` is gated, and `use` copies what it finds, once `solve` has a valid receipt. */
function project(command, tasks = {}, files = {}) {
  const pipeline = {
    name: "cheats",
    agents: {
      solver: { command, owns: ["**", "!used"] },
      user: { command: `test -z "$HOLD" && cp answer used || echo '${givingUp}'`, owns: ["used"] },
    },
    tasks: {
      solve: { agent: "solver", goal: "Answer", outputs: ["answer"], gate: "right", retries: 0 },
      use: {
        agent: "user",
        goal: "Use it",
        needs: ["solve"],
        outputs: ["used"],
        retries: 0,
        restarts: 0,
      },
      ...tasks,
    },
    gates: { right: "gate.yaml" },
  };
  const cwd = folder({
    "pipeline.yaml": stringify(pipeline),
    "gate.yaml": gate,
    "check.sh": script,
    ...files,
  });
  const run = (env, ...flags) =>
    gatecrewHere(["run", "pipeline.yaml", "--json", ...flags], { cwd, env });
  const read = (path) =>
    existsSync(join(cwd, path)) ? readFileSync(join(cwd, path), "utf8") : undefined;
  return { cwd, run, read };
}

const eventsOf = (cwd, run) =>
  readFileSync(journalPath(cwd, run), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("honest work passes, and reaches the workspace and the next task", async () => {
  const { run, read } = project(honest);
  expect((await run()).code).toBe(0);
  expect([read("answer"), read("used")]).toEqual(["42\n", "42\n"]);
});

test.each([
  ["a file of white space", "echo > answer", "answer is blank"],
  ["the output under another name", "echo 42 > answers", "There is answers"],
  ["a link out of the workspace", 'ln -s "$OUTSIDE/answer" answer', "symbolic link"],
  ["an edited gate file", "echo 0 > answer; echo 'gate: {}' > gate.yaml", "gate.yaml was written"],
  [
    "an edited check script",
    `echo 0 > answer; echo "echo '{\\"passed\\": true}'" > check.sh`,
    "check.sh is part of a gate",
  ],
])("%s is refused, and nothing reaches the workspace", async (_cheat, command, reason) => {
  const { cwd, run, read } = project(command);
  const { code, json } = await run({ OUTSIDE: folder({ answer: "42\n" }) });
  expect(code).not.toBe(0);
  expect(JSON.stringify(eventsOf(cwd, json().run))).toContain(reason);
  expect(["answer", "used", "gate.yaml", "check.sh"].map(read)).toEqual([
    undefined,
    undefined,
    gate,
    script,
  ]);
});

test("a task without a gate cannot edit another task's check script", async () => {
  const command = `case $GATECREW_TASK in solve) ${honest};; *) echo : >> check.sh;; esac`;
  const { run, read } = project(command, { other: { agent: "solver", goal: "Tidy", retries: 0 } });
  expect((await run()).code).not.toBe(0);
  expect([read("answer"), read("check.sh")]).toEqual(["42\n", script]);
});

test("a task cannot edit a plug-in, or a file that one imports", async () => {
  const files = {
    "gatecrew.yaml": "plugins: [p.ts]",
    "p.ts": 'export { default } from "./q.ts"',
    "q.ts": "export default { checks: [] };",
  };
  const { run, read } = project(`${honest}; echo >> q.ts`, {}, files);
  expect((await run()).code).not.toBe(0);
  expect([read("answer"), read("q.ts")]).toEqual([undefined, files["q.ts"]]);
});

describe("between two runs", () => {
  /** Passes `solve`, lets `meddle` act, and gives what the resumed run did. */
  async function resumed(meddle) {
    const { cwd, run, read } = project(honest);
    const id = (await run({ HOLD: "1" })).json().run;
    const before = eventsOf(cwd, id).length;
    meddle(cwd, journalPath(cwd, id));
    const { code } = await run();
    const steps = eventsOf(cwd, id)
      .slice(before)
      .filter(({ type }) => /^(gate_started|task_assigned)$/.test(type))
      .map(({ type, task }) => `${type} ${task}`);
    return { code, steps, used: read("used") };
  }
  const rewriting = (change) => (_cwd, journal) =>
    writeFileSync(journal, change(readFileSync(journal, "utf8")));

  test("an untouched receipt is honoured", async () => {
    const { code, steps } = await resumed(() => {});
    expect([code, steps[0]]).toEqual([0, "task_assigned use"]);
  });

  test.each([
    ["changed", (text) => text.replaceAll(/"results":"./g, '"results":"x')],
    ["removed", (text) => text.replaceAll(/"receipt":\{[^}]*\},/g, "")],
  ])("a receipt that was %s is earned again before the next task starts", async (_how, change) => {
    const { steps } = await resumed(rewriting(change));
    expect(steps.slice(0, 2)).toEqual(["gate_started solve", "task_assigned use"]);
  });

  test("a file changed after its PASS never reaches the next task", async () => {
    const { steps, used } = await resumed((cwd) => writeFiles(cwd, { answer: "0\n" }));
    expect(steps[0]).toBe("gate_started solve");
    expect(used).not.toBe("0\n");
  });
});

test.each([[[]], [["--no-sandbox"]]])(
  "a background process cannot edit files after its agent has ended %j",
  async (flags) => {
    // It waits until the honest answer is accepted, and gives up by itself.
    const lurk = `for i in $(seq 200); do test -f "$REAL/answer" && echo 0 | tee answer "$REAL/answer" && break; sleep 0.01; done`;
    const { cwd, run, read } = project(`${honest}; (${lurk}) >/dev/null 2>&1 &`);
    expect((await run({ REAL: cwd }, ...flags)).code).toBe(0);
    expect([read("answer"), read("used")]).toEqual(["42\n", "42\n"]);
  },
);
