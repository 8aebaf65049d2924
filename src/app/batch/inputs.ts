/** Reads a batch's inputs. One that cannot be read is an item too, with the reason. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import * as Either from "effect/Either";
import { gameFolder, isUrl } from "../../game/verify/game.ts";
import { plainRequest, readText } from "../../pipeline/source.ts";
import { messageOf } from "../../protocol/errors.ts";

export interface Subject {
  /** A brief's text, a game's real path, or a URL. */
  readonly content: string;
  /** What its folder is named after. */
  readonly title: string;
  /** Tells it from any other input. Paths are from the batch's folder, so both can move. */
  readonly identity: ReadonlyArray<string>;
}

export interface Input {
  readonly input: string;
  readonly subject: Either.Either<Subject, string>;
}

const attempt = <A>(work: () => A): Either.Either<A, string> =>
  Either.try({ try: work, catch: messageOf });

const briefOf = (text: string, title: string, place = ""): Input["subject"] => {
  const content = plainRequest(text);
  if (content === "") return Either.left("The brief is empty.");
  if (content.includes("\0")) return Either.left("The brief is not UTF-8 text.");
  return Either.right({ content, title, identity: [place, content] });
};

const briefFile = (input: string, path: string, folder: string): Input => ({
  input,
  subject: Either.flatMap(Either.mapLeft(readText(resolve(path)), messageOf), (text) =>
    briefOf(text, basename(path), relative(folder, path)),
  ),
});

const briefFolder = (path: string, folder: string): Array<Input> => {
  const listed = attempt(() =>
    readdirSync(path)
      .filter((name) => !name.startsWith(".") && !existsSync(`${join(path, name)}/.`))
      .sort(new Intl.Collator("en", { numeric: true }).compare),
  ).pipe(
    Either.filterOrLeft(
      (names) => names.length > 0,
      () => "The folder holds no brief.",
    ),
  );
  if (Either.isLeft(listed)) return [{ input: path, subject: Either.left(listed.left) }];
  return listed.right.map((name) => briefFile(join(path, name), join(path, name), folder));
};

/** A mistyped path must not be paid for as a brief. */
const looksLikePath = (word: string): boolean =>
  /^\S*(\/\S*|\.[a-z]\w*)$/i.test(word) || /^.*\.(md|txt)$/i.test(word) || isBelowFolder(word);

const isBelowFolder = (word: string): boolean =>
  !word.includes("\n") && !/^[./]$/.test(dirname(word)) && existsSync(dirname(word));

export const briefsIn = (input: string, folder: string): Array<Input> => {
  const path = input.replace(/^@/, "");
  if (path !== "" && existsSync(`${path}/.`)) return briefFolder(path, folder);
  const isFile = path !== input || existsSync(path) || looksLikePath(path);
  return [isFile ? briefFile(input, path, folder) : { input, subject: briefOf(input, input) }];
};

export const gameIn = (input: string, folder: string): Input => ({
  input,
  subject: isUrl(input)
    ? Either.map(
        Either.try({ try: () => new URL(input), catch: () => "That is no valid URL." }),
        ({ host, pathname }) => ({
          content: input,
          title: `${host}${pathname}`.replace(/[.:]/g, " "),
          identity: [input],
        }),
      )
    : attempt(() => gameFolder(input)).pipe(
        Either.flatMap(Either.mapLeft(messageOf)),
        Either.map((root) => ({
          content: root,
          title: basename(root),
          identity: [relative(folder, root)],
        })),
      ),
});
