/** Makes a workspace's installed packages usable in a copy without copying them. */
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { literalPattern } from "../protocol/variables.ts";
import { dependencyNames, type IgnoreRules, isAlwaysInstalled } from "./ignore-rules.ts";
import { unlessGone } from "./stat-cache.ts";
import { filesMatching, type Tree } from "./tree.ts";

const manifests = new Set([
  ...["package.json", "pyproject.toml", "requirements.txt", "setup.py"],
  ...["composer.json", "Gemfile", "go.mod", "mix.exs", "Podfile"],
]);

/** Where tools write inside `node_modules`. Each copy has its own. */
export const packageCaches: ReadonlyArray<string> = [".cache", ".tmp", ".vite", ".vite-temp"];

/** The dependency folders at the workspace's root and beside each package's manifest. */
export const dependencyFolders = (
  workspace: string,
  tree: Tree,
  rules: IgnoreRules,
): Array<string> => {
  const packages = new Set(["."]);
  for (const path of tree.keys()) {
    if (manifests.has(path.slice(path.lastIndexOf("/") + 1))) packages.add(dirname(path));
  }
  const isDependency = (name: string, path: string): boolean =>
    unlessGone(() => statSync(join(workspace, path), { throwIfNoEntry: false }))?.isDirectory() ===
      true &&
    !tree.has(path) &&
    (isAlwaysInstalled(name) ||
      // A virtual environment may ignore all its files by a .gitignore of its own.
      (rules.covers(`${path}/pyvenv.cfg`) &&
        ![...tree.keys()].some((it) => it.startsWith(`${path}/`))));
  return [...packages].flatMap((folder) =>
    dependencyNames
      .filter((name) => isDependency(name, join(folder, name)))
      .map((name) => join(folder, name)),
  );
};

/**
 * The links that mirror a dependency folder, by path. A link to a package of the workspace stays
 * relative, so that in a monorepo it leads to the copy's version of that package.
 */
export const mirrorLinks = (workspace: string, folder: string): Array<[string, string]> =>
  readdirSync(join(workspace, folder), { withFileTypes: true }).flatMap(
    (item): Array<[string, string]> => {
      const path = `${folder}/${item.name}`;
      const original = join(workspace, path);
      if (packageCaches.includes(item.name)) return [];
      if (item.isDirectory() && (item.name.startsWith("@") || item.name === ".bin")) {
        return mirrorLinks(workspace, path);
      }
      if (!item.isSymbolicLink()) return [[path, original]];
      const link = readlinkSync(original);
      const target = isAbsolute(link) ? link : join(dirname(original), link);
      const staysInside = !relative(workspace, target).startsWith("../");
      return [[path, staysInside ? relative(dirname(original), target) || "." : original]];
    },
  );

/**
 * The folders of the workspace that an editable Python install imports from. It names them by
 * absolute path, which leads past a copy unless the sandbox mounts that copy in their place.
 */
export const editableFolders = (
  workspace: string,
  folders: ReadonlyArray<string>,
): Array<string> => {
  const pointers = ["lib/python*/site-packages/{*.pth,__editable__*.py}"];
  const absolutePath = new RegExp(`(')?(${literalPattern(workspace)}(?:/[^'\\n]*)?)(?:'|$)`, "gm");
  const found = folders
    .map((folder) => join(workspace, folder))
    .filter((folder) => existsSync(join(folder, "pyvenv.cfg")))
    .flatMap((folder) => filesMatching(folder, pointers).map((path) => join(folder, path)))
    .flatMap((file) => [...readFileSync(file, "utf8").matchAll(absolutePath)])
    // A .pth file names the folder to import from, and a finder module quotes the package itself.
    .map(([, quoted, path = ""]) => relative(workspace, quoted ? dirname(path) : path));
  return [...new Set(found)];
};
