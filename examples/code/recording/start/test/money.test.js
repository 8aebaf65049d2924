import assert from "node:assert/strict";
import { test } from "node:test";
import { formatMoney, splitEvenly } from "../src/index.js";

test("the first shares take the odd cents", () => {
  assert.deepEqual(splitEvenly(1001, 3), [334, 334, 333]);
});

test("a fraction of a cent is refused", () => {
  assert.throws(() => splitEvenly(0.5, 2), RangeError);
});

test("money has two decimals, and its sign in front", () => {
  assert.equal(formatMoney(1250), "€12.50");
  assert.equal(formatMoney(-5), "-€0.05");
});
