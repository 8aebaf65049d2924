/** Copies what an order needs into the batch's folder, so that a worker needs nothing else. */
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, isAbsolute, join, relative } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Record from "effect/Record";
import { isUrl } from "../../game/verify/game.ts";
import type { Order, Outcome } from "../../protocol/batch.ts";
import { type CannotJudge, UsageError } from "../../protocol/errors.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { onDisk } from "../../workspace/disk.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { isWithin } from "../../workspace/sandbox-profile.ts";
import { readEntry } from "../../workspace/stat-cache.ts";
import { statePath } from "../../workspace/state-folder.ts";
import type { Freight } from "./freight.ts";
import { gameParcel } from "./game-parcel.ts";
import { leakIn, type Parcel } from "./parcel.ts";
import { deskOf, gameDigest } from "./records.ts";

/** Changes every path of an order but its folder. Built-in names and URLs stay. */
export const withPaths = (order: Order, change: (path: string) => string): Order => {
  const { work, launch, from, kit } = order;
  const moved = (path: string): string => (isAbsolute(path) ? change(path) : path);
  return {
    ...order,
    work:
      work.kind === "run"
        ? { ...work, pipeline: moved(work.pipeline) }
        : { ...work, game: moved(work.game), gate: work.gate && moved(work.gate) },
    launch: { ...launch, agent: launch.agent?.replace(/(?<=^replay:).+/, moved) },
    from: from && moved(from),
    kit: Record.map(kit, moved),
  };
};

interface Copy {
  /** The folder that stands for `original`. */
  readonly place: string;
  readonly original: string;
}

const copyOf = ({ place, original }: Copy, path: string): string =>
  join(place, relative(original, path));

/**
 * A copy is named by its content, and is whole or not there. So an edit makes a new one, and never
 * changes what a worker is reading.
 */
const copyParcel = ({ root, files, links }: Parcel, shelf: string): Copy => {
  const original = dirname(root);
  const targets = links.map((link) => {
    const target = readlinkSync(link);
    return [link, isWithin(root, target) ? relative(dirname(link), target) : target] as const;
  });
  const content = [root, targets, files.map((file) => [file, readEntry(file, statSync(file))])];
  const place = join(shelf, digestOfValue(content).slice(0, 16));
  if (existsSync(place)) return { place, original };
  const draft = { place: `${place}.new`, original };
  const room = (path: string): string => {
    mkdirSync(dirname(copyOf(draft, path)), { recursive: true });
    return copyOf(draft, path);
  };
  rmSync(draft.place, { recursive: true, force: true });
  mkdirSync(copyOf(draft, root), { recursive: true });
  for (const file of files) copyFileSync(file, room(file), constants.COPYFILE_FICLONE);
  for (const [link, target] of targets) symlinkSync(target, room(link));
  renameSync(draft.place, place);
  return { place, original };
};

const gameShelf = (order: Order): string => join(deskOf(order), "game");

/** An item that the queue has lost is an ERROR, though a worker may still be playing its copy. */
export const dropGame = (order: Order, { verdict }: Outcome): void => {
  if (verdict !== "ERROR")
    Either.try(() => rmSync(gameShelf(order), { recursive: true, force: true }));
};

type Ship = (order: Order) => Effect.Effect<Order, UsageError | CannotJudge>;

/** Copies what all items share. The function copies an item's game, and gives the workers' order. */
export const openShipping = (
  folder: string,
  freight: Freight,
  say: (line: string) => void,
): Effect.Effect<Ship, CannotJudge> =>
  Effect.gen(function* () {
    const { own, folders, expects } = freight;
    const send = (parcel: Parcel, shelf: string): Effect.Effect<Copy, CannotJudge> => {
      const secrets = parcel.secrets.map((file) => shownPath(file)).join(", ");
      if (secrets !== "") say(`Kept from the workers, as it may be secret: ${secrets}`);
      return onDisk(() => copyParcel(parcel, shelf));
    };
    const shared: Array<Copy> = [];
    const places = new Map<string, string>();
    for (const parcel of [...(own ? [own] : []), ...folders]) {
      const copy = yield* send(parcel, statePath(folder, "copies"));
      shared.push(copy);
      for (const path of parcel === own ? own.files : [parcel.root])
        places.set(path, copyOf(copy, path));
    }
    const originOf = (all: ReadonlyArray<Copy>): Order["origin"] => {
      const copies = Object.fromEntries(all.map((it) => [relative(folder, it.place), it.original]));
      return { host: hostname(), folder, copies, expects };
    };
    return (given) =>
      Effect.gen(function* () {
        const leak = leakIn(JSON.stringify([given.work, given.launch]));
        if (leak !== undefined) {
          const message = `Its input or a flag cannot go to the workers: ${leak}`;
          return yield* new UsageError({ message });
        }
        const order = withPaths(given, (path) => places.get(path) ?? path);
        if (given.work.kind === "run" || isUrl(given.work.game))
          return { ...order, origin: originOf(shared) };
        const { game, runsCommand } = given.work;
        // Taken first, so that a game that is edited meanwhile is verified again.
        const digest = yield* onDisk(() => gameDigest(game));
        const copy = yield* send(yield* gameParcel(game, runsCommand, freight), gameShelf(order));
        const work = { ...order.work, game: copyOf(copy, game), digest };
        return { ...order, work, origin: originOf([...shared, copy]) };
      });
  });
