// Builds dist/: the `gatecrew` program, the library and, without --program-only, its types.
import { execFileSync } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { esbuildPageScript } from "./page-script.js";
import {
  buildQuickCheck,
  laterEntryPoints,
  loadQuickCheck,
  warmQuickCheck,
} from "./quick-check.js";
import { sourceDigest, stampOf } from "./setup/checkout.js";
import { root } from "./setup/machine.js";

const shared = {
  absWorkingDir: root,
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  plugins: [esbuildPageScript],
  logLevel: "warning",
};

// These find native binaries or data files beside themselves.
const external = [
  "playwright-core",
  "esbuild",
  "@resvg/resvg-js",
  "fontkit",
  "fs-native-extensions",
];

const optionalPeers = ["bullmq", "ioredis"];

/** One chunk per command, so that each loads only itself. */
const buildProgram = () =>
  build({
    ...shared,
    entryPoints: {
      gatecrew: "src/cli/main.ts",
      // For the set-up.
      "find-browser": "src/browser/find-browser.ts",
      ...laterEntryPoints,
    },
    outdir: "dist",
    // Ink looks for React's developer tools only on request.
    external: [...external, ...optionalPeers, "react-devtools-core"],
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [...shared.plugins, loadQuickCheck],
    // Bundled CommonJS packages still require Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });

/** Every start pays for each module that the entry imports, so they become one short file. */
function flattenEntry() {
  const entry = join(root, "dist/gatecrew.js");
  const leaveCommands = ({ kind, path, resolveDir }) =>
    kind === "dynamic-import" && path.startsWith(".") && !path.includes("quick-check")
      ? { path: `./${relative(dirname(entry), join(resolveDir, path))}`, external: true }
      : undefined;
  return build({
    ...shared,
    entryPoints: [entry],
    outfile: entry,
    allowOverwrite: true,
    splitting: false,
    minify: true,
    lineLimit: 200,
    plugins: [{ name: "commands", setup: (it) => it.onResolve({ filter: /./ }, leaveCommands) }],
  });
}

/** No package is bundled, so that a user's program and Gatecrew share one copy of Effect. */
const buildLibrary = () =>
  build({
    ...shared,
    entryPoints: ["src/app/library.ts"],
    outdir: "dist/library",
    packages: "external",
  });

function buildTypes() {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const flags =
    "-p . --noCheck --noEmit false --declaration --emitDeclarationOnly --outDir dist/types";
  execFileSync(process.execPath, [tsc, ...flags.split(" ")], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
}

const digest = sourceDigest();
await rm(join(root, "dist"), { recursive: true, force: true });
await Promise.all([buildProgram(), buildQuickCheck(external)]);
await flattenEntry();
await warmQuickCheck();
// The program needs it too, for the plug-ins that import it.
await buildLibrary();
await writeFile(stampOf("program"), digest);
if (!process.argv.includes("--program-only")) {
  buildTypes();
  await writeFile(stampOf("library"), digest);
}
