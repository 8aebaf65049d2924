import Phaser from "phaser";
import { depth, dress, glow, label, pop, settings } from "../frame/index.ts";
import { advance, angleTo, distance, keepInSquare, type Point } from "./maths.ts";
import { BOUNDS, LAYER, OIL } from "./tuning.ts";

const { colors, width } = settings;
/** The hint keeps this far from the screen's sides, and goes over a flask that lies near the dash bar. */
const hintPlace = { margin: 70, gap: 42, overFrom: BOUNDS.bottom - 50 };
const hintX = (x: number) => Phaser.Math.Clamp(x, hintPlace.margin, width - hintPlace.margin);

/** An x, towards the middle of the square, that is clear of a flask dropped at `x` and of its hint. */
export const besideFlask = (x: number) => hintX(x) + (x < width / 2 ? 100 : -100);

/** A flask that waits on the ground for a while, and slides to the lamplighter when he is near. */
export class Oil extends Phaser.GameObjects.Sprite {
  private readonly shine: Phaser.GameObjects.Image;
  private readonly hint?: Phaser.GameObjects.Text;
  private age = 0;

  constructor(scene: Phaser.Scene, at: Point, explained: boolean) {
    super(scene, at.x, at.y, "oil");
    keepInSquare(this);
    this.shine = glow(scene, this.x, this.y, 62, colors.accent).setDepth(LAYER.marks);
    dress(scene.add.existing(this), "oil").setName("oil").setDepth(LAYER.oil);
    pop(this, 0.2);
    if (explained) {
      this.hint = label(scene, this.x, this.y + 42, "Oil! Grab it", "small", { color: colors.flame });
      this.hint.setDepth(depth.effects);
    }
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      this.shine.destroy();
      this.hint?.destroy();
    });
  }

  step(dt: number, collector: Point): void {
    this.age += dt;
    if (distance(this, collector) <= OIL.pull) advance(this, angleTo(this, collector), OIL.speed * dt);
    const left = OIL.seconds - this.age;
    const bob = Math.sin(this.age * 4.5);
    this.setOrigin(0.5, 0.5 + bob * 0.08);
    this.setAlpha(left < OIL.blinks && left % 0.25 < 0.1 ? 0.25 : 1);
    this.shine.copyPosition(this).setAlpha(this.alpha * (0.6 + bob * 0.15));
    const gap = this.y > hintPlace.overFrom ? -hintPlace.gap : hintPlace.gap;
    this.hint?.setPosition(hintX(this.x), this.y + gap - bob * 2);
    if (left <= 0) this.destroy();
  }
}
