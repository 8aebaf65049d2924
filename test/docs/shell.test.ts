// That test/slow/docs.test.ts can run every line of the docs' shell blocks, and has nothing spare.
import { expect, it } from "vitest";
import { all } from "./pages.ts";
import { blocksToRun, notRun, shellBlocks } from "./shell/lines.ts";
import { props, standIns } from "./shell/props.ts";
import { obstacleTo } from "./shell/reader.ts";
import { wayOf, ways } from "./shell/ways.ts";

const commandsOf = (blocks) => blocks.flatMap(({ lines }) => lines.map(({ command }) => command));
const toRun = commandsOf(blocksToRun);

it("has a way to run every line", () => {
  expect(toRun.length).toBeGreaterThan(0);
  const stuck = toRun.filter(obstacleTo).map((command) => `${command}: ${obstacleTo(command)}`);
  expect(stuck).toEqual([]);
});

it.each([
  ["gatecrew doctor --new", /needs a way/],
  ["gatecrew verify http://localhost:51730", /51730 needs a stand-in/],
  ["gatecrew check gate.yaml --dir /srv/app", /srv.app needs a stand-in/],
])("would refuse to run: %s", (command, why) => expect(obstacleTo(command)).toMatch(why));

it("finds no command in a block that is not marked as shell", () => {
  const unmarked = all("code").filter(({ lang, text }) => !lang && /^(gatecrew|npm) /.test(text));
  expect(unmarked.map(({ page, text }) => `${page}: ${text}`)).toEqual([]);
});

it("excuses only lines that the docs have", () => {
  const written = commandsOf(shellBlocks);
  expect(Object.keys(notRun).filter((command) => !written.includes(command))).toEqual([]);
});

it("keeps no way, prop or stand-in that no line uses", () => {
  expect([
    ...ways.filter((way) => !toRun.some((command) => wayOf(command) === way)),
    ...props.filter(([pattern]) => !toRun.some((command) => pattern.test(command))),
    ...Object.keys(standIns).filter((words) => !toRun.some((command) => command.includes(words))),
  ]).toEqual([]);
});
