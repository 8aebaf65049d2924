import Phaser from "phaser";
import { dress, pop, settings, trail } from "../frame/index.ts";
import { MAGENTA } from "./fx.ts";
import { advance, distance, type Point } from "./maths.ts";
import { DUST, LAYER, SPARK } from "./tuning.ts";

const { colors, width, height } = settings;
const kinds = {
  spark: { ...SPARK, layer: LAYER.sparks, colors: [colors.accent, colors.ember], trailSize: 0.75 },
  dust: { ...DUST, layer: LAYER.dust, colors: MAGENTA, trailSize: 0.6 },
};

/** The lamplighter's spark or the Queen's orb. It flies straight until it leaves the screen. */
export class Shot extends Phaser.GameObjects.Sprite {
  private readonly stats: { speed: number; radius: number };

  constructor(scene: Phaser.Scene, kind: "spark" | "dust", from: Point, heading: number) {
    super(scene, from.x, from.y, kind);
    const stats = kinds[kind];
    this.stats = stats;
    dress(scene.add.existing(this), kind);
    this.setName(kind).setDepth(stats.layer).setRotation(heading);
    trail(this, stats.colors, stats.trailSize);
    if (kind === "dust") pop(this, 0.3);
  }

  fly(dt: number): void {
    const { speed, radius } = this.stats;
    advance(this, this.rotation, speed * dt);
    const { x, y } = this;
    if (x < -radius || y < -radius || x > width + radius || y > height + radius) this.destroy();
  }

  touches(other: Point, radius: number): boolean {
    return this.active && distance(this, other) <= this.stats.radius + radius;
  }
}
