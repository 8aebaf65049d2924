/** Every name that one side uses, such as an event, a key or an HTTP route, the other declares. */
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import { nearest } from "../../../protocol/document.ts";
import { literalPattern } from "../../../protocol/variables.ts";
import type { Finding } from "../../../protocol/verdict.ts";
import { parseData, valueAt } from "../data-file.ts";
import { inFile, lineAt, readText, type WorkFile } from "../files.ts";
import { syntaxFinding } from "../syntax-check.ts";
import { pathsOf, type Sides } from "./sides.ts";

interface Mention {
  readonly name: string;
  readonly path: string;
  readonly line: () => number;
}

const mentions = (
  files: ReadonlyArray<WorkFile>,
  pattern: RegExp,
  nameOf = (match: RegExpMatchArray): string => match.slice(1).find(Boolean) ?? match[0],
): Array<Mention> =>
  files.flatMap(({ path, file }) => {
    const text = readText(file);
    const found = [...text.matchAll(pattern)];
    return found.map((it) => ({ name: nameOf(it), path, line: () => lineAt(text, it.index) }));
  });

export const contentsOf = (
  files: ReadonlyArray<WorkFile>,
): Either.Either<Array<unknown>, Finding> =>
  Either.all(
    files.map(({ path, file }) =>
      Either.mapLeft(parseData(path, readText(file)), (fault) => syntaxFinding(path, fault)),
    ),
  );

export const nothingUsed = ({ uses, declares }: Sides): Finding => ({
  reason: `Found nothing in ${pathsOf(uses)} that uses ${pathsOf(declares)}.`,
  expected: "at least one use",
  actual: "none",
  hint: "Use the declared interface directly, with names that are written out in full.",
});

const undeclared = (
  sides: Sides,
  used: ReadonlyArray<Mention>,
  declared: ReadonlyArray<string>,
  isDeclared: (name: string) => boolean,
): Array<Finding> =>
  used.length === 0
    ? [nothingUsed(sides)]
    : used
        .filter(({ name }) => !isDeclared(name))
        .map(({ name, path, line }) =>
          inFile(path, {
            reason: `${path} uses "${name}", which ${pathsOf(sides.declares)} does not declare.`,
            expected: "a declared name",
            actual: name,
            location: `${path}:${line()}`,
            hint: nearest(name, declared).trim() || "Nothing at all is declared.",
          }),
        );

export interface NameRules {
  readonly used_as: string;
  readonly declared_as?: string | undefined;
  readonly at?: string | undefined;
}

const namesIn = (value: unknown): Array<string> =>
  Array.isArray(value) ? value.map(String) : isRecord(value) ? Object.keys(value) : [];

/** Without `declared_as`, the names are the keys or the items of a JSON or YAML value. */
export const nameFaults = (
  sides: Sides,
  { used_as, declared_as, at = "" }: NameRules,
): Array<Finding> => {
  const declared =
    declared_as === undefined
      ? Either.map(contentsOf(sides.declares), (all) =>
          all.flatMap((it) => namesIn(valueAt(it, at))),
        )
      : Either.right(mentions(sides.declares, new RegExp(declared_as, "gmu")).map((it) => it.name));
  if (Either.isLeft(declared)) return [declared.left];
  const names = new Set(declared.right);
  const used = mentions(sides.uses, new RegExp(used_as, "gmu"));
  return undeclared(sides, used, declared.right, (name) => names.has(name));
};

const methods = "get|post|put|patch|delete|head|options";

/** `fetch("/a", { method: "POST" })` and `client.post("/a")`, also behind an interpolated base. */
const httpCall = new RegExp(
  String.raw`(?:\bfetch|\.(?<verb>${methods}))\(\s*f?(?<quote>["'\x60])(?:\$?\{[^}]*\})?` +
    String.raw`(?<route>/[^"'\x60\n]*)\k<quote>(?<joined>\s*\+)?` +
    String.raw`(?=(?:(?:[^()]|\([^()]*\)){0,500}?\bmethod["']?\s*:\s*["'\x60](?<method>\w+))?)`,
  "g",
);

const callOf = ({ groups = {} }: RegExpMatchArray): string => {
  const { verb, method = "GET", route = "", joined } = groups;
  const path = `${route}${joined && route.endsWith("/") ? "{}" : ""}`.replace(
    /\$?\{[^}]*\}/g,
    "{}",
  );
  return `${(verb ?? method).toUpperCase()} ${path.replace(/[?#].*/, "")}`;
};

const routesIn = (api: unknown): Array<string> => {
  const server = valueAt(api, "servers.0.url") ?? valueAt(api, "basePath") ?? "";
  const prefix = String(server).replace(/^\w+:\/\/[^/]*|\/$/g, "");
  const paths = valueAt(api, "paths");
  return Object.entries(isRecord(paths) ? paths : {}).flatMap(([route, item]) =>
    namesIn(item)
      .filter((key) => methods.split("|").includes(key))
      .flatMap((key) => [prefix, ""].map((start) => `${key.toUpperCase()} ${start}${route}`)),
  );
};

/** The declaring side is an OpenAPI document. */
export const routeFaults = (sides: Sides): Array<Finding> => {
  const contents = contentsOf(sides.declares);
  if (Either.isLeft(contents)) return [contents.left];
  const routes = contents.right.flatMap(routesIn);
  const patterns = routes.map(
    (route) =>
      new RegExp(
        `^${route
          .split(/\{[^}]*\}/)
          .map(literalPattern)
          .join("[^/]+")}$`,
      ),
  );
  const calls = mentions(sides.uses, httpCall, callOf);
  return undeclared(sides, calls, routes, (call) => patterns.some((it) => it.test(call)));
};
