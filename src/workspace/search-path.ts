/** Where Gatecrew looks for the programs that it starts outside any sandbox. */
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** A relative entry would let an agent's work supply the program that runs or judges it. */
export const searchPath = (): Array<string> =>
  (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);

export const isProgram = (path: string): boolean => {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
};

export const findProgram = (name: string): string | undefined =>
  searchPath()
    .map((folder) => join(folder, name))
    .find(isProgram);
