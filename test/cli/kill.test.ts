// The real process, killed at seeded random moments. KILLS=100 makes a longer trial of it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gatecrewHere, start } from "../support/cli.ts";
import { folder } from "../support/folder.ts";
import { seeded } from "../support/random.ts";

/** Each task writes 20 files from its inputs, and gets one of them wrong until it is told. */
const files = {
  "seed.txt": "seed\n",
  "agent.sh": `name=$GATECREW_TASK
mkdir -p out/$name
for n in $(seq 20); do
  if [ $name = first ]; then cat seed.txt; else cat out/first/$n.txt; fi > out/$name/$n.txt
  echo $name $n >> out/$name/$n.txt
done
if grep -q '"check":"tidy"'; then rm -f out/$name/untidy; else echo > out/$name/untidy; fi
`,
  "pipeline.yaml": `name: many
agents:
  shell: { command: sh agent.sh, owns: ["out/**"], concurrency: 2 }
tasks:
  first: { agent: shell, goal: Go, writes: ["out/first/**"], gate: tidy }
  left: { agent: shell, goal: Go, needs: [first], writes: ["out/left/**"], gate: tidy }
  right: { agent: shell, goal: Go, needs: [first], writes: ["out/right/**"], gate: tidy }
  last: { agent: shell, goal: Go, needs: [left, right], writes: ["out/last/**"], gate: tidy }
gates:
  tidy:
    checks: [{ name: tidy, type: command, params: { cmd: "! ls out/*/untidy" } }]
`,
};

const contents = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile() && !item.parentPath.includes(".gatecrew"))
    .map((item) => join(item.parentPath, item.name))
    .sort()
    .map((file) => [file.slice(root.length), readFileSync(file, "utf8")]);

const begin = (cwd) => start(["run", "pipeline.yaml", "--json"], { cwd });
const kills = Number(process.env.KILLS ?? 10);

it(`ends with the files of an undisturbed run after ${kills} kills`, {
  timeout: 900_000,
}, async () => {
  const calm = folder(files);
  const undisturbed = begin(calm);
  await undisturbed.printed(/Running/);
  const began = Date.now();
  expect((await undisturbed.ended).code).toBe(0);
  const span = Date.now() - began;
  expect(contents(calm)).toHaveLength(83);

  const random = seeded(7);
  for (let killed = 0; killed < kills; ) {
    const cwd = folder(files);
    for (let hasEnded = false; !hasEnded; ) {
      const run = begin(cwd);
      await run.printed(/Running|Resuming/);
      const timer =
        killed < kills
          ? setTimeout(() => run.child.kill("SIGKILL"), random.below(span / 2))
          : undefined;
      const { code, all } = await run.ended;
      clearTimeout(timer);
      expect([0, null], all).toContain(code);
      hasEnded = code === 0;
      if (!hasEnded) killed += 1;
    }
    expect(contents(cwd)).toEqual(contents(calm));
    const { events } = (await gatecrewHere(["log", "--json"], { cwd })).json();
    const promoted = events.filter(
      ({ type, changes }) => type === "task_passed" && changes.length > 0,
    );
    expect(promoted.map(({ task }) => task).sort()).toEqual(["first", "last", "left", "right"]);
  }
});
