/** The mouse as the menus show it: enlarged, with no physics, and able to hop on the spot. */
import Phaser from "phaser";
import { dress } from "../frame/index.ts";
import { deformer, type Shape } from "./deform.ts";
import { specks } from "./effects.ts";
import { feel } from "./tuning.ts";

export class MenuMouse extends Phaser.GameObjects.Sprite {
  private readonly deform: (shape: Shape) => void;
  private isHopping = false;

  constructor(scene: Phaser.Scene, x: number, y: number, scale: number) {
    super(scene, x, y, "mouse");
    dress(scene.add.existing(this), "mouse").setName("mouse").setScale(scale);
    this.deform = deformer(this);
  }

  hop(height: number): void {
    if (this.isHopping) return;
    this.isHopping = true;
    const { y } = this;
    const riseMs = 30 * Math.sqrt(height);
    const kick = (shape: Shape, count: number) => {
      this.deform(shape);
      specks(this.scene, this.x, y + this.displayHeight / 2, count, this.scale * 0.75);
    };
    const land = () => {
      this.isHopping = false;
      this.play("mouse-idle");
      kick(feel.land.squash, feel.land.specks);
    };
    this.play("mouse-jump");
    kick(feel.jump.stretch, feel.jump.specks);
    this.scene.tweens.chain({
      targets: this,
      tweens: [
        { y: y - height, duration: riseMs, ease: "Quad.Out", onComplete: () => this.play("mouse-fall") },
        { y, duration: riseMs * 0.82, ease: "Quad.In", onComplete: land },
      ],
    });
  }
}
