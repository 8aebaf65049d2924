import Phaser from "phaser";
import { pop, sprite } from "../frame/index.ts";
import { layers } from "./layers.ts";
import { feel } from "./tuning.ts";

export type BeadKey = "snake-head" | "snake-body" | "snake-tail";

export interface Pose {
  x: number;
  y: number;
  /** Radians. */
  rotation: number;
  /** A share of its full size. Default: 1. */
  size?: number;
}

/** One bead on each segment, and one halfway to the next. */
export const beadsPerSegment = 2;

export const beadCount = (segments: number): number => (segments - 1) * beadsPerSegment + 1;

export function beadKey(index: number, count: number): BeadKey {
  if (index === 0) return "snake-head";
  return index === count - 1 ? "snake-tail" : "snake-body";
}

/** One piece of the snake, counted from the head. In a portal it is drawn at both ends. */
export class Bead {
  readonly sprite: Phaser.GameObjects.Sprite;
  private copy?: Phaser.GameObjects.Sprite;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly key: BeadKey,
    public index: number,
    private readonly scale = 1,
  ) {
    this.sprite = this.makeSprite();
  }

  /** One sprite, or two while it is in a portal. */
  get sprites(): Phaser.GameObjects.Sprite[] {
    return this.copy ? [this.sprite, this.copy] : [this.sprite];
  }

  place(pose: Pose): void {
    this.draw(this.sprite, pose, 1);
    this.copy?.destroy();
    this.copy = undefined;
  }

  /** As `share` goes from 0 to 1, it shrinks into one portal and grows out of the other. */
  split(entering: Pose, leaving: Pose, share: number): void {
    const { smallest } = feel.portal;
    this.copy ??= this.makeSprite();
    this.draw(this.copy, entering, Phaser.Math.Linear(1, smallest, share));
    this.draw(this.sprite, leaving, Phaser.Math.Linear(smallest, 1, share));
    // Each end fades in the depth of its well, so that neither pops.
    this.copy.setAlpha(Math.min(1, (1 - share) * 6));
    this.sprite.setAlpha(Math.min(1, 0.2 + share * 6));
  }

  /** Swells as a swallowed starfruit passes it. */
  bulge(): void {
    const { swell, bulgeMsPerSegment } = feel.eating;
    this.scene.time.delayedCall((this.index / beadsPerSegment) * bulgeMsPerSegment, () => {
      for (const part of this.sprites) pop(part, swell);
    });
  }

  destroy(): void {
    for (const part of this.sprites) part.destroy();
  }

  private makeSprite(): Phaser.GameObjects.Sprite {
    return sprite(this.scene, 0, 0, this.key);
  }

  private draw(target: Phaser.GameObjects.Sprite, pose: Pose, shrink: number): void {
    const { x, y, rotation, size = 1 } = pose;
    target.setPosition(x, y).setRotation(rotation).setAlpha(1);
    if (target.depth !== layers.head - this.index) target.setDepth(layers.head - this.index);
    target.setScale(size * shrink * this.scale).setVisible(size > 0);
  }
}
