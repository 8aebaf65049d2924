/** The shape, as a JSON Schema, of a value that an agent returns or is handed. */
import * as Effect from "effect/Effect";

export interface Shape {
  readonly schema: Readonly<Record<string, unknown>>;
  /** What is wrong with the value, a line each. */
  readonly faults: (value: unknown) => Array<string>;
}

/** Throws if the schema is not valid, or has a word that would check nothing. */
export type ShapeCompiler = (schema: Shape["schema"]) => Shape;

const mostFaults = 10;

/** The validator is slow to load, so only a pipeline that has shapes does. */
export const loadShapeCompiler: Effect.Effect<ShapeCompiler> = Effect.promise(async () => {
  const { makeValidator } = await import("./checks/json-schema-drafts.ts");
  return (schema) => {
    const options = { allErrors: true, strict: false, strictSchema: true };
    const validate = makeValidator(schema, options).compile(schema);
    const faults = (value: unknown): Array<string> =>
      (validate(value) ? [] : (validate.errors ?? []))
        .slice(0, mostFaults)
        .map(({ instancePath, message }) => `${instancePath || "it"} ${message}`);
    return { schema, faults };
  };
});
