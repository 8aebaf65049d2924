/** The two sandbox profiles as bubblewrap's arguments. */
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { gitBarrier } from "./copies.ts";
import { packageCaches } from "./dependencies.ts";
import { isWithin, privateFolders, type Sandbox, visibleFolders } from "./sandbox-profile.ts";
import { statePath } from "./state-folder.ts";

const confined = ["--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc"];

const mount = (kind: string, paths: ReadonlyArray<string>): Array<string> =>
  paths.flatMap((path) => [kind, path, path]);

/** A mount needs a folder to land on, and none can be made once the packages are read-only. */
const cacheFolders = (folder: string): Array<string> =>
  (basename(folder) === "node_modules" ? packageCaches : []).flatMap((name) => {
    try {
      mkdirSync(join(folder, name), { recursive: true });
      return [join(folder, name)];
    } catch {
      return [];
    }
  });

const resolverFiles = (): Array<string> =>
  existsSync("/etc/resolv.conf")
    ? [realpathSync("/etc/resolv.conf")].filter((path) => path.startsWith("/run/"))
    : [];

/**
 * bubblewrap dies of TERM and takes the program down with KILL. Where `env` can shield it from
 * that signal, the program gets its TERM and time to act on it. The program has no terminal to
 * type into even without `--new-session`, because `runProcess` starts a session for it.
 * Both programs are absolute paths, as a check's PATH begins with folders of the workspace.
 */
export const bubblewrap = (bwrap: string, env: string | undefined): Sandbox => {
  const wrap = (options: ReadonlyArray<string>, command: ReadonlyArray<string>): Array<string> => [
    ...(env === undefined ? [] : [env, "--ignore-signal=TERM"]),
    ...[bwrap, ...options, "--"],
    ...(env === undefined ? [] : [env, "--default-signal=TERM"]),
    ...command,
  ];
  return {
    name: "bubblewrap",
    rootFor: ({ workspace }) => workspace,
    forAgent: (profile, command) => {
      const workspace = realpathSync(profile.workspace);
      const copy = realpathSync(profile.copy);
      return wrap(
        [
          ...["--dev-bind", "/", "/", "--unshare-user-try", "--unshare-pid", ...confined],
          ...mount("--ro-bind", [workspace]),
          ...["--tmpfs", statePath(workspace)],
          ...mount("--ro-bind-try", [gitBarrier(copy)]),
          ...mount("--bind", [copy]),
          ...["--remount-ro", statePath(workspace), "--chdir", copy],
        ],
        command,
      );
    },
    forCheck: (profile, command) => {
      const { workspace, copy, network } = profile;
      const dependencies = profile.dependencies.map((path) => join(workspace, path));
      const ownCaches = profile.writable.filter((path) => isWithin(statePath(workspace), path));
      return wrap(
        [
          ...["--ro-bind", "/", "/", "--dev", "/dev", "--unshare-all", ...confined],
          ...privateFolders().flatMap((folder) => ["--tmpfs", folder]),
          ...(network ? ["--share-net", ...mount("--ro-bind", resolverFiles())] : []),
          ...mount("--ro-bind", visibleFolders(profile)),
          ...mount("--bind", profile.writable),
          // At the workspace's own path, absolute links and editable installs reach the copy.
          ...["--bind", copy, workspace],
          ...mount("--bind", ownCaches),
          ...mount("--ro-bind", dependencies),
          ...dependencies.flatMap(cacheFolders).flatMap((folder) => ["--tmpfs", folder]),
          ...["--chdir", join(workspace, profile.cwd)],
        ],
        command,
      );
    },
  };
};
