/** The light checks that every declared output gets, gate or no gate. */
import { isLiteral, normalPath } from "../workspace/globs.ts";
import type { Check } from "./check.ts";
import type { CheckType } from "./check-type.ts";
import { fileExists } from "./checks/file-exists.ts";
import { languageOf, outputSyntax } from "./checks/syntax-check.ts";

const light = (name: string, type: CheckType, path: Array<string>, acceptance: string): Check => ({
  name,
  type,
  params: { path, only_changed: true },
  priority: "P0",
  on_fail: "reject",
  env: {},
  definition: [name, ...path].join("\0"),
  acceptance,
  guarded: [],
  directory: "",
  light: true,
});

export const outputChecks = (outputs: ReadonlyArray<string>): Array<Check> => {
  const paths = outputs.map(normalPath);
  const exist = light("outputs exist", fileExists, paths, `Not blank: ${paths.join(", ")}`);
  const code = paths.filter((path) => !isLiteral(path) || languageOf(path) !== undefined);
  if (code.length === 0) return [exist];
  return [exist, light("outputs parse", outputSyntax, code, "Code and data outputs must parse")];
};
