// The lines of the docs' shell blocks, and the few that no test of the docs runs.
import { blocks } from "../pages.ts";

/** Each with what runs it instead, or why nothing does. */
export const notRun = {
  "npm start": "test/scripts/setup.test.ts runs its script, and test/game/replay.test.ts its demo",
  "npm run setup && npm link": "It installs globally. `npm test` runs the set-up",
  "npm test": "It is the tests",
  "npm run test:coding-agents": "It fetches and runs the real clients",
  "npm install git+file:///path/to/clone": "scripts/check-install.js runs it",
  "npm install /path/to/clone/gatecrew-0.1.0.tgz": "scripts/check-install.js runs it",
  "npm install bullmq@6 ioredis@5": "It needs the registry, and a clone has both",
};

/** `typed` is the line as the page has it, and `command` the same without its comment. */
const linesOf = (text) =>
  text
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((typed) => ({ typed, command: typed.replace(/^#.*|\s# .*/, "").trim() }))
    .filter(({ command }) => command !== "");

export const shellBlocks = blocks("sh", "bash", "shell", "zsh", "console").map((block) => ({
  page: block.page,
  lines: linesOf(block.text),
}));

export const blocksToRun = shellBlocks
  .map(({ page, lines }) => ({
    page,
    lines: lines.filter(({ command }) => !Object.hasOwn(notRun, command)),
  }))
  .filter(({ lines }) => lines.length > 0);
