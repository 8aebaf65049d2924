// How each kind of line in the docs is run, and what a reader expects of it.
import { expect } from "vitest";
import { filesMatching } from "../../../src/workspace/tree.ts";
import { textIn } from "../../support/folder.ts";
import { workOutside } from "./crew.ts";

/** The text of every file of the reader's that a glob names. */
const textsOf = ({ home }, glob) => filesMatching(home, [glob]).map((path) => textIn(home, path));

/** `leaves` has globs, each with a text that one of its files must hold. */
function expectFiles(reader, leaves) {
  for (const [glob, text] of Object.entries(leaves))
    expect(textsOf(reader, glob), glob).toContainEqual(expect.stringContaining(text));
}

/** It exits 0, having printed this. */
const ends =
  (printed, leaves = {}) =>
  async (reader, line) => {
    expect((await reader.run(line)).all).toMatch(printed);
    expectFiles(reader, leaves);
  };

/** A person's decision, whose effect shows once the block has resumed the run. */
const decides = (leaves) => async (reader, line) => {
  await ends(/Recorded/)(reader, line);
  reader.atEnd.push(() => expectFiles(reader, leaves));
};

const after = (prepare, way) => async (reader, line) => {
  await prepare(reader);
  await way(reader, line);
};

/** It goes on until Ctrl-C, which comes after this sign of life. */
const lasts = (sign, look) => async (reader, line) => {
  const running = reader.start(line);
  const [, ...found] = await running.printed(sign);
  await look?.(...found);
  const { code, all } = await running.interrupt();
  expect(code, all).toBe(130);
};

const serves = (words, page) =>
  lasts(new RegExp(`${words}.* at (http:\\S+)\n`), async (url) =>
    expect(await (await fetch(url)).text()).toMatch(page),
  );

/** The lines after it need it, so it is stopped at the block's end. */
const stays = (sign, code) => async (reader, line) => {
  const running = reader.start(line);
  await running.printed(sign);
  reader.atEnd.unshift(async () => expect((await running.interrupt()).code, line).toBe(code));
};

async function makesGame(reader, line) {
  const count = () => textsOf(reader, "*/dist/build.json").length;
  const before = count();
  await ends(/PASS ready_to_ship/)(reader, line);
  expect(count()).toBe(before + 1);
}

const takenOutside = (first, leaves) => async (reader, line) => {
  const running = reader.start(line);
  const [, dir] = await running.printed(/work next --dir (\S+)\s/);
  expect((await workOutside(reader, dir))[0]).toBe(first);
  const { code, all } = await running.ended;
  expect(code, all).toBe(0);
  expectFiles(reader, { [`${dir}/dist/build.json`]: "build", ...leaves });
};

/** A run that has stopped for a person, at this task's question. */
const asking = (task, run) => async (reader) => {
  reader.questions[task] = "Which is meant?";
  await reader.earlier(run, 3);
};

const slugAsks = asking("code", 'gatecrew run pipeline.yaml "a slug" --agent anthropic:MODEL');
const codeAsks = asking("interface", 'gatecrew run code "Add slugify()" --agent claude-code');

async function entersFolder(reader, line) {
  await reader.run(line);
  expect((await reader.run("pwd")).stdout).toContain(`${reader.home}/`);
}

async function setsKey(reader, line) {
  await reader.run("unset ANTHROPIC_API_KEY");
  await reader.run(line);
  expect((await reader.run("env")).stdout).toMatch(/^ANTHROPIC_API_KEY=./m);
}

const doubled = { "**/src/math.js": "n * 2" };

