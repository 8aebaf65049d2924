// Builds the `gatecrew` program: a short entry, and its commands as scripts that V8 can cache.
// src/cli/quick-start.ts loads them.
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import * as esbuild from "esbuild";
import * as rolldown from "rolldown";
import { answeredProbes, lateModules, pureConstants } from "./lean.js";
import { vitePageScript } from "./page-script.js";
import { root } from "./setup/machine.js";

// These find native binaries or data files beside themselves, or are optional peers.
const external = [
  "playwright-core",
  "esbuild",
  "@resvg/resvg-js",
  "fontkit",
  "fs-native-extensions",
  "bullmq",
  "ioredis",
];

const target = "node20.19";
const production = { "process.env.NODE_ENV": '"production"' };

const buildModules = (options) =>
  esbuild.build({
    absWorkingDir: root,
    outdir: "dist",
    bundle: true,
    format: "esm",
    platform: "node",
    target,
    minify: true,
    lineLimit: 200,
    define: production,
    // Ink looks for React's developer tools only on request.
    external: [...external, "react-devtools-core"],
    // Bundled CommonJS packages still require Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    logLevel: "warning",
    ...options,
  });

/** The flags of all commands. Returns the files of the commands themselves, by name. */
async function buildMain() {
  const commands = {};
  const resolveDynamicImport = (path, importer) => {
    const name = basename(path, ".ts");
    commands[name] = resolve(importer, "..", path);
    return { id: `./${name === "check" ? "check" : "program"}/${name}.cjs`, external: true };
  };
  await buildScripts(".", {
    input: "src/cli/main.ts",
    plugins: [{ name: "commands", resolveDynamicImport }],
  });
  return commands;
}

/** Ink awaits at its top level, so it stays a module, which is loaded before the view that uses it. */
const buildInk = () => buildModules({ entryPoints: { ink: "ink" }, splitting: true });

/** A cached script cannot import a module by itself. Its loader does that for it. */
const importingModules = {
  name: "importing-modules",
  resolveId: { filter: { id: /^ink$/ }, handler: () => ({ id: "../ink.js", external: true }) },
  transform: {
    filter: { id: /\.ts$/, code: "import(" },
    handler: (code) =>
      code
        .replace(/\bawait import\((?=\w)/g, "await importModule(")
        .replace(/\bimport\("[^"]*live-view\.ts"\)/g, 'importModule("../ink.js").then(() => $&)'),
  },
};

const buildScripts = (folder, options) =>
  rolldown.build({
    cwd: root,
    platform: "node",
    external,
    transform: { target, define: { ...production, "import.meta.url": "bundleUrl" } },
    preserveEntrySignatures: "allow-extension",
    checks: { pluginTimings: false },
    output: {
      dir: join(root, "dist", folder),
      format: "cjs",
      exports: "named",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      minify: { compress: true, mangle: { toplevel: false } },
      comments: false,
      // V8 checks at each use of a `const` that it has been set.
      topLevelVar: true,
      // One byte a character, which is quicker to read.
      charset: "ascii",
      postBanner: '(function (exports, require, importModule, bundleUrl) { "use strict";',
      postFooter: "})",
    },
    ...options,
  });

/** `check` runs in hooks and loops, so it has scripts of its own, with only what it uses. */
const buildCheck = (check) =>
  buildScripts("check", {
    input: { check },
    treeshake: { propertyReadSideEffects: false },
    plugins: [
      vitePageScript,
      pureConstants,
      answeredProbes,
      lateModules("crypto", "os"),
      {
        // Plug-ins and models bring most of the program with them.
        name: "gate-services",
        resolveId: {
          filter: { id: /\/gate-services\.ts$/ },
          handler: () => ({ id: "../program/gate-services.cjs", external: true }),
        },
      },
    ],
  });

/** A script's first use writes its cache, so that the user's first command already has it. */
async function warmUp() {
  const cwd = await mkdtemp(join(tmpdir(), "gatecrew-build-"));
  // V8 notes in the cache what ran often, and compiles that to machine code at once.
  const many = Array(30).fill("    - { type: file_exists, params: { path: a.js } }\n").join("");
  const files = {
    ".gitignore": "*.log\n",
    "a.js": "export const a = (b) => { if (b) return [b, 1]; };\n",
    "gate.yaml": `gate:
  name: "warm"
  checks:
    - type: file_exists
      priority: P0
      params: { path: gate.yaml }
    - { type: text, params: { path: ["*.js"], required: export } }
    - { type: syntax_check, params: { path: a.js } }
    - { type: json_schema, params: { path: gate.yaml, schema: { required: [gate] } } }
    - { type: command, params: { cmd: "true" } }
${many}`,
    "run.yaml": `name: warm
agents: { a: { command: cp a.js b.js, owns: [b.js] } }
tasks: { copy: { agent: a, goal: Copy, outputs: [b.js], gate: g } }
gates: { g: gate.yaml }
`,
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
  const env = { PATH: process.env.PATH, XDG_STATE_HOME: join(cwd, "state.log") };
  for (const words of ["check gate.yaml --no-sandbox", "run run.yaml --no-sandbox"]) {
    const args = [join(root, "dist/gatecrew.js"), ...words.split(" ")];
    execFileSync(process.execPath, args, { cwd, env });
  }
  await rm(cwd, { recursive: true });
}

export async function buildProgram() {
  const { check, ...commands } = await buildMain();
  await Promise.all([
    buildCheck(check),
    buildScripts("program", {
      input: { ...commands, "gate-services": "src/app/gate-services.ts" },
      plugins: [vitePageScript, importingModules, answeredProbes],
    }),
    buildInk(),
    buildModules({ entryPoints: { gatecrew: "src/cli/bin.ts" }, banner: {} }),
    // For the set-up.
    buildModules({ entryPoints: ["src/browser/find-browser.ts"] }),
  ]);
  await warmUp();
}
