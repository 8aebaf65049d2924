import assert from "node:assert/strict";
import { test } from "node:test";
import { balances } from "../src/index.js";

test("whoever pays is owed the others' shares", () => {
  const owed = balances([{ paidBy: "Ana", cents: 3000, sharedBy: ["Ana", "Ben", "Cho"] }]);
  assert.deepEqual(Object.fromEntries(owed), { Ana: 2000, Ben: -1000, Cho: -1000 });
});

test("expenses in both directions cancel out", () => {
  const owed = balances([
    { paidBy: "Ana", cents: 400, sharedBy: ["Ben"] },
    { paidBy: "Ben", cents: 400, sharedBy: ["Ana"] },
  ]);
  assert.deepEqual(Object.fromEntries(owed), { Ana: 0, Ben: 0 });
});

test("balances add up over several shared expenses", () => {
  const owed = balances([
    { paidBy: "Ana", cents: 3000, sharedBy: ["Ana", "Ben", "Cho"] },
    { paidBy: "Ben", cents: 500, sharedBy: ["Ana", "Ben"] },
  ]);
  assert.deepEqual(Object.fromEntries(owed), { Ana: 1750, Ben: -750, Cho: -1000 });
});
