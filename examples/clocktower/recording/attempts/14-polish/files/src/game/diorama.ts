/** The small moving picture on a level's card: its sky, and what it adds to the climb. */
import type Phaser from "phaser";
import { css, type ImageKey, images, paint, settings } from "../frame/index.ts";
import { blend } from "./brasswork.ts";
import { paintSky } from "./skies.ts";

const { colors } = settings;
const size = { width: 288, height: 104 };
const floor = 14;

/** Its parts, centred on (0, y). They keep still unless `isLive`. */
export function diorama(scene: Phaser.Scene, y: number, level: number, isLive: boolean) {
  const { width, height } = size;
  const view = paint(scene, `diorama-${level}`, [width, height], (pen) => {
    const frame = new Path2D();
    frame.roundRect(2, 2, width - 4, height - 4, 12);
    pen.save();
    pen.clip(frame);
    paintSky(pen, level, width, height);
    pen.fillStyle = blend(pen, [0, height - floor, 0, height], css(colors.accent), css(colors.walnut), css(colors.panel));
    pen.fillRect(0, height - floor, width, floor);
    pen.restore();
    Object.assign(pen, { lineWidth: 4, strokeStyle: css(colors.outline) }).stroke(frame);
    Object.assign(pen, { lineWidth: 1.5, strokeStyle: css(colors.darkBrass) }).stroke(frame);
  });
  const floorY = y + height / 2 - floor;
  const stand = (key: ImageKey, x: number, scale: number, lift = 0) =>
    scene.add.sprite(x, floorY - lift - (images[key].size[1] * scale) / 2, key, 0).setScale(scale);
  const move = (target: Phaser.GameObjects.Sprite, how: object) => {
    if (isLive) scene.tweens.add({ targets: target, duration: 1500, ease: "Sine.InOut", yoyo: true, repeat: -1, ...how });
    return target;
  };
  const casts = [
    () => [stand("key", -92, 0.72), stand("spikes", -18, 0.75), stand("spikes", 18, 0.75), move(stand("gear", 100, 0.7, 12), { y: "-=12", angle: 90 })],
    () => [...[-54, -18, 18, 54].map((x) => stand("spikes", x, 0.75)), move(stand("platform", -70, 0.75, 40), { x: 70 })],
    () => {
      const beetle = move(stand("beetle", -100, 0.85), { x: 0, flipX: true });
      return [isLive ? beetle.play("beetle-walk") : beetle, stand("bell", 96, 0.54)];
    },
  ];
  return [scene.add.image(0, y, view), ...casts[level - 1]()];
}