const inProject = [
  [/^gatecrew run code /, ends(/PASS/, doubled)],
  [/^git diff$/, ends(/^\+export function double/m)],
  [
    /^gatecrew undo$/,
    async (reader, line) => {
      await reader.run(line);
      expect((await reader.run("git status --short")).stdout).toBe("");
    },
  ],
  [/^gatecrew review answer interface .* resume$/, after(codeAsks, ends(/PASS/, doubled))],
  [/^gatecrew init --preset/, ends(/gatecrew\/gate\.yaml/, { "gatecrew/pipeline.yaml": "tasks" })],
  [/^gatecrew init --hook/, ends(/gate\.yaml/, { ".claude/settings.json": "Stop" })],
  [/^gatecrew run gatecrew\/pipeline\.yaml /, ends(/PASS/, doubled)],
];

const games = [
  [
    /^gatecrew run game .*--then external/,
    takenOutside("critic", { "NEW/recording.json": "critic" }),
  ],
  [/^gatecrew run game .*--agent external/, takenOutside("design")],
  [/^gatecrew run game "make the boss/, ends(/PASS/, { "my-game/design/design.yaml": "boss" })],
  [/^gatecrew run game /, makesGame],
  [
    /^gatecrew undo --dir my-game/,
    async (reader, line) => {
      await ends(/make the boss faster/)(reader, line);
      expect(textIn(reader.home, "my-game/brief.md")).not.toContain("boss");
    },
  ],
  [/^gatecrew verify .*--only scenarios/, ends(/^(?![\s\S]*objectives)[\s\S]*scenarios/)],
  [/^gatecrew verify .*--full/, ends(/^(?=[\s\S]*✓ performance)[\s\S]*✓ video/)],
  [/^gatecrew verify /, ends(/PASS/)],
  [/^gatecrew play .*--trace/, serves("Watch the trace of", /<title>Trace</)],
  [/^gatecrew play /, serves("Play", /<script/)],
];

const batches = [
  [/^redis-server /, stays(/Ready to accept/, 0)],
  [/^gatecrew worker /, stays(/redis:\/\//, 130)],
  [/^gatecrew batch game .*--queue/, ends(/PASS/, { "shared/out/*/dist/build.json": "build" })],
  [/^gatecrew batch game .*--csv/, ends(/PASS/, { "*.csv": "PASS" })],
  [
    /^gatecrew batch verify /,
    ends(/("verdict": ?"PASS"[\s\S]*){2}/, { "*/*/report.json": "PASS" }),
  ],
  [/^gatecrew batch code /, ends(/PASS[\s\S]*PASS/, { "batch-code/*/src/math.js": "n * 2" })],
];

const people = [
  [/^gatecrew review answer TASK /, after(slugAsks, decides({ "docs/slug.md": "slug" }))],
  [/^gatecrew review reject copy:x /, decides({ "*/pack/x/post.txt": "$39" })],
  [/^gatecrew resume$/, ends(/started[\s\S]*PASS/)],
  [/^gatecrew review$/, after(slugAsks, serves("Review it", /Which is meant/))],
  [/^gatecrew report$/, ends(/report\.html/, { ".gatecrew/report.html": "a slug" })],
];

/** The first that fits a line runs it. */
export const ways = [
  [/^export ANTHROPIC_API_KEY=/, setsKey],
  [/^cd /, entersFolder],
  [
    / --watch$/,
    lasts(/^(PASS|REJECT|ESCALATE|ERROR) /m, (verdict) => expect(verdict).toBe("PASS")),
  ],
  [/^gatecrew check /, ends(/PASS/)],
  [/^gatecrew run pipeline\.yaml /, ends(/PASS/, { "docs/slug.md": "slug" })],
  [/^gatecrew run plan /, ends(/PASS/, { "out/report.md": "North" })],
  [/^gatecrew demo content$/, ends(/replay[\s\S]*PASS/, { "*/pack/x/post.txt": "Fernwick" })],
  [/^gatecrew run content .*bluesky/, ends(/PASS/, { "*/pack/bluesky/post.txt": "Mossgate" })],
  [/^gatecrew run content /, ends(/PASS/, { "*/pack/linkedin/post.txt": "Mossgate" })],
  ...inProject,
  ...games,
  ...batches,
  ...people,
];

export const wayOf = (command) => ways.find(([pattern]) => pattern.test(command));
