/** `spot_check`: a reviewer has looked up every field of a sample, and what it quotes is there. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckContext, defineCheck } from "../../gates/check-type.ts";
import { findFiles, inFile, readText } from "../../gates/checks/files.ts";
import { WorkPath } from "../../gates/checks/params.ts";
import { counted } from "../../protocol/counted.ts";
import { decodeAt, parseDocument } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { isFact, type QuoteFinder, quoteFinder } from "./facts.ts";
import { SampleFile } from "./sample.ts";

const Review = Schema.Struct({
  field: Schema.String,
  source: Schema.optional(Schema.String),
  quote: Schema.optional(Schema.String),
  note: Schema.optional(Schema.String),
  holds: Schema.Boolean,
});
type Review = typeof Review.Type;

/** The file may hold more than its `fields`. */
const Findings = Schema.Record({ key: Schema.String, value: Schema.Unknown });

const documentAt = <A, I>(schema: Schema.Schema<A, I>, path: string, context: CheckContext) => {
  const [found] = findFiles([path], context).files;
  return parseDocument(schema, found ? readText(found.file) : "", path);
};

const problemWith = (
  says: unknown,
  review: Review | undefined,
  findQuote: QuoteFinder,
): string | undefined => {
  if (review === undefined) return "was not checked";
  const { holds, source, quote, note = "" } = review;
  if (!holds) return `does not hold${note && `: ${note}`}`;
  const isCited = (isFact(says) && says.value !== null) || source !== undefined;
  if (isCited) return findQuote(source, quote);
  return note.trim() === "" ? 'needs a "source" and a "quote", or else a "note"' : undefined;
};

export const spotCheck = defineCheck({
  type: "spot_check",
  params: Schema.Struct({ path: WorkPath, sample: WorkPath }),
  cost: "static",
  hint: "Look the field up in the user's own files. If it is wrong, dispute its file.",
  subject: ({ path }) => path,
  describe: ({ path, sample }) =>
    `"fields" in ${path} must bear out each field of ${sample}, with quotes that are really there`,
  run: ({ path, sample: samplePath }, context) => {
    const outcome = Either.gen(function* () {
      const sample = (yield* documentAt(SampleFile, samplePath, context)).value;
      const { value, where } = yield* documentAt(Findings, path, context);
      const reviews = yield* decodeAt(Schema.Array(Review), value.fields, (keys) =>
        where(["fields", ...keys]),
      );
      const own = new Set([...sample.outputs, path, samplePath]);
      const findQuote = quoteFinder(context, (source) => !own.has(source));
      const failures = sample.fields.flatMap(({ field, says }): Array<Finding> => {
        const review = reviews.findLast((it) => it.field === field);
        const problem = problemWith(says, review, findQuote);
        return problem === undefined ? [] : [inFile(path, { reason: `${field} ${problem}.` })];
      });
      const drawn = counted(sample.fields.length, "field");
      return { failures, summary: `${drawn} of ${sample.population} checked` };
    });
    return Either.getOrElse(outcome, ({ message }) => ({ failures: [{ reason: message }] }));
  },
});
