import { describe, expect, it } from "vitest";
import { start } from "../support/cli.ts";
import { folder, textIn, writeFiles } from "../support/folder.ts";
import { shellPipeline } from "../support/pipelines.ts";
import { hasTerminal, inTerminal } from "../support/terminal.ts";

const say = (message) => `printf '%s\\n' '${JSON.stringify(message)}'`;
const run = ["run", "pipeline.yaml"];

/** It asks for a colour, and writes its pack. Its gate wants a word that it never writes. */
const asker = () => {
  const question = "Which \u001b]0;title\u0007\u001b[2Jcolour?";
  const script = `pack=$(cat); case "$pack" in *teal*) echo "$pack" > out.txt;;
    *) ${say({ type: "ASK_NEED_INFO", question })};; esac`;
  const files = shellPipeline(script, "gate: g, retries: 0");
  files["pipeline.yaml"] +=
    "gates: { g: { checks: [{ name: long, type: text, params: { path: out.txt, min_chars: 9999 } }] } }";
  return folder(files);
};

describe.runIf(hasTerminal)("a run in a terminal", () => {
  it("takes an answer, a rejection and an approval from the keys", async () => {
    const cwd = asker();
    const terminal = inTerminal(run, { cwd });
    await terminal.shows(/one asks\n +Which colour\?.*a answer/s);
    // The end of a long answer stays in sight, and keys that come together share their frames.
    terminal.type(`a${"very ".repeat(60)}dark`);
    await terminal.shows(/Your answer: ….*very dark▏/);
    expect(terminal.raw().split("Your answer").length).toBeLessThan(30);
    terminal.type("\u0015teal, ü!\u007f\r");
    await terminal.shows(/waits for you.*one needs you.*a approve {3}r reject/s);

    terminal.type("\r");
    await terminal.shows(/The story of one.*✗ long.*expected/s);
    terminal.type("\u001b[H");
    await terminal.shows(/Goal {2}Go\n.*by the person: teal, ü\n/s);
    // Pasted text works no keys, so this approves nothing.
    terminal.type("q\u001b[200~ay\u001b[201~rmore teal\r");
    await terminal.shows(/sent the work back: more\s+teal.*ESCALATE.*waits for you.*q leave/s);

    terminal.type("ay");
    expect(await terminal.ended).toBe(0);
    expect(textIn(cwd, "out.txt")).toContain("more teal");
    expect(terminal.all()).toMatch(
      /^Running shell.*REJECT\n +✗ long.*one approved by a person and/s,
    );
    expect(terminal.all()).toMatch(/For its report: .* report$/);
    expect(terminal.all()).not.toMatch(/Crew|PASS g/);
    expect(terminal.raw()).toContain("\u001b[31m");
    for (const code of ["]0;", "[2J"]) expect(terminal.raw()).not.toContain(`\u001b${code}`);
  });

  it("fits 1,000 tasks and a resize, without colour and without wiping the scrollback", async () => {
    const script = `${say({ type: "REPORT_PROGRESS", note: "halfway", fraction: 0.5 })}; sleep 60`;
    const cwd = folder(shellPipeline(script, "each: { file: items.json }"));
    writeFiles(cwd, {
      "items.json": JSON.stringify(Array.from({ length: 999 }, (_, n) => `n${n}`)),
    });
    const terminal = inTerminal(run, { cwd, env: { NO_COLOR: "1" } });
    expect(await terminal.shows(/halfway.*ctrl-c stop/s)).toMatch(/1\/1000 done.*1–\d+ of 1000/s);
    terminal.type("\u001b[F");
    await terminal.shows(/› ○ one:n998/);
    terminal.resize(40, 8);
    await terminal.shows(/^─{39}\n.*› ○ one:n998.*↑↓/ms);
    terminal.resize(120, 40);
    await terminal.shows(/^─{119}\n.*mail restarts beat.*shell +working/ms);

    terminal.type("\u0003");
    expect(await terminal.ended).toBe(130);
    expect(terminal.all()).toMatch(/^Running shell.*has 999 items.*To go on: .*resume/s);
    for (const code of ["[2J", "[3J", "[2m", "[32m", "[36m"]) {
      expect(terminal.raw()).not.toContain(`\u001b${code}`);
    }
    expect(terminal.raw()).toContain("\u001b[?25h");
  });

  it("is joined by status from another terminal, which sees progress and restarts", async () => {
    const script = `[ $GATECREW_ATTEMPT = 1 ] && kill -9 $$
      ${say({ type: "REPORT_PROGRESS", note: "halfway" })}; sleep 60`;
    const files = shellPipeline(script);
    files["pipeline.yaml"] = files["pipeline.yaml"].replace("sh agent.sh", ". ./agent.sh");
    const cwd = folder(files);
    const running = start(run, { cwd });
    await running.printed(/started by shell/);
    const terminal = inTerminal(["status"], { cwd });
    await terminal.shows(/● one +halfway +2.*shell +working +· +1/s);
    running.child.kill();
    expect(await terminal.ended).toBe(0);
    expect(terminal.all()).toMatch(/STOPPED {2}shell/);
  });

  it("prints plain lines and waits for nobody when CI is set", async () => {
    const terminal = inTerminal(run, { cwd: asker(), env: { CI: "true" } });
    expect(await terminal.ended).toBe(3);
    expect(terminal.raw()).not.toContain("\u001b");
  });
});
