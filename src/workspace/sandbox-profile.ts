/** What a sandbox is asked for, and which folders a check may see, on any system. */
import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { mirrorLinks } from "./dependencies.ts";
import { foldersAbove } from "./globs.ts";
import { searchPath } from "./search-path.ts";

export interface AgentProfile {
  readonly workspace: string;
  /** The directory of the agent's own copy. */
  readonly copy: string;
}

export interface CheckProfile extends AgentProfile {
  /** Relative to the copy. */
  readonly cwd: string;
  readonly dependencies: ReadonlyArray<string>;
  readonly network: boolean;
  /** Absolute paths outside the copy. */
  readonly readable: ReadonlyArray<string>;
  readonly writable: ReadonlyArray<string>;
}

export interface Sandbox {
  readonly name: "bubblewrap" | "sandbox-exec" | "none";
  /** Keeps environment, network and other folders; of the workspace, writes only its copy. */
  forAgent(profile: AgentProfile, command: ReadonlyArray<string>): Array<string>;
  /** Writes only its copy, and sees neither the network nor the user's own files. */
  forCheck(profile: CheckProfile, command: ReadonlyArray<string>): Array<string>;
  /** The path at which a check sees its copy. */
  rootFor(profile: AgentProfile): string;
}

/** Compilers and downloaded packages. None of these is a place for credentials. */
const toolsInHome = [
  ".nvm .volta .fnm .bun .deno .asdf .pyenv .rbenv .rvm .rustup .ghcup .opam .nix-profile",
  ".tool-versions .sdkman/candidates .cargo/bin .cargo/registry .cargo/git go/pkg/mod sdk",
  ".m2/repository .nuget/packages .gem/ruby .virtualenvs .conda/envs .local/bin .local/lib",
  ".local/pipx .local/share/pipx .local/share/uv/python .local/share/uv/tools .local/share/pnpm",
  ".local/share/mise .local/share/fnm .local/share/virtualenvs .cache/node/corepack",
  ".local/share/pypoetry/venv .cache/pypoetry/virtualenvs .cache/ms-playwright Library/Caches/ms-playwright",
].flatMap((line) => line.split(" "));

export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(`${folder}/`);

/** The folders where a user's own files, credentials and sockets are. */
export const privateFolders = (): Array<string> =>
  [...new Set(["/tmp", "/var/tmp", "/run", tmpdir(), homedir()])]
    .filter((folder) => folder !== "/" && existsSync(folder))
    .sort();

/** A program's libraries lie beside its `bin`, but so do credentials in a dot folder of home. */
const installationOf = (folder: string): string => {
  const parent = dirname(folder);
  const isDotFolder = dirname(parent) === homedir() && basename(parent).startsWith(".");
  const isOwn = /^\.?bin$/.test(basename(folder)) && existsSync(join(parent, "lib"));
  return basename(parent) === "node_modules" || (isOwn && !isDotFolder) ? parent : folder;
};

/** In a monorepo above the workspace, `node_modules` also links to that monorepo's own packages. */
const packagesIn = (folder: string): Array<string> => {
  const installed = join(folder, "node_modules");
  if (!existsSync(installed)) return [];
  const linked = mirrorLinks(folder, "node_modules")
    .filter(([, target]) => !isAbsolute(target))
    .map(([path, target]) => join(folder, dirname(path), target))
    .filter(
      (target) => target.startsWith(`${folder}/`) && existsSync(join(target, "package.json")),
    );
  return [installed, ...linked];
};

/** What a check may read inside the private folders: its tools, and what its gate names. */
export const visibleFolders = ({ workspace, readable }: CheckProfile): Array<string> => {
  const [home, hidden] = [homedir(), privateFolders()];
  const isHidden = (path: string): boolean => hidden.some((folder) => isWithin(folder, path));
  const onPath = [...new Set([...searchPath(), dirname(process.execPath)])].filter(isHidden);
  const tools = [
    ...toolsInHome.map((path) => join(home, path)),
    ...onPath.flatMap((folder) => [installationOf(folder), folder]),
    ...foldersAbove(workspace.slice(1)).flatMap((folder) => packagesIn(`/${folder}`)),
  ].filter((path) => !hidden.includes(path));
  return [...new Set([...tools, ...readable])]
    .filter((path) => isHidden(path) && existsSync(path))
    .filter((path) => !isWithin(workspace, path))
    .sort()
    .filter((path, index, all) => !all.slice(0, index).some((outer) => isWithin(outer, path)));
};
