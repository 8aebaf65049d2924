/** Renders SVG to PNG in a child process, because a hostile or unlucky drawing can abort resvg. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { imageMeta } from "image-meta";
import { CannotJudge } from "../../../protocol/errors.ts";
import { runProcess } from "../../../workspace/process.ts";
import { dependencyPath } from "../dependencies.ts";
import { inScratchFolder, onDisk } from "../files.ts";
import { Recent } from "../recent.ts";
import { crashReport } from "./crash.ts";
import { type Measures, measure } from "./pixels.ts";

export interface Drawing {
  readonly svg: string;
  readonly size: readonly [number, number];
  /** Pixels for each unit of `size`, as a whole number. Default 1. */
  readonly scale?: number;
  /** Text comes out differently on each machine, so it is only for pictures to look at. */
  readonly withText?: boolean;
  /** WOFF2 files, for the characters that the system's fonts lack. */
  readonly fonts?: ReadonlyArray<string>;
}

export interface Picture extends Measures {
  readonly png: Buffer;
}

/** A picture, or what is wrong with the drawing. */
export type Rendering = Either.Either<Picture, string>;

/** `room` is how many times wider and taller than the picture the canvas is. */
type Job = Drawing & { readonly room?: number };

const timeoutSeconds = 60;
const mostProcesses = 4;
const roomySide = 4096;
const recent = new Recent<Rendering>(600);
const tooSlow: Rendering = Either.left(
  `It took over ${timeoutSeconds} s to render. Use fewer or smaller filters.`,
);

/** For each drawing in turn, leaves N.rgba and then N.png, or N.error. */
const program = `
const { readFileSync, writeFileSync } = require("node:fs");
const { basename } = require("node:path");
const { Resvg } = require(process.argv[1]);
console.log("ready");
JSON.parse(readFileSync(0, "utf8")).forEach(({ svg, size: [width, height], scale = 1, withText, fonts = [], room }, index) => {
  try {
    // "sans-serif" means Arial. Where that is missing, resvg would take any font at all.
    const defaultFontFamily = process.platform === "linux" ? "DejaVu Sans" : "Arial";
    const fontFiles = fonts.map((file) => basename(file) + ".ttf");
    const font = { loadSystemFonts: withText === true, defaultFontFamily, fontFiles };
    const fitTo = { mode: "width", value: width * scale * (room ?? 1) };
    const crop = room && { left: 0, top: 0, right: width * scale, bottom: height * scale };
    const drawing = new Resvg(svg, { font, fitTo, crop });
    const wrongSize = new Error("It is " + drawing.width + " by " + drawing.height +
      '. Give it viewBox="0 0 ' + width + " " + height + '" and no other width or height.');
    if (Math.abs((drawing.height * width) / drawing.width - height) >= 1) throw wrongSize;
    if (room) {
      const canvas = { x: 0, y: 0, width: width * room, height: height * room };
      drawing.cropByBBox(Object.assign(drawing.getBBox(), canvas));
    }
    const image = drawing.render();
    if (image.width !== width * scale || image.height !== height * scale) throw wrongSize;
    writeFileSync(index + ".rgba", image.pixels);
    writeFileSync(index + ".png", image.asPng());
  } catch (error) {
    if (error.syscall) throw new Error("disk: " + error.message);
    writeFileSync(index + ".error", error.message);
  }
});`;

const mostPixels = 100_000_000;

