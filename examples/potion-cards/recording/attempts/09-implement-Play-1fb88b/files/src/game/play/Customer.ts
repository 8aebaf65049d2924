/** Whoever is at the counter. */
import type Phaser from "phaser";
import { bob, type ImageKey, sfx, sprite, squash, state, watch } from "../../frame/index.ts";
import type { Grade } from "../rules/brewing.ts";
import { isQueensTurn } from "../rules/calendar.ts";
import { customerBob, playLayout, playTimes } from "../tuning.ts";
import { layers } from "./layers.ts";

const villagers: ImageKey[] = ["hedgehog", "rabbit", "toad"];
const spot = playLayout.customer;
const offstageX = -150;

function whoseTurn(): ImageKey {
  if (isQueensTurn()) return "owl-queen";
  // Each day starts one further on in the rotation.
  return villagers[(state.day + state.customer - 2) % villagers.length];
}

export class Customer {
  /** Slides, hops and leans, while the sprite inside it bobs. */
  private readonly figure: Phaser.GameObjects.Container;
  private animal?: Phaser.GameObjects.Sprite;

  constructor(private readonly scene: Phaser.Scene) {
    this.figure = scene.add.container(offstageX, spot.y).setDepth(layers.customer);
    watch(scene, whoseTurn, () => state.phase === "choosing" && this.dress());
  }

  arrive(): void {
    this.dress();
    sfx(this.scene, "bell");
    this.scene.tweens.killTweensOf(this.figure);
    this.figure.setPosition(offstageX, spot.y).setAngle(7);
    this.move({ x: spot.x, duration: playTimes.arrival, ease: "Cubic.Out" });
    this.move({ angle: 0, duration: playTimes.arrival, ease: "Back.Out" });
  }

  react(grade: Grade): void {
    if (grade === "perfect") {
      if (this.animal) squash(this.animal, -0.08);
      this.move({ y: spot.y - 30, duration: 140, ease: "Quad.Out", yoyo: true, repeat: 1 });
    } else if (grade === "good") {
      this.move({ y: spot.y + 8, angle: 5, duration: 140, ease: "Sine.InOut", yoyo: true, repeat: 1 });
    } else {
      this.move({ y: spot.y + 26, angle: 8, duration: 450, ease: "Sine.InOut" });
    }
  }

  /** Takes the potion along. */
  hold(potion: Phaser.GameObjects.Sprite): void {
    this.figure.add(potion.setPosition(potion.x - spot.x, potion.y - spot.y));
  }

  leave(duration: number): void {
    const onComplete = () => this.figure.removeAll(true);
    this.move({ x: offstageX, duration, ease: "Quad.In", onComplete });
  }

  private dress(): void {
    this.figure.removeAll(true);
    // At the top of its bob, the waist just meets the counter.
    this.animal = bob(sprite(this.scene, 0, customerBob, whoseTurn()), customerBob);
    this.figure.add(this.animal);
  }

  private move(tween: Omit<Phaser.Types.Tweens.TweenBuilderConfig, "targets">): void {
    this.scene.tweens.add({ targets: this.figure, ...tween });
  }
}
