/** Light that stays warm on blue ground, where added amber alone would turn grey. */
import Phaser from "phaser";
import { css, paint, settings } from "../frame/index.ts";
import { animate } from "./flame.ts";
import type { Point } from "./tuning.ts";

const { colors } = settings;
const { ADD, MULTIPLY } = Phaser.BlendModes;

/** Redder than the accent, for whatever is added to the night. */
export const amber = 0xff8a1e;

/** A white disc that stays bright further out than `fx-glow`. */
function poolTexture(scene: Phaser.Scene): string {
  return paint(scene, "light-pool", [512, 512], (pen) => {
    const fill = pen.createRadialGradient(256, 256, 0, 256, 256, 256);
    const alphas = [1, 0.92, 0.78, 0.62, 0.46, 0.3, 0.16, 0.05, 0];
    for (const [index, alpha] of alphas.entries()) {
      fill.addColorStop(index / (alphas.length - 1), css(0xffffff, alpha));
    }
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 512, 512);
  });
}

/** Firelight on the ground: a filter takes the blue out, and `light` adds the amber. */
export class WarmPool {
  readonly light: Phaser.GameObjects.Image;
  private readonly filter: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene, { x, y }: Point, layer: number) {
    const disc = () => scene.add.image(x, y, poolTexture(scene)).setDepth(layer);
    this.filter = disc().setTint(0xfff070).setBlendMode(MULTIPLY);
    this.light = disc().setTint(amber).setBlendMode(ADD);
  }

  shine(radius: number, strength: number): void {
    this.filter.setDisplaySize(2 * radius, 2 * radius).setAlpha(Math.min(1, strength * 1.5));
    this.light.setDisplaySize(2 * radius, 2 * radius).setAlpha(strength);
  }
}

/** Spokes of light that turn slowly behind a flame. */
export function rays(scene: Phaser.Scene, { x, y }: Point, radius: number, alpha: number) {
  const texture = paint(scene, "light-rays", [512, 512], (pen) => {
    const fill = pen.createRadialGradient(256, 256, 20, 256, 256, 256);
    fill.addColorStop(0, css(colors.accent));
    fill.addColorStop(1, css(amber, 0));
    pen.fillStyle = fill;
    for (let spoke = 0; spoke < 14; spoke++) {
      const from = (spoke * Math.PI) / 7;
      pen.moveTo(256, 256);
      pen.arc(256, 256, 256, from, from + (spoke % 2 ? 0.1 : 0.2));
    }
    pen.fill();
  });
  const spokes = scene.add.image(x, y, texture).setDisplaySize(2 * radius, 2 * radius);
  animate(spokes, (age) => spokes.setRotation(age * 0.12));
  return spokes.setAlpha(alpha).setBlendMode(ADD);
}

/** The badge of a moth that carries oil: an amber disc with a bright rim. */
export function carrierHalo(scene: Phaser.Scene, radius: number): Phaser.GameObjects.Image {
  const texture = paint(scene, "carrier-halo", [192, 192], (pen) => {
    const fill = pen.createRadialGradient(96, 96, 0, 96, 96, 96);
    fill.addColorStop(0, css(colors.accent, 0.95));
    fill.addColorStop(0.58, css(amber, 0.7));
    fill.addColorStop(2 / 3, css(colors.accent));
    fill.addColorStop(0.74, css(amber, 0.4));
    fill.addColorStop(1, css(amber, 0));
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 192, 192);
  });
  return scene.add.image(0, 0, texture).setDisplaySize(radius * 3, radius * 3);
}

/** A tapering streak, whose origin is its head on the right. */
export function cometTail(scene: Phaser.Scene): Phaser.GameObjects.Image {
  const texture = paint(scene, "comet-tail", [160, 28], (pen) => {
    for (const [half, color] of [[11, amber], [5, colors.flame]]) {
      const fill = pen.createLinearGradient(0, 0, 160, 0);
      fill.addColorStop(0, css(amber, 0.1));
      fill.addColorStop(1, css(color, 0.95));
      pen.fillStyle = fill;
      pen.fill(new Path2D(`M0 14L148 ${14 - half}a${half} ${half} 0 0 1 0 ${2 * half}Z`));
    }
  });
  return scene.add.image(0, 0, texture).setOrigin(1, 0.5);
}
