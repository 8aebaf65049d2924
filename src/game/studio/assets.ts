/** Renders batches of assets, merges them into the manifest, and checks that the game has them. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Finding } from "../../protocol/verdict.ts";
import { sheetsOf, trimOf } from "./art/packing.ts";
import { duplicatesIn, renderArt } from "./art/sheets.ts";
import { type AssetPlan, assetsOf, type Batch, batchList, sourcePath } from "./asset-plan.ts";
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
  /** The x, y, width and height of the part of a frame that its sheet holds. */
  trims: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.Array(Schema.Int) })),
  sounds: Paths,
});

const renderPath = "assets/source/render.yaml";
const Render = Schema.Struct({
  density: Schema.optionalWith(Schema.Int.pipe(Schema.between(1, 4)), { default: () => 1 }),
  trim: Schema.optionalWith(Schema.Boolean, { default: () => false }),
});
const asPlanned = Schema.decodeSync(Render)({});

/** Without the file, each frame of a sheet is just as it was planned. */
const readRender = (root: string): Checked<typeof Render.Type> =>
  isFile(root, renderPath)
    ? Either.map(readDocument(Render, root, renderPath), ({ value }) => value)
    : Either.right(asPlanned);

export const readManifest = (root: string) =>
  Either.map(readDocument(Manifest, root, manifestPath), ({ value }) => value);

export const renderBatches = Effect.fnUntraced(function* (
  root: string,
  batches: ReadonlyArray<Batch>,
) {
  const render = yield* onDisk(() => readRender(root));
  const { density, trim } = Either.getOrElse(render, () => asPlanned);
  const drawn = yield* Effect.forEach(batches, (batch) => renderArt(root, batch, density));
  const heard = yield* onDisk(() => batches.map((batch) => renderSounds(root, batch)));
  const arts = drawn.flatMap((it) => it.arts);
  return {
    arts,
    isTrimmed: trim,
    sounds: heard.flatMap((it) => it.sounds),
    failures: [
      ...findingsOf(render),
      ...[...drawn, ...heard].flatMap((it) => it.failures),
      ...duplicatesIn(arts),
    ],
    warnings: drawn.flatMap((it) => it.warnings),
  };
});

/** Writes assets/built/ and the manifest anew. An asset that is not whole stops it. */
export const mergeAssets = Effect.fnUntraced(function* (root: string, plan: AssetPlan) {
  const { arts, isTrimmed, sounds, failures } = yield* renderBatches(root, plan.batches);
  if (failures.length > 0) return Either.left(failures);
  const packings = arts.map((art) => ({ art, trim: isTrimmed ? trimOf(art) : undefined }));
  const sheets = yield* sheetsOf(packings);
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
      trims: Object.fromEntries(
        packings.flatMap(({ art, trim }) =>
          trim ? [[art.image.key, [trim.x, trim.y, trim.width, trim.height]]] : [],
        ),
      ),
      sounds: Object.fromEntries(sounds.map(({ key, ending, bytes }) => keep(key, ending, bytes))),
    };
    writeFile(root, manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
    const merged = `merged ${batchList(plan)}: ${arts.length} images and ${sounds.length} sounds`;
    const byCode = plan.by_code.length > 0 ? `; drawn by code: ${plan.by_code.join(", ")}` : "";
    return unless(failures, merged + byCode);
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
