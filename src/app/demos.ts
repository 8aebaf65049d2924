/** The recorded runs that ship with Gatecrew: each folder of examples/ that has a recording. */
import { existsSync, readdirSync } from "node:fs";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { indexFile, readIndex } from "../backends/replay/recording.ts";
import { readText } from "../pipeline/source.ts";
import { nearest, parseDocument } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { packagePath } from "../workspace/package-root.ts";

const DemoFile = Schema.Struct({
  description: Schema.String,
  /** The request in the closing invitation to run the pipeline for real. */
  own_request: Schema.optional(Schema.String),
  /** For a game: an edit to it that `verify` rejects. */
  edit: Schema.optional(
    Schema.Struct({
      purpose: Schema.String,
      file: Schema.String,
      find: Schema.String,
      replace: Schema.String,
    }),
  ),
});

export interface Demo extends Schema.Schema.Type<typeof DemoFile> {
  readonly name: string;
  readonly pipeline: string;
  readonly recording: string;
}

export const defaultDemo = "beacon";

const recordingOf = (name: string): string => packagePath("examples", name, "recording");

/** The default comes first. */
export const demoNames = (): Array<string> =>
  [...new Set([defaultDemo, ...readdirSync(packagePath("examples"))])].filter((name) =>
    existsSync(indexFile(recordingOf(name))),
  );

/** `game` is another name for the default. */
export const readDemo = (asked: string): Either.Either<Demo, UsageError> =>
  Either.gen(function* () {
    const name = asked === "game" ? defaultDemo : asked;
    if (!demoNames().includes(name)) {
      return yield* Either.left(
        new UsageError({ message: `There is no demo "${name}".${nearest(name, demoNames())}` }),
      );
    }
    const file = packagePath("examples", name, "demo.yaml");
    const { value } = yield* parseDocument(DemoFile, yield* readText(file), file);
    const recording = recordingOf(name);
    return { ...value, name, pipeline: (yield* readIndex(recording)).job.pipeline, recording };
  });

export const allDemos = (): Either.Either<Array<Demo>, UsageError> =>
  Either.all(demoNames().map(readDemo));
