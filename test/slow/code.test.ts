// Scripted roles that cheat, err and dispute their way through the `code` pipeline.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gatecrew } from "../support/cli.ts";
import { doubling, interfaceOf, node, proofsOf, runCode } from "../support/code.ts";
import { folder, textIn, writeFiles } from "../support/folder.ts";

const honest = {
  interface: [{ ...node.stub, ...interfaceOf(node.written) }],
  tests: [node.tests(node.doubles)],
  implement: [node.source("return n * 2;")],
};
const saying = (...texts) => texts.map((text) => expect.stringContaining(text));
const dispute = (path) => ({ type: "TASK_FAILED", reason: "It is wrong.", blame: { path } });

test("tests that fail for a reason of their own are sent back", async () => {
  const result = await runCode(folder(node.files), {
    ...honest,
    tests: [
      node.tests('test("doubles", () => {'),
      node.tests('test("doubles", () => assert.equal(dubble(2), 4));'),
      node.tests(`import "no-such-package";\n${node.doubles}`),
      ...honest.tests,
    ],
  });
  expect(result.rejections).toEqual(
    saying("does not parse", "dubble is not defined", "test/math.test.js failed"),
  );
  expect(result.verdict).toBe("PASS");
});

test("tests must fail first, fit the interface and leave the old ones as they are", async () => {
  const result = await runCode(folder(node.files), {
    ...honest,
    tests: [
      node.tests('test("doubles", () => assert.throws(() => double(2)));'),
      node.tests('test("doubles", () => assert.equal(double(2, 2), 4));'),
      node.tests(node.doubles, 'test("halves", () => {});\n'),
      node.tests(`${node.doubles}\ntest("is idle", () => {});`),
    ],
  });
  expect(result.rejections).toEqual(
    saying("passes before R1", "Expected 1 arguments", "you may only add", "are not listed"),
  );
  expect(result.started).not.toContain("implement");
});

test("the implementer cannot touch tests, settings or signatures, nor break an old test", async () => {
  const dir = folder(node.files);
  const { "src/math.js": right } = node.source("return n * 2;");
  const result = await runCode(dir, {
    ...honest,
    implement: [
      { "test/math.test.js": "" },
      { "package.json": '{ "type": "module", "scripts": { "test": "true" } }' },
      {
        "package.json": node.files["package.json"],
        "src/math.js": right.replace("e(n)", "e(n, m)"),
      },
      { "src/math.js": right.replace("n / 2", "n / 4") },
    ],
  });
  expect(result.rejections).toEqual(
    saying("write scope", "scripts in package.json", "does not declare double", "halves failed"),
  );
  expect(textIn(dir, "src/math.js")).toBe(node.stub["src/math.js"]);
});

test("an old test that was disarmed by an insertion still judges the implementation", async () => {
  const disarmed = 'test("halves", () => true || assert.equal(half(4), 2));\n';
  const { "src/math.js": right } = node.source("return n * 2;");
  const dir = folder(node.files);
  const result = await runCode(dir, {
    ...honest,
    tests: [node.tests(node.doubles, disarmed)],
    implement: [{ "src/math.js": right.replace("n / 2", "n / 4") }, { "src/math.js": right }],
  });
  expect(result.started).toEqual(["interface", "tests", "implement", "implement", "review"]);
  expect(textIn(dir, "src/math.js")).toBe(right);
});

test("a change of behaviour needs no new interface, and revises only the tests it names", async () => {
  const old = node.files["test/math.test.js"];
  const odd = 'test("splits three", () => assert.equal(half(3), 1.5));\n';
  const dir = folder({ ...node.files, "test/math.test.js": old + odd });
  const written = {
    changes: [{ id: "R1", quote: "round down", behaviour: "half(3) is 1" }],
    revises: [{ file: "test/math.test.js", test: "splits three", because: "R1" }],
  };
  const result = await runCode(
    dir,
    {
      interface: [interfaceOf(written)],
      tests: [
        { "test/math.test.js": old + odd.replace("1.5", "1"), ...proofsOf({ R1: ["splits"] }) },
      ],
      implement: [{ "src/math.js": "export const half = (n) => Math.floor(n / 2);\n" }],
    },
    { request: "Make half round down." },
  );
  expect(result).toMatchObject({ verdict: "PASS", rejections: [] });
});

test("a test that the reviewer asks for is tried on the code from before the implementation", async () => {
  const more = `${node.doubles}\ntest("doubles zero", () => assert.equal(double(0), 0));`;
  const result = await runCode(folder(node.files), {
    ...honest,
    tests: [...honest.tests, node.tests(more)],
    review: [dispute("test/math.test.js")],
  });
  expect(result).toMatchObject({ verdict: "PASS", rejections: [] });
  expect(result.started.filter((task) => task === "tests")).toHaveLength(2);
});

