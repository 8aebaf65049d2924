/** Cream paper and brown ink, which all the game's words are set in. */
import type Phaser from "phaser";
import { css, label, paint, panel, settings } from "../frame/index.ts";

const { colors } = settings;

/** `label`, without the edge that text needs only over a picture. */
export const ink: typeof label = (scene, x, y, text, style, options) =>
  label(scene, x, y, text, style, { plain: true, ...options });

/** The soft shadow of a rounded sheet centred on 0, 0. Lantern light comes from the upper left. */
export function softShadow(scene: Phaser.Scene, width: number, height: number) {
  const margin = 20;
  const size: [number, number] = [width + 2 * margin, height + 2 * margin];
  const texture = paint(scene, `shadow-${width}-${height}`, size, (pen) => {
    // The shape itself is off the canvas, so that only its shadow lands.
    pen.shadowColor = css(colors.text, 0.42);
    pen.shadowBlur = 12;
    pen.shadowOffsetX = size[0];
    pen.roundRect(margin - size[0], margin, width, height, 12);
    pen.fill();
  });
  return scene.add.image(3, 6, texture);
}

/** A ruled sheet with its shadow. Add what is written on it, placed from its centre. */
export function paper(scene: Phaser.Scene, x: number, y: number, width: number, height: number) {
  const parts = [softShadow(scene, width, height), panel(scene, 0, 0, width, height)];
  return scene.add.container(x, y, parts).setSize(width, height);
}
