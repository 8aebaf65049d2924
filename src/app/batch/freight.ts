/** Says which files travel to a queue's workers, and refuses what cannot. It writes nothing. */
import { dirname, join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import type { Gate } from "../../gates/gate.ts";
import { ignoredInputs } from "../../gates/ignored-inputs.ts";
import { onDisk } from "../../workspace/disk.ts";
import { isWithin } from "../../workspace/sandbox-profile.ts";
import { filesMatching, Scanner } from "../../workspace/tree.ts";
import { ignoredReads } from "../prepare-run.ts";
import {
  folderParcel,
  installedIn,
  type Packing,
  type Parcel,
  refusal,
  refuseSecrets,
} from "./parcel.ts";
import type { Uses } from "./uses.ts";

/** What all items of a batch need. */
export interface Freight {
  /** The pipeline or the gate, with all that it uses. */
  readonly own: Parcel | undefined;
  /** The folder of `--from`, and a recording. */
  readonly folders: ReadonlyArray<Parcel>;
  readonly expects: ReadonlyArray<string>;
  /** They decide how much of a game is needed. */
  readonly gates: ReadonlyArray<Gate>;
}

/** Of what git ignores, a run sees its installed packages and what its tasks and gates name. */
const startParcel = (root: string, { tasks, gates }: Uses): Packing<Parcel> =>
  Effect.gen(function* () {
    const declared = yield* onDisk(() => [
      ...ignoredReads(tasks, root),
      ...ignoredInputs(gates, root),
    ]);
    const tree = yield* onDisk(() => new Scanner(root, declared).scan());
    yield* refuseSecrets(declared.filter((path) => tree.has(path)).map((path) => join(root, path)));
    const packages = tasks.length === 0 ? [] : yield* onDisk(() => installedIn(root, tree));
    return yield* folderParcel(root, tree.keys(), packages);
  });

const commonFolder = (folder: string, paths: ReadonlyArray<string>): string =>
  folder === "/" || paths.every((path) => isWithin(folder, path))
    ? folder
    : commonFolder(dirname(folder), paths);

const ownParcel = ({ files: find, template }: Uses): Packing<Parcel | undefined> =>
  Effect.gen(function* () {
    const named = yield* onDisk(find);
    yield* refuseSecrets(named);
    const laid = template
      ? yield* Effect.flatMap(
          onDisk(() => filesMatching(template, ["**", "!**/.git/**"])),
          (paths) => folderParcel(template, paths),
        )
      : undefined;
    const files = [...new Set([...named, ...(laid?.files ?? [])])];
    const [first] = files;
    if (first === undefined) return undefined;
    const root = commonFolder(template ?? dirname(first), files);
    return { root, files, links: [], secrets: laid?.secrets ?? [] };
  });

export interface Sending extends Uses {
  /** The folder of gatecrew.yaml, and the files that it names. Their texts are in each order. */
  readonly home: string;
  readonly settings: ReadonlyArray<string>;
  readonly from: string | undefined;
  readonly recording: string | undefined;
}

export const freightOf = (sending: Sending): Packing<Freight> =>
  Effect.gen(function* () {
    const { home, from, recording } = sending;
    const settings = sending.settings.map((path) => resolve(home, path));
    const outside = settings.find((file) => !isWithin(home, file));
    if (outside !== undefined)
      return yield* refusal(outside, "it is not below the folder of gatecrew.yaml. Move it there.");
    yield* refuseSecrets(settings);
    const folders = from === undefined ? [] : [yield* startParcel(from, sending)];
    if (recording !== undefined) {
      const parts = ["recording.json", "start/**", "attempts/**"];
      const files = yield* onDisk(() =>
        filesMatching(recording, parts).map((it) => join(recording, it)),
      );
      yield* refuseSecrets(files);
      folders.push({ root: recording, files, links: [], secrets: [] });
    }
    const expects = [...new Set(yield* onDisk(sending.absolute))];
    return { own: yield* ownParcel(sending), folders, expects, gates: sending.gates };
  });
