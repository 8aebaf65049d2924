/** Reads the arguments that several commands share. */
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import * as Either from "effect/Either";
import { realFolder } from "../app/choose-workspace.ts";
import { readText } from "../pipeline/source.ts";
import type { UsageError } from "../protocol/errors.ts";
import { enclosingWorkspace } from "../workspace/runs.ts";
import type { CommonFlags } from "./flags/common.ts";

/** `@file` stands for the file's text. Line endings are made plain, so that both mean the same run. */
export const textArgument = (argument: string): Either.Either<string, UsageError> =>
  Either.map(
    argument.startsWith("@") ? readText(resolve(argument.slice(1))) : Either.right(argument),
    (text) => text.replace(/\r\n?/g, "\n").trim(),
  );

/** For commands on an existing run: `--dir`, else the workspace that the current folder is in. */
export const existingWorkspace = ({ dir }: CommonFlags): string => {
  const here = realpathSync(".");
  return dir === undefined ? (enclosingWorkspace(here) ?? here) : realFolder(dir);
};
