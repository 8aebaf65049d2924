/** The git-ignored files that a gate must see all the same, such as a build's output. */
import { isLiteral } from "../workspace/globs.ts";
import { IgnoreRules, type Layers } from "../workspace/ignore-rules.ts";
import { allChecks, type Gate, unique } from "./gate.ts";

export const fixedPart = (glob: string): string =>
  isLiteral(glob) ? glob : glob.replace(/\/?[^/]*[*?{].*$/s, "");

/**
 * Globs for a Scanner to count: those under `include`, and those of checks that start at an ignored
 * path. So `dist/*.js` reaches into `dist`, but `**` does not.
 */
export const ignoredInputs = (gates: ReadonlyArray<Gate>, workspace: string): Array<string> => {
  const rules = new IgnoreRules(workspace);
  const known = new Map<string, Layers>();
  const named = gates
    .flatMap(allChecks)
    .flatMap(({ type, params, guarded }) => [
      ...((type.names ?? type.reads)?.(params) ?? []),
      ...guarded,
    ]);
  const startsIgnored = (glob: string): boolean => {
    const start = fixedPart(glob);
    return !glob.startsWith("!") && start !== "" && start !== "." && rules.covers(start, known);
  };
  return [...gates.flatMap((gate) => gate.include), ...unique(named).filter(startsIgnored)];
};
