import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { folderFiles, serve } from "../../src/browser/site.ts";
import { coinGame, contracts, openVerifier, reasons } from "../support/phaser-games.ts";

const steps = (score) => [
  { click: { text: "Start" } },
  { hold: { key: "ArrowRight", seconds: 1.1 } },
  { expect: { state: { score } } },
];
const wanting = (score) => contracts({ scenarios: [{ name: "a coin", steps: steps(score) }] });
const onRight = (code) => ({ update: `if (this.keys.right.isDown) { ${code} }` });
const isKept = ({ summary = "" }) => summary.includes("unfinished run");

/** Runs one check, and is then interrupted. */
async function interrupted(root, { type = "game_scenarios", settings, options } = {}) {
  const verifier = await openVerifier(settings, options);
  return verifier.check(type, root).finally(verifier.interrupt);
}

describe("a failed check of an interrupted epoch", () => {
  it("is reused with its evidence, until a setting or an ignored contract changes", async () => {
    const root = coinGame({}, { ...wanting(5), ".gitignore": "contracts/" });
    const first = await interrupted(root);
    const contents = ({ failures }) => failures[0].evidence.map((path) => readFileSync(path));
    const evidence = contents(first);
    rmSync(dirname(first.failures[0].evidence[0]), { recursive: true });
    const second = await interrupted(root);
    expect([isKept(first), isKept(second)]).toEqual([false, true]);
    expect(second.failures).toEqual([{ ...first.failures[0], evidence: expect.any(Array) }]);
    expect(contents(second)).toEqual(evidence);
    expect(isKept(await interrupted(root, { settings: { explore: 3 } }))).toBe(false);
    writeFileSync(`${root}/contracts/interactions.yaml`, Object.values(wanting(10))[0]);
    expect((await interrupted(root)).failures).toEqual([]);
  });

  it.each([
    ["a hang", onRight("for (;;);"), { settings: { hang: 1 } }],
    ["a slow boot", {}, { type: "game_performance", settings: { boot: 0, explore: 1, sample: 1 } }],
  ])("is not reused after %s, which may be the machine's doing", async (_, fault, how) => {
    const root = coinGame(fault, wanting(10));
    expect((await interrupted(root, how)).failures).not.toEqual([]);
    expect(isKept(await interrupted(root, how))).toBe(false);
  });

  it("is not reused for a URL, whose game may have been mended", async () => {
    let files = folderFiles(coinGame({ worth: 5 }));
    const server = await serve(({ pathname }) => ({ status: 200, body: files(pathname.slice(1)) }));
    const how = { options: { url: `http://127.0.0.1:${server.port}/index.html` } };
    const root = coinGame({}, wanting(10));
    const first = await interrupted(root, how);
    files = folderFiles(root);
    const second = await interrupted(root, how).finally(server.close);
    expect([first.failures.length, second.failures.length]).toEqual([1, 0]);
  });
});

describe("a page that crashes", () => {
  it("leaves the input that led there, and a picture of the moment before", async () => {
    // The engine gives up at once on an array of this length, without filling the memory.
    const root = coinGame(onRight('"x".repeat(2 ** 28).split("");'), wanting(10));
    const { failures } = await interrupted(root);
    expect(reasons(failures)).toEqual([expect.stringContaining("the page crashed twice")]);
    expect(readFileSync(failures[0].evidence[1], "utf8")).toContain('"keydown","ArrowRight"');
  });
});
