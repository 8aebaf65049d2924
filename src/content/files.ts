/** The files of a content run: where each lies and what it holds. docs/content.md lists them. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { Count } from "../gates/checks/params.ts";
import { Term } from "../gates/checks/terms.ts";
import { type Checked, faultAt, isFile, readDocument, readText } from "../gates/work-files.ts";
import type { Document } from "../protocol/document.ts";
import { Counting } from "./length.ts";
import { plainWords, quotation } from "./wording.ts";

export const sourcePath = "source.md";
export const rulesPath = "work/rules.yaml";
export const factsPath = "work/facts.yaml";
export const keywordsPath = "work/keywords.yaml";
export const reviewPath = "work/review.yaml";
export const postPath = (platform: string): string => `work/copy/${platform}.txt`;
export const visualPath = (platform: string): string => `work/visuals/${platform}.yaml`;

const listOf = <A, I>(item: Schema.Schema<A, I>) =>
  Schema.optionalWith(Schema.Array(item), { default: () => [], nullable: true });

const Limit = Schema.Struct({ limit: Count, counting: Counting });
export type Limit = typeof Limit.Type;

export const Platform = Schema.Struct({
  key: Schema.String.pipe(Schema.pattern(/^[a-z\d-]+$/)),
  name: Term,
  ...Limit.fields,
  /** The post's first line is a title, with a limit of its own. */
  title: Schema.optional(Limit),
  max_hashtags: Count,
  /** A tag is written #like this#. */
  closed_hashtags: Schema.optional(Schema.Boolean),
  image: Term,
  advice: Term,
});
export type Platform = typeof Platform.Type;

export const Rules = Schema.Struct({
  platforms: Schema.NonEmptyArray(Platform),
  /** The user's own. */
  keywords: listOf(Term),
  forbidden: listOf(Term),
  except: listOf(Term),
});
export type Rules = typeof Rules.Type;

const Doubts = listOf(Schema.Struct({ quotes: listOf(Term), question: Term }));
export type Doubts = ReadonlyArray<{ quotes: ReadonlyArray<string>; question: string }>;

export const Facts = Schema.Struct({
  audit: Schema.Struct({ complete: Term, consistent: Term, credible: Term }),
  doubts: Doubts,
  product: Term,
  language: Term,
  audience: Term,
  voice: Term,
  look: Term,
  points: listOf(Schema.Struct({ id: Term, claim: Term, quotes: Schema.NonEmptyArray(Term) })),
});
export type Facts = typeof Facts.Type;

export const Keywords = Schema.Struct({
  required: listOf(Term),
  optional: listOf(Term),
  hashtags: listOf(Term),
});

export const Visual = Schema.Struct({
  point: Term,
  concept: Term,
  composition: Term,
  style: Term,
  text_on_image: Schema.optional(Schema.String.pipe(Schema.maxLength(80))),
  small_print: Schema.optional(Schema.String.pipe(Schema.maxLength(200))),
  alt_text: Term.pipe(Schema.maxLength(1000)),
  avoid: listOf(Term),
});
export type Visual = typeof Visual.Type;

export const Review = Schema.Struct({
  pieces: Schema.Array(
    Schema.Struct({
      file: Term,
      claims: listOf(Schema.Struct({ says: Term, quotes: Schema.NonEmptyArray(Term) })),
      findings: listOf(Schema.Struct({ problem: Term, fix: Term })),
    }),
  ),
  /** For the pack's reader. They hold nothing up. */
  notes: listOf(Term),
  doubts: Doubts,
});
export type Review = typeof Review.Type;

export const readPlain = (root: string, path: string): Checked<string> =>
  isFile(root, path)
    ? Either.right(readText(root, path).replace(/\r\n?/g, "\n").trimEnd())
    : Either.left([faultAt(path, `${path} is missing.`)]);

export const readValue = <A, I>(
  schema: Schema.Schema<A, I>,
  root: string,
  path: string,
): Checked<A> => Either.map(readDocument(schema, root, path), ({ value }) => value);

/** What every piece is held against. */
export interface Ground {
  readonly source: string;
  /** The source without the statements that are in doubt. */
  readonly trusted: string;
  readonly rules: Rules;
  readonly facts: Document<Facts>;
}

export const readGround = (root: string): Checked<Ground> =>
  Either.map(
    Either.all({
      source: readPlain(root, sourcePath),
      rules: readValue(Rules, root, rulesPath),
      facts: readDocument(Facts, root, factsPath),
    }),
    (ground) => ({
      ...ground,
      trusted: ground.facts.value.doubts
        .flatMap(({ quotes }) => quotes)
        .reduce(
          (rest, quote) => rest.replace(quotation(quote), (it) => it.replace(/.+/g, "…")),
          plainWords(ground.source),
        ),
    }),
  );

/** The user's own and the agent's. */
export const requiredKeywords = (root: string, { keywords }: Rules): Checked<Array<string>> =>
  Either.map(readValue(Keywords, root, keywordsPath), ({ required }) => [
    ...new Set([...keywords, ...required]),
  ]);

export const partsOf = (post: string, { title }: Platform): { title?: string; body: string } => {
  const [first = "", ...rest] = post.trim().split("\n");
  return title ? { title: first.trim(), body: rest.join("\n").trim() } : { body: post.trim() };
};
