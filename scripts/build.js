// Builds dist/: the `gatecrew` program, the library and, without --program-only, its types.
import { execFileSync } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { esbuildPageScript } from "./page-script.js";
import { buildProgram } from "./program.js";
import { sourceDigest, stampOf } from "./setup/checkout.js";
import { root } from "./setup/machine.js";

/** No package is bundled, so that a user's program and Gatecrew share one copy of Effect. */
const buildLibrary = () =>
  build({
    absWorkingDir: root,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    plugins: [esbuildPageScript],
    logLevel: "warning",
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
await buildProgram();
// The program needs it too, for the plug-ins that import it.
await buildLibrary();
await writeFile(stampOf("program"), digest);
if (!process.argv.includes("--program-only")) {
  buildTypes();
  await writeFile(stampOf("library"), digest);
}
