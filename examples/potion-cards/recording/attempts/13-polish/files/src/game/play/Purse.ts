/** The coins against today's rent, at the top of the screen. */
import type Phaser from "phaser";
import { type Bar, bar, burst, css, pop, settings, sprite, state, watch } from "../../frame/index.ts";
import { flyCoins, type Point } from "../flight.ts";
import { ink, paper } from "../paper.ts";
import { today } from "../rules/calendar.ts";
import { playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

const { colors } = settings;
const { x, y, width, height } = playLayout.purse;
const coinX = 38 - width / 2;
const barX = 24;

export class Purse {
  /** Where coins fly to and from. */
  readonly mouth: Point = { x: x + coinX, y };
  private readonly text: Phaser.GameObjects.Text;
  private readonly rentBar: Bar;
  /** What is written, which counts towards `state.coins`. */
  private readonly shown = { coins: state.coins };
  private isRentPaid = false;

  constructor(private readonly scene: Phaser.Scene) {
    const coin = sprite(scene, coinX, 0, "coin");
    this.text = ink(scene, barX, -12, "").setName("coinsText");
    this.rentBar = bar(scene, barX, 15, width - 96, 16).setName("rentBar");
    paper(scene, x, y, width, height).add([coin, this.text, this.rentBar]).setDepth(layers.paper);
    this.write();
    watch(scene, () => state.coins >= today().rent, (isCovered) => {
      if (isCovered && state.phase === "paying") this.celebrate();
    });
    watch(scene, () => state.coins, (coins, isFirst) => {
      if (isFirst) return;
      pop(coin, 1.5);
      pop(this.text, 1.12);
      const duration = this.isRentPaid ? 1000 : 260;
      scene.tweens.killTweensOf(this.shown);
      scene.tweens.add({ targets: this.shown, coins, duration, onUpdate: () => this.write() });
    });
  }

  /** The rent streams out, down the lane. */
  payRent(): void {
    this.isRentPaid = true;
    flyCoins(this.scene, this.mouth, { x: -30, y: 300 }, 14, 65);
  }

  missRent(): void {
    this.text.setColor(css(colors.danger));
    const swing = { from: barX - 7, to: barX + 7 };
    const onComplete = () => this.rentBar.setX(barX);
    const shaking = { x: swing, duration: 50, yoyo: true, repeat: 6, onComplete };
    this.scene.tweens.add({ targets: this.rentBar, ...shaking });
  }

  /** The purse has just come to hold today's rent. */
  private celebrate(): void {
    const { scene } = this;
    const words = ink(scene, 0, 0, "Rent covered!", "body", { color: colors.green });
    const tag = paper(scene, x + barX, y + 50, 210, 40).add(words).setDepth(layers.tags);
    pop(tag, 0.3);
    scene.tweens.add({ targets: tag, alpha: 0, delay: 800, duration: 150, onComplete: () => tag.destroy() });
    const stars = { count: 8, speed: 200, texture: "fx-star", additive: false };
    for (const along of [-0.4, -0.2, 0.2, 0.4]) {
      burst(scene, x + barX + along * this.rentBar.width, y + 15, [colors.green, colors.yellow], stars);
    }
  }

  private write(): void {
    const [coins, { rent }] = [Math.round(this.shown.coins), today()];
    this.text.setText(`Coins ${coins} / Rent ${rent}`);
    this.rentBar.setColor(this.isRentPaid || coins >= rent ? colors.green : colors.red);
    this.rentBar.setValue(coins / rent);
  }
}
