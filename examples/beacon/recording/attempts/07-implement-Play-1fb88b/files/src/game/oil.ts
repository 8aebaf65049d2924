/** A flask that a carrier drops. It waits a while, and slides to the lamplighter when he is near. */
import type Phaser from "phaser";
import { pop, ring, settings } from "../frame/index.ts";
import { Entity } from "./entity.ts";
import { blink } from "./feedback.ts";
import { advance, bearing, distance, inside, layers } from "./space.ts";
import { oil, type Point } from "./tuning.ts";

export class Oil extends Entity {
  private age = 0;

  constructor(scene: Phaser.Scene, near: Point) {
    super(scene, inside(near, oil.bounds), "oil");
    pop(this, 0);
    ring(scene, this.x, this.y, 60, settings.colors.accent);
  }

  step(seconds: number, lamplighter: Point): void {
    this.age += seconds;
    if (this.age >= oil.life) {
      this.destroy();
      return;
    }
    const gap = distance(this, lamplighter);
    if (gap <= oil.pull.reach) {
      advance(this, bearing(this, lamplighter), Math.min(gap, oil.pull.speed * seconds));
    }
    const isFading = this.age > oil.life - oil.blink;
    this.setAlpha(isFading ? blink(this.age * 0.7) : 1).setData("fading", isFading);
    this.setDepth(layers.actor(this.y)).setAngle(6 * Math.sin(this.age * 3));
    this.nudge(0, -4 * Math.sin(this.age * 4.5));
  }
}
