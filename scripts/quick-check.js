// Builds `gatecrew check` as one script with a code cache. src/cli/quick-start.ts loads it.
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { root } from "./setup/machine.js";

const standIn = (name, filter, contentsFor, isMeant) => ({
  name,
  setup(bundler) {
    bundler.onResolve({ filter }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" && isMeant(resolve(resolveDir, path))
        ? { path: resolve(resolveDir, path), namespace: name }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: name }, ({ path }) => ({
      contents: contentsFor(path),
      resolveDir: root,
    }));
  },
});

const entry = join(root, "src/cli/check.ts");

/** In the program's own bundle, puts the loader in the command's place. */
export const loadQuickCheck = standIn(
  "quick-check",
  /check\.ts$/,
  () => `import { loadCached } from "./src/cli/quick-start.ts";
    export const { check } = loadCached(new URL("../check.cjs", import.meta.url));`,
  (path) => path === entry,
);

/** Returns the modules that it imports on use, as entry points for the program's own bundle. */
export async function buildQuickCheck(external) {
  const later = {};
  const importLater = (path) => {
    const name = `later/${basename(path, ".ts")}`;
    later[name] = path;
    // esbuild wraps what is imported in a promise, which then adopts this one.
    return `const loading = importLater("./${name}.js");
      export const then = (resolve, reject) => loading.then(resolve, reject);`;
  };
  await build({
    entryPoints: [entry],
    outfile: join(root, "dist/check.cjs"),
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    minifySyntax: true,
    // The same parser as ES modules, which need no wrappers and read no environment for each token.
    alias: { yaml: join(root, "node_modules/yaml/browser/index.js") },
    legalComments: "none",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '(function (module, require, importLater, bundleUrl) { "use strict";' },
    footer: { js: "})" },
    external,
    plugins: [standIn("later", /^\.\.?\/.*\.ts$/, importLater, () => true)],
    logLevel: "warning",
  });
  return later;
}

/** The first check writes the code cache, so that the user's first one already has it. */
export async function warmQuickCheck() {
  const cwd = await mkdtemp(join(tmpdir(), "gatecrew-build-"));
  const gate = `gate:
  name: "warm"
  checks:
    - type: file_exists
      priority: P0
      params: { path: gate.yaml }
    - { type: text, params: { path: ["*.yaml"], required: gate } }
`;
  await writeFile(join(cwd, "gate.yaml"), gate);
  await writeFile(join(cwd, ".gitignore"), "*.log\n");
  execFileSync(process.execPath, [join(root, "dist/gatecrew.js"), "check", "gate.yaml"], { cwd });
  await rm(cwd, { recursive: true });
}
