import Phaser from "phaser";
import { burst, dress, pop, settings, trail } from "../frame/index.ts";
import { MAGENTA } from "./fx.ts";
import { advance, distance, type Point } from "./maths.ts";
import { DUST, LAYER, SPARK } from "./tuning.ts";

const { colors, width, height } = settings;
const kinds = {
  spark: { ...SPARK, layer: LAYER.sparks, colors: [colors.accent, colors.ember], trailSize: 0.75 },
  dust: { ...DUST, layer: LAYER.dust, colors: MAGENTA, trailSize: 0.6 },
};

/** The lamplighter's spark or the Queen's orb. It flies straight until it is spent or off screen. */
export class Shot extends Phaser.GameObjects.Sprite {
  private readonly stats: { speed: number; radius: number };
  /** Pixels that it can still fly. */
  private fuel: number;

  constructor(scene: Phaser.Scene, kind: "spark" | "dust", from: Point, heading: number) {
    super(scene, from.x, from.y, kind);
    const stats = kinds[kind];
    this.stats = stats;
    this.fuel = kind === "spark" ? SPARK.range - SPARK.offset : Infinity;
    dress(scene.add.existing(this), kind);
    this.setName(kind).setDepth(stats.layer).setRotation(heading);
    trail(this, stats.colors, stats.trailSize);
    if (kind === "dust") pop(this, 0.3);
  }

  fly(dt: number): void {
    const { speed, radius } = this.stats;
    const pixels = Math.min(speed * dt, this.fuel);
    advance(this, this.rotation, pixels);
    this.fuel -= pixels;
    if (this.fuel < SPARK.shrinksOver) this.setScale(0.5 + (0.5 * this.fuel) / SPARK.shrinksOver);
    const { x, y } = this;
    if (x < -radius || y < -radius || x > width + radius || y > height + radius) this.destroy();
  }

  /** Call after the frame's hits, so that the very end of its range still counts. */
  burnOutIfSpent(): void {
    if (!this.active || this.fuel > 0) return;
    burst(this.scene, this.x, this.y, kinds.spark.colors, { count: 3, speed: 80, size: 0.55, gravity: 120 });
    this.destroy();
  }

  touches(other: Point, radius: number): boolean {
    return this.active && distance(this, other) <= this.stats.radius + radius;
  }
}
