/** The two files in which the roles of the `code` pipeline commit themselves. */
import { join } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { CheckContext, CheckOutcome } from "../gates/check-type.ts";
import { readText } from "../gates/checks/files.ts";
import { WorkPath } from "../gates/checks/params.ts";
import { parseDocument } from "../protocol/document.ts";
import { notesFolder } from "./history.ts";

export const interfaceFile = `${notesFolder}/interface.yaml`;
export const proofsFile = `${notesFolder}/tests.yaml`;

const Words = Schema.Trim.pipe(Schema.nonEmptyString({ message: () => "It must not be empty." }));
const listOf = <A, I>(item: Schema.Schema<A, I>) =>
  Schema.optionalWith(Schema.Array(item), { default: () => [], nullable: true });

const Requirement = Schema.Struct({ id: Words, quote: Words, behaviour: Words });

const Interface = Schema.Struct({
  facts: listOf(
    Schema.Struct({
      quote: Words,
      file: WorkPath,
      evidence: Words,
      holds: Schema.Boolean,
      answer: Schema.optional(Words),
    }),
  ),
  questions: listOf(Schema.Struct({ question: Words, answer: Schema.optional(Words) })),
  background: listOf(Words),
  docs: listOf(Schema.Struct({ quote: Words, file: WorkPath })),
  assumptions: listOf(Words),
  changes: Schema.Array(Requirement).pipe(Schema.minItems(1)),
  keeps: listOf(Schema.Struct({ ...Requirement.fields, quote: Schema.optional(Words) })),
  declares: listOf(Schema.Struct({ file: WorkPath, name: Words, signature: Words })),
  revises: listOf(Schema.Struct({ file: WorkPath, test: Words, because: Words })),
});
export type Interface = typeof Interface.Type;

/** The names of tests, by the id of the requirement that they prove. */
const Proofs = Schema.Record({ key: Schema.String, value: Schema.Array(Words) });
export type Proofs = typeof Proofs.Type;

type Read<A> = Either.Either<A, CheckOutcome>;

const read = <A, I>(schema: Schema.Schema<A, I>, path: string, context: CheckContext): Read<A> =>
  Either.mapBoth(
    parseDocument(schema, context.tree.has(path) ? readText(join(context.root, path)) : "", path),
    {
      onLeft: ({ message }) => ({ failures: [{ reason: message, blame: { path } }] }),
      onRight: ({ value }) => value,
    },
  );

export const readInterface = (context: CheckContext): Read<Interface> =>
  read(Interface, interfaceFile, context);

export const readProofs = (context: CheckContext): Read<Proofs> =>
  read(Proofs, proofsFile, context);

/** So that text is found again however it was wrapped, quoted or marked up. */
export const loosely = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[`"'‘’“”]/g, "")
    .replace(/\s+/g, " ")
    .trim();
