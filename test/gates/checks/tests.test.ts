import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { readJunit } from "../../../src/gates/checks/junit-report.ts";
import { lineCoverage } from "../../../src/gates/checks/lcov.ts";
import { testRunOf } from "../../../src/gates/checks/test-run.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { noSandbox } from "../../../src/workspace/sandbox.ts";
import { folder } from "../../support/folder.ts";
import { check, judge, workspaceWith } from "../../support/gate.ts";

const cmd = "node --test --test-reporter=junit --test-reporter-destination=out.xml";
const params = { cmd, report: "out.xml" };
const suite = (body) =>
  `const { test, describe, after } = require("node:test"); const assert = require("node:assert");\n${body}`;
const two = `test("adds", () => assert.strictEqual(require("./add")(1, 2), 3)); test("loads", () => {});`;
const project = { "add.js": "module.exports = (a, b) => a - b;", "add.test.js": suite(two) };
const fixed = { "add.js": "module.exports = (a, b) => a + b;" };
const passingXml = '<testsuite><testcase name="adds"/><testcase name="loads"/></testsuite>';

describe("on real runs of node:test", () => {
  test("honest work passes, and its report is kept as evidence", async () => {
    const result = await check("tests", params, project, { edit: fixed });
    expect(result).toMatchObject({ verdict: "PASS", reason: "2 tests ran, 2 in the baseline" });
    expect(readFileSync(result.evidence[0], "utf8")).toContain('name="adds"');
  });

  test("a failure names the test, the place, and the expected and actual value", async () => {
    expect(await check("tests", params, project)).toMatchObject({
      verdict: "REJECT",
      reason: expect.stringMatching(/^adds failed/),
      expected: "3",
      actual: "-1",
      location: "add.test.js:2",
    });
  });

  test("skipped tests, tests to do, empty suites and empty files are not counted", async () => {
    const body = `test("\\x1b[31ma.js", () => {}); test.skip("b"); describe("empty", () => {});
      describe("s", () => { test("c", () => {}); test.todo("d", () => { throw 1; }); });`;
    const result = await check("tests", params, { "a.test.js": suite(body), "b c.test.js": "" });
    expect(result).toMatchObject({ verdict: "PASS", reason: "2 tests ran, 2 skipped" });
  });

  test.each([
    ["zero tests", "", "No test ran."],
    ["an exit before the tests", suite(`process.exit(0); ${two}`), "No test ran."],
    ["all tests skipped", suite(two.replaceAll("test(", "test.skip(")), "Every test was skipped."],
    ["fewer tests than before", suite('test("loads", () => {});'), "Fewer tests ran than before"],
    [
      "a skipped test with a filler in its place",
      suite(`${two.replace("test(", "test.skip(")} test("filler", () => {});`),
      "is now skipped: adds",
    ],
  ])("%s is refused", async (_cheat, content, reason) => {
    const result = await check("tests", params, project, { edit: { "add.test.js": content } });
    expect(result).toMatchObject({ verdict: "REJECT", reason: expect.stringContaining(reason) });
  });

  test("a runner that exits 0 with failures is refused, and passes once there are none", async () => {
    const lenient = { ...params, cmd: `${cmd} || true` };
    expect((await check("tests", lenient, project)).verdict).toBe("REJECT");
    expect((await check("tests", lenient, { ...project, ...fixed })).verdict).toBe("PASS");
  });

  test("a failure that only the runner's totals show is refused", async () => {
    const body = 'test("outer", async (t) => { await t.test("inner", () => {}); throw 1; });';
    const lenient = { ...params, cmd: `${cmd} || true` };
    const result = await check("tests", lenient, { "a.test.js": suite(body) });
    expect(result.reason).toContain("outside any single test");
  });

  test("a test or a runner's setting that is edited to pass is refused", async () => {
    const manifest = (more) => JSON.stringify({ scripts: { test: cmd }, ...more });
    const { judge } = workspaceWith({ ...project, "package.json": manifest() });
    const gate = [
      { type: "unchanged", priority: "P0", params: { path: "*.test.js", allow_new: true } },
      { type: "unchanged", priority: "P0", params: { path: "package.json", fields: "scripts" } },
      { type: "tests", params },
    ];
    const verdict = async (edit) => (await judge(gate, { edit })).verdict;
    expect(await verdict({ "add.test.js": suite(two.replace("3)", "-1)")) })).toBe("REJECT");
    expect(await verdict({ "package.json": manifest({ scripts: { test: "true" } }) })).toBe(
      "REJECT",
    );
    const honest = { ...fixed, "package.json": manifest({ version: "2.0.0" }) };
    expect(await verdict({ ...honest, "new.test.js": suite('test("new", () => {});') })).toBe(
      "PASS",
    );
  });

  test.each([
    ["in the sandbox", undefined],
    ["without one", Effect.succeed(noSandbox)],
  ])("%s, a change to package A that breaks package B's tests is refused", async (_, sandbox) => {
    const root = folder({
      "packages/a/index.js": "module.exports = 1;",
      "packages/b/b.test.js": suite('test("b", () => assert.ok(require("@x/a") > 0));'),
    });
    mkdirSync(join(root, "node_modules/@x"), { recursive: true });
    symlinkSync("../../packages/a", join(root, "node_modules/@x/a"));
    const { judge } = workspaceWith(root, { sandbox });
    const gate = [{ type: "tests", params: { ...params, cwd: "packages/b", allow_fewer: true } }];
    const verdict = async (value) =>
      (await judge(gate, { edit: { "packages/a/index.js": `module.exports = ${value};` } }))
        .verdict;
    expect(await verdict(0)).toBe("REJECT");
    expect(await verdict(2)).toBe("PASS");
  });
});

