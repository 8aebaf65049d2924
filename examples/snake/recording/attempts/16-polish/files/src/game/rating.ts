/** The three stars of Result. */
import type Phaser from "phaser";
import {
  burst,
  css,
  depth,
  glow,
  label,
  paint,
  pop,
  ring,
  settings,
  sprite,
  state,
} from "../frame/index.ts";
import { layers } from "./layers.ts";
import { feel, rules } from "./tuning.ts";

const gold = settings.colors.accent;
const middle = settings.width / 2;
const y = 375;
const chip = { y: 430, height: 32, padding: 13 };

export function addRating(scene: Phaser.Scene): void {
  const chips = addThresholds(scene);
  for (const [index, needed] of rules.starScores.entries()) {
    const star = sprite(scene, middle + (index - 1) * 80, y, "star-empty");
    star.setName(`star${index + 1}`).setDepth(depth.hud);
    if (state.outcome !== "won" || state.score < needed) continue;
    scene.time.delayedCall((index + 1) * feel.result.starGapMs, () => award(star, chips[index]));
  }
}

/** What each star takes: one line of text, spaced out over three chips, which are returned. */
function addThresholds(scene: Phaser.Scene): Phaser.GameObjects.Image[] {
  const [, two, three] = rules.starScores;
  const parts = ["1 star: win.", `2 stars: win with ${two}.`, `3 stars: win with ${three}.`];
  const gap = " ".repeat(8);
  const line = label(scene, middle, chip.y, parts.join(gap), "small", { size: 21, plain: true });
  line.setDepth(depth.hud);
  const widthOf = (text: string) => line.context.measureText(text).width;
  let left = middle - line.width / 2;
  return parts.map((part) => {
    const x = left + widthOf(part) / 2;
    left += widthOf(part + gap);
    const texture = chipTexture(scene, Math.round(widthOf(part)) + 2 * chip.padding);
    return scene.add.image(x, chip.y, texture).setTint(settings.colors.stone).setDepth(depth.hud - 1);
  });
}

/** A dark well with a white rim, to be tinted. */
function chipTexture(scene: Phaser.Scene, width: number): string {
  const { outline, text } = settings.colors;
  return paint(scene, `chip-${width}`, [width, chip.height], (pen) => {
    pen.roundRect(1, 1, width - 2, chip.height - 2, chip.height / 2);
    const fill = pen.createLinearGradient(0, 0, 0, chip.height);
    fill.addColorStop(0, css(outline, 0.65));
    fill.addColorStop(1, css(outline, 0.35));
    Object.assign(pen, { fillStyle: fill }).fill();
    Object.assign(pen, { strokeStyle: css(text, 0.8), lineWidth: 2 }).stroke();
  });
}

function award(star: Phaser.GameObjects.Sprite, threshold: Phaser.GameObjects.Image): void {
  const { scene, x } = star;
  pop(star.setTexture("star"), 1.8);
  pop(threshold.setTint(gold), 1.1);
  ring(scene, x, y, 70, gold);
  burst(scene, x, y, gold, { count: 14, speed: 300, texture: "fx-star" });
  const light = glow(scene, x, y, 62, gold, 0.45).setDepth(layers.light);
  const shimmer = { alpha: 0.2, duration: 800, ease: "Sine.InOut", yoyo: true, repeat: -1 };
  scene.tweens.add({ targets: light, ...shimmer });
}
