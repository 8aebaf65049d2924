/** The check types that only read files. A gate that has no others loads no others. */
import type { CheckType } from "../check-type.ts";
import { fileExists } from "./file-exists.ts";
import { jsonSchema } from "./json-schema.ts";
import { syntaxCheck } from "./syntax-check.ts";
import { text } from "./text.ts";
import { unchanged } from "./unchanged.ts";

export const fileChecks: ReadonlyArray<CheckType> = [
  fileExists,
  syntaxCheck,
  jsonSchema,
  text,
  unchanged,
];
