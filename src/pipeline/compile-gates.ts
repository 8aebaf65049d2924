/** A pipeline's gates, written in place or kept in gate files. */
import { dirname, isAbsolute, resolve } from "node:path";
import * as Either from "effect/Either";
import { compileGate, type Gate } from "../gates/gate.ts";
import { commitOf } from "../gates/git.ts";
import { parseDocument, type Where } from "../protocol/document.ts";
import { GateFile, type GateSpec } from "../protocol/gate-file.ts";
import type { Variables } from "../protocol/variables.ts";
import { shownPath } from "../workspace/printed-command.ts";
import type { Compiled, Compiler } from "./compiler.ts";
import { readText } from "./source.ts";

export interface GateSource {
  readonly spec: GateSpec;
  /** The file that holds it, if one does. */
  readonly file: string | undefined;
  readonly compile: (variables: Variables) => Compiled<Gate>;
  readonly commit: () => string | undefined;
}

const gateSource = (compiler: Compiler, name: string, spec: GateSpec, where: Where, file?: string): GateSource => {
  const directory = file === undefined ? compiler.source.directory : dirname(file);
  const compiled = new WeakMap<Variables, Compiled<Gate>>();
  let commit: { readonly id: string | undefined } | undefined;
  return {
    spec,
    file,
    compile: (variables) => {
      const gate = compiled.get(variables) ?? compileGate(spec, { name, types: compiler.checks, variables, where, directory });
      compiled.set(variables, gate);
      return gate;
    },
    commit: () => {
      commit ??= { id: file && commitOf(file) };
      return commit.id;
    },
  };
};

export const readGates = (compiler: Compiler): Compiled<Map<string, GateSource>> =>
  Either.gen(function* () {
    const { value, where, directory, reference } = compiler.source;
    const gates = new Map<string, GateSource>();
    for (const [name, written] of Object.entries(value.gates)) {
      if (typeof written === "string") {
        const file = resolve(directory, written);
        const text = yield* readText(file, where(["gates", name]));
        const document = yield* parseDocument(GateFile, text, shownPath(file));
        const whereIn: Where = (path) => document.where(["gate", ...path]);
        gates.set(name, gateSource(compiler, name, document.value.gate, whereIn, file));
      } else {
        const whereIn: Where = (path) => where(["gates", name, ...path]);
        const file = isAbsolute(reference) ? reference : undefined;
        gates.set(name, gateSource(compiler, name, written, whereIn, file));
      }
    }
    return gates;
  });
