/** Tells whether a screen shows nothing of the game. */
import { encloses } from "../boxes.ts";
import { holdsPoint } from "./geometry.ts";
import { copyOf } from "./pictures.ts";
import type { Sight } from "./sight.ts";
import type { Thing } from "./thing.ts";

/** One small word is more than this. */
const mostStrayPixels = 24;

/** Small wordless buttons at the edge, in a scene of their own, such as mute and full screen. */
const overlayButtons = ({ things, game: { scale } }: Sight): Array<Thing> => {
  const { width, height } = scale;
  const middle = { x: width / 8, y: height / 8, width: width * 0.75, height: height * 0.75 };
  const isButton = ({ isInteractive, wording, box }: Thing) =>
    isInteractive && !wording && box && box.width < width / 10 && !encloses(middle, box);
  const staged = new Set(things.filter((thing) => !isButton(thing)).map(({ scene }) => scene));
  return things.filter(({ scene }) => !staged.has(scene));
};

/** The scene that should fill a blank screen. One that holds only such buttons is not it. */
export const blankScene = (sight: Sight): string | undefined => {
  const { mainScene, running } = sight;
  const isOverlay = overlayButtons(sight).some(({ scene }) => scene === mainScene);
  return (isOverlay ? running[0] : mainScene)?.sys.settings.key;
};

/** A video runs on real time, and another canvas, such as a 3D view, is not Phaser's to draw. */
const showsOtherMedia = ({ things, game }: Sight): boolean =>
  things.some(({ object }) => object.type === "Video") ||
  [...document.querySelectorAll("canvas, video")].some(
    (media) => media !== game.canvas && media.clientWidth > (game.canvas?.clientWidth ?? 0) / 2,
  );

/** All of one colour. A canvas that the page does not show is blank whatever is on it. */
export const isBlank = (drawn: HTMLCanvasElement, sight: Sight): boolean => {
  const { canvas, scale } = sight.game;
  const screen = { x: 0, y: 0, width: scale.width, height: scale.height };
  if (sight.html.some(({ centre }) => holdsPoint(screen, centre))) return false;
  if (showsOtherMedia(sight)) return false;
  if (!canvas?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return true;
  const copy = copyOf(drawn, 960);
  const { width, height } = copy.canvas;
  const { data } = copy.getImageData(0, 0, width, height);
  const ignored = overlayButtons(sight).flatMap(({ box }) => box ?? []);
  const zoom = scale.width / width;
  const centre = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2));
  let stray = 0;
  for (let at = 0; at < data.length && stray <= mostStrayPixels; at += 4) {
    const gap = (channel: number) =>
      Math.abs((data[at + channel] ?? 0) - (data[centre + channel] ?? 0));
    if (Math.max(gap(0), gap(1), gap(2)) <= 8) continue;
    const point = { x: ((at / 4) % width) * zoom, y: (at / 4 / width) * zoom };
    if (!ignored.some((box) => encloses(box, { ...point, width: 0, height: 0 }, 2))) stray++;
  }
  return stray <= mostStrayPixels;
};
