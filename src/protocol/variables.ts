/** Fills `{{name}}` and `{{item.field}}` into text and into shell commands. */
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import { nearest } from "./document.ts";
import { UsageError } from "./errors.ts";

export type Variables = Readonly<Record<string, unknown>>;

/** A backslash in front keeps the braces as they are. Classes of letters are slow to build. */
const placeholder = (): RegExp =>
  /(\\?)\{\{\s*([\p{L}_][\p{L}\p{N}_-]*(?:\.[\p{L}\p{N}_-]+)*)\s*\}\}/gu;

/** The names as written, such as `item.field`. */
export const variablesIn = (text: string): Array<string> => [
  ...new Set(
    [...text.matchAll(placeholder())].flatMap(([, kept, name]) => (kept ? [] : (name ?? []))),
  ),
];

export const lookUp = (name: string, variables: Variables): Either.Either<unknown, UsageError> => {
  let value: unknown = variables;
  for (const key of name.split(".")) {
    const fields: Variables = isRecord(value) || Array.isArray(value) ? { ...value } : {};
    value = Object.hasOwn(fields, key) ? fields[key] : undefined;
    if (value === undefined) {
      const message = `The variable {{${name}}} is not set.${nearest(key, Object.keys(fields))}`;
      return Either.left(new UsageError({ message }));
    }
  }
  return Either.right(value);
};

const asText = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

type Spell = (value: string, name: string, offset: number) => Either.Either<string, UsageError>;

/** One pass, so that braces inside a value are never filled in turn. */
export const fillWith = (
  text: string,
  variables: Variables,
  spell: Spell,
): Either.Either<string, UsageError> => {
  let error: UsageError | undefined;
  const filled = text.replace(placeholder(), (all, kept: string, name: string, offset: number) => {
    if (kept) return all.slice(1);
    const word = Either.flatMap(lookUp(name, variables), (it) => spell(asText(it), name, offset));
    if (Either.isRight(word)) return word.right;
    error ??= word.left;
    return all;
  });
  return error === undefined ? Either.right(filled) : Either.left(error);
};

export const fill = (text: string, variables: Variables): Either.Either<string, UsageError> =>
  fillWith(text, variables, Either.right);

/** Fills a regular expression, in which each value matches only itself. */
export const fillPattern = (
  pattern: string,
  variables: Variables,
): Either.Either<string, UsageError> =>
  fillWith(pattern, variables, (value) => Either.right(literalPattern(value)));

export const literalPattern = (text: string): string =>
  text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");

const closers: Readonly<Record<string, string>> = { "$((": "))", "$(": ")", "(": ")" };

/**
 * The quotes and brackets that are open at the end of a piece of script. It only picks the
 * spelling of a reference: were it wrong, a value would be split into words, but still not run.
 */
const openAtEnd = (script: string): Array<string> => {
  const open: Array<string> = [];
  for (let at = 0; at < script.length; at++) {
    const inside = open.at(-1);
    const closer = inside === "#" ? "\n" : inside && (closers[inside] ?? inside);
    if (closer && script.startsWith(closer, at)) {
      open.pop();
      at += closer.length - 1;
    } else if (inside === "'" || inside === "#") continue;
    else if (script[at] === "\\") at++;
    else {
      const startsWord = at === 0 || /\s/.test(script.charAt(at - 1));
      const openers = ["$((", "$(", "`"];
      if (inside !== '"') openers.push("(", '"', "'", ...(startsWord ? ["#"] : []));
      const opener = openers.find((each) => script.startsWith(each, at));
      if (opener !== undefined) open.push(opener);
      at += (opener?.length ?? 1) - 1;
    }
  }
  return open;
};

/** The script so far ends inside text that a shell will read as code a second time. */
const secondShell = new RegExp(
  String.raw`\b(?:ba|da|k|z)?sh\s+(?:-[\w-]+\s+|pipefail\s+)*-\w*c\s+` +
    String.raw`(?:'[^']*'|"(?:[^"\\]|\\.)*"|[^\s'"])*(?:'[^']*|"(?:[^"\\]|\\.)*)?$` +
    String.raw`|(?:^|[;&|(\n])\s*eval\s[^;&|\n]*$`,
);
const hereDocument = /<<-?\s*\\?(['"]?)(\w+)\1(?![\s\S]*\n\s*\2\n)\W[\s\S]*(?<=\n.*)$/;
const isPlainWord = (value: string): boolean => /^[\p{L}\p{N}_@%+=:,./-]*$/u.test(value);

/** The script holds only references to environment variables, which a shell never runs. */
export const fillShell = (
  command: string,
  variables: Variables,
): Either.Either<{ script: string; env: Record<string, string> }, UsageError> => {
  const env: Record<string, string> = {};
  const spell: Spell = (value, name, offset) => {
    const before = command.slice(0, offset);
    const open = openAtEnd(before);
    const refuse = (place: string): Either.Either<string, UsageError> => {
      const advice = "Pass it as an argument of its own, or through the environment.";
      const message = `The value of {{${name}}} would be read as code ${place}. ${advice}`;
      return Either.left(new UsageError({ message }));
    };
    if (open.includes("$((") && !/^-?\d+$/.test(value)) return refuse("in arithmetic");
    if (hereDocument.test(before)) {
      return isPlainWord(value) ? Either.right(value) : refuse("in a here-document");
    }
    if (secondShell.test(before) && !isPlainWord(value)) return refuse("by a second shell");
    const key = `GATECREW_VALUE_${name.replace(/[^a-z0-9]/giu, (it) => `_${it.codePointAt(0)}_`)}`;
    env[key] = value;
    if (open.at(-1) === "'") return Either.right(`'"\${${key}}"'`);
    const bare = open.at(-1) === '"' || open.at(-1) === "$((";
    return Either.right(bare ? `\${${key}}` : `"\${${key}}"`);
  };
  return Either.map(fillWith(command, variables, spell), (script) => ({ script, env }));
};
