/** Reads and writes the work's files for a plug-in. A missing or malformed one is a finding. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Either from "effect/Either";
import type * as Schema from "effect/Schema";
import { type Document, parseDocument } from "../protocol/document.ts";
import type { Claim } from "../protocol/messages.ts";
import type { Finding } from "../protocol/verdict.ts";
import { entryAt } from "../workspace/tree.ts";

export type Checked<A> = Either.Either<A, Array<Finding>>;

/** A finding that its file's owner must repair. `location` is `path` or `path:line`. */
export const faultAt = (location: string, reason: string, hint?: string): Finding => ({
  reason,
  location,
  blame: { path: location.replace(/(:\d+)+$/, "") },
  ...(hint === undefined ? {} : { hint }),
});

export const findingsOf = <A>(checked: Checked<A>): Array<Finding> =>
  Either.isLeft(checked) ? checked.left : [];

/** Links are never followed: they could lead out of the workspace. */
export const isFile = (root: string, path: string): boolean =>
  (entryAt(root, path)?.kind ?? "link") !== "link";

export const readBytes = (root: string, path: string): Buffer => readFileSync(join(root, path));

export const readText = (root: string, path: string): string =>
  new TextDecoder().decode(readBytes(root, path));

export const writeFile = (root: string, path: string, content: string | Uint8Array): void => {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
};

export const documentOf = <A, I>(
  schema: Schema.Schema<A, I>,
  text: string,
  path: string,
): Checked<Document<A>> =>
  Either.mapLeft(parseDocument(schema, text, path), ({ message }) =>
    message.split("\n").map((line) => {
      const [, location = path, reason = line] = /^(.+?:\d+): (.*)$/.exec(line) ?? [];
      return faultAt(location, reason);
    }),
  );

export const readDocument = <A, I>(
  schema: Schema.Schema<A, I>,
  root: string,
  path: string,
): Checked<Document<A>> =>
  isFile(root, path)
    ? documentOf(schema, readText(root, path), path)
    : Either.left([faultAt(path, `${path} is missing.`)]);

/** A step's claim, from its summary. It has one blame: other findings come when it runs again. */
export const claimOf = (summary: Checked<string>): Claim => {
  if (Either.isRight(summary)) return { type: "TASK_DONE", summary: summary.right };
  const [first] = summary.left;
  const reason = [first?.location, first?.reason].filter(Boolean).join(": ");
  return { type: "TASK_FAILED", reason, blame: first?.blame };
};
