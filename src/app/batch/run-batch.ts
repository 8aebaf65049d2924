/** Runs a batch's items to their ends, here or on a queue. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import { type ItemSummary, type Order, type Outcome, unstarted } from "../../protocol/batch.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import { takeLease } from "../../workspace/lease.ts";
import { attend } from "./attend.ts";
import type { Item } from "./plan.ts";
import { finishedOutcome, workspaceOf } from "./records.ts";

export interface Progress {
  note(order: Order, note: string): void;
  ended(order: Order, outcome: Outcome): void;
}

/** Returns once each order has ended. */
export type Engine = (
  orders: ReadonlyArray<Order>,
  progress: Progress,
) => Effect.Effect<void, CannotJudge, Scope>;

export const locally =
  (concurrency: number): Engine =>
  (orders, { note, ended }) =>
    Effect.forEach(
      orders,
      (order) =>
        Effect.map(
          attend(order, (text) => note(order, text)),
          (outcome) => ended(order, outcome),
        ),
      { concurrency, discard: true },
    );

export interface BatchObserver {
  note(input: string, workspace: string, note: string): void;
  ended(item: ItemSummary): void;
}

/** The items come back in the order given. */
export const runBatch = (
  folder: string,
  items: ReadonlyArray<Item>,
  engine: Engine,
  observer: BatchObserver,
): Effect.Effect<Array<ItemSummary>, CannotJudge> =>
  Effect.gen(function* () {
    yield* takeLease(folder);
    const summaries: Array<ItemSummary> = [];
    const end = (index: number, workspace: string | null, outcome: Outcome): void => {
      summaries[index] = { input: items[index]?.input ?? "", workspace, ...outcome };
      observer.ended(summaries[index]);
    };
    const open = new Map<Order, number>();
    for (const [index, { order }] of items.entries()) {
      if (Either.isLeft(order)) {
        end(index, null, unstarted("ERROR", order.left));
        continue;
      }
      const finished = yield* finishedOutcome(order.right);
      if (finished === undefined) open.set(order.right, index);
      else end(index, workspaceOf(order.right), finished);
    }
    const indexOf = (order: Order): number => open.get(order) ?? -1;
    yield* engine([...open.keys()], {
      note: (order, note) =>
        observer.note(items[indexOf(order)]?.input ?? "", workspaceOf(order), note),
      // One that is taken over may find that its earlier holder has finished it, during this call.
      ended: (order, outcome) =>
        end(indexOf(order), workspaceOf(order), { ...outcome, skipped: false }),
    });
    return summaries;
  }).pipe(Effect.scoped);
