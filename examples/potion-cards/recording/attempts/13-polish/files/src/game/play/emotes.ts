/** What a customer thinks of a brew, since each has only the one face. */
import type Phaser from "phaser";
import { css, paint, pop, settings } from "../../frame/index.ts";
import { layers } from "./layers.ts";

const { colors } = settings;

function inked(pen: CanvasRenderingContext2D, path: string, color: number): void {
  const shape = new Path2D(path);
  pen.fillStyle = css(color, 1, 0.2);
  pen.fill(shape);
  pen.strokeStyle = css(colors.text);
  pen.lineWidth = 4;
  pen.lineJoin = pen.lineCap = "round";
  pen.stroke(shape);
}

export function hearts(scene: Phaser.Scene, x: number, y: number, count: number): void {
  const texture = paint(scene, "heart", [64, 64], (pen) =>
    inked(pen, "M32 58C-10 30 10-8 32 17C54-8 74 30 32 58Z", colors.red),
  );
  for (let index = 0; index < count; index++) {
    const spread = index - (count - 1) / 2;
    const heart = scene.add.image(x, y, texture).setScale(0).setDepth(layers.flying);
    scene.tweens.add({
      targets: heart,
      x: x + spread * 36,
      y: y - 85 + Math.abs(spread) * 18,
      angle: spread * 14,
      scale: { value: 0.66 - Math.abs(spread) * 0.09, ease: "Back.Out" },
      alpha: { value: 0, ease: "Expo.In" },
      delay: index * 35,
      duration: 750,
      ease: "Cubic.Out",
      onComplete: () => heart.destroy(),
    });
  }
}

/** A little rain cloud. */
export function gloom(scene: Phaser.Scene, x: number, y: number): Phaser.GameObjects.Image {
  const texture = paint(scene, "gloom", [160, 130], (pen) => {
    inked(pen, "M36 78a25 25 0 0 1-3-49a33 33 0 0 1 58-8a24 24 0 0 1 38 14a22 22 0 0 1-3 43Z", colors.iron);
    pen.strokeStyle = css(colors.blue);
    pen.lineWidth = 6;
    pen.stroke(new Path2D("M44 90l-5 15M70 100l-5 15M96 90l-5 15M120 100l-5 15"));
  });
  const cloud = scene.add.image(x, y, texture).setScale(0.65);
  pop(cloud, 0);
  return cloud;
}
