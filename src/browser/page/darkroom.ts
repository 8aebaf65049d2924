/** Makes contact sheets, comparisons and video with the browser's own codecs. */
import type { DarkroomApi, Footage } from "../darkroom-api.ts";
import { define } from "./patch.ts";

const load = async (url: string): Promise<HTMLImageElement> => {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
};

const paper = (width: number, height: number): CanvasRenderingContext2D => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen === null) throw new Error("The browser has no 2D canvas.");
  pen.imageSmoothingQuality = "high";
  pen.fillRect(0, 0, width, height);
  return pen;
};

const captionHeight = 22;
const gap = 6;

const grid = (
  cells: ReadonlyArray<readonly [HTMLImageElement, string]>,
  columns: number,
  widest: number,
): string => {
  const [first] = cells[0] ?? [];
  const shape = first ? first.height / first.width : 1;
  const width = Math.round(Math.min(widest, widest / shape));
  const height = Math.round(width * shape);
  const [across, down] = [width + gap, height + captionHeight + gap];
  const pen = paper(columns * across + gap, Math.ceil(cells.length / columns) * down + gap);
  pen.font = "15px sans-serif";
  pen.fillStyle = "white";
  for (const [index, [image, caption]] of cells.entries()) {
    const [x, y] = [gap + (index % columns) * across, gap + Math.floor(index / columns) * down];
    pen.fillText(caption, x, y + 15, width);
    pen.drawImage(image, x, y + captionHeight, width, height);
  }
  return pen.canvas.toDataURL("image/jpeg", 0.85);
};

const pixelsOf = (image: HTMLImageElement, width: number, height: number): Array<Array<number>> => {
  const pen = paper(width, height);
  pen.drawImage(image, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, at) => [...data.subarray(4 * at, 4 * at + 3)]);
};

/** The share of one picture's pixels whose colour is near one that the other has much of. */
const sharedColours = (first: HTMLImageElement, second: HTMLImageElement): number => {
  const [these, those] = [pixelsOf(first, 32, 18), pixelsOf(second, 32, 18)];
  const isNear = (one: Array<number>, other: Array<number>) =>
    Math.hypot(...one.map((value, channel) => value - (other[channel] ?? 0))) < 48;
  const left = [...those];
  const paired = these.filter((pixel) => {
    const at = left.findIndex((other) => isNear(pixel, other));
    return at >= 0 && left.splice(at, 1).length > 0;
  });
  return paired.length / these.length;
};

const sharedComposition = (first: HTMLImageElement, second: HTMLImageElement): number => {
  const [these = [], those = []] = [first, second].map((image) =>
    pixelsOf(image, 16, 9).map(
      ([red = 0, green = 0, blue = 0]) => 0.3 * red + 0.6 * green + 0.1 * blue,
    ),
  );
  const apart = these.reduce((sum, light, at) => sum + Math.abs(light - (those[at] ?? 0)), 0);
  return Math.max(0, 1 - apart / these.length / 128);
};

const base64Of = (chunk: EncodedVideoChunk): string => {
  const bytes = new Uint8Array(chunk.byteLength);
  chunk.copyTo(bytes);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
};

const darkroom: DarkroomApi = {
  async sheet(pictures) {
    const cells = pictures.map(async ({ url, caption }) => [await load(url), caption] as const);
    return grid(await Promise.all(cells), Math.min(pictures.length, 3), 500);
  },

  async compare(screenUrl, mockupUrl) {
    const screen = await load(screenUrl);
    const mockup = await load(mockupUrl).catch(() => undefined);
    return (
      mockup && {
        url: grid(
          [
            [screen, "Game"],
            [mockup, "Mockup"],
          ],
          2,
          760,
        ),
        colours: sharedColours(screen, mockup),
        composition: sharedComposition(screen, mockup),
      }
    );
  },

  async encode(urls, framerate) {
    const first = await load(urls[0] ?? "");
    const [width, height] = [first.width + (first.width % 2), first.height + (first.height % 2)];
    const pen = paper(width, height);
    const frames: Array<Footage["frames"][number]> = [];
    const encoder = new VideoEncoder({
      output: (chunk) => frames.push({ isKey: chunk.type === "key", data: base64Of(chunk) }),
      // `flush` rejects with the same error.
      error: () => {},
    });
    encoder.configure({ codec: "vp8", width, height, framerate, bitrate: 1_500_000 });
    for (const [index, url] of urls.entries()) {
      pen.drawImage(await load(url), 0, 0, width, height);
      const frame = new VideoFrame(pen.canvas, { timestamp: (index * 1e6) / framerate });
      encoder.encode(frame, { keyFrame: index % (2 * framerate) === 0 });
      frame.close();
    }
    await encoder.flush();
    return { width, height, frames };
  },
};

define(window, "__gatecrew", darkroom);
