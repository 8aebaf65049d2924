/** Finds a pipeline by its built-in name or its path, and decodes it. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as Either from "effect/Either";
import {
  type Document,
  decodeAt,
  mostDocumentBytes,
  parseDocument,
  tooLarge,
} from "../protocol/document.ts";
import { messageOf, UsageError } from "../protocol/errors.ts";
import { PipelineFile } from "../protocol/pipeline-file.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { sizeOf } from "../workspace/stat-cache.ts";
import { builtInFile, builtInList, builtInPipelines } from "./built-in.ts";

export interface PipelineSource extends Document<PipelineFile> {
  /** A built-in name, an absolute path, or for a pipeline made in code its own name. */
  readonly reference: string;
  /** Prompts, gate files and the template are found from here. */
  readonly directory: string;
}

/** `where` names the place that asked for the file. */
export const readText = (file: string, where?: string): Either.Either<string, UsageError> =>
  sizeOf(file) > mostDocumentBytes
    ? tooLarge(shownPath(file))
    : Either.try({
        try: () => new TextDecoder().decode(readFileSync(file)),
        catch: (cause) => {
          const problem = existsSync(file) ? messageOf(cause) : "there is no such file.";
          const message = `${where ? `${where}: ` : ""}Cannot read ${shownPath(file)}: ${problem}`;
          return new UsageError({ message });
        },
      });

/** Line endings are made plain, so that the same words mean the same run. */
export const plainRequest = (text: string): string => text.replace(/\r\n?/g, "\n").trim();

export const readPipeline = (
  name: string,
  from = process.cwd(),
): Either.Either<PipelineSource, UsageError> =>
  Either.gen(function* () {
    const isBuiltIn = builtInPipelines().includes(name);
    const file = isBuiltIn ? builtInFile(name) : resolve(from, name);
    if (!existsSync(file)) {
      const message = `"${name}" is neither a pipeline file nor a built-in name. ${builtInList()}`;
      return yield* Either.left(new UsageError({ message }));
    }
    const document = yield* parseDocument(PipelineFile, yield* readText(file), shownPath(file));
    return { ...document, reference: isBuiltIn ? name : file, directory: dirname(file) };
  });

/** A pipeline given as an object, with its files found from `directory`. */
export const pipelineFromValue = (
  value: unknown,
  directory: string,
): Either.Either<PipelineSource, UsageError> => {
  const where: Document<unknown>["where"] = (path) => ["pipeline", ...path].join(".");
  return Either.map(decodeAt(PipelineFile, value, where), (file) => ({
    value: file,
    where,
    reference: `code:${file.name}`,
    directory,
  }));
};
