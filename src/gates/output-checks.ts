/** The light checks that every declared output gets, gate or no gate. */
import { digestOf } from "../workspace/digest.ts";
import { isLiteral, matcher, normalPath } from "../workspace/globs.ts";
import type { Check } from "./check.ts";
import type { CheckType } from "./check-type.ts";
import { fileExists } from "./checks/file-exists.ts";
import { languageOf, outputSyntax } from "./checks/syntax-check.ts";
import { allChecks, type Gate, unique } from "./gate.ts";
import { stagesOf } from "./stages.ts";

const light = (name: string, type: CheckType, path: Array<string>, acceptance: string): Check => ({
  name,
  type,
  params: { path, only_changed: true },
  priority: "P0",
  on_fail: "reject",
  env: {},
  definition: () => [name, ...path].join("\0"),
  acceptance,
  guarded: [],
  directory: "",
  light: true,
});

const outputChecks = (outputs: ReadonlyArray<string>): Array<Check> => {
  const paths = outputs.map(normalPath);
  const exist = light("outputs exist", fileExists, paths, `Not blank: ${paths.join(", ")}`);
  const code = paths.filter((path) => !isLiteral(path) || languageOf(path) !== undefined);
  if (code.length === 0) return [exist];
  return [exist, light("outputs parse", outputSyntax, code, "Code and data outputs must parse")];
};

const noGate: Gate = {
  name: "outputs",
  definition: digestOf("outputs"),
  reads: [],
  types: [],
  needsSandbox: false,
  acceptance: [],
  checks: [],
  stages: [],
  needs: [],
  include: [],
  files: [],
  outputs: [],
};

/** Only a path spelled out in full frees a check's own file: `**` would free them all. */
const freeing = (
  gate: Gate,
  outputs: ReadonlyArray<string>,
  known = new Map<Gate, Gate>(),
): Gate => {
  const named = outputs.filter(isLiteral).map(normalPath);
  const isFreed = (path: string): boolean => named.some(matcher([path]));
  if (!allChecks(gate).some((check) => check.guarded.some(isFreed))) return gate;
  const checks = gate.checks.map((check) => ({
    ...check,
    guarded: check.guarded.filter((path) => !named.includes(path)),
  }));
  const needs = gate.needs.map((needed) => known.get(needed) ?? freeing(needed, outputs, known));
  const freed = { ...gate, checks, stages: stagesOf(checks), needs };
  known.set(gate, freed);
  return freed;
};

/** Puts the light checks on a task's declared outputs in front of its gate. */
export const withOutputs = (gate: Gate | undefined, outputs: ReadonlyArray<string>): Gate => {
  if (outputs.length === 0) return gate ?? noGate;
  const base = freeing(gate ?? noGate, outputs);
  const light = outputChecks(outputs);
  return {
    ...base,
    definition: digestOf([base.definition, ...outputs].join("\0")),
    reads: base.reads && unique([...base.reads, ...outputs]),
    types: unique([...light.map((check) => check.type.type), ...base.types]),
    acceptance: [...light.map((check) => check.acceptance), ...base.acceptance],
    checks: [...light, ...base.checks],
    stages: [...light.map((check) => [check]), ...base.stages],
    outputs: outputs.map(normalPath),
  };
};
