/** A place for one gear, in the HUD or a menu: a dark hollow, or the gear itself, turning. */
import Phaser from "phaser";
import { dress, images } from "../frame/index.ts";
import { feel } from "./tuning.ts";

export class GearSlot extends Phaser.GameObjects.Sprite {
  /** `turn` is 1 for clockwise, -1 for the other way, and 0 to keep still. */
  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    size: number,
    private readonly turn = 0,
  ) {
    super(scene, x, y, "gear-slot");
    dress(scene.add.existing(this), "gear-slot").setScale(size / images["gear-slot"].size[0]);
  }

  get isFilled(): boolean {
    return this.texture.key === "gear";
  }

  setFilled(isFilled: boolean): this {
    return this.setTexture(isFilled ? "gear" : "gear-slot").setAngle(0);
  }

  protected preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    if (this.isFilled) this.angle += (this.turn * 180 * delta) / feel.gear.turnMs;
  }
}
