import Phaser from "phaser";
import { dress, type ImageKey } from "../frame/index.ts";
import type { Point } from "./tuning.ts";

/** A planned sprite that takes part in play. The rules go by distances, so it has no body. */
export class Entity extends Phaser.GameObjects.Sprite {
  constructor(scene: Phaser.Scene, at: Point, key: ImageKey) {
    super(scene, at.x, at.y, key);
    scene.add.existing(this);
    dress(this.setName(key), key);
  }

  /** Draws it a few pixels off its place, along its own axes. The rules see no change. */
  protected nudge(x: number, y: number): void {
    this.setOrigin(0.5 - x / this.width, 0.5 - y / this.height);
  }

  protected turnTo(angle: number, seconds: number, briskness: number): void {
    const gap = Phaser.Math.Angle.Wrap(angle - this.rotation);
    this.rotation += gap * Math.min(1, briskness * seconds);
  }

  /** With no body, this is where a bot reads how it moves: the data `vx` and `vy`. */
  protected showVelocity(angle: number, speed: number): void {
    this.setData({ vx: Math.round(Math.cos(angle) * speed), vy: Math.round(Math.sin(angle) * speed) });
  }

  /** Makes a glow or a marker end with it. */
  protected own<Part extends Phaser.GameObjects.GameObject>(part: Part): Part {
    this.once(Phaser.GameObjects.Events.DESTROY, () => part.destroy());
    return part;
  }
}

/** Adds an entity to a set, which it leaves when destroyed. */
export function enlist<Member extends Entity>(set: Set<Member>, member: Member): void {
  set.add(member);
  member.once(Phaser.GameObjects.Events.DESTROY, () => set.delete(member));
}
