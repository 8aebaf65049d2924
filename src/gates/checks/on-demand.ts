/** Loads only the built-in types that a gate names: building a type takes longer than most checks. */
import type { CheckType } from "../check-type.ts";
import { fileExists } from "./file-exists.ts";

const loaders: Readonly<Record<string, () => Promise<CheckType>>> = {
  file_exists: async () => fileExists,
  syntax_check: async () => (await import("./syntax-check.ts")).syntaxCheck,
  json_schema: async () => (await import("./json-schema.ts")).jsonSchema,
  text: async () => (await import("./text.ts")).text,
  unchanged: async () => (await import("./unchanged.ts")).unchanged,
  command: async () => (await import("./command.ts")).command,
  custom: async () => (await import("./custom.ts")).custom,
  tests: async () => (await import("./tests.ts")).tests,
  interface: async () => (await import("./interface.ts")).interfaceCheck,
  model: async () => (await import("./model.ts")).model,
};

/** Without `names`, all of them. A name that is not built in is left out. */
export const loadBuiltInChecks = (names?: ReadonlyArray<string>): Promise<Array<CheckType>> =>
  Promise.all(
    Object.entries(loaders)
      .filter(([name]) => names?.includes(name) ?? true)
      .map(([, load]) => load()),
  );
