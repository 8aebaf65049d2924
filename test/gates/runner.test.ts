import { symlinkSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { defineCheck } from "../../src/gates/check-type.ts";
import { isIntact, issueReceipt } from "../../src/gates/receipt.ts";
import { CannotJudge } from "../../src/protocol/errors.ts";
import { judge, workspaceWith } from "../support/gate.ts";

/** Check types that do as their parameters say, and note the order in which they start. */
function scripted() {
  const started = [];
  const meeting = Effect.unsafeMakeLatch();
  const types = ["instant", "static", "slow", "judged"].map((cost) =>
    defineCheck({
      type: cost,
      cost,
      params: Schema.Struct({ does: Schema.String, id: Schema.String }),
      run: ({ does }, context) => {
        started.push(context.name);
        if (does === "break") return Effect.fail(new CannotJudge({ message: "no tool" }));
        if (does === "throw") throw new Error("bug");
        const wait = { wait: meeting.await, open: meeting.open }[does] ?? Effect.void;
        const fails = does === "fail" || (does === "compare" && context.changes.length > 1);
        return Effect.as(wait, { failures: fails ? [{ reason: "wrong" }] : [] });
      },
    }),
  );
  return { started, types };
}
const step = (name, type, does = "pass", rest = {}) => ({
  name,
  type,
  params: { does, id: name },
  ...rest,
});
const statuses = (report) => Object.fromEntries(report.checks.map((it) => [it.name, it.status]));

describe("priorities", () => {
  test("a failed P0 stops the rest, which name it", async () => {
    const { started, types } = scripted();
    const gate = [step("a", "slow", "fail", { priority: "p0" }), step("b", "instant")];
    const report = await judge({}, gate, { types });
    expect(started).toEqual(["a"]);
    expect(report.verdict).toBe("REJECT");
    expect(report.checks[1]).toMatchObject({
      status: "skipped",
      reason: expect.stringContaining(`"a" failed`),
    });
  });

  test("all P1 checks run, the cheap ones first, and are reported as written", async () => {
    const { started, types } = scripted();
    const gate = [step("a", "slow", "fail"), step("b", "static", "fail"), step("c", "instant")];
    const report = await judge({}, gate, { types });
    expect(started).toEqual(["c", "b", "a"]);
    expect(report.checks.map((it) => it.name)).toEqual(["a", "b", "c"]);
  });

  test.each([
    ["PASS", "fail", { priority: "P2" }],
    ["PASS", "break", { priority: "P2" }],
    ["PASS", "break", { optional: true }],
    ["REJECT", "fail", { optional: true }],
    ["ESCALATE", "fail", { on_fail: "escalate" }],
    ["ERROR", "break", {}],
    ["ERROR", "throw", {}],
  ])("%s when a check does %s with %o", async (verdict, does, rest) => {
    const report = await judge({}, [step("a", "slow", does, rest)], scripted());
    expect(report.verdict).toBe(verdict);
  });

  test("a broken check outweighs a failed one", async () => {
    const gate = [step("a", "slow", "fail"), step("b", "slow", "break")];
    expect((await judge({}, gate, scripted())).verdict).toBe("ERROR");
  });

  test("a model is asked only once all else has passed", async () => {
    const { started, types } = scripted();
    await judge({}, [step("a", "judged"), step("b", "slow", "fail")], { types });
    expect(started).toEqual(["b"]);
  });
});

describe("needs", () => {
  test("independent checks run side by side", async () => {
    const gate = [step("a", "slow", "wait"), step("b", "slow", "open")];
    expect((await judge({}, gate, scripted())).verdict).toBe("PASS");
  });

  test("checks behind a failure are skipped, and name its root", async () => {
    const gate = [
      step("c", "instant", "pass", { needs: ["b"] }),
      step("b", "slow", "pass", { needs: ["a"] }),
      step("a", "slow", "fail"),
      step("d", "slow"),
    ];
    const report = await judge({}, gate, scripted());
    expect(statuses(report)).toEqual({ a: "failed", b: "skipped", c: "skipped", d: "passed" });
    expect(report.checks[0].reason).toContain('"a" failed');
  });

  test("a check that counts is never waved through behind a warning", async () => {
    const gate = [
      step("a", "slow", "fail", { priority: "P2" }),
      step("b", "slow", "pass", { needs: ["a"] }),
    ];
    expect((await judge({}, gate, scripted())).verdict).toBe("ERROR");
  });

  const file = (checks, needs) => stringify({ gate: { needs, checks } });

  test("needed gates run side by side, and a shared one runs once", async () => {
    const { started, types } = scripted();
    const files = {
      "base.yaml": file([step("x", "instant")]),
      "left.yaml": file([step("l", "slow", "wait")], ["base.yaml"]),
      "right.yaml": file([step("r", "slow", "open")], ["base.yaml"]),
    };
    const gate = { needs: ["left.yaml", "right.yaml"], checks: [step("top", "instant")] };
    expect((await judge(files, gate, { types })).verdict).toBe("PASS");
    expect(started).toEqual(["x", "l", "r", "top"]);
  });

  test("a gate behind a failed gate is skipped, and names it", async () => {
    const gate = { needs: ["lint.yaml"], checks: [step("top", "instant")] };
    const report = await judge(
      { "lint.yaml": file([step("x", "slow", "fail")]) },
      gate,
      scripted(),
    );
    expect(report.verdict).toBe("REJECT");
    expect(statuses(report)).toEqual({ "lint: x": "failed", top: "skipped" });
    expect(report.checks[1].reason).toContain('the gate "lint"');
  });
});

describe("conditions", () => {
  const gate = [step("a", "instant", "fail", { when_changed: ["src/**"] })];

  test.each([
    ["skipped", { edit: { "docs/a.md": "x" } }],
    ["failed", { edit: { "src/a.js": "x" } }],
    ["failed", {}],
    ["failed", { recheck: true }],
  ])("when_changed is %s with %o", async (status, request) => {
    expect(statuses(await judge({}, gate, { ...scripted(), ...request }))).toEqual({ a: status });
  });

  test("at_acceptance is left out of a recheck only", async () => {
    const once = [step("a", "instant", "fail", { at_acceptance: true })];
    expect((await judge({}, once, scripted())).verdict).toBe("REJECT");
    expect((await judge({}, once, { ...scripted(), recheck: true })).verdict).toBe("PASS");
  });

  test("a check's blame and hint fill the findings that have none", async () => {
    const rest = { blame: { task: "art" }, hint: "Redraw it." };
    const report = await judge({}, [step("a", "slow", "fail", rest)], scripted());
    expect(report.checks[0].failures).toEqual([{ reason: "wrong", ...rest }]);
  });
});

test("a file's last writer is blamed for it, unless the gate blames another", async () => {
  const blameOf = async (rest) => {
    const report = await judge({ "a.json": "{" }, [
      { type: "syntax_check", params: { path: "a.json" }, ...rest },
    ]);
    return report.checks[0].failures[0].blame;
  };
  expect(await blameOf({})).toEqual({ path: "a.json" });
  expect(await blameOf({ blame: { task: "design" } })).toEqual({ task: "design" });
});

describe("sharing", () => {
  test("gates share a pass on the same content, and never on other content", async () => {
    const { started, types } = scripted();
    const { judge } = workspaceWith({ "a.txt": "1" }, { types });
    await judge([step("a", "slow")]);
    const again = await judge([step("a", "slow"), step("b", "instant")]);
    expect(again.checks[0].shared).toBe(true);
    await judge([step("a", "slow")], { edit: { "a.txt": "2" } });
    expect(started).toEqual(["a", "b", "a"]);
  });

  test("a result that looked at the changes is not shared with other changes", async () => {
    const { judge } = workspaceWith({ a: "1", b: "1" }, scripted());
    const gate = [step("a", "slow", "compare")];
    expect((await judge(gate, { changes: [] })).verdict).toBe("PASS");
    expect((await judge(gate, { changes: [{ path: "a" }, { path: "b" }] })).verdict).toBe("REJECT");
  });
});

describe("declared outputs", () => {
  const outputs = ["src/slug.js"];

  test.each([
    ["PASS", "honest work", { "src/slug.js": "export const slug = 1;" }],
    ["REJECT", "an empty file", { "src/slug.js": "" }],
    ["REJECT", "a file of white space", { "src/slug.js": "\uFEFF \r\n\t\u200B" }],
    ["REJECT", "a file cut short", { "src/slug.js": "export const slug = (" }],
  ])("%s for %s, with no gate", async (verdict, _what, edit) => {
    expect((await judge({}, undefined, { edit, outputs })).verdict).toBe(verdict);
  });

  test("the output under another name is refused before any other check, and named", async () => {
    const { started, types } = scripted();
    const edit = { "src/Slug.js": "export const slug = 1;" };
    const report = await judge({}, [step("a", "instant")], { types, edit, outputs });
    expect(report.checks[0].failures[0].hint).toContain("There is src/Slug.js");
    expect(started).toEqual([]);
  });

  test("a glob does not hold old blank files against the work", async () => {
    const files = { "src/old.js": "", "src/bad.json": "{" };
    const verdict = async (edit) =>
      (await judge(files, undefined, { edit, outputs: ["src/**"] })).verdict;
    expect(await verdict({ "src/new.js": "1" })).toBe("PASS");
    expect(await verdict({ "src/new.js": " " })).toBe("REJECT");
  });
});

describe("links", () => {
  const linkTo = (target) => (root) => symlinkSync(target, join(root, "link"));
  const gate = [step("a", "instant")];

  test.each(["/etc/hostname", "../outside", ".gatecrew/store", "a/../../b"])(
    "any gate refuses a new link to %s",
    async (target) => {
      const report = await judge({}, gate, { ...scripted(), edit: linkTo(target) });
      expect(report.verdict).toBe("REJECT");
      expect(report.checks[0].reason).toContain("link is a symbolic link");
    },
  );

  test("a link to another file of the work passes", async () => {
    const options = { ...scripted(), edit: linkTo("a.txt"), outputs: ["link"] };
    expect((await judge({ "a.txt": "text" }, gate, options)).verdict).toBe("PASS");
  });
});

describe("receipts", () => {
  const occasion = { task: "code", run: "r1", epoch: 1, time: "2027-01-01T00:00:00Z", commit: "c" };

  test("a change to any field breaks the seal", async () => {
    const receipt = issueReceipt(await judge({}, [step("a", "instant")], scripted()), occasion);
    expect(isIntact(JSON.parse(JSON.stringify(receipt)))).toBe(true);
    for (const key of Object.keys(receipt)) {
      expect(isIntact({ ...receipt, [key]: `${receipt[key]}0` }), key).toBe(false);
    }
  });

  test("only a PASS earns one", async () => {
    const report = await judge({}, [step("a", "instant", "fail")], scripted());
    expect(() => issueReceipt(report, occasion)).toThrow("earns no receipt");
  });
});
