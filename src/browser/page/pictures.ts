/** Copies a drawn frame, alone or as it lies in a phone's window. */
import type { Box, Fit, Picture } from "../page-api.ts";
import { phoneDensity, type Size } from "../windows.ts";
import { fitOf } from "./fit.ts";
import type { Run } from "./run.ts";

/** For a model or a person to look at: twice the game's size, within 1920 pixels each way. */
const largeWidth = ({ width, height }: HTMLCanvasElement): number =>
  Math.round(width * Math.min(2, 1920 / Math.max(1, width, height)));

/** `place` is where the canvas lies in `whole`, and `width` that of the copy. */
const painted = (
  canvas: HTMLCanvasElement,
  whole: Size,
  width: number,
  place?: Box,
): CanvasRenderingContext2D => {
  const copy = document.createElement("canvas");
  copy.width = Math.max(1, width);
  copy.height = Math.max(1, Math.round((copy.width * whole.height) / (whole.width || 1)));
  const context = copy.getContext("2d", { willReadFrequently: true });
  if (context === null) throw new Error("The browser has no 2D canvas.");
  // A transparent game shows the page through.
  const page = place ? [document.documentElement, document.body] : [document.body];
  for (const colour of ["white", ...page.map((part) => getComputedStyle(part).backgroundColor)]) {
    context.fillStyle = colour;
    context.fillRect(0, 0, copy.width, copy.height);
  }
  const zoom = place ? copy.width / whole.width : 1;
  const to = place ?? { x: 0, y: 0, width: copy.width, height: copy.height };
  const isPixelArt = /pixelated|crisp/.test(canvas.style.imageRendering);
  context.imageSmoothingEnabled = !isPixelArt || to.width * zoom < canvas.width;
  if (canvas.width * canvas.height > 0) {
    context.drawImage(canvas, to.x * zoom, to.y * zoom, to.width * zoom, to.height * zoom);
  }
  return context;
};

export const copyOf = (canvas: HTMLCanvasElement, widest?: number): CanvasRenderingContext2D =>
  painted(canvas, canvas, widest ? Math.min(widest, canvas.width) : largeWidth(canvas));

const copyInWindow = (canvas: HTMLCanvasElement, fit: Fit, widest = Infinity) =>
  painted(canvas, fit.window, Math.min(widest, fit.window.width * phoneDensity), fit.canvas);

export const pictureOf = (
  { game, frame, options: { given } }: Run,
  drawn: HTMLCanvasElement,
  label: string,
  widest?: number,
): Picture => {
  const fit = game && given.window && fitOf(game, given.window);
  const copy = fit ? copyInWindow(drawn, fit, widest) : copyOf(drawn, widest);
  return { label, frame, url: copy.canvas.toDataURL("image/jpeg", 0.85) };
};
