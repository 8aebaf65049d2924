/**
 * Compiles a gate as written into one that can run, so that every mistake shows before any work.
 */
import { basename, dirname, extname, resolve } from "node:path";
import * as Either from "effect/Either";
import {
  mostDocumentBytes,
  nearest,
  parseDocument,
  tooLarge,
  type Where,
} from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { GateFile, type GateSpec } from "../protocol/gate-file.ts";
import { lazily } from "../protocol/lazily.ts";
import { digestOfValue } from "../workspace/digest.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { sizeOf, textOf } from "../workspace/stat-cache.ts";
import { type Check, type CheckSource, compileCheck, fillAll, refuseIdleGlobs } from "./check.ts";
import { fillGlob } from "./fill-glob.ts";
import { type Stage, stagesOf } from "./stages.ts";

export interface Gate {
  readonly name: string;
  readonly definition: string;
  /** Globs of the files that the verdict depends on. Undefined: everything. */
  readonly reads: ReadonlyArray<string> | undefined;
  readonly types: ReadonlyArray<string>;
  readonly needsSandbox: boolean;
  /** A line per check, for the context pack. */
  readonly acceptance: ReadonlyArray<string>;
  readonly checks: ReadonlyArray<Check>;
  readonly stages: ReadonlyArray<Stage>;
  /** The gates that must pass first. */
  readonly needs: ReadonlyArray<Gate>;
  /** Globs of git-ignored files that it asks for. */
  readonly include: ReadonlyArray<string>;
  /** Absolute paths of the gate files that it was read from. */
  readonly files: ReadonlyArray<string>;
  /** What the task must write, and may therefore change even where a check counts it as its own. */
  readonly outputs: ReadonlyArray<string>;
}

/** A gate as written, and where. */
export interface WrittenGate {
  readonly spec: GateSpec;
  readonly name: string;
  readonly where: Where;
  readonly directory: string;
  /** The absolute path of the file that holds it. */
  readonly file?: string | undefined;
}

export interface GateSource extends CheckSource, Omit<WrittenGate, "spec"> {
  /** The other gates of a pipeline, which `needs` may name. */
  readonly gates?: ReadonlyMap<string, WrittenGate> | undefined;
  /** Reads a gate file by its absolute path. Default: from the disk. */
  readonly read?: ((file: string) => string | undefined) | undefined;
}

const mistake = (place: string, text: string): UsageError =>
  new UsageError({ message: `${place}: ${text}` });

export const readGateFile = (
  file: string,
  read: (file: string) => string | undefined = textOf,
): Either.Either<WrittenGate, UsageError> => {
  if (read === textOf && sizeOf(file) > mostDocumentBytes) return tooLarge(shownPath(file));
  const text = read(file);
  if (text === undefined) {
    return Either.left(mistake(shownPath(file), "There is no gate file to read at this path."));
  }
  return Either.map(parseDocument(GateFile, text, shownPath(file)), ({ value, where }) => ({
    spec: value.gate,
    name: value.gate.name ?? basename(file, extname(file)),
    where: (path) => where(["gate", ...path]),
    directory: dirname(file),
    file,
  }));
};

/** A check without a name of its own gets a number where its subject does not tell it apart. */
const uniquelyNamed = (checks: Array<Check>, { spec, where }: WrittenGate): Array<Check> => {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return checks.map((check, index) => {
    if (taken.has(check.name) && spec.checks[index]?.name !== undefined) {
      throw mistake(where(["checks", index, "name"]), `Two checks are named "${check.name}".`);
    }
    let name = check.name;
    let count = counts.get(check.name) ?? 1;
    while (taken.has(name)) name = `${check.name} (${++count})`;
    counts.set(check.name, count);
    taken.add(name);
    return { ...check, name };
  });
};

const refuseBadNeeds = (checks: ReadonlyArray<Check>, where: Where): void => {
  const indexes = new Map(checks.map((check, index) => [check.name, index]));
  const cleared = new Set<number>();
  const visit = (index: number, trail: ReadonlyArray<string>): void => {
    for (const [at, name] of cleared.has(index) ? [] : (checks[index]?.needs ?? []).entries()) {
      const place = where(["checks", index, "needs", at]);
      const needed = indexes.get(name);
      if (needed === undefined) {
        throw mistake(place, `No check is named "${name}".${nearest(name, indexes.keys())}`);
      }
      if (trail.includes(name)) {
        throw mistake(place, `Checks need each other: ${[...trail, name].join(" → ")}.`);
      }
      visit(needed, [...trail, name]);
    }
    cleared.add(index);
  };
  for (const [name, index] of indexes) visit(index, [name]);
};

