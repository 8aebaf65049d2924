/** Builds a game from source into a site in memory. None of the game's own code runs here. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { BuildFailure, Message, Plugin } from "esbuild";
import type { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOf } from "../../workspace/digest.ts";
import { dependencyPath } from "./dependencies.ts";
import { type Checked, faultAt, filesIn, onDisk, readBytes } from "./files.ts";
import {
  extraFontsFolder,
  fontFiles,
  fontList,
  fontListPath,
  letteringOf,
} from "./fonts/lettering.ts";
import { sceneList, sceneListPath, scenePath } from "./scene-list.ts";

export interface Site {
  /** By URL path, with no leading slash. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** By script path. Their sources are relative to the game's folder. */
  readonly sourceMaps: ReadonlyMap<string, string>;
}

export const digestOfFiles = (files: ReadonlyArray<readonly [string, Uint8Array]>): string =>
  digestOf(files.map(([path, bytes]) => path + digestOf(bytes)).join());

const entry = "src/main.ts";
/** The gates read these, so an edit of an imported file always voids their verdicts. */
const importable = ["src", "levels", "assets"];
const served = [
  ...["index.html", "assets/**"],
  ...["!assets/source/**", "!assets/supplied/**", `!${extraFontsFolder}/**`],
];

export const isGatecrewGame = (root: string): boolean =>
  ["index.html", entry, "src/frame"].every((path) => existsSync(join(root, path)));

let phaser: Uint8Array | undefined;

/** `derived` holds modules that are made afresh for each build, whatever their files say. */
const gameModules = (root: string, derived: Readonly<Record<string, string>>): Plugin => ({
  name: "game-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^phaser$/ }, ({ path }) => ({ path, namespace: "page" }));
    bundler.onLoad({ filter: /./, namespace: "page" }, () => ({
      contents: "module.exports = globalThis.Phaser;",
    }));
    // esbuild has resolved links by now, so this is where the file really is.
    bundler.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
      if (!importable.some((folder) => path.startsWith(join(root, folder) + sep))) {
        const folders = importable.map((folder) => `${folder}/`).join(", ");
        const text = `${relative(root, path)} may not be imported: it is outside the game's ${folders}`;
        return { errors: [{ text }] };
      }
      const [, contents] = Object.entries(derived).find(([it]) => join(root, it) === path) ?? [];
      return contents === undefined ? undefined : { contents, loader: "ts" };
    });
  },
});

const findingOf = ({ text, location }: Message): Finding => {
  if (location === null) return faultAt(entry, text);
  const scene = location.file === sceneListPath && /scenes\/(\w+)\.ts/.exec(location.lineText)?.[1];
  if (!scene) return faultAt(`${location.file}:${location.line}:${location.column + 1}`, text);
  return faultAt(scenePath(scene), text, `Write: export class ${scene} extends Phaser.Scene`);
};

const isBuildFailure = (cause: unknown): cause is BuildFailure =>
  cause instanceof Error && "errors" in cause && Array.isArray(cause.errors);

const bundle = async (root: string, emptyFrame: boolean): Promise<Checked<Site>> => {
  const { build } = await import("esbuild");
  const lettering = await letteringOf(root);
  const derived = {
    [sceneListPath]: sceneList(root, emptyFrame),
    [fontListPath]: fontList(lettering),
  };
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile: "game.js",
    bundle: true,
    write: false,
    format: "iife",
    target: "es2022",
    sourcemap: "external",
    sourcesContent: false,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, strict: true } },
    plugins: [gameModules(root, derived)],
    logLevel: "silent",
  });
  phaser ??= readFileSync(dependencyPath("phaser", "dist", "phaser.min.js"));
  const files = new Map<string, Uint8Array>([["phaser.js", phaser], ...fontFiles(lettering)]);
  const sourceMaps = new Map<string, string>();
  for (const path of filesIn(root, served)) files.set(path, readBytes(root, path));
  for (const output of outputFiles) {
    const path = relative(root, output.path);
    if (path.endsWith(".map")) sourceMaps.set(path.slice(0, -".map".length), output.text);
    else files.set(path, output.contents);
  }
  return Either.right({ files, sourceMaps });
};

/** Phaser is a script of its own, which a browser can keep compiled from build to build. */
export const buildGame = (
  root: string,
  { emptyFrame = false } = {},
): Effect.Effect<Checked<Site>, CannotJudge> =>
  onDisk(() =>
    bundle(realpathSync(root), emptyFrame).catch((cause: unknown) => {
      if (!isBuildFailure(cause)) throw cause;
      return Either.left(cause.errors.map(findingOf));
    }),
  );
