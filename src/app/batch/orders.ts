/** Hands orders to workers through the shared folder, and says which a worker has agreed to. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Order } from "../../protocol/batch.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import { onDisk } from "../../workspace/disk.ts";
import { isRemembered, remember } from "../../workspace/own-launches.ts";
import { shellWord } from "../../workspace/printed-command.ts";
import { writeAtomically } from "../../workspace/runs.ts";
import { textOf } from "../../workspace/stat-cache.ts";
import { deskOf, sharedMode } from "./records.ts";
import { Ticket } from "./redis.ts";

/** What a worker's own command line says. */
export interface Consent {
  /** Without one: the folders of the batches that this user started on this machine. */
  readonly folder: string | undefined;
  readonly agents: ReadonlyArray<string>;
  readonly baseUrl: string | undefined;
  readonly budget: number | undefined;
  readonly sandbox: boolean | undefined;
}

const orderPath = (ticket: Ticket): string => join(deskOf(ticket), "order.json");

export const postOrder = (order: Order): Ticket => {
  writeAtomically(orderPath(order), JSON.stringify(order), sharedMode);
  remember(["batch", order.folder]);
  return { folder: order.folder, name: order.name };
};

/** The flags with which a worker takes this order. */
export const consentTo = ({ folder, payees, launch }: Order): Array<string> => [
  ...["--dir", folder],
  ...[...new Set(payees)].flatMap((agent) => ["--agent", agent]),
  ...(launch.baseUrl === undefined ? [] : ["--base-url", launch.baseUrl]),
  ...(launch.sandbox === false ? ["--no-sandbox"] : []),
];

const refusal = (reason: string): CannotJudge =>
  new CannotJudge({ message: `A worker refused it: ${reason}` });

/** Nothing is read from a folder that the worker has not agreed to. */
export const takeOrder = (data: unknown, consent: Consent): Effect.Effect<Order, CannotJudge> =>
  Effect.gen(function* () {
    const ticket = yield* Effect.mapError(Schema.decodeUnknown(Ticket)(data), () =>
      refusal("the job is not from gatecrew batch."),
    );
    const { folder } = ticket;
    if (!(consent.folder ? consent.folder === folder : isRemembered(["batch", folder])))
      return yield* refusal(`it was not started with --dir ${shellWord(folder)}`);
    const text = yield* onDisk(() => textOf(orderPath(ticket)));
    const order = yield* Effect.mapError(Schema.decodeUnknown(Schema.parseJson(Order))(text), () =>
      refusal(`it finds no order in ${folder}. Is that folder shared, at the same path?`),
    );
    const { payees, launch } = order;
    const isAgreed =
      payees.every((agent) => consent.agents.includes(agent)) &&
      (payees.length === 0 || launch.baseUrl === consent.baseUrl) &&
      (launch.sandbox !== false || consent.sandbox === false);
    if (!isAgreed)
      return yield* refusal(`it takes a worker with ${consentTo(order).map(shellWord).join(" ")}`);
    const budgets = [launch.budget ?? [], consent.budget ?? []].flat();
    const budget = budgets.length > 0 ? Math.min(...budgets) : undefined;
    return { ...order, ...ticket, launch: { ...launch, budget } };
  });
