// One verifier for the whole benchmark, as a pipeline's run has: its browser stays open, and what
// one gate has played of a build, the next does not play again.
import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { build } from "esbuild";
import { esbuildPageScript } from "../../scripts/page-script.js";
import { packageFile } from "../support/watching.js";

/** The library does not export the game's checks, so they are bundled from the source. */
async function loadSource() {
  const outfile = packageFile(`dist/mutation-${process.pid}.js`);
  const contents = `
    export { check } from "./app/library.ts";
    export { studioChecks } from "./game/studio/checks.ts";
    export { makeVerifyPlugin } from "./game/verify/plugin.ts";
    export { loadSettings } from "./workspace/settings.ts";`;
  await build({
    stdin: { contents, resolveDir: packageFile("src") },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    plugins: [esbuildPageScript],
  });
  return import(pathToFileURL(outfile)).finally(() => rmSync(outfile));
}

/** Gives `work` a function that runs a gate file on a copy of the game, with the game's settings. */
export async function withVerifier(game, work) {
  const { check, studioChecks, makeVerifyPlugin, loadSettings } = await loadSource();
  const scope = Effect.runSync(Scope.make());
  try {
    const making = loadSettings(game).pipe(
      Effect.flatMap((settings) => makeVerifyPlugin(settings)),
      Effect.provide(NodeFileSystem.layer),
      Scope.extend(scope),
    );
    const plugins = [await Effect.runPromise(making), { checks: studioChecks }];
    return await work((gateFile, dir) => check(gateFile, { dir, plugins }));
  } finally {
    await Effect.runPromise(Scope.close(scope, Exit.void));
  }
}
