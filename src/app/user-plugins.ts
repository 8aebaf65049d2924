/** Loads the TypeScript or JavaScript modules that gatecrew.yaml lists under `plugins`. */
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, extname, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as Effect from "effect/Effect";
import { hasProperty, isFunction } from "effect/Predicate";
import type { Plugin as BundlerPlugin, Loader } from "esbuild";
import { builtInChecks } from "../gates/checks/built-in.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import { CannotJudge, messageOf } from "../protocol/errors.ts";
import { digestOf } from "../workspace/digest.ts";
import { packagePath } from "../workspace/package-root.ts";
import { textOf } from "../workspace/stat-cache.ts";
import { makeStateFolder, statePath } from "../workspace/state-folder.ts";

/** The text of a file by its absolute path, from wherever the baseline is. */
export type ReadSource = (file: string) => string | undefined;

const spellings = (file: string): Array<string> => [
  file,
  file.replace(/\.(m?)js$/, ".$1ts"),
  ...[".ts", ".js", "/index.ts", "/index.js"].map((ending) => file + ending),
];

const loaderOf = (file: string): Loader =>
  extname(file) === ".json" ? "json" : /\.[cm]?ts$/.test(file) ? "ts" : "js";

/**
 * Every file of the project comes through `read` and is noted in `sources`, so none can be taken
 * from the change under judgement. Packages stay where they are installed.
 */
const resolving = (
  workspace: string,
  read: ReadSource,
  sources: Map<string, string>,
): BundlerPlugin => ({
  name: "baseline",
  setup: (build) => {
    build.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
      if (path === "gatecrew") {
        const library = pathToFileURL(packagePath("dist", "library", "library.js"));
        return { path: library.href, external: true };
      }
      if (path.startsWith("#")) return { errors: [{ text: `Import ${path} by its path.` }] };
      if (kind !== "entry-point" && !/^[./]/.test(path)) return { path, external: true };
      for (const file of spellings(resolve(workspace, dirname(importer), path))) {
        const text = read(file);
        if (text === undefined) continue;
        sources.set(relative(workspace, file), text);
        return { path: relative(workspace, file), namespace: "baseline" };
      }
      return { errors: [{ text: `There is no file ${path}.` }] };
    });
    build.onLoad({ filter: /./, namespace: "baseline" }, ({ path }) => ({
      contents: sources.get(path),
      loader: loaderOf(path),
    }));
  },
});

const isPlugin = (value: unknown): value is Plugin => {
  const lists = ["checks", "steps", "tools"].flatMap((key) =>
    hasProperty(value, key) ? [value[key]] : [],
  );
  const isPart = (part: unknown): boolean =>
    hasProperty(part, "run") &&
    isFunction(part.run) &&
    (hasProperty(part, "type") || hasProperty(part, "name"));
  return lists.length > 0 && lists.every((list) => Array.isArray(list) && list.every(isPart));
};

const load = async (workspace: string, entry: string, read: ReadSource): Promise<Plugin> => {
  const { build } = await import("esbuild");
  const sources = new Map<string, string>();
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    target: "node20",
    logLevel: "silent",
    tsconfigRaw: {},
    plugins: [resolving(workspace, read, sources)],
  });
  const code = outputFiles[0]?.text ?? "";
  // From inside the workspace, the module finds the workspace's packages.
  const bundle = statePath(workspace, "plugins", `${digestOf(code).slice(0, 16)}.mjs`);
  makeStateFolder(workspace);
  mkdirSync(dirname(bundle), { recursive: true });
  writeFileSync(`${bundle}.${process.pid}`, code);
  renameSync(`${bundle}.${process.pid}`, bundle);
  const module: unknown = await import(pathToFileURL(bundle).href);
  const plugin = hasProperty(module, "default") ? module.default : undefined;
  if (!isPlugin(plugin)) throw new Error("It must `export default { checks: [...] }`.");
  const taken = plugin.checks?.find(({ type }) => builtInChecks.some((it) => it.type === type));
  if (taken) throw new Error(`"${taken.type}" is a built-in type. Give yours another name.`);
  const version = digestOf([...sources.values()].sort().join("\0"));
  const checks = plugin.checks?.map((check) => ({ ...check, version }));
  return { ...plugin, checks, files: [...sources.keys()] };
};

/** A plug-in is the user's own program: it runs in this process, outside the sandbox. */
export const loadUserPlugins = (
  workspace: string,
  entries: ReadonlyArray<string>,
  read: ReadSource = textOf,
): Effect.Effect<Array<Plugin>, CannotJudge> =>
  Effect.forEach(entries, (entry) =>
    Effect.tryPromise({
      try: () => load(workspace, entry, read),
      catch: (cause) => {
        const problem = messageOf(cause).replaceAll("baseline:", "");
        return new CannotJudge({ message: `Cannot load the plug-in ${entry}: ${problem}` });
      },
    }),
  );
