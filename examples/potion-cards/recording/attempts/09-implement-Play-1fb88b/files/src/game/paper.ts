/** Cream paper and brown ink, which all the game's words are set in. */
import type Phaser from "phaser";
import { css, label, paint, panel, pop, settings } from "../frame/index.ts";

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

/** Changes the words, with a pop if they are new and replace others. */
export function rewrite(text: Phaser.GameObjects.Text, words: string, swell = 1.15): void {
  if (text.text === words) return;
  if (text.text !== "") pop(text, swell);
  text.setText(words);
}

/** A dashed place for a card, with a faint wash inside. */
export function dashedOutline(scene: Phaser.Scene, x: number, y: number, width: number, height: number) {
  const texture = paint(scene, `dashed-${width}-${height}`, [width * 2, height * 2], (pen) => {
    pen.scale(2, 2);
    pen.roundRect(1.5, 1.5, width - 3, height - 3, 9);
    const wash = pen.createLinearGradient(0, 0, width / 2, height);
    wash.addColorStop(0, css(colors.text, 0.2));
    wash.addColorStop(1, css(colors.text, 0.05));
    pen.fillStyle = wash;
    pen.fill();
    pen.strokeStyle = css(colors.text, 0.8);
    pen.lineWidth = 2.5;
    pen.lineCap = "round";
    pen.setLineDash([7, 7]);
    pen.stroke();
  });
  return scene.add.image(x, y, texture).setScale(0.5);
}

/** A gold light around a sheet or a card of this size, to put behind it. */
export function goldHalo(scene: Phaser.Scene, x: number, y: number, width: number, height: number) {
  const margin = 24;
  const size: [number, number] = [width + 2 * margin, height + 2 * margin];
  const texture = paint(scene, `halo-${width}-${height}`, size, (pen) => {
    pen.roundRect(margin - 4, margin - 4, width + 8, height + 8, 12);
    pen.shadowColor = css(colors.accent);
    pen.shadowBlur = 16;
    pen.fillStyle = css(colors.yellow);
    pen.fill();
    pen.fill();
  });
  return scene.add.image(x, y, texture);
}

/** A faint ruled line across the middle of a sheet. */
export function rule(scene: Phaser.Scene, y: number, width: number) {
  return scene.add.rectangle(0, y, width, 1.5, colors.text, 0.25);
}
