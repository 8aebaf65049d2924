// Bundles the `gatecrew` program into dist/, one chunk per command so that each loads only itself.
import { rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { esbuildPageScript } from "./page-script.js";

const root = fileURLToPath(new URL("..", import.meta.url));

await rm(`${root}dist`, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { gatecrew: "src/cli/main.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // These find native binaries or data files beside themselves.
  external: ["playwright-core", "esbuild", "@resvg/resvg-js", "fs-native-extensions"],
  // Bundled CommonJS packages still require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  plugins: [esbuildPageScript],
  logLevel: "warning",
});
