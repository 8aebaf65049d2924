import Phaser from "phaser";
import { css, paint, settings } from "../frame/index.ts";
import { angleTo, distance, type Point } from "./maths.ts";
import { DIVE, LANTERN, LAYER } from "./tuning.ts";

const length = 420;

function laneTexture(scene: Phaser.Scene): string {
  const { danger } = settings.colors;
  const middle = DIVE.lane / 2;
  return paint(scene, "dive-lane", [length, DIVE.lane], (pen) => {
    pen.roundRect(2, 2, length - 4, DIVE.lane - 4, 26);
    pen.fillStyle = css(danger, 0.45, -0.15);
    pen.strokeStyle = css(danger);
    pen.lineWidth = 4;
    pen.fill();
    pen.stroke();
    pen.lineWidth = 10;
    pen.lineJoin = pen.lineCap = "round";
    pen.strokeStyle = css(danger, 0.9, 0.35);
    for (let x = 120; x < length - 60; x += 70) {
      pen.stroke(new Path2D(`M${x} ${middle - 32}l28 32l-28 32`));
    }
  });
}

/** The red lane that warns of the Queen's dive. */
export class DiveLane extends Phaser.GameObjects.Image {
  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, laneTexture(scene));
    scene.add.existing(this).setName("diveLane").setOrigin(0, 0.5).setDepth(LAYER.marks).setAlpha(0);
  }

  /** Shows it from a point to the lantern, `seconds` into the warning. */
  warn(from: Point, seconds: number): void {
    this.setPosition(from.x, from.y).setRotation(angleTo(from, LANTERN));
    this.setDisplaySize(distance(from, LANTERN), DIVE.lane * Math.min(1, 0.3 + seconds * 6));
    this.setAlpha(0.75 + 0.25 * Math.cos(seconds * 16));
  }

  fade(dt: number): void {
    this.setAlpha(Math.max(0, this.alpha - dt * 2.5));
  }
}
