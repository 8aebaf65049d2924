/** A clockwork beetle, which patrols its beat until it is stomped. */
import type Phaser from "phaser";
import { ring, settings, sfx, shake, squash } from "../../frame/index.ts";
import { scatter } from "../effects.ts";
import type { BeetlePlan } from "../levels.ts";
import { feel } from "../tuning.ts";
import { Mover, standing } from "./bodies.ts";
import { floorOf, middleOf } from "./Grid.ts";
import { layer } from "./layers.ts";

export class Beetle extends Mover {
  isAlive = true;

  constructor(
    scene: Phaser.Scene,
    private readonly plan: BeetlePlan,
    number: number,
  ) {
    super(scene, "beetle");
    this.setName(`beetle-${number}`).setDepth(layer.beetle);
    this.reset();
  }

  reset(): void {
    const { x, y } = floorOf({ column: this.plan.startColumn, row: this.plan.row });
    this.scene.tweens.killTweensOf(this);
    this.isAlive = true;
    this.setPosition(x, standing("beetle", y)).setAlpha(1).setVisible(true).play("beetle-walk");
    this.face(-1);
  }

  patrol(seconds: number): void {
    if (!this.isAlive) return;
    const { speed, fromColumn, toColumn } = this.plan;
    this.x += this.facing * speed * seconds;
    const beyond = this.x - middleOf(this.facing < 0 ? fromColumn : toColumn);
    if (beyond * this.facing >= 0) {
      this.x -= 2 * beyond;
      this.face(-this.facing);
      squash(this, -0.12, { milliseconds: 180 });
    }
    this.body.setVelocityX(this.facing * speed);
  }

  stomp(): void {
    const { scene, x, y } = this;
    const { fadeMs, screws, shake: pixels, shakeMs } = feel.stomp;
    this.isAlive = false;
    this.body.stop();
    this.play("beetle-flat");
    const onComplete = () => this.setVisible(false);
    scene.tweens.add({ targets: this, alpha: 0, duration: fadeMs, ease: "Quad.In", onComplete });
    scatter(scene, x, y, "screw", screws);
    ring(scene, x, y + 10, 64, settings.colors.paleBrass);
    shake(scene, pixels, shakeMs);
    sfx(scene, "stomp");
  }
}
