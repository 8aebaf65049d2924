/** What flies straight: the lamplighter's sparks and the Queen's dust. */
import type Phaser from "phaser";
import { burst, pop, puff, settings, trail } from "../frame/index.ts";
import { Entity } from "./entity.ts";
import { cometTail } from "./light.ts";
import { advance, layers, offScreen } from "./space.ts";
import { dust, type Point, spark } from "./tuning.ts";

const { colors } = settings;

export class Spark extends Entity {
  readonly radius = spark.radius;
  private readonly tail: Phaser.GameObjects.Image;
  private flown = 0;

  constructor(scene: Phaser.Scene, from: Point, angle: number) {
    super(scene, from, "spark");
    trail(this.setRotation(angle).setDepth(layers.shots), colors.accent, 0.25);
    this.tail = cometTail(scene).setRotation(angle).setScale(0, 1).setDepth(layers.shots - 1);
  }

  get isSpent(): boolean {
    return this.flown >= spark.range || offScreen(this);
  }

  step(seconds: number): void {
    const pixels = Math.min(spark.speed * seconds, spark.range - this.flown);
    advance(this, this.rotation, pixels);
    this.flown += pixels;
    this.tail.copyPosition(this).setScale(Math.min(1, this.flown / this.tail.width), 1);
  }

  fizzle(): void {
    const { scene, tail } = this;
    burst(scene, this.x, this.y, colors.ember, { count: 4, speed: 90, size: 0.4 });
    scene.tweens.add({ targets: tail, scaleX: 0, alpha: 0, duration: 140, onComplete: () => tail.destroy() });
    this.destroy();
  }
}

export class Dust extends Entity {
  readonly radius = dust.radius;

  constructor(
    scene: Phaser.Scene,
    from: Point,
    private readonly heading: number,
  ) {
    super(scene, from, "dust");
    trail(this.setDepth(layers.shots), colors.dust, 0.45);
    this.showVelocity(heading, dust.speed);
    pop(this, 0.2);
  }

  step(seconds: number): void {
    advance(this, this.heading, dust.speed * seconds);
    if (offScreen(this, this.radius)) this.destroy();
  }

  scatter(): void {
    puff(this.scene, this.x, this.y, colors.dust, { count: 5, size: 0.7, rise: 0 });
    this.destroy();
  }
}
