/** Writes dist/, which plays from any static host and from disk, and game.zip, which holds it. */
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { statOf } from "../../workspace/stat-cache.ts";
import { Scanner, treeDigest } from "../../workspace/tree.ts";
import { planPath } from "./asset-plan.ts";
import { readManifest } from "./assets.ts";
import { buildGame, digestOfFiles, type Site } from "./build.ts";
import { dependencyPath } from "./dependencies.ts";
import { designPath } from "./design.ts";
import { type Checked, given, onDisk, replaceFile } from "./files.ts";
import { extraFontsFolder } from "./fonts/lettering.ts";
import { zipOf } from "./zip.ts";

export const buildPath = "dist/build.json";
export const shippedScript = "dist/game.js";

/** What people and agents wrote, and not what is rendered from it. */
const authored = [
  ...["index.html", "src/**", "!src/generated/**", "levels/**", designPath, planPath],
  ...["assets/**", "!assets/built/**", "!assets/manifest.json", `!${extraFontsFolder}/**`],
];

/** Names a build by the files that it was made from. */
export const buildId = (root: string): string =>
  `b${treeDigest(new Scanner(root, authored).scan(), authored).slice(0, 16)}`;

type Dist = Map<string, Uint8Array>;

const distFiles = async (root: string, site: Site, assets: Array<string>): Promise<Dist> => {
  const { transform } = await import("esbuild");
  const files = new Map(site.files);
  const { code } = await transform(files.get("game.js") ?? "", { minify: true, target: "es2022" });
  const packed = assets.map((path) => [
    path,
    Buffer.from(files.get(path) ?? []).toString("base64"),
  ]);
  const added = {
    "game.js": code,
    "packed.js": `var packedFiles = ${JSON.stringify(Object.fromEntries(packed))};`,
    "phaser.LICENSE.txt": readFileSync(dependencyPath("phaser", "LICENSE.md"), "utf8"),
  };
  for (const [path, text] of Object.entries(added)) files.set(path, Buffer.from(text));
  files.delete("assets/manifest.json");
  // The critic reads this file, so it also judges anew when a rendered file was edited by hand.
  const digest = digestOfFiles([...files].filter(([path]) => path !== "packed.js"));
  files.set("build.json", Buffer.from(`${JSON.stringify({ build: buildId(root), digest })}\n`));
  return files;
};

/** The files of dist/, from the game as it is now. */
export const distOf = Effect.fnUntraced(function* (root: string) {
  const built = Either.all([yield* buildGame(root), yield* onDisk(() => readManifest(root))]);
  return yield* given(built, ([site, { images, sounds }]) => {
    const assets = [...Object.values(images), ...Object.values(sounds)];
    return Effect.map(
      onDisk(() => distFiles(root, site, assets)),
      Either.right,
    );
  });
});

const writeDist = async (root: string, files: Dist): Promise<Checked<string>> => {
  // Only assets can be left over, and the user may keep a CNAME there. No link is followed.
  const stale = statOf(join(root, "dist"))?.isDirectory() ? "dist/assets" : "dist";
  rmSync(join(root, stale), { recursive: true, force: true });
  for (const [path, bytes] of files) replaceFile(root, `dist/${path}`, bytes);
  const zip = await zipOf(files);
  replaceFile(root, "game.zip", zip);
  return Either.right(`build ${buildId(root)}, ${(zip.length / 1e6).toFixed(1)} MB zipped`);
};

export const ship = (root: string) =>
  Effect.flatMap(distOf(root), (dist) =>
    given(dist, (files) => onDisk(() => writeDist(root, files))),
  );
