/** Journals a person's decision: through the live run if there is one, else under the lease. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { review } from "../actors/decisions/review.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import type { ReviewRequest } from "../protocol/requests.ts";
import { callHolder } from "../workspace/control-socket.ts";
import { onDisk } from "../workspace/disk.ts";
import { takeLease } from "../workspace/lease.ts";
import { openLedger } from "../workspace/ledger.ts";
import { readRun } from "./read-run.ts";

/** Returns whether a live run took the decision. If none did, `resume` carries it out. */
export const reviewRun = (
  workspace: string,
  request: ReviewRequest,
): Effect.Effect<boolean, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const { file } = yield* readRun(workspace);
    if ((yield* callHolder(workspace, request)) !== undefined) return true;
    yield* takeLease(workspace);
    const ledger = yield* openLedger(file);
    const decision = yield* Either.mapLeft(
      review(ledger.state, request),
      (message) => new UsageError({ message }),
    );
    yield* onDisk(() => {
      ledger.record(decision);
      ledger.sync();
    });
    return false;
  }).pipe(Effect.scoped);
