/** Runs a check's program in a disposable copy, sandboxed and with a clean environment. */
import { mkdirSync, mkdtempSync, symlinkSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { delimiter, dirname, isAbsolute, join, posix } from "node:path";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { CannotJudge } from "../protocol/errors.ts";
import { type Copies, removeAll } from "../workspace/copies.ts";
import { editableFolders } from "../workspace/dependencies.ts";
import { digestOf } from "../workspace/digest.ts";
import { isLiteral, matcher } from "../workspace/globs.ts";
import { runProcess } from "../workspace/process.ts";
import type { Sandbox } from "../workspace/sandbox.ts";
import { searchPath } from "../workspace/search-path.ts";
import { statOf } from "../workspace/stat-cache.ts";
import { statePath } from "../workspace/state-folder.ts";
import { makeFoldersAbove, removeFile } from "../workspace/store.ts";
import { filesMatching, type Tree } from "../workspace/tree.ts";
import type { Executed, Execution } from "./check-type.ts";

/** Where tools are and which language they speak. Everything else may be a secret. */
const inherited = new RegExp(
  `^(${[
    "HOME|USER|LOGNAME|LANG|LANGUAGE|LC_[A-Z]+|TZ|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)",
    "(JAVA|CARGO|RUSTUP|GEM|VOLTA|PNPM|ANDROID)_HOME|(PYENV|RBENV|DOTNET)_ROOT|PYENV_VERSION",
    "GOROOT|GOPATH|GOMODCACHE|GEM_PATH|NVM_DIR|VIRTUAL_ENV|CONDA_PREFIX|SDKROOT|DEVELOPER_DIR",
    "NODE_EXTRA_CA_CERTS|PLAYWRIGHT_BROWSERS_PATH",
  ].join("|")})$`,
);

const environment = (root: string, cwd: string, temporary: string): Record<string, string> => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name))),
  PATH: [
    ...new Set([cwd, "."].map((folder) => join(root, folder, "node_modules", ".bin"))),
    join(root, ".venv", "bin"),
    ...searchPath(),
  ].join(delimiter),
  TMPDIR: temporary,
  CI: "true",
  NO_COLOR: "1",
  GIT_CEILING_DIRECTORIES: dirname(root),
});

const expandHome = (path: string): string => path.replace(/^~(?=\/|$)/, homedir());

/** A cache inside the workspace is kept in the state folder, and linked into each copy. */
const cacheFolder = (written: string, workspace: string, copy: string): string => {
  const path = expandHome(written);
  const folder = isAbsolute(path)
    ? path
    : statePath(workspace, "cache", digestOf(path).slice(0, 16));
  mkdirSync(folder, { recursive: true });
  if (!isAbsolute(path)) {
    makeFoldersAbove(copy, path);
    removeAll(join(copy, path));
    symlinkSync(folder, join(copy, path));
  }
  return folder;
};

/** Makes a report's folder. The copy holds no old report, but a cache may. */
const clearReport = (glob: string, copy: string, caches: ReadonlyMap<string, string>): void => {
  const [path, folder] = [...caches].find(([cached]) => glob.startsWith(`${cached}/`)) ?? [];
  if (path === undefined || folder === undefined) {
    if (isLiteral(glob)) makeFoldersAbove(copy, glob);
    return;
  }
  for (const old of filesMatching(folder, [posix.relative(path, glob)])) removeFile(folder, old);
};

const without = (tree: Tree, globs: ReadonlyArray<string>): Tree => {
  const isLeftOut = matcher(globs);
  return globs.length === 0 ? tree : new Map([...tree].filter(([path]) => !isLeftOut(path)));
};

/** It is mostly left empty. Removing even that waits for the disk, so other checks go on. */
const scratchFolder = Effect.acquireRelease(
  Effect.sync(() => mkdtempSync(join(tmpdir(), "gatecrew-"))),
  (folder) => Effect.promise(() => rmdir(folder).catch(() => removeAll(folder))),
);

/** `root` holds the files of `tree` that the store lacks. */
export type Executor = (
  execution: Execution & { readonly tree: Tree },
  root: string,
) => Effect.Effect<Executed & { readonly drifted: boolean }, CannotJudge, Scope>;

/** Caches are kept in the state folder of `home`. */
export const makeExecutor = (
  home: string,
  copies: Copies,
  probe: Effect.Effect<Sandbox, CannotJudge>,
): Executor => {
  const { workspace } = copies;
  const slots = Effect.unsafeMakeSemaphore(Math.max(4, availableParallelism()));
  const probed = Effect.runSync(Effect.cached(Effect.uninterruptible(probe)));
  return (execution, from) =>
    Effect.gen(function* () {
      const { cwd = ".", reports = [], timeoutSeconds } = execution;
      const sandbox = yield* probed;
      const copy = yield* Effect.acquireRelease(
        Effect.sync(() => copies.take(without(execution.tree, reports), undefined, from)),
        (taken) => Effect.sync(() => taken.release()),
      );
      const { directory, dependencies } = copy;
      if (!statOf(join(directory, cwd))?.isDirectory()) {
        return yield* new CannotJudge({ message: `Its cwd, ${cwd}, is not a folder of the work.` });
      }
      const caches = new Map(
        (execution.cache ?? []).map((path) => [path, cacheFolder(path, home, directory)]),
      );
      for (const report of reports) clearReport(report, directory, caches);
      const temporary = yield* scratchFolder;
      const profile = {
        workspace,
        copy: directory,
        cwd,
        dependencies,
        network: execution.network ?? false,
        readable: (execution.readable ?? []).map(expandHome),
        writable: [temporary, ...caches.values()],
      };
      const root = sandbox.rootFor(profile);
      const editable = root === workspace ? [] : editableFolders(workspace, dependencies);
      const PYTHONPATH = editable.map((folder) => join(root, folder)).join(delimiter) || undefined;
      const result = yield* runProcess({
        command: sandbox.forCheck(profile, execution.command),
        cwd: join(directory, cwd),
        env: { ...environment(root, cwd, temporary), PYTHONPATH, ...execution.env },
        timeoutSeconds,
      });
      if (result.exitCode !== 0 && /^(bwrap|sandbox-exec): .*\n?$/.test(result.output)) {
        return yield* new CannotJudge({ message: `The sandbox did not start: ${result.output}` });
      }
      // The same failure must read the same, whichever copy it happened in.
      const relative = (text: string): string =>
        text.replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, "");
      const output = relative(result.output);
      const written = (globs: ReadonlyArray<string>): Array<string> =>
        [["", directory] as const, ...caches].flatMap(([path, folder]) => {
          const inside = globs.filter((glob) => path === "" || glob.startsWith(`${path}/`));
          const below = inside.map((glob) => glob.slice(path === "" ? 0 : path.length + 1));
          return filesMatching(folder, below).map((each) => join(folder, each));
        });
      return { ...result, output, written, relative, drifted: copy.drifted.length > 0 };
    }).pipe(slots.withPermits(1));
};
