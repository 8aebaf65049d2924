/** Asks git a question, with no replaced objects and no monitor program of the repository's. */
import { spawnSync } from "node:child_process";

const plainly = ["--no-replace-objects", "-c", "core.fsmonitor=false"];

/** Undefined where git fails or is not installed. */
export const git = (cwd: string, args: ReadonlyArray<string>, input = ""): Buffer | undefined => {
  const { status, stdout } = spawnSync("git", [...plainly, ...args], {
    cwd,
    input,
    maxBuffer: 2 ** 31,
  });
  return status === 0 ? stdout : undefined;
};
