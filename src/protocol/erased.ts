/** Lets plug-ins with different parameter types stand in one list. */
import type * as Schema from "effect/Schema";

/**
 * Forgets a schema's type. This is sound while what the schema decodes is only ever handed to the
 * plug-in that declared it.
 */
export const erased = (schema: Schema.Schema.AnyNoContext): Schema.Schema<unknown> => schema;