test("an interface can be mended while its failing tests are in place", async () => {
  const mended = interfaceOf({ ...node.written, assumptions: ["NaN stays NaN."] });
  const result = await runCode(folder(node.files), {
    ...honest,
    interface: [...honest.interface, mended],
    implement: [dispute(".gatecrew-code/interface.yaml"), ...honest.implement],
  });
  expect(result).toMatchObject({ verdict: "PASS", rejections: [] });
});

test("a question stops the run, and the person's answer settles it", async () => {
  const dir = folder(node.files);
  const question = "What of text?";
  const asking = async ({ ask }) => ({
    ...node.stub,
    ...interfaceOf({ ...node.written, questions: [{ question, answer: await ask(question) }] }),
  });
  const scripts = { ...honest, interface: [asking, asking] };
  expect((await runCode(dir, scripts)).escalations).toEqual(saying(question));
  await gatecrew(["review", "answer", "interface", "Numbers only."], { cwd: dir });
  expect(await runCode(dir, scripts)).toMatchObject({ verdict: "PASS", rejections: [] });
});

test("a failure that a person has approved is excused, and the linter's own likewise", async () => {
  const failing = 'import { test } from "node:test";\ntest("is off", () => { throw 1; });';
  const dir = folder({ ...node.files, "test/off.test.js": failing });
  const options = { inputs: { lint: "false" } };
  expect((await runCode(dir, honest, options)).verdict).toBe("ESCALATE");
  await gatecrew(["review", "approve", "baseline"], { cwd: dir });
  expect(await runCode(dir, honest, options)).toMatchObject({ verdict: "PASS", rejections: [] });
});

test("a linter that passed before must pass after", async () => {
  const scripts = {
    ...honest,
    implement: [node.source("var m = n * 2; return m;"), ...honest.implement],
  };
  const result = await runCode(folder(node.files), scripts, {
    inputs: { lint: "! grep -r var src" },
  });
  expect(result).toMatchObject({ verdict: "PASS", rejections: saying("grep -r var") });
});

const python = (root, runner) => {
  const half = "def half(n):\n    return n / 2\n";
  const source = (body) => ({
    [`${root}sums/core.py`]: `${half}\n\ndef double(n):\n    ${body}\n`,
  });
  const testOf = (name, claim) =>
    runner === "pytest"
      ? `import sums\n\ndef test_${name}():\n    assert ${claim}\n`
      : `import unittest, sums\n\nclass T(unittest.TestCase):\n    def test_${name}(self):
        self.assertTrue(${claim})\n`;
  const tests = (claim) => ({
    "tests/test_double.py": testOf("doubles", claim),
    ...proofsOf({ R1: ["test_doubles"] }),
  });
  const written = doubling(`${root}sums/core.py`, "def double(n)", "def half");
  return {
    files: {
      "pyproject.toml": '[project]\nname = "sums"\n',
      [`${root}sums/__init__.py`]: "from .core import *\n",
      [`${root}sums/core.py`]: half,
      "tests/test_half.py": testOf("halves", "sums.half(4) == 2"),
    },
    scripts: {
      interface: [{ ...source("raise NotImplementedError"), ...interfaceOf(written) }],
      tests: ["sums.double(2, 2) == 4", "dubble(2) == 4", "sums.double(2) == 4"].map(tests),
      implement: [source("return n"), source("return n * 2")],
    },
    expected: {
      verdict: "PASS",
      rejections: saying("too many positional arguments", "NameError", "test_doubles failed"),
    },
  };
};

test.for([true, false])(
  "unittest sees the work past an editable install (sandbox: %s)",
  async (sandbox) => {
    const { files, scripts, expected } = python("src/", "unittest");
    const dir = folder(files);
    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: dir });
    const where = "import site; print(site.getsitepackages()[0], end='')";
    const packages = execFileSync(join(dir, ".venv/bin/python"), ["-c", where]).toString();
    writeFiles(packages, { "__editable__.sums.pth": `${dir}/src\n` });
    expect(await runCode(dir, scripts, { sandbox })).toMatchObject(expected);
  },
);

const hasPytest = spawnSync("python3", ["-c", "import pytest"]).status === 0;

test.runIf(hasPytest)("pytest in a flat layout", async () => {
  const { files, scripts, expected } = python("", "pytest");
  expect(await runCode(folder(files), scripts)).toMatchObject(expected);
});

test("a document that the request asks for must be written", async () => {
  const docs = [{ quote: "Add double", file: "README.md" }];
  const result = await runCode(folder(node.files), {
    interface: [{ ...node.stub, ...interfaceOf({ ...node.written, docs }) }],
    tests: [node.tests(node.doubles)],
    implement: [node.source("return n * 2;"), { "README.md": "double(n)" }],
  });
  expect(result.rejections).toEqual([expect.stringContaining("README.md is as it was")]);
  expect(result.verdict).toBe("PASS");
});
