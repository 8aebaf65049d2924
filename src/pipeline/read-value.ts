/** Reads the value that an `each` or a `when` points to. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { parseDocument } from "../protocol/document.ts";
import type { UsageError } from "../protocol/errors.ts";
import type { ContextPack } from "../protocol/messages.ts";
import type { Source } from "../protocol/pipeline-file.ts";
import { lookUp } from "../protocol/variables.ts";
import { readText } from "./source.ts";

/** Undefined when the file or the field is not there. */
export const readValue = (
  { file, task = "", at }: Source,
  workspace: string,
  pack: ContextPack,
): Either.Either<unknown, UsageError> =>
  Either.gen(function* () {
    if (file !== undefined && !existsSync(join(workspace, file))) return undefined;
    const whole =
      file === undefined
        ? pack.values[task]
        : (yield* parseDocument(Schema.Unknown, yield* readText(join(workspace, file)), file))
            .value;
    return at === undefined ? whole : Either.getOrUndefined(lookUp(`whole.${at}`, { whole }));
  });

export const isSet = (value: unknown): boolean =>
  isRecord(value) || Array.isArray(value) ? Object.keys(value).length > 0 : Boolean(value);
