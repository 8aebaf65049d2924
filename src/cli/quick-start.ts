/**
 * Loads a CommonJS bundle with V8's code cache, which Node 20 does not offer for modules. `check`
 * runs in hooks and loops, where parsing the program would take longer than checking the files.
 */
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const cacheAt = (file: string): Buffer | undefined => {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
};

const loaded = new Map<string, object>();

/** The cache lies beside the bundle, so only who may change the program may change its cache. */
export const loadCached = (bundle: URL): unknown => {
  const filename = fileURLToPath(bundle);
  if (loaded.has(filename)) return loaded.get(filename);
  const cacheFile = `${filename}.${process.arch}-${process.versions.v8}.cache`;
  const cachedData = cacheAt(cacheFile);
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  if (cachedData === undefined || script.cachedDataRejected) {
    // At the end, the cache also holds the functions that were compiled on their first call.
    process.once("exit", () => {
      try {
        writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
        renameSync(`${cacheFile}.${process.pid}`, cacheFile);
      } catch {
        // A read-only installation only starts more slowly.
      }
    });
  }
  const exports = {};
  loaded.set(filename, exports);
  const fromNode = createRequire(bundle);
  const load = (id: string): unknown =>
    id.startsWith("./") ? loadCached(new URL(id, bundle)) : fromNode(id);
  const importLater = (path: string): Promise<unknown> => import(new URL(path, bundle).href);
  script.runInThisContext()(exports, load, importLater, bundle.href);
  return exports;
};
