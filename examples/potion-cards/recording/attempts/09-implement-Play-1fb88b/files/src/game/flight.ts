/** Things that fly from one place to another. */
import Phaser from "phaser";
import { depth, sfx, sprite } from "../frame/index.ts";

export interface Point {
  x: number;
  y: number;
}

type Flier = Phaser.GameObjects.Sprite | Phaser.GameObjects.Container;

interface Arc {
  duration: number;
  /** How far above the straight line it is halfway. */
  height: number;
  onLanding?: () => void;
}

export function arc(flier: Flier, to: Point, { duration, height, onLanding }: Arc): void {
  const { Linear, Easing } = Phaser.Math;
  const { x, y } = flier;
  flier.scene.tweens.addCounter({
    duration,
    onUpdate: ({ progress }) => {
      const share = Easing.Sine.InOut(progress);
      const lift = 4 * height * share * (1 - share);
      flier.setPosition(Linear(x, to.x, share), Linear(y, to.y, share) - lift);
    },
    onComplete: () => onLanding?.(),
  });
}

export const coinFlightTime = 380;

/** A stream of coins, which clink as they land. */
export function flyCoins(scene: Phaser.Scene, from: Point, to: Point, count: number, gap = 45): void {
  for (let index = 0; index < count; index++) {
    scene.time.delayedCall(index * gap, () => {
      const coin = sprite(scene, from.x + Phaser.Math.Between(-20, 20), from.y, "coin");
      coin.setName("flyingCoin").setDepth(depth.effects).setScale(0.5);
      scene.tweens.add({ targets: coin, scale: 0.9, angle: 300, duration: coinFlightTime });
      const onLanding = () => {
        if (index % 2 === 0) sfx(scene, "clink", index * 40);
        coin.destroy();
      };
      arc(coin, to, { duration: coinFlightTime, height: Phaser.Math.Between(10, 60), onLanding });
    });
  }
}
