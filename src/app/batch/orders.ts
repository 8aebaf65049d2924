/** Hands orders to workers through the shared folder, and says which a worker has agreed to. */
import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { join, relative } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import manifest from "../../../package.json" with { type: "json" };
import { isUrl } from "../../game/verify/game.ts";
import { Order } from "../../protocol/batch.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import { onDisk } from "../../workspace/disk.ts";
import { isRemembered, remember } from "../../workspace/own-launches.ts";
import { shellWord } from "../../workspace/printed-command.ts";
import { writeAtomically } from "../../workspace/runs.ts";
import { statOf, textOf } from "../../workspace/stat-cache.ts";
import { statePath } from "../../workspace/state-folder.ts";
import { deskOf, sharedMode } from "./records.ts";
import { Ticket } from "./redis.ts";
import { withPaths } from "./shipping.ts";

/** What a worker's own command line says. */
export interface Consent {
  /** Without one: any folder, for the orders that this user wrote there. */
  readonly folder: string | undefined;
  readonly agents: ReadonlyArray<string>;
  readonly baseUrl: string | undefined;
  readonly budget: number | undefined;
  readonly sandbox: boolean | undefined;
}

const orderPath = (place: Pick<Order, "folder" | "name">): string =>
  join(deskOf(place), "order.json");

const markPath = (folder: string, call: string): string => statePath(folder, "calls", call);

export const postOrder = (order: Order, call: string): Ticket => {
  const { folder, name } = order;
  if (!existsSync(markPath(folder, call))) writeAtomically(markPath(folder, call), "", sharedMode);
  writeAtomically(orderPath(order), JSON.stringify(order), sharedMode);
  remember(["batch", ...consentTo(order)]);
  return { version: manifest.version, folder, name, call };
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

const Versioned = Ticket.pick("version");

/** Nothing is read from a folder that the worker has not agreed to. */
const readOrder = (data: unknown, consent: Consent): Effect.Effect<Order, CannotJudge> =>
  Effect.gen(function* () {
    if (Schema.is(Versioned)(data) && data.version !== manifest.version) {
      const versions = `it runs Gatecrew ${manifest.version}, and the batch ${data.version}.`;
      return yield* refusal(`${versions} Install the same version on both.`);
    }
    const ticket = yield* Effect.mapError(Schema.decodeUnknown(Ticket)(data), () =>
      refusal("the job is not from gatecrew batch."),
    );
    const folder = consent.folder ?? ticket.folder;
    const path = orderPath({ ...ticket, folder });
    const advice = `Share ${shellWord(ticket.folder)} with it, and give it that folder as --dir.`;
    const file = yield* onDisk(() => statOf(markPath(folder, ticket.call)) && statOf(path));
    if (file === undefined)
      return yield* refusal(`it does not find this batch in ${folder}. ${advice}`);
    if (consent.folder === undefined && file.uid !== process.getuid?.())
      return yield* refusal(`it was not started with --dir ${shellWord(folder)}`);
    const text = yield* onDisk(() => textOf(path));
    const order = yield* Effect.mapError(Schema.decodeUnknown(Schema.parseJson(Order))(text), () =>
      refusal(`it cannot read the order in ${folder}. Run the batch again.`),
    );
    // An order that came with a copied or cloned folder was written for another place.
    if (order.folder !== ticket.folder || order.name !== ticket.name)
      return yield* refusal(`the order in ${folder} was written for another folder.`);
    return { ...withPaths(order, (it) => join(folder, relative(order.folder, it))), folder };
  });

const loopback = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** What an order needs that could not travel with it, and that is not here either. */
const lackOf = ({ origin, work }: Order): string | undefined => {
  const missing = origin?.expects.find((path) => !existsSync(path));
  if (missing !== undefined) {
    const advice = "Name it by a relative path, and it is copied for the workers.";
    return `it has no ${missing}, which is named by its absolute path. ${advice}`;
  }
  if (work.kind === "run" || !isUrl(work.game) || origin?.host === hostname()) return undefined;
  if (!URL.canParse(work.game) || !loopback.test(new URL(work.game).hostname)) return undefined;
  const advice = "Give the game's folder, or an address that workers can reach.";
  return `it is on ${hostname()}, and that address is local to ${origin?.host}. ${advice}`;
};

/** The order comes back with this machine's paths. */
export const takeOrder = (data: unknown, consent: Consent): Effect.Effect<Order, CannotJudge> =>
  Effect.gen(function* () {
    const order = yield* readOrder(data, consent);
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
    const lack = lackOf(order);
    if (lack !== undefined) return yield* refusal(lack);
    const budgets = [launch.budget ?? [], consent.budget ?? []].flat();
    const budget = budgets.length > 0 ? Math.min(...budgets) : undefined;
    return { ...order, launch: { ...launch, budget } };
  });
