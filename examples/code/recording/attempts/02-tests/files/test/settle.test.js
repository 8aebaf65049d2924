import assert from "node:assert/strict";
import { test } from "node:test";
import { balances, describeTransfer, settleUp } from "../src/index.js";

const paid = (paidBy, cents, ...sharedBy) => ({ paidBy, cents, sharedBy });
const pays = (from, to, cents) => ({ from, to, cents });

test("those who owe pay back whoever is owed", () => {
  const expenses = [paid("Ana", 3000, "Ana", "Ben", "Cho"), paid("Ben", 500, "Ana", "Ben")];
  assert.deepEqual(settleUp(expenses), [pays("Cho", "Ana", 1000), pays("Ben", "Ana", 750)]);
});

test("odd cents are settled as balances shares them", () => {
  assert.deepEqual(settleUp([paid("Ana", 1001, "Ana", "Ben", "Cho")]), [
    pays("Ben", "Ana", 334),
    pays("Cho", "Ana", 333),
  ]);
  assert.deepEqual(settleUp([paid("Ana", 1, "Cho", "Ben")]), [pays("Cho", "Ana", 1)]);
});

test("the transfers leave every balance at zero", () => {
  const names = ["Fay", "Ana", "Dev", "Ben", "Eli", "Cho"];
  for (let count = 1; count <= 30; count++) {
    const expenses = Array.from({ length: count }, (_, at) =>
      paid(names[(at + count) % 6], 101 + ((at * 7919 + count * 613) % 9000), ...names.slice(at % 5)),
    );
    const owed = balances(expenses);
    for (const { from, to, cents } of settleUp(expenses)) {
      assert.ok(Number.isInteger(cents) && cents > 0, `${cents} is not a positive whole number`);
      owed.set(from, (owed.get(from) ?? NaN) + cents);
      owed.set(to, (owed.get(to) ?? NaN) - cents);
    }
    assert.deepEqual([...owed.values()], [0, 0, 0, 0, 0, 0]);
  }
});

test("settling leaves the expenses as they were", () => {
  const expenses = [paid("Cho", 900, "Dev", "Ben", "Ana"), paid("Ana", 200, "Cho", "Ben")];
  const before = structuredClone(expenses);
  settleUp(expenses);
  assert.deepEqual(expenses, before);
});

test("settling refuses an expense that balances refuses", () => {
  assert.throws(() => settleUp([paid("Ana", 0.5, "Ben")]), RangeError);
  assert.throws(() => settleUp([paid("Ana", -1, "Ben")]), RangeError);
  assert.throws(() => settleUp([paid("Ana", 400)]), RangeError);
});

test("whoever is owed the most is chosen afresh after each transfer", () => {
  const expenses = [paid("Ana", 900, "Cho"), paid("Ana", 100, "Dev"), paid("Ben", 850, "Dev")];
  assert.deepEqual(settleUp(expenses), [
    pays("Dev", "Ana", 950),
    pays("Cho", "Ben", 850),
    pays("Cho", "Ana", 50),
  ]);
});

test("whoever owes the most is chosen afresh after each transfer", () => {
  const expenses = [paid("Ana", 950, "Cho"), paid("Ben", 50, "Cho"), paid("Ben", 850, "Dev")];
  assert.deepEqual(settleUp(expenses), [
    pays("Cho", "Ana", 950),
    pays("Dev", "Ben", 850),
    pays("Cho", "Ben", 50),
  ]);
});

test("the largest balances go first even where fewer transfers would do", () => {
  // Ana 400, Ben 600, Cho -300, Dev -300, Eli -400
  const expenses = [paid("Ana", 400, "Eli"), paid("Ben", 600, "Cho", "Dev")];
  assert.deepEqual(settleUp(expenses), [
    pays("Eli", "Ben", 400),
    pays("Cho", "Ana", 300),
    pays("Dev", "Ben", 200),
    pays("Dev", "Ana", 100),
  ]);
});

test("a tie between those who owe goes to the first name", () => {
  const expected = [pays("Ben", "Ana", 500), pays("Cho", "Ana", 500)];
  assert.deepEqual(settleUp([paid("Ana", 1000, "Cho", "Ben")]), expected);
  assert.deepEqual(settleUp([paid("Ana", 1000, "Ben", "Cho")]), expected);
});

test("a tie between those who are owed goes to the first name", () => {
  const expected = [pays("Cho", "Ana", 500), pays("Cho", "Ben", 500)];
  assert.deepEqual(settleUp([paid("Ben", 500, "Cho"), paid("Ana", 500, "Cho")]), expected);
  assert.deepEqual(settleUp([paid("Ana", 500, "Cho"), paid("Ben", 500, "Cho")]), expected);
});

test("a tie that arises midway goes to the first name", () => {
  assert.deepEqual(settleUp([paid("Cho", 1000, "Dev"), paid("Ben", 200, "Dev"), paid("Ben", 200, "Ana")]), [
    pays("Dev", "Cho", 1000),
    pays("Ana", "Ben", 200),
    pays("Dev", "Ben", 200),
  ]);
  assert.deepEqual(settleUp([paid("Dev", 1000, "Cho"), paid("Dev", 200, "Ben"), paid("Ana", 200, "Ben")]), [
    pays("Cho", "Dev", 1000),
    pays("Ben", "Ana", 200),
    pays("Ben", "Dev", 200),
  ]);
});

test("ties follow the alphabet, not character codes", () => {
  for (const [first, second] of [["ana", "Ben"], ["Émile", "Zoe"], ["Dan", "Dev"]]) {
    assert.deepEqual(settleUp([paid("Cho", 1000, second, first)]), [
      pays(first, "Cho", 500),
      pays(second, "Cho", 500),
    ]);
    assert.deepEqual(settleUp([paid(second, 300, "Cho"), paid(first, 300, "Cho")]), [
      pays("Cho", first, 300),
      pays("Cho", second, 300),
    ]);
  }
});

test("a group that is already even gets no transfers", () => {
  assert.deepEqual(settleUp([]), []);
  assert.deepEqual(settleUp([paid("Ana", 400, "Ben"), paid("Ben", 400, "Ana")]), []);
  assert.deepEqual(settleUp([paid("Ana", 400, "Ana")]), []);
});

test("someone who is even is in no transfer", () => {
  assert.deepEqual(settleUp([paid("Ana", 400, "Ben"), paid("Ben", 400, "Cho")]), [pays("Cho", "Ana", 400)]);
});

test("a transfer is described as who pays whom how much", () => {
  assert.equal(describeTransfer({ from: "Ben", to: "Ana", cents: 1250 }), "Ben pays Ana €12.50");
  assert.equal(describeTransfer({ from: "Cho", to: "Dev", cents: 5 }), "Cho pays Dev €0.05");
  assert.equal(describeTransfer({ from: "ana", to: "Émile", cents: 100000 }), "ana pays Émile €1000.00");
});

test("the package's settleUp and describeTransfer work together", () => {
  assert.deepEqual(settleUp([paid("Ana", 1250, "Ben")]).map(describeTransfer), ["Ben pays Ana €12.50"]);
});
