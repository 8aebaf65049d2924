/** Fills variables into a glob. */
import * as Either from "effect/Either";
import type { UsageError } from "../protocol/errors.ts";
import { fill, fillWith, type Variables } from "../protocol/variables.ts";
import { escapeGlob, isLiteral } from "../workspace/globs.ts";

/** Set among the variables while `item` is a glob that stands for any item. */
export const anyItemMark = Symbol("any item");

/** What a list's item holds matches only itself. The user's own values may be globs. */
export const fillGlob = (glob: string, variables: Variables): Either.Either<string, UsageError> =>
  Either.flatMap(fill(glob, variables), (plain) =>
    isLiteral(plain) || anyItemMark in variables
      ? Either.right(plain)
      : fillWith(glob, variables, (value, name) =>
          Either.right(/^item(\.|$)/.test(name) ? escapeGlob(value) : value),
        ),
  );
