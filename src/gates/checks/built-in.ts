/** The check types that every gate can use. */
import type { CheckType } from "../check-type.ts";
import { command } from "./command.ts";
import { custom } from "./custom.ts";
import { fileExists } from "./file-exists.ts";
import { interfaceCheck } from "./interface.ts";
import { jsonSchema } from "./json-schema.ts";
import { model } from "./model.ts";
import { syntaxCheck } from "./syntax-check.ts";
import { tests } from "./tests.ts";
import { text } from "./text.ts";
import { unchanged } from "./unchanged.ts";

export const builtInChecks: ReadonlyArray<CheckType> = [
  fileExists,
  syntaxCheck,
  jsonSchema,
  text,
  unchanged,
  command,
  custom,
  tests,
  interfaceCheck,
  model,
];
