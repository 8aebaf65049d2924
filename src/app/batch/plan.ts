/** Turns a batch's inputs into orders, each with a workspace of its own. It writes nothing. */
import { existsSync } from "node:fs";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Order } from "../../protocol/batch.ts";
import { type CannotJudge, UsageError } from "../../protocol/errors.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { isWithin } from "../../workspace/sandbox-profile.ts";
import { folderName } from "../choose-workspace.ts";
import type { Freight } from "./freight.ts";
import { briefsIn, gameIn, type Subject } from "./inputs.ts";
import { type BatchRequest, termsOf } from "./terms.ts";

export interface Item {
  readonly input: string;
  /** Or why there can be none. */
  readonly order: Either.Either<Order, string>;
}

export interface BatchPlan {
  readonly items: ReadonlyArray<Item>;
  /** Only for a queue. */
  readonly freight: Freight | undefined;
}

export const planBatch = (
  request: BatchRequest,
  words: ReadonlyArray<string>,
): Effect.Effect<BatchPlan, UsageError | CannotJudge, FileSystem> =>
  Effect.gen(function* () {
    const { source, folder, from } = request;
    if (from !== undefined && !existsSync(`${from}/.`))
      return yield* new UsageError({ message: `--from ${shownPath(from)} is not a folder.` });
    const inputs = words.flatMap((word) =>
      source ? briefsIn(word, folder) : gameIn(word, folder),
    );
    const games = source
      ? []
      : inputs.map(({ subject }) => Either.getOrUndefined(subject)?.content);
    const around = [from, ...games].find((it) => it !== undefined && isWithin(it, folder));
    if (around !== undefined) {
      const message =
        `The batch would write into ${around}, which it only reads. ` +
        "Give --dir a folder outside it.";
      return yield* new UsageError({ message });
    }
    const { recipe, shared, workFor, freight } = yield* termsOf(request);
    // The same input twice is two samples.
    const repeats = new Map<string, number>();
    const orderFor = ({ content, title, identity }: Subject): Order => {
      const key = digestOfValue([recipe, identity]);
      const repeat = (repeats.get(key) ?? 0) + 1;
      repeats.set(key, repeat);
      const parts = [folderName(title) || "item", key.slice(0, 12), repeat > 1 && repeat];
      return { ...shared, name: parts.filter(Boolean).join("-"), work: workFor(content) };
    };
    const items = inputs.map(({ input, subject }) => ({
      input,
      order: Either.map(subject, orderFor),
    }));
    return { items, freight };
  });
