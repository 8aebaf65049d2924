import type Phaser from "phaser";
import { css, depth, label, paint, pop, settings } from "../frame/index.ts";
import { angleOf, type Direction } from "./grid.ts";

const { colors } = settings;
const size = 38;
const keys: Array<{ direction: Direction; letter: string; across: number; down: number }> = [
  { direction: "up", letter: "W", across: 0, down: -0.5 },
  { direction: "left", letter: "A", across: -1, down: 0.5 },
  { direction: "down", letter: "S", across: 0, down: 0.5 },
  { direction: "right", letter: "D", across: 1, down: 0.5 },
];

/** Four steering keys as they lie on a keyboard, pressed one after another. */
export function addKeycaps(scene: Phaser.Scene, x: number, y: number, kind: "arrows" | "letters") {
  const caps = keys.map(({ direction, letter, across, down }) => {
    const mark =
      kind === "arrows"
        ? scene.add.image(0, -2, arrow(scene)).setRotation(angleOf(direction))
        : label(scene, 0, -2, letter, "hud", { size: 19, color: colors.panel, plain: true });
    const parts = [scene.add.image(0, 0, cap(scene)), mark];
    return scene.add.container(x + across * size, y + down * size, parts).setDepth(depth.hud);
  });
  let presses = 0;
  scene.time.addEvent({ delay: 550, loop: true, callback: () => pop(caps[presses++ % caps.length], 0.75) });
}

const cap = (scene: Phaser.Scene) =>
  paint(scene, "keycap", [size, size], (pen) => {
    const slab = (inset: number, lift: number, style: string) => {
      pen.beginPath();
      pen.roundRect(inset, inset, size - 2 * inset, size - 2 * inset - lift, 10 - inset);
      pen.fillStyle = style;
      pen.fill();
    };
    slab(1, 0, css(colors.outline));
    slab(3, 0, css(colors.stone));
    slab(3, 4, css(colors.stone, 1, 0.75));
  });

const arrow = (scene: Phaser.Scene) =>
  paint(scene, "keycap-arrow", [20, 20], (pen) => {
    pen.fillStyle = css(colors.panel);
    pen.fill(new Path2D("M2 8H9V3L18 10L9 17V12H2Z"));
  });
