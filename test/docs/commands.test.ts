// The commands that the docs' sentences mention, parsed by the real program with its actions taken out.
import * as Either from "effect/Either";
import { parse } from "shell-quote";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { parseAgentSpec } from "../../src/app/agent-spec.ts";
import { makeProgram } from "../../src/cli/program.ts";
import { readPipeline } from "../../src/pipeline/source.ts";
import { all } from "./pages.ts";
import { shellBlocks } from "./shell/lines.ts";

/** The words of each simple command in a line of shell. */
function commandsIn(line) {
  const commands = [[]];
  for (const word of parse(line, (name) => `$${name}`)) {
    if (typeof word === "string") commands.at(-1).push(word);
    else if (word.op === "glob") commands.at(-1).push(word.pattern);
    else commands.push([]);
  }
  return commands.map((words) => words.slice(words.findIndex((word) => !/^\w+=/.test(word))));
}

const commandsOf = (page, line) => commandsIn(line).map((words) => ({ page, line, words }));

/** A mention in a sentence may leave words out, and spell choices as a|b or [a]. */
const mentions = all("codespan")
  .filter(({ text }) => /\b(gatecrew|npm|npx) /.test(text))
  .flatMap(({ page, text }) => commandsOf(page, text.replace(/\[[^\]]*\]|…|\\?\|[\w|\\-]+/g, "")));

const inBlocks = shellBlocks.flatMap(({ page, lines }) =>
  lines.flatMap(({ command }) => commandsOf(page, command)),
);

const isPlaceholder = (word) => /^\$?[A-Z_]+$/.test(word);

function checkValues(command) {
  const { agent, input = {} } = command.opts();
  if (agent && !isPlaceholder(agent))
    Either.getOrThrowWith(parseAgentSpec(agent), (error) => error);
  const [name] = command.args;
  if (command.name() !== "run" || !/^[a-z-]+$/.test(name)) return;
  const { inputs } = Either.getOrThrowWith(readPipeline(name), (error) => error).value;
  expect(Object.keys(inputs)).toEqual(
    expect.arrayContaining(Object.keys(input).filter((key) => !isPlaceholder(key))),
  );
}

function disarm(command) {
  command.configureOutput({ writeOut() {}, writeErr() {} });
  if (command.commands.length === 0) command.action(() => checkValues(command));
  command.commands.forEach(disarm);
  return command;
}

function mistakeIn(words) {
  try {
    disarm(makeProgram()).parse(words, { from: "user" });
    return undefined;
  } catch ({ code = "", exitCode, message }) {
    const isShortened = /missing|help|invalidArgument/i.test(code);
    return exitCode === 0 || isShortened ? undefined : message;
  }
}

it("parses every gatecrew command that a sentence mentions", () => {
  const own = mentions.flatMap(({ words, ...rest }) => {
    const [, before] = words.join(" ").match(/^(gatecrew|npm start --)(?: |$)/) ?? [];
    return before ? { ...rest, words: words.slice(before.split(" ").length) } : [];
  });
  expect(own.length).toBeGreaterThan(0);
  const mistakes = own
    .filter(({ words }) => !isPlaceholder(words[0]))
    .flatMap(({ page, line, words }) => {
      const mistake = mistakeIn(words);
      return mistake === undefined ? [] : `${page}: ${line}: ${mistake}`;
    });
  expect(mistakes).toEqual([]);
});

it.each([
  "chek gate.yaml",
  "run game --agnet codex",
  "run gmae",
  "run game --agent antropic:x",
  "run content --input platform=x",
])("would notice the mistake in: gatecrew %s", (line) =>
  expect(mistakeIn(line.split(" "))).toBeDefined(),
);

it("names only npm scripts that exist, and never fetches Gatecrew from a registry", () => {
  const wrong = [...mentions, ...inBlocks].filter(({ words: [program, verb, ...rest] }) => {
    if (program === "npm" && verb === "run" && rest[0] && !isPlaceholder(rest[0]))
      return !(rest[0] in manifest.scripts);
    const fetches =
      program === "npx" || (program === "npm" && ["i", "install", "add", "exec"].includes(verb));
    return fetches && [verb, ...rest].some((word) => /^gatecrew(@|$)/.test(word));
  });
  expect(wrong.map(({ page, line }) => `${page}: ${line}`)).toEqual([]);
});
