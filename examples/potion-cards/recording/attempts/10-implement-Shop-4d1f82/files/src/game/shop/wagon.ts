/** The inside of the pedlar's wagon, and the cloths that cards are laid on. */
import type Phaser from "phaser";
import { css, depth, motes, paint, settings, sprite, vignette } from "../../frame/index.ts";
import { lantern } from "../lantern.ts";

const { width, height, colors } = settings;

/** Where the backdrop has the candles that show between the papers, as x and y. */
const candles = [
  [11, 198], [591, 164], [591, 332], [591, 499], [1271, 198], [1153, 58],
  [11, 662], [591, 662], [1031, 662], [1271, 662],
];

export function wagon(scene: Phaser.Scene): void {
  sprite(scene, width / 2, height / 2, "bg-shop");
  vignette(scene, 0.3).setDepth(depth.ground - 1);
  for (const [x, y] of candles) lantern(scene, x, y, 56);
  motes(scene, [colors.lantern, colors.yellow], { count: 40, texture: "fx-star", size: 1.6 }).setDepth(1);
}

/** A woven cloth with a stitched hem. */
export function cloth(scene: Phaser.Scene, y: number, across: number, down: number, color: number) {
  const texture = paint(scene, `cloth-${across}-${down}-${color}`, [across, down], (pen) => {
    const shape = (inset: number) => {
      pen.beginPath();
      pen.roundRect(inset, inset, across - 2 * inset, down - 2 * inset, 12 - inset);
    };
    const light = pen.createRadialGradient(across * 0.4, down * 0.3, 0, across / 2, down / 2, across * 0.6);
    light.addColorStop(0, css(color, 1, 0.22));
    light.addColorStop(1, css(color, 1, -0.12));
    shape(1);
    pen.fillStyle = light;
    pen.fill();
    pen.save();
    pen.clip();
    pen.fillStyle = css(colors.panel, 0.05);
    for (let left = 0; left < across; left += 6) pen.fillRect(left, 0, 2, down);
    for (let top = 0; top < down; top += 6) pen.fillRect(0, top, across, 2);
    pen.restore();
    pen.strokeStyle = css(colors.text);
    pen.lineWidth = 2;
    pen.stroke();
    shape(6);
    pen.strokeStyle = css(colors.lantern, 0.75);
    pen.lineWidth = 1.5;
    pen.setLineDash([6, 5]);
    pen.stroke();
  });
  return scene.add.image(0, y, texture);
}
