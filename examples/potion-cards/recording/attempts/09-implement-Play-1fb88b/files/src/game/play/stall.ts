/** The view from inside the stall. */
import type Phaser from "phaser";
import { motes, settings, sprite, vignette } from "../../frame/index.ts";
import { lantern } from "../lantern.ts";
import { isLastDay } from "../rules/calendar.ts";
import { playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

const { width, height, colors } = settings;
const moonlight = 0xc4b8f0;

/** Where the backdrop has its lanterns, as x, y and the reach of their light. */
const lights = [[47, 140, 100], [103, 108, 36], [167, 118, 36], [234, 120, 36], [298, 106, 36]];

export function stall(scene: Phaser.Scene): void {
  const { counterY } = playLayout;
  const backdrop = sprite(scene, width / 2, height / 2, "bg-stall");
  // The counter's far edge again, in front of the customers.
  const counter = sprite(scene, width / 2, height / 2, "bg-stall").setName("counter");
  counter.setCrop(0, counterY, width, 60).setDepth(layers.counter);
  if (isLastDay()) for (const part of [backdrop, counter]) part.setTint(moonlight);
  for (const [x, y, radius] of lights) lantern(scene, x, y, radius);
  vignette(scene, 0.35, colors.text).setDepth(layers.shade);
  const specks = isLastDay() ? { texture: "fx-star", size: 1.8 } : { size: 1.2 };
  motes(scene, [colors.outline, colors.lantern], specks).setDepth(layers.shade);
}
