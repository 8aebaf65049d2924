import { expect, test } from "vitest";
import { Replay } from "../../../src/backends/replay/replay.ts";

const staffWith = (live) =>
  new Replay({ recording: { attempts: [] }, ledger: { history: () => [] }, live }).staff;

test("the agent after --then keeps its seats and its timeout", () => {
  const live = { kind: "supervised", seats: { count: 2 } };
  expect(staffWith(live)).toMatchObject(live);
  expect(staffWith(undefined)).toMatchObject({ kind: "outside", seats: undefined });
});
