/** Keeps the input that reached each objective, for the next run to try first. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { isInputOnly, Trace, traceText } from "../../browser/trace.ts";
import { digestOf } from "../../workspace/digest.ts";
import { makeStateFolder, statePath } from "../../workspace/state-folder.ts";
import { readText, writeFile } from "../studio/files.ts";
import { slugOf } from "./evidence.ts";

const fileFor = (name: string): string => `${slugOf(name)}-${digestOf(name).slice(0, 6)}.json`;

/** One that is damaged, or that does more than a player can, is as good as none. */
export const keptTrace = (workspace: string, name: string): Trace | undefined => {
  const folder = statePath(workspace, "traces");
  if (!existsSync(join(folder, fileFor(name)))) return undefined;
  const read = Schema.decodeUnknownOption(Schema.parseJson(Trace))(readText(folder, fileFor(name)));
  return Option.getOrUndefined(Option.filter(read, isInputOnly));
};

export const keepTrace = (workspace: string, trace: Trace): void => {
  makeStateFolder(workspace);
  writeFile(statePath(workspace, "traces"), fileFor(trace.name), traceText(trace));
};