const neededGate = (name: string, place: string, from: WrittenGate, source: GateSource) => {
  const known = source.gates?.get(name);
  if (known !== undefined) return known;
  const file = resolve(from.directory, name);
  if ((source.read ?? textOf)(file) === undefined) {
    const advice = nearest(name, source.gates?.keys() ?? []);
    throw mistake(place, `There is no gate or gate file "${name}".${advice}`);
  }
  return Either.getOrThrowWith(readGateFile(file, source.read), (error) => error);
};

export const unique = (items: ReadonlyArray<string>): Array<string> => [...new Set(items)];

const rulesOf = ({ type, params, env, directory, acceptance, ...rules }: Check): object => ({
  ...rules,
  definition: rules.definition(),
});

/**
 * Throws a UsageError. `trail` holds the places of the gates that need this one. `known` holds
 * those that are done, as many ways may lead to one gate.
 */
const compile = (
  written: WrittenGate,
  source: GateSource,
  trail: Array<string>,
  known: Map<string, Gate>,
): Gate => {
  const { spec, where, directory, file } = written;
  const variables = { ...spec.vars, ...source.variables };
  if (spec.checks.length === 0) {
    throw mistake(where(["checks"]), "A gate without checks would pass anything. Add one.");
  }
  const needs = (spec.needs ?? []).map((name, index) => {
    const place = where(["needs", index]);
    const link = `${place} ${name}`;
    if (trail.includes(link)) throw mistake(place, `Gates need each other, through "${name}".`);
    const needed = neededGate(name, place, written, source);
    const key = digestOfValue([needed.name, needed.where([]), variables]);
    const gate =
      known.get(key) ?? compile(needed, { ...source, variables }, [...trail, link], known);
    known.set(key, gate);
    return gate;
  });
  const compiled = spec.checks.map((check, index) =>
    compileCheck(check, {
      types: source.types,
      variables,
      directory,
      where: (path) => where(["checks", index, ...path]),
    }),
  );
  const checks = uniquelyNamed(compiled, written);
  refuseBadNeeds(checks, where);
  const own = fillAll({ reads: spec.reads, include: spec.include }, variables, where, [], fillGlob);
  if (own.reads?.length) refuseIdleGlobs(own.reads, where, "reads");
  const reads =
    own.reads && needs.every((gate) => gate.reads !== undefined)
      ? unique([
          ...own.reads,
          ...needs.flatMap((gate) => gate.reads ?? []),
          ...checks.flatMap((check) => check.guarded),
        ])
      : undefined;
  const definition = lazily(() =>
    digestOfValue([own, checks.map(rulesOf), needs.map((gate) => gate.definition)]),
  );
  return {
    name: fillAll(written.name, variables, where, ["name"]),
    get definition() {
      return definition();
    },
    reads,
    types: unique([...needs.flatMap((gate) => gate.types), ...checks.map((it) => it.type.type)]),
    needsSandbox: [...needs, ...checks.map((it) => it.type)].some((it) => it.needsSandbox),
    acceptance: unique([
      ...needs.flatMap((gate) => gate.acceptance),
      ...checks.map((it) => `${it.acceptance}${it.priority === "P2" ? " (only warns)" : ""}`),
    ]),
    checks,
    stages: stagesOf(checks),
    needs,
    include: unique([...(own.include ?? []), ...needs.flatMap((gate) => gate.include)]),
    files: unique([...(file ? [file] : []), ...needs.flatMap((gate) => gate.files)]),
    outputs: [],
  };
};

export const compileGate = (
  spec: GateSpec,
  source: GateSource,
): Either.Either<Gate, UsageError> => {
  try {
    return Either.right(compile({ ...source, spec }, source, [], new Map()));
  } catch (error) {
    if (error instanceof UsageError) return Either.left(error);
    throw error;
  }
};

/** The checks of a gate and of all that it needs. */
export const allChecks = (gate: Gate): Array<Check> => {
  const seen = new Set<Gate>();
  const visit = (each: Gate): Array<Check> =>
    seen.size < seen.add(each).size ? [...each.needs.flatMap(visit), ...each.checks] : [];
  return visit(gate);
};
