/** `citations`: each fact in a data file quotes a source file, which really says so. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { defineCheck } from "../../gates/check-type.ts";
import { parseData } from "../../gates/checks/data-file.ts";
import { findFiles, inFile, readText } from "../../gates/checks/files.ts";
import { oneOrMore, WorkPaths } from "../../gates/checks/params.ts";
import { syntaxFinding } from "../../gates/checks/syntax-check.ts";
import { counted } from "../../protocol/counted.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { matcher } from "../../workspace/globs.ts";
import { type Fact, fieldsIn, isFact, type QuoteFinder, quoteFinder } from "./facts.ts";

const Params = Schema.Struct({
  path: WorkPaths,
  sources: WorkPaths,
  /** The least number of facts with a citation. */
  min: Schema.optional(Schema.Int.pipe(Schema.positive())),
  /** Facts that are alike in all these keys must have the same value. */
  agree_on: Schema.optional(oneOrMore(Schema.NonEmptyString)),
});

interface Placed {
  readonly path: string;
  readonly pointer: string;
  readonly fact: Fact;
}

/** Every way to read its figures: a comma may part cells, thousands or decimals. */
const numbersIn = (quote: string): Array<number> => {
  const text = quote.normalize("NFKC");
  const readings = [
    text,
    text.replace(/(?<=\d)[, '’](?=\d{3}(?!\d))/g, ""),
    text.replace(/(?<=\d)[. '’](?=\d{3}(?!\d))/g, "").replace(/(?<=\d),(?=\d)/g, "."),
  ];
  return readings.flatMap((it) => it.match(/\d*\.?\d+/g) ?? []).map(Number);
};

/** A null value says that the sources are silent, and so needs no citation. */
const isCited = ({ value }: Fact): boolean => value !== null;

const problemWith = (fact: Fact, findQuote: QuoteFinder): string | undefined => {
  const { value, source, quote, derived } = fact;
  if (value === undefined) return 'has no "value"';
  const problem = findQuote(source, quote);
  if (problem !== undefined || typeof value !== "number" || derived) return problem;
  if (numbersIn(String(quote)).includes(Math.abs(value))) return undefined;
  return `has ${value}, which is not in its quote. If it is worked out, say how in "derived"`;
};

const disagreements = (facts: ReadonlyArray<Placed>, keys: ReadonlyArray<string>) => {
  const firsts = new Map<string, Fact>();
  return facts.flatMap(({ path, fact }): Array<Finding> => {
    if (!keys.every((key) => key in fact)) return [];
    const subject = keys.map((key) => String(fact[key])).join(", ");
    const first = firsts.get(subject) ?? fact;
    firsts.set(subject, first);
    const [one, other] = [first, fact].map(({ value }) => JSON.stringify(value));
    if (one === other) return [];
    const both = `${one} in ${first.source}, ${other} in ${fact.source}`;
    const reason = `Sources disagree on ${subject}: ${both}.`;
    return [inFile(path, { reason, hint: "Ask which holds. Do not choose, and do not average." })];
  });
};

export const citations = defineCheck({
  type: "citations",
  blamesFiles: true,
  hint: "Copy the words from the source exactly, and give its path from the workspace.",
  params: Params,
  cost: "static",
  code: { path: "glob", sources: "glob" },
  subject: ({ path }) => path.join(", "),
  describe: ({ path, sources, min = 1, agree_on }) =>
    `${path.join(", ")} must hold at least ${counted(min, "fact")} with "value", "source" ` +
    `(a file in ${sources.join(", ")}) and "quote" (its exact words). A number must stand in ` +
    `its quote, unless "derived" says how it follows. A null value needs no quote` +
    (agree_on ? `. Facts with the same ${agree_on.join(" and ")} must have the same value` : ""),
  reads: ({ path, sources }) => [...path, ...sources],
  run: ({ path: globs, sources, min = 1, agree_on }, context) => {
    const found = findFiles(globs, context);
    const failures = [...found.failures];
    const facts: Array<Placed> = [];
    for (const { path, file } of found.files) {
      const data = parseData(path, readText(file));
      if (Either.isLeft(data)) failures.push(syntaxFinding(path, data.left));
      for (const [pointer, fact] of fieldsIn(Either.getOrNull(data))) {
        if (isFact(fact) && isCited(fact)) facts.push({ path, pointer, fact });
      }
    }
    // Work cannot be its own witness.
    const written = new Set([...found.files, ...(context.changes ?? [])].map(({ path }) => path));
    const findQuote = quoteFinder(context, (path) => matcher(sources)(path) && !written.has(path));
    for (const { path, pointer, fact } of facts) {
      const problem = problemWith(fact, findQuote);
      const actual = JSON.stringify(fact).slice(0, 400);
      if (problem)
        failures.push(inFile(path, { reason: `${path}#${pointer} ${problem}.`, actual }));
    }
    if (agree_on !== undefined) failures.push(...disagreements(facts, agree_on));
    const cited = counted(facts.length, "cited fact");
    if (facts.length < min) {
      const reason = `${globs.join(", ")} holds ${cited}.`;
      failures.push({ reason, expected: `at least ${min}`, location: found.files[0]?.path });
    }
    return { failures, summary: `${cited} found in the sources` };
  },
});
