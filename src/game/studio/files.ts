/** Reads and writes the files of a game. A file that is missing or malformed is a finding. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Checked } from "../../gates/work-files.ts";
import { CannotJudge, messageOf } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { makeFoldersAbove } from "../../workspace/store.ts";
import { filesMatching } from "../../workspace/tree.ts";

export * from "../../gates/work-files.ts";

/** The files that match, sorted, whatever git ignores. */
export const filesIn = filesMatching;

/** For a folder that an agent has worked in, where a link could lead anywhere. */
export const replaceFile = (root: string, path: string, content: string | Uint8Array): void => {
  makeFoldersAbove(root, path);
  rmSync(join(root, path), { force: true });
  writeFileSync(join(root, path), content, { flag: "wx" });
};

/** Runs file work. An error of the disk is nobody's fault, so it is no finding. */
export const onDisk = <A>(work: () => A | Promise<A>): Effect.Effect<A, CannotJudge> =>
  Effect.tryPromise({
    try: async () => work(),
    catch: (cause) => new CannotJudge({ message: messageOf(cause) }),
  });

/** Carries on with a value that was read, or stops with the findings that kept it from being. */
export const given = <A, B, E>(
  checked: Checked<A>,
  next: (value: A) => Effect.Effect<Checked<B>, E>,
): Effect.Effect<Checked<B>, E> =>
  Either.isLeft(checked) ? Effect.succeed(Either.left(checked.left)) : next(checked.right);

export const unless = <A>(findings: Array<Finding>, value: A): Checked<A> =>
  findings.length > 0 ? Either.left(findings) : Either.right(value);

/** The items whose name an earlier item already has, with their places in the list. */
export const repeats = (names: ReadonlyArray<string>): Array<readonly [string, number]> =>
  names.flatMap((name, index) => (names.indexOf(name) < index ? [[name, index] as const] : []));

export const inScratchFolder = <A, E>(
  use: (folder: string) => Effect.Effect<A, E>,
): Effect.Effect<A, E | CannotJudge> =>
  Effect.acquireUseRelease(
    onDisk(() => mkdtempSync(join(tmpdir(), "gatecrew-studio-"))),
    use,
    (folder) => Effect.sync(() => rmSync(folder, { recursive: true, force: true })),
  );
