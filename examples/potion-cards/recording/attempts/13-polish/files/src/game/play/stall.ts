/** The view from inside the stall. */
import type Phaser from "phaser";
import { css, depth, glow, motes, paint, settings, sprite, vignette } from "../../frame/index.ts";
import { cloth, moss } from "../cloth.ts";
import { lantern } from "../lantern.ts";
import { dashedOutline, softShadow } from "../paper.ts";
import { isLastDay } from "../rules/calendar.ts";
import { cardLayout, playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

const { width, height, colors } = settings;
const moonlight = 0xc4b8f0;

/** Where the backdrop has its lanterns, as x, y and the reach of their light. */
const lights = [[47, 140, 100], [103, 108, 36], [167, 118, 36], [234, 120, 36], [298, 106, 36]];

/** The cloth that the hand lies on, with a stitched place for each card. */
function runner(scene: Phaser.Scene): void {
  const { xs, y, angles } = playLayout.hand;
  const [across, down] = [820, 184];
  const places = xs.map((x, place) =>
    dashedOutline(scene, x - width / 2, -8, cardLayout.width - 24, cardLayout.height - 44)
      .setAngle(angles[place])
      .setAlpha(0.55),
  );
  const fabric = cloth(scene, 0, across, down, isLastDay() ? colors.plum : moss);
  const parts = [softShadow(scene, across, down), fabric, ...places];
  scene.add.container(width / 2, y + 14, parts).setDepth(layers.counter);
}

/** The crescent over the lane, for the Moon Fair. */
function moon(scene: Phaser.Scene, x: number, y: number): void {
  const texture = paint(scene, "moon", [128, 128], (pen) => {
    const crescent = new Path2D("M58 8A57 57 0 1 1 9 82A48 48 0 0 0 58 8Z");
    pen.fillStyle = css(colors.outline);
    pen.fill(crescent);
    pen.strokeStyle = css(colors.text, 0.7);
    pen.lineWidth = 3;
    pen.lineJoin = "round";
    pen.stroke(crescent);
  });
  glow(scene, x, y, 120, moonlight, 0.45).setDepth(depth.ground);
  scene.add.image(x, y, texture).setScale(0.46).setDepth(depth.ground);
}

export function stall(scene: Phaser.Scene): void {
  const { counterY } = playLayout;
  const backdrop = sprite(scene, width / 2, height / 2, "bg-stall");
  // The counter's far edge again, in front of the customers.
  const counter = sprite(scene, width / 2, height / 2, "bg-stall").setName("counter");
  counter.setCrop(0, counterY, width, 60).setDepth(layers.counter);
  if (isLastDay()) for (const part of [backdrop, counter]) part.setTint(moonlight);
  if (isLastDay()) moon(scene, 266, 165);
  runner(scene);
  for (const [x, y, radius] of lights) lantern(scene, x, y, radius);
  vignette(scene, 0.35, colors.text).setDepth(layers.shade);
  const specks = isLastDay() ? { texture: "fx-star", size: 1.8 } : { size: 1.2 };
  motes(scene, [colors.outline, colors.lantern], specks).setDepth(layers.shade);
}
