/** The day wears on as the mouse climbs: morning, sunset and moonlight, seen from the tower. */
import { css } from "../frame/index.ts";
import { blend, disc } from "./brasswork.ts";

export const skies = [
  { top: 0x7d5a26, low: 0xc99c4c, orb: 0xf0d08a, town: 0x5c3d1a, stars: 0 },
  { top: 0x47231c, low: 0xc06e34, orb: 0xeeaa5a, town: 0x42200f, stars: 0 },
  { top: 0x181a30, low: 0x50557c, orb: 0xd8d4dc, town: 0x191624, stars: 46 },
];

/** Fills a canvas of this size with a level's sky, over rooftops. */
export function paintSky(pen: CanvasRenderingContext2D, level: number, width: number, height: number, hasOrb = true): void {
  const { top, low, orb, town, stars } = skies[level - 1];
  pen.fillStyle = blend(pen, [0, 0, 0, height * 0.8], css(top), css(low));
  pen.fillRect(0, 0, width, height);
  for (let star = 1; star <= stars; star++) {
    disc(pen, (star * star * 37.7) % width, ((star * 0.618) % 1) * height * 0.7, 0.7 + (star % 3) * 0.4, css(orb, 0.8));
  }
  const radius = Math.min(width, height) * 0.11;
  for (const [reach, alpha] of hasOrb ? [[2.4, 0.06], [1.6, 0.1], [1, 0.85]] : []) {
    disc(pen, width * 0.7, height * 0.4, radius * reach, css(orb, alpha));
  }
  for (const [row, alpha] of [0.45, 1].entries()) {
    pen.fillStyle = css(town, alpha);
    for (let x = -14 * row, house = row * 3; x < width; x += 28, house++) {
      const eaves = height * (0.74 + row * 0.09 + 0.05 * Math.sin(house * 2.4));
      const roof = house % 4 === 1 ? height * 0.13 : 11;
      pen.fill(new Path2D(`M${x} ${height}V${eaves}l14 ${-roof}l14 ${roof}V${height}z`));
    }
  }
}
