// Builds `gatecrew check` as a few scripts with code caches. src/cli/quick-start.ts loads them.
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { root } from "./setup/machine.js";

/** Plug-ins and models bring most of the program with them, so they come from its own bundle. */
export const laterEntryPoints = { "gate-services": "src/app/gate-services.ts" };

/** An import is wrapped in a promise, which then adopts the one that is exported here. */
const fromProgram = {
  name: "from-program",
  load: {
    filter: { id: /[\\/]gate-services\.ts$/ },
    handler: () => `const loading = importLater("../gate-services.js");
      export const then = (resolve, reject) => loading.then(resolve, reject);`,
  },
};

/** Rolldown, because it can leave out the schemas that a check never uses. */
export const buildQuickCheck = (external) =>
  build({
    input: { check: join(root, "src/cli/check.ts") },
    platform: "node",
    external,
    transform: { target: "node20", define: { "import.meta.url": "bundleUrl" } },
    treeshake: { manualPureFunctions: ["Schema"], propertyReadSideEffects: false },
    preserveEntrySignatures: "allow-extension",
    plugins: [fromProgram],
    output: {
      dir: join(root, "dist/check"),
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      minify: { compress: true, mangle: false },
      comments: false,
      // One byte a character, which halves the time to read it.
      charset: "ascii",
      postBanner: '(function (exports, require, importLater, bundleUrl) { "use strict";',
      postFooter: "})",
    },
  });

/** In the program's entry, puts the loader in the command's place. */
export const loadQuickCheck = {
  name: "quick-check",
  setup(bundler) {
    const isMeant = (from) => from === join(root, "src/cli/flags");
    bundler.onResolve({ filter: /^\.\.\/check\.ts$/ }, ({ resolveDir }) =>
      isMeant(resolveDir) ? { path: "quick-check", namespace: "quick-check" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "quick-check" }, () => ({
      contents: `import { loadCached } from "./src/cli/quick-start.ts";
        export const { check } = loadCached(new URL("check/check.cjs", import.meta.url));`,
      resolveDir: root,
    }));
  },
};

/** The first check writes the code caches, so that the user's first one already has them. */
export async function warmQuickCheck() {
  const cwd = await mkdtemp(join(tmpdir(), "gatecrew-build-"));
  const gate = `gate:
  name: "warm"
  checks:
    - type: file_exists
      priority: P0
      params: { path: gate.yaml }
    - { type: text, params: { path: ["*.yaml"], required: gate } }
    - { type: syntax_check, params: { path: a.js } }
    - { type: json_schema, params: { path: gate.yaml, schema: { required: [gate] } } }
    - { type: command, params: { cmd: "true" } }
`;
  await writeFile(join(cwd, "gate.yaml"), gate);
  await writeFile(join(cwd, "a.js"), "export const a = (b) => { if (b) return [b, 1]; };\n");
  await writeFile(join(cwd, ".gitignore"), "*.log\n");
  const args = [join(root, "dist/gatecrew.js"), "check", "gate.yaml", "--no-sandbox"];
  execFileSync(process.execPath, args, { cwd });
  await rm(cwd, { recursive: true });
}
