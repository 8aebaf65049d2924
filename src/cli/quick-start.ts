/**
 * Loads the program's scripts with V8's code cache, which Node 20 does not offer for modules.
 * Without it, parsing the program takes longer than most commands do.
 */
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const loaded = new Map<string, unknown>();
/** By the file that their cache belongs in. */
const uncached = new Map<string, { script: Script; filename: string; source: string }>();

const cacheAt = (file: string): Buffer | undefined => {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
};

/** At the end, a cache also holds the functions that were compiled on their first call. */
const writeCaches = (): void => {
  try {
    for (const [file, { script, filename, source }] of uncached) {
      // Gatecrew may have been upgraded meanwhile, and V8 compares only the length of a source.
      if (readFileSync(filename, "utf8") !== source) continue;
      writeFileSync(`${file}.${process.pid}`, script.createCachedData());
      renameSync(`${file}.${process.pid}`, file);
    }
  } catch {
    // A read-only installation only starts more slowly.
  }
};

/** The cache lies beside the script, so only who may change the program may change its cache. */
export const loadCached = (bundle: URL): unknown => {
  if (loaded.has(bundle.href)) return loaded.get(bundle.href);
  const filename = fileURLToPath(bundle);
  const cacheFile = `${filename}.${process.arch}-${process.versions.v8}.cache`;
  const cachedData = cacheAt(cacheFile);
  const source = readFileSync(filename, "utf8");
  const script = new Script(source, { filename, cachedData });
  if (cachedData === undefined || script.cachedDataRejected) {
    if (uncached.size === 0) process.once("exit", writeCaches);
    uncached.set(cacheFile, { script, filename, source });
  }
  const exports = {};
  loaded.set(bundle.href, exports);
  const fromNode = createRequire(bundle);
  const load = (id: string): unknown =>
    id.startsWith(".") ? loadCached(new URL(id, bundle)) : fromNode(id);
  // A module that has been imported can be required from then on.
  const importModule = async (path: string): Promise<unknown> => {
    const { href } = new URL(path, bundle);
    return loaded.set(href, await import(href)).get(href);
  };
  script.runInThisContext()(exports, load, importModule, bundle.href);
  return exports;
};
