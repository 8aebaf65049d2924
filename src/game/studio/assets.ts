/** Renders batches of assets, merges them into the manifest, and checks that the game has them. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Finding } from "../../protocol/verdict.ts";
import { duplicatesIn, renderArt, sheetsOf } from "./art/sheets.ts";
import { type AssetPlan, assetsOf, type Batch, sourcePath } from "./asset-plan.ts";
import {
  type Checked,
  faultAt,
  filesIn,
  findingsOf,
  isFile,
  onDisk,
  readDocument,
  readText,
  unless,
  writeFile,
} from "./files.ts";
import { scenePath } from "./scene-list.ts";
import { renderSounds } from "./sound/sounds.ts";

const manifestPath = "assets/manifest.json";
export const presentationPath = "src/presentation/tables.ts";

const Paths = Schema.Record({ key: Schema.String, value: Schema.String });
const Manifest = Schema.Struct({
  images: Paths,
  densities: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.Int })),
  sounds: Paths,
});

const renderPath = "assets/source/render.yaml";
const Render = Schema.Struct({ density: Schema.Int.pipe(Schema.between(1, 4)) });

/** A game without the file has a frame that expects sheets at their planned size. */
const readDensity = (root: string): Checked<number> =>
  isFile(root, renderPath)
    ? Either.map(readDocument(Render, root, renderPath), ({ value }) => value.density)
    : Either.right(1);

export const readManifest = (root: string) =>
  Either.map(readDocument(Manifest, root, manifestPath), ({ value }) => value);

export const renderBatches = Effect.fnUntraced(function* (
  root: string,
  batches: ReadonlyArray<Batch>,
) {
  const density = yield* onDisk(() => readDensity(root));
  const wanted = Either.getOrElse(density, () => 1);
  const drawn = yield* Effect.forEach(batches, (batch) => renderArt(root, batch, wanted));
  const heard = yield* onDisk(() => batches.map((batch) => renderSounds(root, batch)));
  const arts = drawn.flatMap((it) => it.arts);
  return {
    arts,
    sounds: heard.flatMap((it) => it.sounds),
    failures: [
      ...findingsOf(density),
      ...[...drawn, ...heard].flatMap((it) => it.failures),
      ...duplicatesIn(arts),
    ],
    warnings: drawn.flatMap((it) => it.warnings),
  };
});

/** Writes assets/built/ and the manifest anew. An asset that is not whole stops it. */
export const mergeAssets = Effect.fnUntraced(function* (root: string, plan: AssetPlan) {
  const { arts, sounds, failures } = yield* renderBatches(root, plan.batches);
  if (failures.length > 0) return Either.left(failures);
  const sheets = yield* sheetsOf(arts);
  return yield* onDisk(() => {
    rmSync(join(root, "assets/built"), { recursive: true, force: true });
    const keep = (key: string, ending: string, bytes: Uint8Array) => {
      writeFile(root, `assets/built/${key}${ending}`, bytes);
      return [key, `assets/built/${key}${ending}`] as const;
    };
    const images = arts.flatMap(({ image, source }, index) => {
      const sheet = sheets[index];
      if (sheet === undefined) failures.push(faultAt(source, "Its frames could not be joined."));
      return sheet === undefined ? [] : [keep(image.key, ".png", sheet)];
    });
    const manifest = {
      images: Object.fromEntries(images),
      densities: Object.fromEntries(arts.map(({ image, density }) => [image.key, density])),
      sounds: Object.fromEntries(sounds.map(({ key, ending, bytes }) => keep(key, ending, bytes))),
    };
    writeFile(root, manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
    return unless(failures, `${arts.length} images and ${sounds.length} sounds`);
  });
});

/** Planned assets that a player would meet as a labelled box or as silence. */
export const standIns = (root: string, plan: AssetPlan): Array<Finding> =>
  Either.match(readManifest(root), {
    onLeft: (findings) => findings,
    onRight: ({ images, sounds }) => {
      const paths = new Map(Object.entries({ ...images, ...sounds }));
      return plan.batches.flatMap((batch) =>
        assetsOf(batch).flatMap((asset) => {
          const path = paths.get(asset.key);
          if (path !== undefined && isFile(root, path)) return [];
          const source = sourcePath(batch, asset);
          const reason = `${asset.key} is still a stand-in: the manifest has no file for it.`;
          return [faultAt(isFile(root, source) ? manifestPath : source, reason)];
        }),
      );
    },
  });

/** Planned assets whose key no code names: those of one scene, or all. */
export const unusedAssets = (root: string, plan: AssetPlan, scene?: string): Array<Finding> => {
  const textOf = (globs: ReadonlyArray<string>): string =>
    filesIn(root, globs)
      .map((path) => readText(root, path))
      .join("\n");
  const code = textOf(["src/scenes/**", "src/game/**", "levels/**"]);
  const presentation = textOf(["src/presentation/**"]);
  return plan.batches
    .flatMap(assetsOf)
    .filter((asset) => scene === undefined || asset.scene === scene)
    .filter(({ key, scene }) => !new RegExp(`["'\`]${key}["'\`]`).test(scene ? code : presentation))
    .map(({ key, scene }) =>
      faultAt(
        scene === undefined ? presentationPath : scenePath(scene),
        `The planned asset "${key}" is never used.`,
        "Use it, with its whole key in quotes. If the game has no place for it, dispute the plan.",
      ),
    );
};
