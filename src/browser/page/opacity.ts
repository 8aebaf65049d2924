/** How opaque one object paints one point of the screen. What cannot be told counts as clear. */
import type { Point } from "../page-api.ts";
import { holdsPoint, isInPolygon } from "./geometry.ts";
import { fillAlphaAt } from "./graphics.ts";
import type { GameObject } from "./phaser.ts";
import type { Thing } from "./thing.ts";

/** From a place along a side to one in the frame, of which only the middle is stretched. */
const unstretched = (at: number, length: number, real: number, start = 0, end = 0): number => {
  if (at < start) return at;
  if (at >= length - end) return real - (length - at);
  return start + ((at - start) * (real - start - end)) / (length - start - end);
};

const wrapped = (at: number, length: number): number => ((at % length) + length) % length;

const pictureAlpha = ({ game, object }: Thing, { x, y }: Point): number => {
  const { width = 0, height = 0, tilePositionX, tilePositionY = 0 } = object;
  const frame = object.displayFrame ?? object.frame;
  if (frame === undefined) return 0;
  const [across, down] = [object.flipX ? width - x : x, object.flipY ? height - y : y];
  const pixel =
    tilePositionX === undefined
      ? {
          x: unstretched(across, width, frame.realWidth, object.leftWidth, object.rightWidth),
          y: unstretched(down, height, frame.realHeight, object.topHeight, object.bottomHeight),
        }
      : {
          x: wrapped(across / (object.tileScaleX ?? 1) + tilePositionX, frame.realWidth),
          y: wrapped(down / (object.tileScaleY ?? 1) + tilePositionY, frame.realHeight),
        };
  if (object.isCropped && object._crop && !holdsPoint(object._crop, pixel)) return 0;
  const [column, row] = [Math.floor(pixel.x), Math.floor(pixel.y)];
  return (game.textures.getPixelAlpha(column, row, frame.texture.key, frame.name) ?? 0) / 255;
};

const textAlpha = ({ context, style }: GameObject, { x, y }: Point): number => {
  const resolution = style?.resolution || 1;
  return (context?.getImageData(x * resolution, y * resolution, 1, 1).data[3] ?? 0) / 255;
};

const isInShape = ({ type, pathData = [] }: GameObject, point: Point): boolean => {
  const corners = pathData.flatMap((x, at) => (at % 2 ? [] : { x, y: pathData[at + 1] ?? 0 }));
  return type === "Rectangle" || isInPolygon(corners, point);
};

/** From 0 to 1, before its alpha, and without its children. */
export const paintAt = (thing: Thing, onScreen: Point): number => {
  const { object, seenBox } = thing;
  const local = seenBox && holdsPoint(seenBox, onScreen) ? thing.toLocal(onScreen) : undefined;
  if (local === undefined) return 0;
  if (object.commandBuffer !== undefined) return fillAlphaAt(object.commandBuffer, local);
  const { width = 0, height = 0, originX = 0, originY = 0 } = object;
  const point = { x: local.x + originX * width, y: local.y + originY * height };
  if (!holdsPoint({ x: 0, y: 0, width, height }, point)) return 0;
  if (object.isFilled) return isInShape(object, point) ? (object.fillAlpha ?? 1) : 0;
  try {
    if (object.type === "Text") return textAlpha(object, point);
    return /^(Image|Sprite|NineSlice|TileSprite)$/.test(object.type)
      ? pictureAlpha(thing, point)
      : 0;
  } catch {
    // Its pixels are on the GPU alone, or from another origin.
    return 0;
  }
};
