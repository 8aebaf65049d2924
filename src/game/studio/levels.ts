/** Checks each of the design's levels against levels/schema.json, and for slips that it allows. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Document } from "../../protocol/document.ts";
import { messageOf } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import type { Design } from "./design.ts";
import { faultAt, readDocument } from "./files.ts";
import { isRows, type Level, raggedRows, substanceOf, unexplainedSymbols } from "./level-faults.ts";

const schemaPath = "levels/schema.json";
const mostListed = 10;
const Mapping = Schema.Record({ key: Schema.String, value: Schema.Unknown });

export const levelPath = (key: string): string => `levels/${key}.json`;

export const readLevel = (root: string, key: string) => readDocument(Mapping, root, levelPath(key));

/** `legend` is all else that the programmer is told of the symbols. */
const gridFindings = ({ value, where }: Document<Level>, legend: unknown): Array<Finding> => {
  const { rows, ...rest } = value;
  if (!isRows(rows)) return [];
  return [
    ...raggedRows(rows).map(({ row, length, width }) =>
      faultAt(
        where(["rows", row]),
        `Row ${row} has ${length} symbols, and most rows have ${width}.`,
        "Give every row the same length.",
      ),
    ),
    ...unexplainedSymbols(rows, [legend, rest]).map(({ symbol, row }) =>
      faultAt(
        where(["rows", row]),
        `Nothing says what ${JSON.stringify(symbol)} in row ${row} means.`,
        `Replace it, or quote and explain it in the description of "rows" in ${schemaPath}.`,
      ),
    ),
  ];
};

const copyFinding = (key: string, original: string): Finding =>
  faultAt(
    levelPath(key),
    `${key} is the same level as ${original}, but for its name.`,
    "Whatever sets it apart must be in its data.",
  );

export const levelFindings = async (root: string, design: Design): Promise<Array<Finding>> => {
  const { makeValidator } = await import("../../gates/checks/json-schema-drafts.ts");
  const compiled = Either.flatMap(readDocument(Mapping, root, schemaPath), ({ value }) =>
    Either.try({
      try: () => makeValidator(value, { allErrors: true, logger: false }).compile(value),
      catch: (cause) => [faultAt(schemaPath, `It is no valid JSON Schema: ${messageOf(cause)}`)],
    }),
  );
  if (Either.isLeft(compiled)) return compiled.left;
  const isValid = compiled.right;
  if (isValid({}))
    return [faultAt(schemaPath, 'An empty level passes it. List what is "required".')];
  const originals = new Map<string, string>();
  return design.levels.flatMap(({ key, about }) => {
    const level = readLevel(root, key);
    if (Either.isLeft(level)) return level.left;
    const { value, where } = level.right;
    if (!isValid(value)) {
      return (isValid.errors ?? [])
        .slice(0, mostListed)
        .map(({ instancePath, message }) =>
          faultAt(where(instancePath.split("/").slice(1)), `${instancePath || key} ${message}`),
        );
    }
    const substance = substanceOf(value);
    const original = originals.get(substance) ?? key;
    originals.set(substance, original);
    if (original !== key) return [copyFinding(key, original)];
    return gridFindings(level.right, [isValid.schema, design.rules, about]).slice(0, mostListed);
  });
};
