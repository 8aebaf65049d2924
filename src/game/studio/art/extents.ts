/** Tells where in its box a sprite is drawn, animation by animation. */
import { bodySpan } from "../asset-plan.ts";
import type { Box } from "./pixels.ts";
import { type Art, drawnBox, fillOf } from "./sheets.ts";

const boxOf = ({ frames, density }: Art, numbers: ReadonlyArray<number>): Box =>
  drawnBox({ frames: frames.filter((_, index) => numbers.includes(index)), density });

const placeOf = ({ x, y, width, height }: Box): string =>
  `x ${x} to ${x + width}, y ${y} to ${y + height}`;

const frameText = (art: Art, number: number): string => {
  const box = boxOf(art, [number]);
  if (box.width === 0) return "empty";
  const fill = Math.round(100 * fillOf(box, art.image));
  const centre = `${box.x + box.width / 2}, ${box.y + box.height / 2}`;
  return `drawn at ${placeOf(box)} (spans ${fill}%, centre ${centre})`;
};

/** An animation's first frame is measured alone, as its widest would hide a fault of the rest. */
export const extentLines = (art: Art): Array<string> => {
  const { key, kind, size, body, animations } = art.image;
  if (kind !== "sprite" && kind !== "ui") return [];
  const span = (axis: 0 | 1) => bodySpan(art.image, axis).join(" to ");
  const solid = body ? `, body at x ${span(0)}, y ${span(1)}` : "";
  const planned = `${key}: ${size.join(" by ")}${solid}`;
  if (animations.length === 0) return [`${planned}; ${frameText(art, 0)}`];
  const lines = animations.map(({ name, frames }) => {
    const [first] = frames;
    const reach = placeOf(boxOf(art, frames));
    const others = reach === placeOf(boxOf(art, [first])) ? "" : `; all its frames, ${reach}`;
    return `  ${name}: frame ${first} ${frameText(art, first)}${others}`;
  });
  return [planned, ...lines];
};
