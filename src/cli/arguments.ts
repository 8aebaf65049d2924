/** Reads the arguments that several commands share. */
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import * as Either from "effect/Either";
import { realFolder } from "../app/choose-workspace.ts";
import { plainRequest, readText } from "../pipeline/source.ts";
import type { UsageError } from "../protocol/errors.ts";
import { enclosingWorkspace } from "../workspace/runs.ts";
import type { CommonFlags } from "./flags/common.ts";

/** `@file` stands for the file's text. */
export const textArgument = (argument: string): Either.Either<string, UsageError> =>
  Either.map(
    argument.startsWith("@") ? readText(resolve(argument.slice(1))) : Either.right(argument),
    plainRequest,
  );

/** For commands on an existing run: `--dir`, else the workspace that the current folder is in. */
export const existingWorkspace = ({ dir }: CommonFlags): string => {
  const here = realpathSync(".");
  return dir === undefined ? (enclosingWorkspace(here) ?? here) : realFolder(dir);
};
