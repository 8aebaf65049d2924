/** Packs a folder's files for the workers, and keeps secrets out. It writes nothing. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import * as Effect from "effect/Effect";
import { secretIn } from "../../backends/secrets.ts";
import { type CannotJudge, UsageError } from "../../protocol/errors.ts";
import { dependencyFolders, packageCaches } from "../../workspace/dependencies.ts";
import { onDisk } from "../../workspace/disk.ts";
import { IgnoreRules } from "../../workspace/ignore-rules.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { isWithin } from "../../workspace/sandbox-profile.ts";
import { sizeOf, statOf, textOf } from "../../workspace/stat-cache.ts";
import type { Tree } from "../../workspace/tree.ts";

/** Files that are copied together, and keep their places among each other. */
export interface Parcel {
  readonly root: string;
  /** By absolute path. A link among them is copied as what it leads to. */
  readonly files: ReadonlyArray<string>;
  /** These stay links. */
  readonly links: ReadonlyArray<string>;
  /** What was left out for its name. */
  readonly secrets: ReadonlyArray<string>;
}

export type Packing<A> = Effect.Effect<A, UsageError | CannotJudge>;

const secretNames = [
  /(^|\/)\.env(rc|[._-][^/]*)?(\/|$)/i,
  /(^|\/)\.(dev\.vars|(npm|net|pypi)rc|git-credentials|pgpass|htpasswd)$/,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)|credentials\.json)$/,
  /(^|\/)\.(ssh|aws|gnupg|kube)\//,
  /\.(env|pem|key|p12|pfx|jks|keystore)$/i,
];
const backupEnding = /(~|\.(bak|old|orig))$/;
/** The heading alone is also in libraries that read keys. In JSON, line ends are escaped. */
const privateKey = /-----BEGIN [A-Z ]*PRIVATE KEY-----(\s|\\[rn])+[\w+/]{40}/;
const mostSearchedBytes = 2 ** 20;
const keyAdvice = "Give the workers their keys in their environment.";

export const isSecret = (file: string): boolean =>
  !/\.(example|sample|template)$/.test(file) &&
  secretNames.some((name) => name.test(file.replace(backupEnding, "")));

export const refusal = (file: string, problem: string): UsageError =>
  new UsageError({ message: `${shownPath(file)} cannot go to the workers: ${problem}` });

/** Why a text may not travel, if it may not. */
export const leakIn = (text: string): string | undefined => {
  const name = secretIn(text);
  if (name !== undefined) return `it holds the value of ${name}. ${keyAdvice}`;
  return privateKey.test(text) ? `it holds a private key. ${keyAdvice}` : undefined;
};

const leakOf = (file: string): string | undefined => {
  if (isSecret(file)) return `it is named like a secret. ${keyAdvice}`;
  if (!existsSync(file)) return undefined;
  const real = realpathSync(file);
  if (isSecret(real)) return `it leads to ${shownPath(real)}, named like a secret. ${keyAdvice}`;
  return sizeOf(file) <= mostSearchedBytes ? leakIn(textOf(file) ?? "") : undefined;
};

export const refuseSecrets = (files: ReadonlyArray<string>): Packing<void> =>
  Effect.gen(function* () {
    for (const file of files) {
      const leak = yield* onDisk(() => leakOf(file));
      if (leak !== undefined) return yield* refusal(file, leak);
    }
  });

export const isLink = (file: string): boolean => statOf(file)?.isSymbolicLink() === true;

/** A git-ignored `env` that is no virtual environment is where people keep their keys. */
export const installedIn = (root: string, tree: Tree): Array<string> =>
  dependencyFolders(root, tree, new IgnoreRules(root)).filter(
    (folder) => basename(folder) !== "env" || existsSync(join(root, folder, "pyvenv.cfg")),
  );

/** A bundler's cache holds the variables that it inlined. A package's `.pem` is its own. */
const isNoPartOfPackage = (name: string): boolean =>
  name === ".git" || packageCaches.includes(name) || (name.startsWith(".") && isSecret(name));

/** No link below the folder is followed. */
const packageFiles = (folder: string): Array<string> =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isNoPartOfPackage(name))
    .flatMap((item) => {
      const path = join(folder, item.name);
      if (item.isDirectory()) return packageFiles(path);
      return item.isFile() || item.isSymbolicLink() ? path : [];
    });

/** A folder's secrets stay behind. Installed packages are not searched. */
export const folderParcel = (
  root: string,
  paths: Iterable<string>,
  packages: ReadonlyArray<string> = [],
): Packing<Parcel> =>
  Effect.gen(function* () {
    const all = [...paths].map((path) => join(root, path));
    const kept = all.filter((file) => !isSecret(file));
    const stray = kept.find(
      (it) => isLink(it) && existsSync(it) && !isWithin(root, realpathSync(it)),
    );
    if (stray !== undefined) {
      const problem = `it is a link that leads out of ${shownPath(root)}.`;
      return yield* refusal(stray, `${problem} Put a copy in its place.`);
    }
    yield* refuseSecrets(kept.filter((file) => !isLink(file)));
    const installed = yield* onDisk(() => packages.flatMap((it) => packageFiles(join(root, it))));
    const sent = [...kept, ...installed];
    const [files, links] = [sent.filter((it) => !isLink(it)), sent.filter(isLink)];
    return { root, files, links, secrets: all.filter(isSecret) };
  });
