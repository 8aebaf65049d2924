/**
 * A recording: the starting tree, and each attempt's whole files, message and verdict, as readable
 * files. It holds no prompt, so editing one does not void it.
 */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { Entry } from "../../protocol/change.ts";
import { parseDocument } from "../../protocol/document.ts";
import { UsageError } from "../../protocol/errors.ts";
import { Job, Judgement } from "../../protocol/events.ts";
import { PastAttempt } from "../../protocol/messages.ts";
import { digestOf } from "../../workspace/digest.ts";
import { shownPath } from "../../workspace/printed-command.ts";

const InsidePath = Schema.String.pipe(
  Schema.filter(
    (path) =>
      path.split("/").every((name) => !["", ".", "..", ".git", ".gatecrew"].includes(name)) ||
      "It must be a path inside the workspace.",
  ),
);

/** Without an entry, the file was deleted. */
const Files = Schema.Array(Schema.Struct({ path: InsidePath, entry: Schema.optional(Entry) }));
export type Files = typeof Files.Type;

export const RecordedAttempt = Schema.Struct({
  ...PastAttempt.fields,
  round: Schema.Int,
  /** Its number among the task's attempts that ended in a claim. */
  attempt: Schema.Int,
  files: Files,
});
export type RecordedAttempt = typeof RecordedAttempt.Type;

export const RecordingIndex = Schema.Struct({
  format: Schema.Literal(1),
  run: Schema.String,
  name: Schema.String,
  job: Job,
  agent: Schema.optional(Schema.String),
  start: Files,
  judgements: Schema.Array(Judgement),
  /** The attempts' folders, in the order in which they got their verdicts. */
  attempts: Schema.Array(InsidePath),
});
export type RecordingIndex = typeof RecordingIndex.Type;

export interface Recording {
  readonly directory: string;
  readonly index: RecordingIndex;
  readonly attempts: ReadonlyArray<RecordedAttempt & { readonly folder: string }>;
}

export const indexFile = (directory: string): string => join(directory, "recording.json");

/** Dot files get a `_` in front, so that git and npm take them as data and not as their own. */
export const storedPath = (folder: string, path: string): string =>
  join(folder, path.replace(/(^|\/)(?=_*\.)/g, "$1_"));

/** Refuses a file that is not as it was recorded. */
export const recordedBytes = (
  folder: string,
  path: string,
  entry: Entry,
): Either.Either<Buffer, UsageError> => {
  const file = storedPath(folder, path);
  const bytes = existsSync(file) ? readFileSync(file) : undefined;
  if (bytes !== undefined && digestOf(bytes) === entry.digest) return Either.right(bytes);
  const message = `${shownPath(file)} is missing or was edited. Restore it, or record the run again.`;
  return Either.left(new UsageError({ message }));
};

const readJson = <A, I>(schema: Schema.Schema<A, I>, file: string): Either.Either<A, UsageError> =>
  existsSync(file)
    ? Either.map(
        parseDocument(schema, readFileSync(file, "utf8"), shownPath(file)),
        ({ value }) => value,
      )
    : Either.left(new UsageError({ message: `No recording: ${shownPath(file)} is not there.` }));

export const readIndex = (directory: string): Either.Either<RecordingIndex, UsageError> =>
  readJson(RecordingIndex, indexFile(directory));

const verify = (folder: string, files: Files): Either.Either<unknown, UsageError> =>
  Either.all(
    files.flatMap(({ path, entry }) => (entry ? [recordedBytes(folder, path, entry)] : [])),
  );

export const readRecording = (directory: string): Either.Either<Recording, UsageError> =>
  Either.gen(function* () {
    const index = yield* readIndex(directory);
    yield* verify(join(directory, "start"), index.start);
    const attempts = [];
    for (const name of index.attempts) {
      const folder = join(directory, "attempts", name);
      const attempt = yield* readJson(RecordedAttempt, join(folder, "attempt.json"));
      yield* verify(join(folder, "files"), attempt.files);
      attempts.push({ ...attempt, folder });
    }
    return { directory, index, attempts };
  });
