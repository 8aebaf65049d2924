/** The red lane of a Lantern Dive, and the pips that count the hits needed to break it. */
import Phaser from "phaser";
import { burst, css, depth, label, paint, pop, settings } from "../frame/index.ts";
import { bearing, distance, layers } from "./space.ts";
import { lantern, type Point, queen } from "./tuning.ts";

const { colors } = settings;
const { laneWidth, pips, pipsAbove } = queen.dive;
const laneLength = distance(queen.perches[0], lantern);
const pipGap = 28;

/** Runs from the lantern, at its left edge, to the perch. */
function laneTexture(scene: Phaser.Scene): string {
  return paint(scene, "dive-lane", [laneLength, laneWidth], (pen) => {
    const across = pen.createLinearGradient(0, 0, 0, laneWidth);
    for (const at of [0, 0.5, 1]) across.addColorStop(at, css(colors.danger, at % 1 ? 0.25 : 0.6));
    pen.fillStyle = across;
    pen.strokeStyle = css(colors.danger);
    pen.lineWidth = 3;
    pen.roundRect(2, 2, laneLength - 4, laneWidth - 4, 24);
    pen.fill();
    pen.stroke();
    pen.lineWidth = 8;
    pen.lineCap = pen.lineJoin = "round";
    for (let x = 70; x < laneLength - 40; x += 60) {
      pen.stroke(new Path2D(`M${x + 24} ${laneWidth / 2 - 26}l-24 26l24 26`));
    }
  });
}

function pipTexture(scene: Phaser.Scene, color: number): string {
  return paint(scene, `dive-pip-${color}`, [24, 24], (pen) => {
    const fill = pen.createRadialGradient(9, 8, 1, 12, 12, 11);
    fill.addColorStop(0, css(color, 1, 0.35));
    fill.addColorStop(1, css(color, 1, -0.1));
    pen.fillStyle = fill;
    pen.strokeStyle = css(colors.outline);
    pen.lineWidth = 3;
    pen.arc(12, 12, 10, 0, Math.PI * 2);
    pen.fill();
    pen.stroke();
  });
}

export class DiveWarning {
  private readonly lane: Phaser.GameObjects.Image;
  private readonly sign: Phaser.GameObjects.Container;
  private readonly lit: Phaser.GameObjects.Image[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly diver: Point,
  ) {
    this.lane = scene.add.image(lantern.x, lantern.y, laneTexture(scene)).setName("diveLane");
    this.lane.setOrigin(0, 0.5).setDepth(layers.marks);
    const row = (color: number) =>
      Array.from({ length: pips }, (_, index) =>
        scene.add.image((index - (pips - 1) / 2) * pipGap, 0, pipTexture(scene, color)),
      );
    const sockets = row(colors.panel);
    this.lit = row(colors.danger).map((pip) => pip.setName("divePip"));
    const words = label(scene, 0, -36, "Hit her!", "hud");
    this.sign = scene.add.container(0, 0, [...sockets, ...this.lit, words]).setDepth(depth.hud - 1);
    pop(this.sign, 0.3);
    this.follow(0);
  }

  follow(age: number): void {
    const { diver, lane } = this;
    lane.setRotation(bearing(lantern, diver)).setAlpha(0.8 + 0.2 * Math.sin(age * 16));
    lane.setCrop(0, 0, distance(lantern, diver), laneWidth);
    this.sign.setPosition(diver.x, diver.y - pipsAbove);
  }

  /** Puts out a pip, and says whether it was the last. */
  putOutPip(): boolean {
    const pip = this.lit.pop();
    if (pip) {
      const sparks = { count: 5, speed: 120, size: 0.5 };
      burst(this.scene, this.sign.x + pip.x, this.sign.y, colors.danger, sparks);
      pip.destroy();
    }
    return this.lit.length === 0;
  }

  destroy(): void {
    this.lane.destroy();
    this.sign.destroy();
  }
}
