/** The rank marks: three potions on a shelf, of which the earned ones turn gold one by one. */
import type Phaser from "phaser";
import { burst, css, paint, pop, ring, settings, sfx, sprite } from "../../frame/index.ts";
import { resultLayout } from "../tuning.ts";

const { colors } = settings;
const { xs, y } = resultLayout.potions;
const unearned = { tint: 0xb9b4ae, alpha: 0.45 };
const timing = { first: 350, gap: 280 };

function shelf(scene: Phaser.Scene): void {
  const texture = paint(scene, "rank-shelf", [340, 28], (pen) => {
    const grain = pen.createLinearGradient(0, 2, 0, 14);
    grain.addColorStop(0, css(colors.wood, 1, 0.3));
    grain.addColorStop(1, css(colors.wood, 1, -0.1));
    pen.roundRect(8, 2, 324, 12, 5);
    pen.fillStyle = grain;
    pen.shadowColor = css(colors.text, 0.35);
    pen.shadowBlur = 6;
    pen.shadowOffsetY = 4;
    pen.fill();
    pen.shadowColor = "transparent";
    pen.strokeStyle = css(colors.text);
    pen.lineWidth = 2;
    pen.stroke();
  });
  scene.add.image(xs[1], y + 49, texture);
}

function award(potion: Phaser.GameObjects.Sprite, halo: Phaser.GameObjects.Image, index: number) {
  const { scene, x } = potion;
  pop(potion.setTint(colors.yellow).setAlpha(1), 1.7);
  sfx(scene, "clink", index * 300);
  ring(scene, x, y, 80, colors.yellow);
  const stars = { count: 14, speed: 260, texture: "fx-star", additive: false };
  burst(scene, x, y, [colors.yellow, colors.accent], stars);
  const forever = { duration: 1100, ease: "Sine.InOut", yoyo: true, repeat: -1 };
  scene.tweens.add({ targets: halo.setAlpha(0.9), alpha: 0.5, ...forever });
  scene.tweens.add({ targets: potion, angle: { from: -3, to: 3 }, ...forever });
}

export function addPotions(scene: Phaser.Scene, earned: number): void {
  const halos = xs.map((x) =>
    scene.add.image(x, y + 4, "fx-glow").setTint(colors.yellow).setScale(0.62).setAlpha(0),
  );
  shelf(scene);
  for (const [index, x] of xs.entries()) {
    const potion = sprite(scene, x, y, "potion").setData("earned", index < earned);
    potion.setTint(unearned.tint).setAlpha(unearned.alpha);
    if (index >= earned) continue;
    scene.time.delayedCall(timing.first + index * timing.gap, () => award(potion, halos[index], index));
  }
}
