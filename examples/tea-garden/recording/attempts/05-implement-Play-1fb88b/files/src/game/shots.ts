/** The tongue, the web and the seed. Each follows its pest, and always lands. */
import type Phaser from "phaser";
import { depth, settings, sprite } from "../frame/index.ts";
import { seedBurst, tongueHit } from "./effects.ts";
import type { Pest } from "./Pest.ts";
import { between, distance } from "./path.ts";
import { sound } from "./sounds.ts";
import type { Tower } from "./Tower.ts";
import { epsilon, feel, flightSeconds, type Point, type TowerKind, type TowerStats } from "./tuning.ts";

const shotDepth = depth.effects - 2;

export abstract class Shot {
  /** As they were when it was fired. */
  protected readonly stats: TowerStats;
  protected readonly from: Point;
  /** Where its pest is, or was last. */
  protected to: Point;
  /** Its picture lasts for this many flight times. */
  protected readonly lifespan: number = 1;
  protected abstract readonly picture: Phaser.GameObjects.GameObject;
  private age = 0;
  private hasLanded = false;

  constructor(
    protected readonly scene: Phaser.Scene,
    protected readonly tower: Tower,
    protected readonly target: Pest,
  ) {
    this.stats = tower.stats;
    this.from = tower.mouth;
    this.to = target.position;
  }

  get isDone(): boolean {
    return this.flown() >= this.lifespan - epsilon;
  }

  step(seconds: number, pests: Pest[]): void {
    this.age += seconds;
    if (this.hasLanded) return;
    if (this.target.isAlive) this.to = this.target.position;
    if (this.flown() < 1 - epsilon) return;
    this.hasLanded = true;
    this.land(pests);
  }

  draw(lead: number): void {
    this.show(Math.min(this.lifespan, this.flown(lead)));
  }

  destroy(): void {
    this.picture.destroy();
  }

  protected abstract land(pests: Pest[]): void;

  /** `flown` is 0 at the mouth, and 1 as it lands. */
  protected abstract show(flown: number): void;

  private flown(lead = 0): number {
    return (this.age + lead) / flightSeconds[this.tower.kind];
  }
}

class Tongue extends Shot {
  /** Out, and back again. */
  protected override readonly lifespan = 2;
  protected readonly picture = this.scene.add.graphics().setName("tongue").setDepth(shotDepth);

  protected land(): void {
    if (!this.target.isAlive) return;
    this.target.hurt(this.stats.damage);
    tongueHit(this.scene, this.to);
  }

  protected show(flown: number): void {
    const { mouth } = this.tower;
    const tip = between(mouth, this.to, 1 - (1 - flown) ** 2);
    const { accent } = settings.colors;
    this.picture
      .clear()
      .lineStyle(feel.tongueWidth, accent)
      .lineBetween(mouth.x, mouth.y, tip.x, tip.y)
      .fillStyle(accent)
      .fillCircle(mouth.x, mouth.y, feel.tongueWidth / 2)
      .fillCircle(tip.x, tip.y, feel.tongueWidth);
  }
}

class Web extends Shot {
  protected readonly picture = sprite(this.scene, this.from.x, this.from.y, "web")
    .setDisplaySize(feel.webSize, feel.webSize)
    .setDepth(shotDepth);

  protected land(): void {
    if (!this.target.isAlive) return;
    this.target.hurt(this.stats.damage);
    this.target.entangle(this.stats.slow ?? 0);
  }

  protected show(flown: number): void {
    const { x, y } = between(this.from, this.to, flown);
    this.picture.setPosition(x, y).setAngle(flown * 200);
  }
}

class Seed extends Shot {
  protected readonly picture = sprite(this.scene, this.from.x, this.from.y, "seed").setDepth(shotDepth);

  protected land(pests: Pest[]): void {
    const { damage, blast = 0 } = this.stats;
    for (const pest of pests) {
      if (pest.isAlive && distance(this.to, pest.position) <= blast) pest.hurt(damage);
    }
    seedBurst(this.scene, this.to, blast);
  }

  protected show(flown: number): void {
    const { x, y } = between(this.from, this.to, flown);
    this.picture.setPosition(x, y - 4 * flown * (1 - flown) * feel.seedArc).setAngle(flown * 400);
  }
}

const weapons = {
  frog: { Kind: Tongue, noise: "lick" },
  spider: { Kind: Web, noise: "spit" },
  // A seed is heard when it bursts.
  sparrow: { Kind: Seed, noise: undefined },
} as const satisfies Record<TowerKind, unknown>;

export function shoot(scene: Phaser.Scene, tower: Tower, target: Pest): Shot {
  const { Kind, noise } = weapons[tower.kind];
  if (noise) sound(scene, noise);
  return new Kind(scene, tower, target);
}