/** A small file can unpack to gigabytes. One that states no size does not unpack at all. */
const holdsHugePicture = (svg: string): boolean =>
  [...svg.matchAll(/;base64,([^"']*)/g)].some(([, data = ""]) =>
    Either.try(() => imageMeta(Buffer.from(data, "base64"))).pipe(
      Either.match({
        onLeft: () => false,
        onRight: ({ width = 0, height = 0 }) => width * height > mostPixels,
      }),
    ),
  );

/** resvg would read any file that a link names, and entities could hide such a link. */
const refusal = ({ svg, withText }: Drawing): string | undefined => {
  if (/<!ENTITY|href\s*=\s*["'](?!#|data:image\/(png|jpeg);base64,)/.test(svg)) {
    return 'It refers to something outside itself. Every href must be "#id".';
  }
  if (holdsHugePicture(svg)) return "It holds a picture of over 100 megapixels. Scale that down.";
  return !withText && /<text[\s>]/.test(svg)
    ? "It has <text>, which is not rendered. The game draws all text; use paths for symbols."
    : undefined;
};

const collect = (
  folder: string,
  { size, scale = 1 }: Drawing,
  index: number,
): Rendering | undefined => {
  const file = (ending: string): string => join(folder, `${index}.${ending}`);
  if (existsSync(file("error"))) return Either.left(readFileSync(file("error"), "utf8"));
  if (!existsSync(file("png"))) return undefined;
  const measures = measure(readFileSync(file("rgba")), size[0] * scale, size[1] * scale);
  return Either.right({ png: readFileSync(file("png")), ...measures });
};

/** resvg reads no WOFF2. */
const unpackFonts = async (folder: string, drawings: ReadonlyArray<Drawing>): Promise<void> => {
  for (const file of new Set(drawings.flatMap(({ fonts = [] }) => fonts))) {
    const { default: decompress } = await import("woff2-encoder/decompress");
    writeFileSync(join(folder, `${basename(file)}.ttf`), await decompress(readFileSync(file)));
  }
};

/** The renderings up to the drawing that ended the process. None means that the first crashed it. */
const renderSome = (drawings: ReadonlyArray<Job>) =>
  inScratchFolder(
    Effect.fnUntraced(function* (folder) {
      yield* Effect.promise(() => unpackFonts(folder, drawings));
      const { stdout, output, timedOut } = yield* runProcess({
        command: [process.execPath, "-e", program, dependencyPath("@resvg/resvg-js")],
        cwd: folder,
        env: {},
        stdin: JSON.stringify(drawings),
        timeoutSeconds,
      });
      if (!stdout.includes("ready") || output.includes("Error: disk: ")) {
        return yield* new CannotJudge({ message: `The SVG renderer could not run:\n${output}` });
      }
      const done = yield* onDisk(() =>
        drawings.flatMap((drawing, index) => {
          const rendering = collect(folder, drawing, index);
          return rendering === undefined ? [] : [rendering];
        }),
      );
      // Only a drawing that had a process to itself is known to be the slow one.
      return timedOut && done.length === 0 ? [tooSlow] : done;
    }),
  );

/**
 * resvg aborts on a layer that lies over two canvases away, so a larger canvas, cropped, draws the
 * same picture. That canvas is set in the drawing's own units, so they must be the planned ones.
 */
const renderCrashed = Effect.fnUntraced(function* (drawing: Drawing) {
  const { size, scale = 1 } = drawing;
  const isPlain = /viewBox=["']([^"']*)/.exec(drawing.svg)?.[1] === `0 0 ${size.join(" ")}`;
  const room = isPlain ? Math.floor(roomySide / (Math.max(...size) * scale)) : 1;
  const render = (svg: string) => renderSome([{ ...drawing, svg, ...(room > 1 && { room }) }]);
  const crashes = (svg: string) => Effect.map(render(svg), ({ length }) => length === 0);
  const [rendering] = yield* render(drawing.svg);
  return rendering ?? Either.left(yield* crashReport(drawing.svg, crashes));
});

const renderAll = Effect.fnUntraced(function* (drawings: ReadonlyArray<Drawing>) {
  const fresh: Array<Rendering> = [];
  for (const [index, drawing] of drawings.entries()) {
    if (fresh.length === index) fresh.push(...(yield* renderSome(drawings.slice(index))));
    const rendering = fresh[index] ?? (yield* renderCrashed(drawing));
    fresh[index] = rendering === tooSlow ? rendering : recent.set(drawing, rendering);
  }
  return fresh;
});

/** One rendering for each drawing, in order. */
export const rasterize = Effect.fnUntraced(function* (drawings: ReadonlyArray<Drawing>) {
  const known = drawings.map((drawing): Rendering | undefined => {
    const refused = refusal(drawing);
    return refused === undefined ? recent.get(drawing) : Either.left(refused);
  });
  const wanted = drawings.filter((_, index) => known[index] === undefined);
  const shares = Arr.split(wanted, Math.min(mostProcesses, availableParallelism()));
  const fresh = (yield* Effect.forEach(shares, renderAll, { concurrency: "unbounded" })).flat();
  return known.flatMap((rendering) => (rendering === undefined ? fresh.splice(0, 1) : [rendering]));
});

export const svgOf = ([width, height]: Drawing["size"], content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${content}</svg>`;

/** White on a dark outline, to be read on any ground. `text` is a key or a number, never markup. */
export const captionTag = (text: string, x: number, y: number): string =>
  `<text x="${x}" y="${y}" font-size="15" font-family="sans-serif" fill="#fff" stroke="#000" ` +
  `stroke-width="3" paint-order="stroke">${text}</text>`;

export const imageTag = (
  bytes: Buffer,
  [x, y, width, height]: readonly [number, number, number, number],
  type: "png" | "jpeg" = "png",
  fit: "meet" | "slice" = "meet",
): string =>
  `<image x="${x}" y="${y}" width="${width}" height="${height}" ` +
  `preserveAspectRatio="xMidYMid ${fit}" ` +
  `href="data:image/${type};base64,${bytes.toString("base64")}"/>`;
