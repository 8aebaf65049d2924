/** The check types that every gate can use. */
import type { CheckType } from "../check-type.ts";
import { command } from "./command.ts";
import { custom } from "./custom.ts";
import { interfaceCheck } from "./interface.ts";
import { model } from "./model.ts";
import { fileChecks } from "./on-files.ts";
import { tests } from "./tests.ts";

export const builtInChecks: ReadonlyArray<CheckType> = [
  ...fileChecks,
  command,
  custom,
  tests,
  interfaceCheck,
  model,
];
