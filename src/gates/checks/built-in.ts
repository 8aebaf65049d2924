/** The check types that every gate can use. */
import type { CheckType } from "../check-type.ts";
import { command } from "./command.ts";
import { custom } from "./custom.ts";
import { fileExists } from "./file-exists.ts";
import { syntaxCheck } from "./syntax-check.ts";

export const builtInChecks: ReadonlyArray<CheckType> = [fileExists, syntaxCheck, command, custom];
