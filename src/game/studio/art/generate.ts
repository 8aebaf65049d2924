/** `generate_image`: has an image model paint a planned picture, and fits it to the plan. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { usageOf } from "../../../backends/model/price.ts";
import { defineTool, type Tool, ToolError } from "../../../backends/tool.ts";
import { nearest } from "../../../protocol/document.ts";
import type { Settings } from "../../../protocol/settings.ts";
import { type ImagePlan, readPlan, sourcePath } from "../asset-plan.ts";
import { readDesign, Text } from "../design.ts";
import { isFile, onDisk, replaceFile } from "../files.ts";
import { needed, shown } from "../previews.ts";
import { type Environment, type ImageRequest, requestImage, sizeFor } from "./image-api.ts";
import { matte, type Rgb } from "./matte.ts";
import { type Drawing, imageTag, rasterize, svgOf } from "./raster.ts";

const mostTries = 3;
const margin = 3;
const keyColours = { magenta: [255, 0, 255], green: [0, 255, 0] } satisfies Record<string, Rgb>;

const refusal = (message: string): ToolError => new ToolError({ message });

const isCutOut = ({ kind }: ImagePlan): boolean => kind === "sprite" || kind === "ui";

const pngOf = (drawing: Drawing) =>
  Effect.flatMap(rasterize([drawing]), ([rendering]) =>
    rendering?._tag === "Right" && !rendering.right.blank
      ? Effect.succeed(rendering.right.png)
      : refusal("The reply held no PNG or JPEG picture."),
  );

/** A backdrop or tile fills its planned size. Anything else is cut out, and kept at twice its own. */
const fitted = Effect.fnUntraced(function* (
  bytes: Buffer,
  asked: ImageRequest["size"],
  image: ImagePlan,
  key: Rgb,
) {
  const type = bytes[0] === 0xff ? "jpeg" : "png";
  const filling = (size: Drawing["size"]) =>
    pngOf({ svg: svgOf(size, imageTag(bytes, [0, 0, ...size], type, "slice")), size });
  if (!isCutOut(image)) return yield* filling(image.size);
  const { PNG } = yield* Effect.promise(() => import("pngjs"));
  const painted = PNG.sync.read(yield* filling([asked[0] / 2, asked[1] / 2]));
  const subject = yield* Either.mapLeft(matte(painted, key), refusal);
  const [width, height] = image.size;
  const box = [margin, margin, width - 2 * margin, height - 2 * margin] as const;
  const tag = imageTag(PNG.sync.write(Object.assign(new PNG(), subject)), box);
  return yield* pngOf({ svg: svgOf(image.size, tag), size: image.size, scale: 2 });
});

const promptFor = (image: ImagePlan, subject: string, style: string, colour: string): string => {
  const framing = isCutOut(image)
    ? `One whole subject, centred, on a flat pure ${colour} background. No shadow, glow or ground.`
    : `It fills the picture${image.kind === "tile" ? ", and repeats without a seam" : ""}.`;
  return `Art for a 2D game. ${subject}\nStyle: ${style}\n${framing} No text.`;
};

export const generateImage = (settings: Settings, env: Environment = process.env): Tool => {
  const model = env.GATECREW_IMAGE_MODEL ?? "";
  const tries = new Map<string, number>();
  return defineTool({
    name: "generate_image",
    isOff: model === "",
    description:
      "Has an image model paint one of your images in the design's style, cut out and fitted. It " +
      'writes KEY.png, and if there is no KEY.svg, one that shows it with <image href="KEY.png">. ' +
      "Animate it or draw over it there. Best for backdrops and large characters. Each call costs " +
      `money, and an image gets ${mostTries}.`,
    input: Schema.Struct({
      key: Schema.String.annotations({ description: "The image's key." }),
      subject: Text.annotations({ description: "What to paint: pose, facing, colours, layout." }),
      background: Schema.optional(Schema.Literal("magenta", "green")).annotations({
        description: "The colour that is cut away. Default: magenta. Use green for pink or violet.",
      }),
    }),
    run: Effect.fnUntraced(function* ({ key, subject, background = "magenta" }, attempt) {
      const root = attempt.directory;
      const { style } = yield* needed(readDesign(root));
      const own = (yield* needed(readPlan(root))).batches
        .flatMap((batch) => batch.images.map((image) => ({ image, svg: sourcePath(batch, image) })))
        .filter(({ svg }) => attempt.mayWrite(svg));
      const found = own.find(({ image }) => image.key === key);
      const keys = own.map(({ image }) => image.key);
      if (found === undefined)
        return yield* refusal(`You have no image "${key}".${nearest(key, keys)}`);
      const tally = `${attempt.token} ${key}`;
      tries.set(tally, (tries.get(tally) ?? 0) + 1);
      if ((tries.get(tally) ?? 0) > mostTries) {
        return yield* refusal(`${key} has had its ${mostTries} tries. Keep the last, or draw it.`);
      }
      yield* Effect.catchTag(attempt.maySpend(model), "BudgetSpent", (it) => refusal(it.message));
      const { image, svg } = found;
      const size = sizeFor(model, image.size);
      const prompt = promptFor(image, subject, style?.art ?? "", background);
      const { bytes, tokens } = yield* requestImage(env, { model, prompt, size });
      yield* attempt.spent(usageOf(model, { ...tokens, cacheRead: 0, cacheWrite: 0 }, settings));
      const png = yield* fitted(bytes, size, image, keyColours[background]);
      const [width, height] = image.size;
      const path = svg.replace(/svg$/, "png");
      const link = `<image href="${key}.png" width="${width}" height="${height}"/>`;
      yield* onDisk(() => {
        replaceFile(root, path, png);
        if (!isFile(root, svg)) replaceFile(root, svg, `${svgOf(image.size, link)}\n`);
      });
      const view = svgOf(image.size, imageTag(png, [0, 0, width, height]));
      const drawing = { svg: view, size: image.size, scale: isCutOut(image) ? 2 : 1 };
      return {
        text: `Wrote ${path}. In ${svg}, this shows it: ${link}`,
        images: yield* shown(attempt, [[key, drawing]]),
      };
    }),
  });
};
