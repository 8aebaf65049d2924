/** The two sandbox profiles in the language of macOS's `sandbox-exec`, where the last rule wins. */
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gitBarrier } from "./copies.ts";
import { type Sandbox, visibleFolders } from "./sandbox-profile.ts";
import { statePath } from "./state-folder.ts";

/** A rule, and the folders that it is limited to. */
type Rule = readonly [string, ReadonlyArray<string>?];

/** Paths go in as parameters, so that no name of a folder is read as part of the profile. */
const wrap = (rules: ReadonlyArray<Rule>, command: ReadonlyArray<string>): Array<string> => {
  const paths: Array<string> = [];
  const filter = (path: string): string =>
    ` (subpath (param "P${paths.push(realpathSync(path))}"))`;
  const lines = rules.map(([rule, folders = []]) => `(${rule}${folders.map(filter).join("")})`);
  return [
    "/usr/bin/sandbox-exec",
    ...paths.flatMap((path, index) => ["-D", `P${index + 1}=${path}`]),
    ...["-p", ["(version 1)", "(allow default)", ...lines].join("\n"), ...command],
  ];
};

export const sandboxExec: Sandbox = {
  name: "sandbox-exec",
  rootFor: ({ copy }) => copy,
  forAgent: ({ workspace, copy }, command) =>
    wrap(
      [
        ["deny file-write*", [workspace]],
        ["deny file-read-data", [statePath(workspace)]],
        ["allow file-read-data", [copy, gitBarrier(copy)]],
        ["allow file-write*", [copy]],
      ],
      command,
    ),
  forCheck: (profile, command) => {
    const { workspace, copy, writable } = profile;
    const dependencies = profile.dependencies.map((path) => join(workspace, path));
    return wrap(
      [
        [profile.network ? "allow network*" : "deny network*"],
        ["deny file-write*"],
        ["allow file-write*", ["/dev", copy, ...writable]],
        ["deny file-read-data", [homedir(), workspace]],
        ["allow file-read-data", [copy, ...dependencies, ...writable, ...visibleFolders(profile)]],
      ],
      command,
    );
  },
};
