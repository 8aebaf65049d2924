/** Packs a game: all that a verdict can depend on, and as little else as may be. */
import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { isGatecrewGame } from "../../game/studio/build.ts";
import { servedFolder } from "../../game/verify/game.ts";
import { ignoredInputs } from "../../gates/ignored-inputs.ts";
import { onDisk } from "../../workspace/disk.ts";
import { IgnoreRules } from "../../workspace/ignore-rules.ts";
import { textOf } from "../../workspace/stat-cache.ts";
import { Scanner } from "../../workspace/tree.ts";
import type { Freight } from "./freight.ts";
import {
  folderParcel,
  installedIn,
  isLink,
  isSecret,
  type Packing,
  type Parcel,
  refusal,
} from "./parcel.ts";

const hidden = /(^|\/)\./;
const packageByPath = /["'(=](?:\.{0,2}\/)*(node_modules\/(?:@[\w.-]+\/)?\w[\w.-]*)/g;
/** Gatecrew's build brings its own Phaser. */
const packageByName = /\b(from|import|require)[\s(]*["'](?!phaser["'])[@\w]/;

interface Contents {
  readonly paths: ReadonlyArray<string>;
  readonly packages: ReadonlyArray<string>;
  /** A file that is named like a secret, and that the game loads. */
  readonly missed: string | undefined;
}

const contentsOf = (root: string, runsCommand: boolean, { own, gates }: Freight): Contents => {
  const isBuiltHere = isGatecrewGame(root);
  const served = isBuiltHere ? "" : Either.getOrElse(servedFolder(root), () => "");
  const ignored = new IgnoreRules(root);
  // What is served is often git-ignored. No dot file ever is served, but a user's gate may read one.
  const tree = new Scanner(root, [join(served, "**"), ...ignoredInputs(gates, root)]).scan();
  const isRead = (path: string): boolean =>
    (own !== undefined || basename(path) === ".gitignore") && !ignored.covers(path);
  const paths = [...tree.keys()].filter((it) => isSecret(it) || !hidden.test(it) || isRead(it));

  const site = paths.filter((it) => !hidden.test(it) && it.startsWith(served && `${served}/`));
  const code = site.filter((it) => /\.(html|m?[jt]s|css|json)$/.test(it) && !isSecret(it));
  const textAt = (path: string): string => textOf(join(root, path)) ?? "";
  const isLoaded = (file: string): boolean =>
    code.map(textAt).some((text) => [..."\"'`/("].some((it) => text.includes(it + basename(file))));
  const missed = site.filter(isSecret).find(isLoaded);

  const needsAll =
    runsCommand ||
    (isBuiltHere && code.some((it) => it.startsWith("src/") && packageByName.test(textAt(it))));
  if (needsAll) return { paths, packages: installedIn(root, tree), missed };
  if (!existsSync(join(root, "node_modules"))) return { paths, packages: [], missed };
  const targets = site
    .map((path) => join(root, path))
    .filter(isLink)
    .map((link) => `"${relative(root, resolve(dirname(link), readlinkSync(link)))}`);
  // A bundle names the packages that it holds already, and so does a lock file.
  const texts = code.filter((it) => !/^(dist|build)\/|\.config\.|\.json$/.test(it)).map(textAt);
  const named = [...targets, ...texts]
    .flatMap((text) => [...text.matchAll(packageByPath)])
    .flatMap(([, folder]) => (folder && existsSync(`${root}/${folder}/.`) ? folder : []));
  // A package from `npm link` is somebody's project, and is treated as any other link is.
  const isInstalled = (it: string): boolean => /node_modules\//.test(realpathSync(join(root, it)));
  const loaded = [...new Set(named)];
  const linked = loaded.filter((it) => !isInstalled(it));
  return { paths: [...paths, ...linked], packages: loaded.filter(isInstalled), missed };
};

export const gameParcel = (root: string, runsCommand: boolean, freight: Freight): Packing<Parcel> =>
  Effect.gen(function* () {
    const { paths, packages, missed } = yield* onDisk(() => contentsOf(root, runsCommand, freight));
    if (missed === undefined) return yield* folderParcel(root, paths, packages);
    const problem = "it is named like a secret, but the game names it.";
    return yield* refusal(join(root, missed), `${problem} Rename it, or move it out of the game.`);
  });
