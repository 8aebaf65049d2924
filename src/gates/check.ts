/**
 * Compiles one check of a gate file: finds its type, fills its variables, decodes its parameters.
 */
import { join, relative } from "node:path";
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { decodeAt, nearest, type Path, type Where } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import type { CheckSpec } from "../protocol/gate-file.ts";
import { lazily } from "../protocol/lazily.ts";
import { fill, fillPattern, fillShell, lookUp, type Variables } from "../protocol/variables.ts";
import type { Priority } from "../protocol/verdict.ts";
import { digestOfFile, digestOfValue } from "../workspace/digest.ts";
import { statOf } from "../workspace/stat-cache.ts";
import type { CheckType } from "./check-type.ts";
import { WorkPaths } from "./checks/params.ts";
import { fillGlob } from "./fill-glob.ts";
import { leavesFolder } from "./work.ts";

export interface Check extends Omit<CheckSpec, "type" | "params" | "name"> {
  readonly name: string;
  readonly priority: Priority;
  readonly type: CheckType;
  readonly params: unknown;
  /** The values that its shell command refers to. */
  readonly env: Readonly<Record<string, string>>;
  /** Digest of all that decides its outcome, apart from the work. */
  readonly definition: () => string;
  readonly acceptance: string;
  readonly guarded: ReadonlyArray<string>;
  readonly directory: string;
  /** It is one of the checks that every declared output gets. */
  readonly light?: boolean;
}

export interface CheckSource {
  readonly types: ReadonlyArray<CheckType>;
  readonly variables: Variables;
  readonly where: Where;
  /** Of the file that holds the gate. */
  readonly directory: string;
}

type Fill = (text: string) => Either.Either<unknown, UsageError>;

/** Throws the first mistake, with its place. */
const filled = (value: unknown, each: Fill, where: Where, path: Path): unknown => {
  if (typeof value === "string") {
    if (!value.includes("{{")) return value;
    return Either.getOrThrowWith(
      each(value),
      ({ message }) => new UsageError({ message: `${where(path)}: ${message}` }),
    );
  }
  if (Array.isArray(value)) return value.map((it, at) => filled(it, each, where, [...path, at]));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, it]) => [key, filled(it, each, where, [...path, key])]),
  );
};

/** Fills every string in a value. Throws a UsageError. */
export const fillAll = <A>(
  value: A,
  variables: Variables,
  where: Where,
  path: Path,
  each: typeof fill = fill,
): A => filled(value, (text) => each(text, variables), where, path) as A;

/** Globs that can match nothing would switch a check off unseen. Throws a UsageError. */
export const refuseIdleGlobs = (globs: ReadonlyArray<string>, where: Where, key: string): void => {
  const decoded = decodeAt(Schema.Struct({ [key]: WorkPaths }), { [key]: globs }, where);
  if (Either.isLeft(decoded)) throw decoded.left;
};

/** A variable that stands alone can be a number, a switch or a list. */
const typedFill = (text: string, variables: Variables): Either.Either<unknown, UsageError> => {
  const name = /^\{\{\s*([^\s{}]+)\s*\}\}$/.exec(text)?.[1];
  if (name === undefined) return fill(text, variables);
  return Either.map(lookUp(name, variables), (value): unknown =>
    typeof value === "string" && /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/.test(value)
      ? JSON.parse(value)
      : value,
  );
};

const decodeParams = (
  type: CheckType,
  written: Variables,
  { variables, where }: CheckSource,
  shell: Fill,
): { readonly plain: unknown; readonly params: unknown } => {
  const attempt = (other: Fill) => {
    const pattern: Fill = (text) => fillPattern(text, variables);
    const glob: Fill = (text) =>
      Either.flatMap(other(text), (value) =>
        typeof value === "string" ? fillGlob(text, variables) : Either.right(value),
      );
    const fills = { shell, pattern, glob, other };
    const plain = Object.fromEntries(
      Object.entries(written).map(([key, value]) => [
        key,
        filled(value, fills[type.code?.[key] ?? "other"], where, ["params", key]),
      ]),
    );
    const decoded = decodeAt(type.params, plain, (path) => where(["params", ...path]));
    return Either.map(decoded, (params) => ({ plain, params }));
  };
  const asText = attempt((text) => fill(text, variables));
  const result = Either.orElse(asText, () => attempt((text) => typedFill(text, variables)));
  return Either.getOrThrowWith(result, (error) => error);
};

/** Throws a UsageError. */
export const compileCheck = (spec: CheckSpec, source: CheckSource): Check => {
  const { types, variables, where, directory } = source;
  const {
    type: typeName,
    params: written = {},
    priority = "P1",
    on_fail = "reject",
    ...writtenRules
  } = spec;
  const type = types.find((each) => each.type === typeName);
  if (type === undefined) {
    const advice = nearest(
      typeName,
      types.map((each) => each.type),
    );
    throw new UsageError({
      message: `${where(["type"])}: There is no check of type "${typeName}".${advice}`,
    });
  }
  const env: Record<string, string> = {};
  const { plain, params } = decodeParams(type, written, source, (command) =>
    Either.map(fillShell(command, variables), (shell) => {
      Object.assign(env, shell.env);
      return shell.script;
    }),
  );
  // The command with its values in place is only ever shown and searched, never run.
  const readable =
    Object.keys(env).length === 0
      ? params
      : decodeParams(type, written, source, (command) => fill(command, variables)).params;
  const rules = fillAll(writtenRules, variables, where, []);
  const when_changed = fillAll(spec.when_changed, variables, where, ["when_changed"], fillGlob);
  if (when_changed) refuseIdleGlobs(when_changed, where, "when_changed");
  const subject = type.subject?.(readable).trim().split("\n")[0];
  const name = rules.name ?? (subject ? `${typeName} ${subject}` : typeName);
  const description = type.describe?.(readable);
  const guarded = type.ownFiles?.(readable) ?? [];
  const besideGate = guarded
    .map((path) => join(directory, path))
    .filter((file) => statOf(file)?.isFile())
    .map(digestOfFile);
  return {
    ...rules,
    priority,
    on_fail,
    when_changed,
    name,
    type,
    params,
    env,
    definition: lazily(() => digestOfValue([typeName, type.version, plain, env, besideGate])),
    acceptance: [description && rules.name, description ?? name].filter(Boolean).join(": "),
    guarded,
    directory,
  };
};

/** A check's own files as paths of the workspace. Each may also be meant from its gate's folder. */
export const guardedPaths = ({ guarded, directory }: Check, workspace: string): Array<string> =>
  [
    ...new Set(guarded.flatMap((path) => [path, relative(workspace, join(directory, path))])),
  ].filter((path) => !leavesFolder(path));
