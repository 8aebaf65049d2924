/** Says which files travel to a queue's workers, and refuses what cannot. It writes nothing. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import { secretIn } from "../../backends/secrets.ts";
import { ignoredInputs } from "../../gates/ignored-inputs.ts";
import { type CannotJudge, UsageError } from "../../protocol/errors.ts";
import { dependencyFolders } from "../../workspace/dependencies.ts";
import { onDisk } from "../../workspace/disk.ts";
import { IgnoreRules } from "../../workspace/ignore-rules.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { isWithin } from "../../workspace/sandbox-profile.ts";
import { sizeOf, statOf, textOf } from "../../workspace/stat-cache.ts";
import { filesMatching, Scanner } from "../../workspace/tree.ts";
import { ignoredReads } from "../prepare-run.ts";
import type { Uses } from "./uses.ts";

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

/** What all items of a batch need. */
export interface Freight {
  /** The pipeline or the gate, with all that it uses. */
  readonly own: Parcel | undefined;
  /** The folder of `--from`, and a recording. */
  readonly folders: ReadonlyArray<Parcel>;
  readonly expects: ReadonlyArray<string>;
}

type Packing<A> = Effect.Effect<A, UsageError | CannotJudge>;

const secretNames = [
  /(^|\/)(\.env(rc|[.-][^/]*)?|\.dev\.vars|\.(npm|net|pypi)rc|\.git-credentials)$/,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)|credentials\.json)$/,
  /(^|\/)\.(ssh|aws|gnupg|kube)\//,
  /\.(env|pem|key|p12|pfx|jks|keystore)$/,
];
const mostSearchedBytes = 2 ** 20;

const isSecret = (file: string): boolean =>
  !/\.(example|sample|template)$/.test(file) && secretNames.some((name) => name.test(file));

const refusal = (file: string, problem: string): UsageError =>
  new UsageError({ message: `${shownPath(file)} cannot go to the workers: ${problem}` });

const refuseSecrets = (files: ReadonlyArray<string>): Packing<void> =>
  Effect.gen(function* () {
    for (const file of files) {
      const advice = "Give the workers their keys in their environment.";
      if (isSecret(file)) return yield* refusal(file, `it is named like a secret. ${advice}`);
      const text = yield* onDisk(() => sizeOf(file) <= mostSearchedBytes && textOf(file));
      const name = text && secretIn(text);
      if (name) return yield* refusal(file, `it holds the value of ${name}. ${advice}`);
    }
  });

const isLink = (file: string): boolean => statOf(file)?.isSymbolicLink() === true;

const allIn = (folder: string): Array<string> =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile() || item.isSymbolicLink())
    .map((item) => join(item.parentPath, item.name));

/** A folder's secrets stay behind. Installed packages go as they are. */
const folderParcel = (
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
    const sent = [
      ...kept,
      ...(yield* onDisk(() => packages.flatMap((it) => allIn(join(root, it))))),
    ];
    const [files, links] = [sent.filter((it) => !isLink(it)), sent.filter(isLink)];
    return { root, files, links, secrets: all.filter(isSecret) };
  });

const loadedPackage = /["'(=](?:\.{0,2}\/)*(node_modules\/(?:@[\w.-]+\/)?\w[\w.-]*)/g;

/** A build is often git-ignored, but no dot file is ever served. */
export const gameParcel = (root: string): Packing<Parcel> =>
  Effect.flatMap(
    onDisk(() => {
      const ignored = new IgnoreRules(root);
      const paths = [...new Scanner(root, ["**"]).scan().keys()].filter(
        (path) => isSecret(path) || !/(^|\/)\./.test(path) || !ignored.covers(path),
      );
      // A bundle names the packages that it holds already.
      const loaded = (existsSync(join(root, "node_modules")) ? paths : [])
        .filter(
          (path) => /\.(html|m?js|css)$/.test(path) && !/^(dist|build)\/|\.config\./.test(path),
        )
        .flatMap((path) => [...(textOf(join(root, path)) ?? "").matchAll(loadedPackage)])
        .flatMap(([, folder]) => (folder && existsSync(`${root}/${folder}/.`) ? folder : []));
      return { paths, packages: [...new Set(loaded)] };
    }),
    ({ paths, packages }) => folderParcel(root, paths, packages),
  );

/** Of what git ignores, a run sees its installed packages and what its tasks and gates name. */
const startParcel = (root: string, { tasks, gates }: Uses): Packing<Parcel> =>
  Effect.gen(function* () {
    const declared = yield* onDisk(() => [
      ...ignoredReads(tasks, root),
      ...ignoredInputs(gates, root),
    ]);
    const tree = yield* onDisk(() => new Scanner(root, declared).scan());
    yield* refuseSecrets(declared.filter((path) => tree.has(path)).map((path) => join(root, path)));
    const packages = tasks.length === 0 ? [] : dependencyFolders(root, tree, new IgnoreRules(root));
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
    return { own: yield* ownParcel(sending), folders, expects };
  });
