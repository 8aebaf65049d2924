/** The three stars of Result. */
import type Phaser from "phaser";
import { burst, depth, glow, label, pop, ring, settings, sprite, state } from "../frame/index.ts";
import { layers } from "./layers.ts";
import { feel, rules } from "./tuning.ts";

const gold = settings.colors.accent;
const middle = settings.width / 2;
const y = 375;

export function addRating(scene: Phaser.Scene): void {
  for (const [index, needed] of rules.starScores.entries()) {
    const star = sprite(scene, middle + (index - 1) * 80, y, "star-empty");
    star.setName(`star${index + 1}`).setDepth(depth.hud);
    if (state.outcome !== "won" || state.score < needed) continue;
    scene.time.delayedCall((index + 1) * feel.result.starGapMs, () => award(star));
  }
  const [, two, three] = rules.starScores;
  const key = `1 star: win. 2 stars: win with ${two}. 3 stars: win with ${three}.`;
  label(scene, middle, 428, key, "small", { plain: true }).setDepth(depth.hud);
}

function award(star: Phaser.GameObjects.Sprite): void {
  const { scene, x } = star;
  pop(star.setTexture("star"), 1.8);
  ring(scene, x, y, 70, gold);
  burst(scene, x, y, gold, { count: 14, speed: 300, texture: "fx-star" });
  const light = glow(scene, x, y, 62, gold, 0.45).setDepth(layers.light);
  const shimmer = { alpha: 0.2, duration: 800, ease: "Sine.InOut", yoyo: true, repeat: -1 };
  scene.tweens.add({ targets: light, ...shimmer });
}
