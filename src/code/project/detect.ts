/** Finds a project's own commands, for the `code` pipeline and for `init`. None of them is run. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { readText } from "../../gates/checks/files.ts";
import { messageOf, UsageError } from "../../protocol/errors.ts";
import { matcher } from "../../workspace/globs.ts";
import { statOf } from "../../workspace/stat-cache.ts";
import { pathsIn, Scanner } from "../../workspace/tree.ts";
import { byPurpose, type Commands, type Files, inTurn } from "./layout.ts";
import { nodeToolchain } from "./node.ts";
import { cargoToolchain, goToolchain, makeToolchain } from "./others.ts";
import { pythonToolchain } from "./python.ts";
import { type Suite, suiteOf } from "./runners.ts";

export interface Project {
  /** Such as "Node (pnpm)". None where nothing was recognised. */
  readonly kinds: ReadonlyArray<string>;
  readonly files: Files;
  readonly commands: Commands;
  /** The tests, where their runner can report on each. */
  readonly suite: Suite | undefined;
  readonly obstacles: ReadonlyArray<string>;
  readonly audit: string | undefined;
  readonly caches: ReadonlyArray<string>;
}

/** A folder without any of these is not even scanned: it may be somebody's whole home. */
const isMarker = matcher([
  "{package.json,Cargo.toml,go.mod,Makefile,makefile,GNUmakefile}",
  "{pyproject.toml,setup.cfg,Pipfile,*requirements*.txt,*.py,test,tests}",
]);

const filesIn = (root: string): Files => {
  const isProject = statOf(root)?.isDirectory() && readdirSync(root).some(isMarker);
  const paths = isProject ? pathsIn(new Scanner(root).scan()) : [];
  const known = new Set(paths);
  return { root, paths, text: (path) => (known.has(path) ? readText(join(root, path)) : "") };
};

const projectOf = (files: Files): Project => {
  // A project may be written in both. The other tools fill in only what those lack.
  const main = [nodeToolchain, pythonToolchain].flatMap((find) => find(files) ?? []);
  const rest = [makeToolchain, cargoToolchain, goToolchain].flatMap((find) => find(files) ?? []);
  const all = [...main, ...rest];
  return {
    kinds: all.map(({ name }) => name),
    files,
    commands: byPurpose(
      (purpose) =>
        inTurn(main.map(({ commands }) => commands[purpose])) ??
        rest.map(({ commands }) => commands[purpose]).find(Boolean),
    ),
    suite: suiteOf(main.flatMap(({ suites = [] }) => suites)),
    obstacles: all.flatMap(({ obstacle, commands }) => (commands.test && obstacle) || []),
    audit: inTurn(all.map(({ audit }) => audit)),
    caches: all.flatMap(({ cache }) => cache ?? []),
  };
};

export const detectProject = (root: string): Either.Either<Project, UsageError> =>
  Either.try({
    try: () => projectOf(filesIn(root)),
    catch: (cause) => new UsageError({ message: messageOf(cause) }),
  });
