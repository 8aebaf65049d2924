/** The asset plan. It fixes every size, so that stand-ins and late art have the same physics. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type Document, nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { AssetKey, type Design, listOf, readDesign, SceneKey, Text } from "./design.ts";
import { type Checked, faultAt, readDocument, repeats, unless } from "./files.ts";

export const planPath = "contracts/assets.yaml";
export const longestSheetSide = 4096;

const Side = Schema.Int.pipe(Schema.between(1, longestSheetSide));
const Size = Schema.Tuple(Side, Side);
const common = {
  key: AssetKey,
  /** The first scene to use it. Absent for a button or panel that the presentation binds. */
  scene: Schema.optional(SceneKey),
  about: Text,
};

const ImagePlan = Schema.Struct({
  ...common,
  kind: Schema.optionalWith(Schema.Literal("sprite", "background", "tile", "ui"), {
    default: () => "sprite",
  }),
  size: Size,
  body: Schema.optional(Size),
  /** From the picture's centre to the body's. */
  body_offset: Schema.optional(Schema.Tuple(Schema.Int, Schema.Int)),
  animations: listOf(
    Schema.Struct({
      name: AssetKey,
      frames: Schema.NonEmptyArray(Schema.Int.pipe(Schema.between(0, 23))),
      fps: Schema.optionalWith(Schema.Number.pipe(Schema.between(1, 60)), { default: () => 10 }),
      loop: Schema.optionalWith(Schema.Boolean, { default: () => true }),
    }),
  ),
});
export type ImagePlan = typeof ImagePlan.Type;

const SoundPlan = Schema.Struct({
  ...common,
  kind: Schema.optionalWith(Schema.Literal("effect", "music"), { default: () => "effect" }),
});
export type SoundPlan = typeof SoundPlan.Type;

const Batch = Schema.Struct({
  key: AssetKey,
  images: listOf(ImagePlan),
  sounds: listOf(SoundPlan),
});
export type Batch = typeof Batch.Type;

export const AssetPlan = Schema.Struct({
  batches: Schema.NonEmptyArray(Batch).pipe(Schema.maxItems(8)),
  /** Assets of the design that scenes draw themselves. */
  by_code: listOf(AssetKey),
});
export type AssetPlan = typeof AssetPlan.Type;

export const assetsOf = (batch: Batch): Array<ImagePlan | SoundPlan> => [
  ...batch.images,
  ...batch.sounds,
];

export const batchList = ({ batches }: AssetPlan): string =>
  batches.map(({ key }) => key).join(", ");

export const frameCount = (image: ImagePlan): number =>
  1 + Math.max(0, ...image.animations.flatMap((animation) => animation.frames));

/** Where its body begins and ends in the picture, across (0) or down (1). */
export const bodySpan = (image: ImagePlan, axis: 0 | 1): [number, number] => {
  const { size, body = size, body_offset: offset } = image;
  const from = (size[axis] - body[axis]) / 2 + (offset?.[axis] ?? 0);
  return [from, from + body[axis]];
};

/** How many frames stand side by side in its sheet, and in how many rows. */
export const gridOf = (image: ImagePlan): { columns: number; rows: number } => {
  const columns = Math.min(frameCount(image), Math.floor(longestSheetSide / image.size[0]));
  return { columns, rows: Math.ceil(frameCount(image) / columns) };
};

export const sourcePath = (batch: Batch, asset: ImagePlan | SoundPlan): string =>
  `assets/source/${batch.key}/${"size" in asset ? `${asset.key}.svg` : "sounds.yaml"}`;

export const readPlan = (root: string): Checked<AssetPlan> =>
  Either.map(readDocument(AssetPlan, root, planPath), (document) => document.value);

export const readBatch = (root: string, key: string): Checked<Batch> =>
  Either.flatMap(readPlan(root), ({ batches }) =>
    Either.fromNullable(
      batches.find((batch) => batch.key === key),
      () => [
        faultAt(
          planPath,
          `There is no batch "${key}".${nearest(
            key,
            batches.map((it) => it.key),
          )}`,
        ),
      ],
    ),
  );

const faultsOf = (asset: ImagePlan | SoundPlan, scenes: ReadonlyArray<string>): Array<string> => {
  const faults: Array<string> = [];
  if (/^(fx|frame)-/.test(asset.key)) faults.push('Keys that start "fx-" or "frame-" are taken.');
  if (asset.scene === undefined && asset.kind !== "ui") faults.push('"scene" is missing.');
  if (asset.scene !== undefined && !scenes.includes(asset.scene)) {
    faults.push(`The design has no scene ${asset.scene}.${nearest(asset.scene, scenes)}`);
  }
  if (!("size" in asset)) return faults;
  const { size, body = size } = asset;
  if (body[0] > size[0] || body[1] > size[1]) faults.push("Its body is larger than its size.");
  else if (
    ([0, 1] as const).some((axis) => bodySpan(asset, axis).some((at) => at < 0 || at > size[axis]))
  ) {
    faults.push("Its body_offset puts the body outside the picture.");
  }
  if (gridOf(asset).rows * size[1] > longestSheetSide) {
    faults.push(`Its frames do not fit a sheet of ${longestSheetSide} pixels a side.`);
  }
  const names = asset.animations.map(({ name }) => name);
  return [...faults, ...repeats(names).map(([name]) => `It has two animations "${name}".`)];
};

const planFindings = ({ value, where }: Document<AssetPlan>, design: Design): Array<Finding> => {
  const scenes = design.scenes.map(({ key }) => key);
  const findings = repeats(value.batches.map(({ key }) => key)).map(([key, index]) =>
    faultAt(where(["batches", index]), `There are two batches "${key}".`),
  );
  const planned = new Set(value.by_code);
  for (const [number, batch] of value.batches.entries()) {
    if (assetsOf(batch).length === 0) {
      findings.push(faultAt(where(["batches", number]), `The batch "${batch.key}" is empty.`));
    }
    for (const list of ["images", "sounds"] as const) {
      for (const [index, asset] of batch[list].entries()) {
        const twice = planned.has(asset.key) ? ["Another image or sound has this key."] : [];
        planned.add(asset.key);
        for (const fault of [...twice, ...faultsOf(asset, scenes)]) {
          findings.push(faultAt(where(["batches", number, list, index]), `${asset.key}: ${fault}`));
        }
      }
    }
  }
  for (const { key } of design.assets.filter((asset) => !planned.has(asset.key))) {
    findings.push(faultAt(planPath, `The design's asset "${key}" is in no batch, nor in by_code.`));
  }
  return findings;
};

export const checkPlan = (root: string): Checked<AssetPlan> =>
  Either.flatMap(
    Either.all([readDocument(AssetPlan, root, planPath), readDesign(root)]),
    ([plan, design]) => unless(planFindings(plan, design), plan.value),
  );
