// Runs the built program in a real pseudo-terminal, and reads its screen through an emulator.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { onTestFailed, onTestFinished } from "vitest";
import { shellWord } from "../../src/workspace/printed-command.ts";
import { bin } from "./cli.ts";
import { folder } from "./folder.ts";

/** The pseudo-terminal comes from util-linux's `script`. */
export const hasTerminal = process.platform === "linux";

const unset = ["CI", "GITHUB_ACTIONS", "GATECREW_AGENT", "NO_COLOR", "FORCE_COLOR"];

export function inTerminal(args, { cwd, env } = {}) {
  const device = join(folder(), "device");
  const command = [process.execPath, bin, ...args].map(shellWord).join(" ");
  const script = `tty > ${shellWord(device)}; stty cols 80 rows 24; exec ${command}`;
  const clean = { ...process.env, ...Object.fromEntries(unset.map((name) => [name, undefined])) };
  const child = spawn("script", ["-qfec", script, "/dev/null"], {
    cwd,
    env: { ...clean, SHELL: "/bin/sh", TERM: "xterm-256color", ...env },
  });
  onTestFinished(() => void child.kill());
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  let raw = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    raw += text;
    emulator.write(text, () => child.emit("painted"));
  });
  const linesFrom = (start) => {
    const buffer = emulator.buffer.active;
    const lines = Array.from({ length: buffer.length - start }, (_, row) =>
      buffer.getLine(start + row).translateToString(true),
    );
    return lines.join("\n").trimEnd();
  };
  const screen = () => linesFrom(emulator.buffer.active.baseY);
  onTestFailed(() => console.error(linesFrom(0)));
  const ended = new Promise((resolve) =>
    child.on("close", (code) => emulator.write("", () => resolve(code))),
  );
  return {
    ended,
    screen,
    /** The scrollback and the screen. */
    all: () => linesFrom(0),
    raw: () => raw,
    type: (keys) => void child.stdin.write(keys),
    resize: (columns, rows) => {
      emulator.resize(columns, rows);
      const size = ["cols", `${columns}`, "rows", `${rows}`];
      execFileSync("stty", ["-F", readFileSync(device, "utf8").trim(), ...size]);
    },
    shows: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => pattern.test(screen()) && resolve(screen());
        child.on("painted", look);
        look();
        ended.then(() => reject(new Error(`Ended without ${pattern}:\n${linesFrom(0)}`)));
      }),
  };
}