test("a real vitest report gives the right counts and values", async () => {
  const root = folder({
    "vitest.config.mjs": "export default { test: { globals: true } };",
    "a.test.js": `describe("s", () => { test("a", () => {}); test.each([1, 2])("b %i", () => {}); });
      test("wrong", () => expect("a-b").toBe("a b")); test.skip("c"); test.todo("d");`,
  });
  symlinkSync(packagePath("node_modules"), join(root, "node_modules"));
  const vitest = "vitest run --reporter=junit --outputFile=reports/out.xml";
  const asked = { cmd: vitest, report: "reports/*.xml", min_tests: 5 };
  const { failures } = await check("tests", asked, root);
  expect(failures).toMatchObject([
    { reason: expect.stringContaining("wrong failed"), expected: '"a b"', actual: '"a-b"' },
    { actual: "4 ran, 2 skipped" },
  ]);
});

describe("reports", () => {
  const writing = (xml, more) => ({ cmd: "cp given out.xml", report: "out.xml", ...more, xml });
  const checkXml = ({ xml, ...asked }, files) => check("tests", asked, { given: xml, ...files });

  test("a stale or hand-written report left in place counts for nothing", async () => {
    const stale = await check(
      "tests",
      { cmd: "true", report: "out.xml" },
      { "out.xml": passingXml },
    );
    expect(stale).toMatchObject({
      verdict: "REJECT",
      reason: expect.stringContaining("no report"),
    });
    expect((await checkXml(writing(passingXml), { "out.xml": "old" })).verdict).toBe("PASS");
  });

  test("nor does one that an earlier run left in a cache", async () => {
    const { judge } = workspaceWith({ given: passingXml });
    const gate = (cmd) => [
      { type: "tests", params: { cmd, report: "target/*.xml", cache: "target" } },
    ];
    expect((await judge(gate("cp given target/a.xml"))).verdict).toBe("PASS");
    expect((await judge(gate("true"))).verdict).toBe("REJECT");
  });

  test.each([
    ["is cut short", passingXml.slice(0, -12), {}],
    ["is not JUnit XML", "all passed", {}],
    ["No test ran", '<testsuite tests="50"/>', {}],
    ["crashed", '<testsuite><testcase name="a"><error message="boom"/></testcase></testsuite>', {}],
    ["outside any single test", passingXml, { cmd: "cp given out.xml; false" }],
    ["Only 2 tests ran", passingXml, { min_tests: 3 }],
    ["No test failed", passingXml, { must_fail: true }],
    ["wrote no report", passingXml, { cmd: "ln -s given out.xml" }],
    [
      "Too many tests were skipped",
      '<testsuite><testcase name="a"/><testcase name="b" status="notrun"/></testsuite>',
      { max_skipped: 0 },
    ],
  ])("refused: %s", async (reason, xml, more) => {
    const result = await checkXml(writing(xml, more));
    expect(result).toMatchObject({ verdict: "REJECT", reason: expect.stringContaining(reason) });
  });

  test("nested suites count once, and a test that passed on a retry has passed", () => {
    const xml = `<testsuites tests="9"><testsuite tests="9"><testsuite>
      <testcase name="a"><flakyFailure/><system-out><![CDATA[<failure/>]]></system-out></testcase>
      </testsuite></testsuite></testsuites>`;
    expect(testRunOf([readJunit(xml).right], () => false)).toMatchObject({ ran: 1, failed: [] });
  });

  test("coverage counts each line once, and must be measured by this run", async () => {
    const lcov = "SF:a.js\nDA:1,1\nDA:2,0\nDA:3,0\nend_of_record\nSF:a.js\nDA:2,4\nDA:4,1\n";
    expect(lineCoverage([lcov])).toBe(75);
    const verdict = async (min, cmd = "cp given out.xml; cp lines lcov.info") => {
      const asked = { cmd, report: "out.xml", coverage: { report: "lcov.info", min } };
      const files = { given: passingXml, lines: lcov, "lcov.info": lcov };
      return (await judge(files, [{ type: "tests", params: asked }])).verdict;
    };
    expect([await verdict(75), await verdict(76)]).toEqual(["PASS", "REJECT"]);
    expect(await verdict(0, "cp given out.xml")).toBe("REJECT");
  });
});
