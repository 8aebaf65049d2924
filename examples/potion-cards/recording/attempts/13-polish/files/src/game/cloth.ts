import type Phaser from "phaser";
import { css, paint, settings } from "../frame/index.ts";

const { colors } = settings;

export const moss = 0x5f7550;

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
