/** Gatecrew's own folder inside a workspace. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const stateFolderName = ".gatecrew";

export const statePath = (workspace: string, ...segments: ReadonlyArray<string>): string =>
  join(workspace, stateFolderName, ...segments);

/** The folder ignores itself in git. */
export const makeStateFolder = (workspace: string): void => {
  const ignoreFile = statePath(workspace, ".gitignore");
  if (existsSync(ignoreFile)) return;
  mkdirSync(statePath(workspace), { recursive: true });
  writeFileSync(ignoreFile, "/*\n");
};
