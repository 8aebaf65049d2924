/** The step `sample`: draws fields from the files of its needs, the same ones for the same seed. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { defineStep } from "../../backends/step.ts";
import { parseData } from "../../gates/checks/data-file.ts";
import { readText } from "../../gates/checks/files.ts";
import { Text, WorkPath } from "../../gates/checks/params.ts";
import type { Claim } from "../../protocol/messages.ts";
import { digestOf, digestOfValue } from "../../workspace/digest.ts";
import { onDisk } from "../../workspace/disk.ts";
import { pathsIn, Scanner } from "../../workspace/tree.ts";
import { fieldsIn, isFact } from "./facts.ts";

const Field = Schema.Struct({ field: Schema.String, says: Schema.Unknown });
type Field = typeof Field.Type;

export const SampleFile = Schema.Struct({
  seed: Schema.String,
  /** The files that it is drawn from, and how many fields they have. */
  outputs: Schema.Array(Schema.String),
  population: Schema.Int,
  fields: Schema.Array(Field),
});

const fieldsOf = (path: string, text: string): Array<Field> => {
  if (text.includes("\0")) return [];
  const data = /\.(json|ya?ml)$/i.test(path) ? parseData(path, text) : undefined;
  if (data !== undefined && Either.isRight(data)) {
    return fieldsIn(data.right).map(([pointer, says]) => ({ field: `${path}#${pointer}`, says }));
  }
  return text
    .split("\n")
    .map((line, index) => ({ field: `${path}:${index + 1}`, says: line.trim() }))
    .filter(({ says }) => /[\p{L}\p{N}]/u.test(says));
};

/**
 * Cited facts and other figures take turns, and the rest only fills up. The content is part of the
 * seed, so no writer can know beforehand which of its fields will be drawn.
 */
export const draw = (all: ReadonlyArray<Field>, seed: string, size: number): Array<Field> => {
  const salt = digestOfValue([seed, all]);
  // A merged file repeats the facts of its parts.
  const keyOf = ({ field, says }: Field): string => (isFact(says) ? digestOfValue(says) : field);
  const shuffled = [...new Map(all.map((it) => [keyOf(it), it])).values()]
    .map((it) => ({ it, rank: digestOf(`${salt}${it.field}`) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ it }) => it);
  const facts = shuffled.filter(({ says }) => isFact(says));
  const figures = shuffled.filter(({ says }) => !isFact(says) && /\d/.test(String(says)));
  const turns = Array.from({ length: size }, (_, at) =>
    [facts, figures].flatMap((pool) => pool.slice(at, at + 1)),
  );
  return [...new Set([...turns.flat(), ...shuffled])].slice(0, size);
};

export const sampleStep = defineStep({
  name: "sample",
  params: Schema.Struct({
    to: WorkPath,
    seed: Text,
    size: Schema.compose(Text, Schema.NumberFromString).pipe(Schema.int(), Schema.between(1, 200)),
  }),
  run: ({ to, seed, size }, { directory, pack }) =>
    onDisk((): Claim => {
      const tree = new Scanner(directory, pack.inputs).scan();
      const outputs = pathsIn(tree, pack.inputs)
        .filter((path) => path !== to && tree.get(path)?.kind !== "link")
        .toSorted();
      const all = outputs.flatMap((path) => fieldsOf(path, readText(join(directory, path))));
      const fields = draw(all, seed, size);
      const sample: typeof SampleFile.Type = { seed, outputs, population: all.length, fields };
      mkdirSync(dirname(join(directory, to)), { recursive: true });
      writeFileSync(join(directory, to), `${JSON.stringify(sample, null, 2)}\n`);
      return { type: "TASK_DONE", summary: `Drew ${fields.length} of ${all.length} fields.` };
    }),
});
