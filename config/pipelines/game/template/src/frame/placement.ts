/** Finds the place near a thing where a panel hides the least. All is in screen pixels. */
import Phaser from "phaser";
import { type Box, overlap } from "./screen.ts";
import { settings } from "./settings.ts";

export type Side = "above" | "below" | "left" | "right";

export interface Obstacles {
  /** Never covered while there is any other place. */
  buttons: Box[];
  /** Whatever else takes input. It may fill the screen, so a panel goes only so far to avoid it. */
  controls: Box[];
  texts: Box[];
}

const { Rectangle } = Phaser.Geom;
const margin = 8;
const gap = 12;
/** Room for a card that lifts when hovered, and for a fingertip. */
const gapAbove = 36;
/** What a fault costs, as the pixels that a panel would move to avoid it. */
const costs = { otherSide: 120, text: 300, control: 600, button: 1e5 };

const areaOf = ({ width, height }: Box) => width * height;

/** Half for touching at all, as a clipped word is soon unreadable, and half by the share hidden. */
function hidden(panel: Box, boxes: Box[]): number {
  return boxes.reduce((sum, box) => {
    const area = overlap(panel, box);
    return area > 0 ? sum + (1 + area / areaOf(box)) / 2 : sum;
  }, 0);
}

/** Along one axis, where a length may start on screen: as wanted, or beside a span. */
function starts(wanted: number[], spans: number[][], length: number, screen: number): number[] {
  const beside = spans.flatMap(([from, to]) => [from - margin - length, to + margin]);
  const onScreen = (at: number) => Phaser.Math.Clamp(at, margin, screen - margin - length);
  return [...new Set([...wanted, ...beside].map((at) => Math.round(onScreen(at))))];
}

export function placeBeside(
  target: Box,
  { width, height }: { width: number; height: number },
  side: Side,
  { buttons, controls, texts }: Obstacles,
): Box {
  const [x, y] = [target.centerX - width / 2, target.centerY - height / 2];
  const ideals = Object.entries({
    above: { x, y: target.top - gapAbove - height },
    below: { x, y: target.bottom + gap },
    left: { x: target.left - gap - width, y },
    right: { x: target.right + gap, y },
  }).map(([name, at]) => ({ ...at, cost: name === side ? 0 : costs.otherSide }));

  const all = [target, ...buttons, ...controls, ...texts];
  const across = all.map(({ left, right }) => [left, right]);
  const down = all.map(({ top, bottom }) => [top, bottom]);
  const lefts = starts(
    ideals.map((it) => it.x),
    across,
    width,
    settings.width,
  );
  const tops = starts(
    ideals.map((it) => it.y),
    down,
    height,
    settings.height,
  );

  let best = { cost: Infinity, panel: new Rectangle(x, y, width, height) };
  for (const left of lefts) {
    for (const top of tops) {
      const away = Math.min(...ideals.map((it) => it.cost + Math.hypot(left - it.x, top - it.y)));
      // Far from its thing, a panel no longer seems to be about it.
      const straying = away + (away / 20) ** 2;
      if (straying >= best.cost) continue;
      const panel = new Rectangle(left, top, width, height);
      const room = Rectangle.Inflate(Rectangle.Clone(panel), margin - 1, margin - 1);
      const cost =
        straying +
        costs.button * hidden(room, [target, ...buttons]) +
        costs.control * Math.min(1.5, hidden(panel, controls)) +
        costs.text * hidden(panel, texts);
      if (cost < best.cost) best = { cost, panel };
    }
  }
  return best.panel;
}
