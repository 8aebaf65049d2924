/** `code_request`: the interface accounts for all of the request, and rests on nothing unproven. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckContext, type CheckType, defineCheck } from "../../gates/check-type.ts";
import { counted } from "../../protocol/counted.ts";
import type { Finding } from "../../protocol/verdict.ts";
import type { History } from "../history.ts";
import { type Interface, interfaceFile, loosely, readInterface } from "../notes.ts";

const holds = (text: string, words: string): boolean =>
  loosely(text).toLowerCase().includes(loosely(words).toLowerCase());

/** Code blocks and headings illustrate a request, and are no statements of it. */
const sentencesOf = (request: string): Array<string> =>
  request
    .replace(/^ *```[\s\S]*?^ *```|^#+ .*$/gm, "")
    .split(/\n\s*\n|\n(?=\s*(?:[-*]|\d+[.)])\s)/)
    .flatMap((part) => [
      ...new Intl.Segmenter("en", { granularity: "sentence" }).segment(loosely(part)),
    ])
    .map(({ segment }) => segment.trim())
    .filter((sentence) => /\p{L}{2}/u.test(sentence));

const quotesIn = ({ facts, changes, keeps, docs, background }: Interface): Array<string> => [
  ...[...facts, ...changes, ...keeps, ...docs].flatMap(({ quote }) => quote ?? []),
  ...background,
];

/** A shorter quote would be found in sentences that it was not taken from. */
const shortestPart = 8;

const accountsFor = (quote: string, sentence: string): boolean =>
  holds(quote, sentence) || (quote.length >= shortestPart && holds(sentence, quote));

const untraced = (written: Interface, request: string, replies: Array<string>): Array<Finding> => {
  const quotes = quotesIn(written);
  const invented = quotes.filter((quote) => ![request, ...replies].some((it) => holds(it, quote)));
  const pieces = quotes.flatMap((quote) => [quote, ...sentencesOf(quote)]);
  const passedOver = sentencesOf(request).filter(
    (sentence) => !pieces.some((piece) => accountsFor(piece, sentence)),
  );
  return [
    ...invented.map((quote) => ({
      reason: `Neither the request nor an answer says: ${quote}`,
      hint: "Quote their words exactly. What nobody has said, you must ask.",
    })),
    ...passedOver.map((sentence) => ({
      reason: `Nothing quotes this sentence of the request: ${sentence}`,
      hint: "Quote it under changes, keeps, facts, docs or background. If it conflicts, ask.",
    })),
  ];
};

const unsettled = ({ facts, questions }: Interface, replies: Array<string>): Array<Finding> =>
  [
    ...questions.map(({ question, answer }) => ({ doubt: `This is open: ${question}`, answer })),
    ...facts
      .filter((fact) => !fact.holds)
      .map(({ quote, answer }) => ({ doubt: `The request is wrong in saying: ${quote}`, answer })),
  ]
    .filter(({ answer }) => answer === undefined || !replies.some((it) => holds(it, answer)))
    .map(({ doubt, answer }) => ({
      reason: doubt,
      expected: "an answer that a person gave",
      actual: answer === undefined ? "none" : `nobody has said: ${answer}`,
      hint: "Ask, and copy the reply into `answer`.",
    }));

const unfounded = (written: Interface, history: History, context: CheckContext): Array<Finding> => {
  const start = history.start(context);
  const ids = [...written.changes, ...written.keeps].map(({ id }) => id);
  const changes = written.changes.map(({ id }) => id);
  return [
    ...[
      ...written.facts.map(({ file, evidence }) => ({ file, words: evidence })),
      ...written.revises.map(({ file, test }) => ({ file, words: test })),
    ]
      .filter(({ file, words }) => !holds(history.text(start, file, context), words))
      .map(({ file, words }) => ({
        reason: start.has(file)
          ? `Before this run, ${file} did not hold: ${words}`
          : `Before this run, there was no ${file}.`,
        hint: "Copy from the file as it was. If it does not bear the request out, ask.",
      })),
    ...ids
      .filter((id, at) => ids.indexOf(id) !== at)
      .map((id) => ({ reason: `Two requirements have the id ${id}.` })),
    ...written.revises
      .filter(({ because }) => !changes.includes(because))
      .map(({ test }) => ({
        reason: `No change is given as the reason to revise "${test}".`,
        expected: `because: one of ${changes.join(", ")}`,
      })),
  ];
};

export const requestCheckType = "code_request";

export const requestCheck = (history: History): CheckType =>
  defineCheck({
    type: requestCheckType,
    params: Schema.Struct({ request: Schema.String }),
    cost: "instant",
    describe: () =>
      "Every sentence of the request is quoted, every fact has evidence, and no question is open",
    run: ({ request }, context) =>
      Either.match(readInterface(context), {
        onLeft: (outcome) => outcome,
        onRight: (written) => {
          const replies = history.replies();
          const failures = [
            ...unsettled(written, replies),
            ...untraced(written, request, replies),
            ...unfounded(written, history, context),
          ].map((finding) => ({ location: interfaceFile, ...finding }));
          const { changes, facts, assumptions } = written;
          const summary = `${counted(changes.length, "change")}, ${counted(facts.length, "fact")}`;
          const hint = "Nothing to mend: the user is told.";
          const warnings = assumptions.map((it) => ({ reason: `Assumed: ${it}`, hint }));
          return { failures, warnings, summary };
        },
      }),
  });
