import { join } from "node:path";
import { expect, it } from "vitest";
import { gatecrew } from "../support/cli.ts";
import { folder, textIn } from "../support/folder.ts";
import { shellPipeline } from "../support/pipelines.ts";

const reason = "100% wrong\n::notice::forged\nand ##[group]this </pre><img src=x>";

async function onGithub(cwd, words) {
  const summaries = folder();
  const env = {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: cwd,
    GITHUB_STEP_SUMMARY: join(summaries, "summary"),
  };
  const result = await gatecrew(words, { cwd, env });
  // As the runner reads them: "::" after any indent, else "##[" anywhere.
  const commands = `${result.stdout}\n${result.stderr}`
    .split("\n")
    .filter((line) => /^\s*::|##\[/.test(line));
  return { ...result, commands, summary: textIn(summaries, "summary") };
}

it("annotates a failure at its place in the repository, and keeps its text as text", async () => {
  const verdict = JSON.stringify({ passed: false, reason, location: "a,b.js:3:7" });
  const cwd = folder({
    "app/check.js": `console.log(${JSON.stringify(verdict)})`,
    "app/gate.yaml": `gate: { checks: [{ name: "api: v2", type: custom, params: { script: check.js } }] }`,
  });
  const { commands, summary, json } = await onGithub(cwd, [
    "check",
    "gate.yaml",
    "--dir",
    "app",
    "--json",
  ]);
  expect(commands).toEqual([
    expect.stringMatching(
      /^::error file=app\/a%2Cb.js,line=3,col=7,title=api%3A v2::api: v2: 100%25 wrong%0A +::notice/,
    ),
  ]);
  expect(json().checks[0].failures[0].reason).toBe(reason);
  expect(summary).toMatch(/^<h3><code>REJECT gate.*<pre>api: v2.*&#60;\/pre&#62;&#60;img/s);
  expect(summary).not.toContain("<img");
});

it("annotates a run's escalation, and says in the summary how to go on", async () => {
  const cwd = folder(
    shellPipeline(`printf '%s\\n' '${JSON.stringify({ type: "ESCALATE", reason })}'`),
  );
  const { code, commands, summary } = await onGithub(cwd, ["run", "pipeline.yaml"]);
  expect(code).toBe(3);
  expect(commands).toEqual([expect.stringMatching(/^::error title=one is escalated::.*100%25/)]);
  expect(summary).toMatch(/ESCALATE {2}shell.*review approve one.*one +escalated/s);
});
