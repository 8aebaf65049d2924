/** A pipeline's gates, written in place or kept in gate files. */
import { isAbsolute, resolve } from "node:path";
import * as Either from "effect/Either";
import { compileGate, type Gate, readGateFile, type WrittenGate } from "../gates/gate.ts";
import type { GateSpec } from "../protocol/gate-file.ts";
import type { Variables } from "../protocol/variables.ts";
import type { Compiled, Compiler } from "./compiler.ts";
import type { PipelineSource } from "./source.ts";

export interface GateSource extends WrittenGate {
  readonly compile: (variables: Variables) => Compiled<Gate>;
}

const writtenGate = (
  source: PipelineSource,
  name: string,
  gate: string | GateSpec,
): Compiled<WrittenGate> => {
  const { where, directory, reference } = source;
  if (typeof gate === "string") {
    return Either.map(readGateFile(resolve(directory, gate)), (read) => ({
      ...read,
      name: read.spec.name ?? name,
    }));
  }
  return Either.right({
    spec: gate,
    name: gate.name ?? name,
    where: (path) => where(["gates", name, ...path]),
    directory,
    file: isAbsolute(reference) ? reference : undefined,
  });
};

export const writtenGates = (source: PipelineSource): Compiled<Map<string, WrittenGate>> =>
  Either.all(
    Object.entries(source.value.gates).map(([name, gate]) =>
      Either.map(writtenGate(source, name, gate), (written) => [name, written] as const),
    ),
  ).pipe(Either.map((entries) => new Map(entries)));

export const readGates = (compiler: Compiler): Compiled<Map<string, GateSource>> =>
  Either.gen(function* () {
    const gates = new Map<string, GateSource>();
    for (const [name, written] of yield* writtenGates(compiler.source)) {
      // Tasks with the same variables share one compiled gate.
      const compiled = new WeakMap<Variables, Compiled<Gate>>();
      const compile = (variables: Variables): Compiled<Gate> => {
        const result =
          compiled.get(variables) ??
          compileGate(written.spec, { ...written, types: compiler.checks, variables, gates });
        compiled.set(variables, result);
        return result;
      };
      gates.set(name, { ...written, compile });
    }
    return gates;
  });
