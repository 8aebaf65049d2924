/** The roaring fire of days 4 and 5: flames lick round the pot, and sparks rise past it. */
import Phaser from "phaser";
import { glow, settings, sprite } from "../../frame/index.ts";
import { playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

const { colors } = settings;
const { x, y } = playLayout.cauldron;
const hearthY = y + 100;

/** Each flame's distance from the middle, its scale, and whether it is in front of the pot. */
const flames: Array<[number, number, boolean]> = [
  [-108, 2, false], [108, 2, false], [-72, 2, false], [72, 2, false],
  [-46, 1.5, true], [46, 1.5, true], [0, 1.9, true],
];

export function roaringFire(scene: Phaser.Scene): void {
  const flicker = () => ({ duration: Phaser.Math.Between(260, 420), ease: "Sine.InOut", yoyo: true, repeat: -1 });
  const light = glow(scene, x, hearthY - 40, 260, colors.danger, 0.3).setDepth(layers.cauldron - 2);
  scene.tweens.add({ targets: light, alpha: 0.45, ...flicker() });
  for (const [offset, scale, isInFront] of flames) {
    const flame = sprite(scene, x + offset, hearthY, "flame").setName("hearthFlame");
    flame.setOrigin(0.5, 0.95).setScale(scale).setAngle(offset / 9).setFlipX(offset > 0);
    flame.setDepth(layers.cauldron + (isInFront ? 1 : -1));
    scene.tweens.add({ targets: flame, scaleY: scale * 1.25, ...flicker() });
  }
  scene.add
    .particles(x, hearthY - 30, "fx-dot", {
      x: { min: -140, max: 140 },
      speedX: { min: -20, max: 20 },
      speedY: { min: -150, max: -70 },
      scale: { start: 0.45, end: 0 },
      tint: [colors.accent, colors.danger, colors.yellow],
      lifespan: 1500,
      frequency: 70,
    })
    .setDepth(layers.cauldron - 1);
}
