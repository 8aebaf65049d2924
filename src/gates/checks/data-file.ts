/** Reads the JSON and YAML files of the work, and says where one does not parse. */
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import { messageOf } from "../../protocol/errors.ts";
import { readYaml, type SyntaxFault } from "../../protocol/yaml.ts";
import { lineAt } from "./files.ts";

export type { SyntaxFault };

export const parseJson = (text: string): Either.Either<unknown, SyntaxFault> =>
  Either.try({
    try: (): unknown => JSON.parse(text),
    catch: (error) => {
      const message = messageOf(error).replaceAll("\n", " ");
      const offset = /at position (\d+)/.exec(message)?.[1];
      return { message, line: offset === undefined ? undefined : lineAt(text, Number(offset)) };
    },
  });

/** One value for each document in the file. */
export const parseYaml = (text: string): Either.Either<Array<unknown>, SyntaxFault> =>
  Either.map(readYaml(text, "foreign"), ({ values }) => values);

/** The file's name tells its format. Several YAML documents give a list. */
export const parseData = (path: string, text: string): Either.Either<unknown, SyntaxFault> =>
  /\.ya?ml$/i.test(path)
    ? Either.map(parseYaml(text), (values) => (values.length > 1 ? values : (values[0] ?? null)))
    : parseJson(text);

/** The value at a dotted path, such as `scripts.test`. */
export const valueAt = (value: unknown, path: string): unknown =>
  path
    .split(".")
    .filter(Boolean)
    .reduce((outer: unknown, key) => {
      if (Array.isArray(outer)) return outer[Number(key)];
      return isRecord(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined;
    }, value);
