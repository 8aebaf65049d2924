import stringWidth from "string-width";
import { expect, test } from "vitest";
import { batchVerdict, unstarted } from "../../src/protocol/batch.ts";
import { batchCsv } from "../../src/ui/batch-files.ts";
import { batchLines, endingLine } from "../../src/ui/lines/batch-lines.ts";

const item = (input, reason = null) => ({ ...unstarted("PASS", reason), input, workspace: null });
const batchOf = (...items) => ({ verdict: "PASS", pipeline: "p", folder: "/out", items });

test("no cell of the CSV is a formula", () => {
  const csv = batchCsv(batchOf(item("=1+1", "@SUM(A1)"), item('\u001B[0m -2;=3,"x"')));
  expect(csv.split("\n").slice(1)).toEqual([
    `"'=1+1","PASS",,,0,0,0,0,,"'@SUM(A1)"`,
    `"'-2;=3,""x""","PASS",,,0,0,0,0,,`,
    "",
  ]);
});

test("names and reasons stay on their lines, with no escape code", () => {
  const odd = item("a\u001B]0;title\u0007\u001B[2J\nPASS b", "c\r\u001B[1Ad");
  expect(endingLine(odd)).toBe("PASS      a PASS b: c d");
  expect(batchLines(batchOf(odd)).join("")).not.toMatch(/\p{Cc}/u);
});

test("the table lines up, also with wide and long names", () => {
  const rows = batchLines(batchOf(item("贪吃蛇".repeat(20)), item("a"), item("b/".repeat(40))));
  const starts = rows.slice(2, 5).map((row) => stringWidth(row.split("PASS")[0]));
  expect(starts).toEqual([42, 42, 42]);
});

test.each([
  [["PASS", "PASS"], "PASS"],
  [["PASS", "REJECT"], "REJECT"],
  [["REJECT", "ESCALATE"], "ESCALATE"],
  [["ESCALATE", "ERROR", "REJECT"], "ERROR"],
])("a batch of %j is %s", (verdicts, whole) => {
  expect(batchVerdict(verdicts.map((verdict) => unstarted(verdict, null)))).toBe(whole);
});
