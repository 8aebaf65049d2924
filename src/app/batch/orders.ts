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
import { statOf, textOf } from "../../workspace/stat-cache.ts";
import { deskOf, sharedMode } from "./records.ts";
import { Ticket } from "./redis.ts";

/** What a worker's own command line says. */
export interface Consent {
  /** Without one: any folder, for the orders that this user wrote there. */
  readonly folder: string | undefined;
  readonly agents: ReadonlyArray<string>;
  readonly baseUrl: string | undefined;
  readonly budget: number | undefined;
  readonly sandbox: boolean | undefined;
}

const orderPath = (ticket: Ticket): string => join(deskOf(ticket), "order.json");

export const postOrder = (order: Order): Ticket => {
  writeAtomically(orderPath(order), JSON.stringify(order), sharedMode);
  remember(["batch", ...consentTo(order)]);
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
    const stranger = refusal(`it was not started with --dir ${shellWord(folder)}`);
    if (consent.folder !== undefined && consent.folder !== folder) return yield* stranger;
    const file = yield* onDisk(() => statOf(orderPath(ticket)));
    if (consent.folder === undefined && file !== undefined && file.uid !== process.getuid?.())
      return yield* stranger;
    const text = yield* onDisk(() => textOf(orderPath(ticket)));
    const order = yield* Effect.mapError(Schema.decodeUnknown(Schema.parseJson(Order))(text), () =>
      refusal(`it finds no order in ${folder}. Is that folder shared, at the same path?`),
    );
    // An order that came with a copied or cloned folder was written for another place.
    if (order.folder !== folder || order.name !== ticket.name)
      return yield* refusal(`the order in ${folder} was written for another folder.`);
    const { payees, launch } = order;
    // This user has named the agent on this machine already, to the batch.
    const isOwn =
      consent.agents.length === 0 &&
      consent.baseUrl === undefined &&
      isRemembered(["batch", ...consentTo(order)]);
    const isAgreed =
      payees.every((agent) => consent.agents.includes(agent)) &&
      (payees.length === 0 || launch.baseUrl === consent.baseUrl) &&
      (launch.sandbox !== false || consent.sandbox === false);
    if (!isOwn && !isAgreed)
      return yield* refusal(`it takes a worker with ${consentTo(order).map(shellWord).join(" ")}`);
    const budgets = [launch.budget ?? [], consent.budget ?? []].flat();
    const budget = budgets.length > 0 ? Math.min(...budgets) : undefined;
    return { ...order, launch: { ...launch, budget } };
  });
