/** Checks each of the design's levels against levels/schema.json. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { messageOf } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import type { Design } from "./design.ts";
import { faultAt, readDocument } from "./files.ts";

const schemaPath = "levels/schema.json";
const Mapping = Schema.Record({ key: Schema.String, value: Schema.Unknown });

export const levelPath = (key: string): string => `levels/${key}.json`;

export const readLevel = (root: string, key: string) => readDocument(Mapping, root, levelPath(key));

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
  return design.levels.flatMap(({ key }) => {
    const level = readLevel(root, key);
    if (Either.isLeft(level)) return level.left;
    const errors = isValid(level.right.value) ? [] : (isValid.errors ?? []);
    return errors
      .slice(0, 10)
      .map(({ instancePath, message }) =>
        faultAt(
          level.right.where(instancePath.split("/").slice(1)),
          `${instancePath || key} ${message}`,
        ),
      );
  });
};
