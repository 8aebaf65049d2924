import type Phaser from "phaser";
import { burst, glow, pop, ring, settings, sfx, shake, sprite, state } from "../frame/index.ts";
import { embers, flicker, warmth } from "./ambience.ts";
import { flare, floatNumber, GOLD, goldStream, SMOKE, smoke } from "./fx.ts";
import { countDown, ease, type Point } from "./maths.ts";
import { resetStreak } from "./score.ts";
import { LANTERN, LAYER, OIL, POOL } from "./tuning.ts";

const { colors, width, height } = settings;
const { x, y } = LANTERN;
/** While the lamplighter is this near, the lantern fades so that he stands out against it. */
const seeThrough = { across: 58, above: 90, below: 40, alpha: 0.55 };
const gutterSeconds = 0.4;

/** The lantern, its pool of light, and the dark that closes in as it dims. */
export class Lantern {
  private readonly scene: Phaser.Scene;
  private readonly picture: Phaser.GameObjects.Sprite;
  private readonly veil: Phaser.GameObjects.Rectangle;
  private readonly pool: Phaser.GameObjects.Image;
  private readonly stain: Phaser.GameObjects.Image;
  private readonly flame: Phaser.GameObjects.Image;
  private readonly embers: Phaser.GameObjects.Particles.ParticleEmitter;
  private radius = POOL.radius + POOL.perLight * state.light;
  private gutter = 0;
  private age = 0;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.veil = scene.add.rectangle(width / 2, height / 2, width + 60, height + 60, colors.outline);
    this.veil.setDepth(LAYER.veil).setAlpha(0);
    this.pool = glow(scene, x, y, 1, colors.accent).setName("lightPool").setDepth(LAYER.pool);
    this.stain = warmth(scene, x, y, 1);
    this.picture = sprite(scene, x, y, "lantern").setDepth(LAYER.lantern);
    this.flame = glow(scene, x, y, 62, colors.accent).setDepth(LAYER.lantern);
    this.embers = embers(scene, x, y);
  }

  step(dt: number, player: Point): void {
    this.age += dt;
    this.gutter = countDown(this.gutter, dt);
    const burning = { radius: POOL.radius + POOL.perLight * state.light, seconds: 0.3 };
    const { radius, seconds } = {
      none: burning,
      won: { radius: width, seconds: 1.4 },
      lost: { radius: 0, seconds: 0.7 },
    }[state.outcome];
    this.radius = ease(this.radius, radius, dt, seconds);
    const dark = state.outcome === "won" ? 0 : POOL.veil * (1 - state.light / LANTERN.full);
    this.veil.setAlpha(ease(this.veil.alpha, dark, dt, 0.3));

    const size = 2 * this.radius * flicker(this.age);
    const strength = 1 - (this.gutter / gutterSeconds) * (0.5 + 0.3 * Math.sin(this.age * 50));
    this.pool.setDisplaySize(size, size).setAlpha(0.7 * strength).setData("radius", this.radius);
    this.stain.setDisplaySize(size, size).setAlpha(0.85 * strength);
    this.flame.setAlpha(0.45 * (state.light / LANTERN.full) * strength * flicker(this.age) ** 5);

    const { across, above, below, alpha } = seeThrough;
    const covered = Math.abs(player.x - x) < across && player.y > y - above && player.y < y + below;
    this.picture.setAlpha(ease(this.picture.alpha, covered && state.phase !== "ending" ? alpha : 1, dt, 0.2));
  }

  dim(amount: number, heavy = false): void {
    const { scene } = this;
    state.light = Math.max(0, state.light - amount);
    resetStreak();
    this.gutter = gutterSeconds;
    burst(scene, x, y - 30, SMOKE, { count: 12, speed: 120, size: 1.8, gravity: -240, additive: false });
    floatNumber(scene, x, y - 80, `-${amount}`, colors.danger, 34);
    ring(scene, x, y, heavy ? 260 : 110, colors.danger);
    pop(this.picture, 0.86);
    if (heavy) shake(scene, 14, 400);
    else shake(scene, 7, 200);
    sfx(scene, "dim");
  }

  refill(from: Point): void {
    const { scene } = this;
    state.light = Math.min(LANTERN.full, state.light + OIL.light);
    sfx(scene, "refill");
    goldStream(scene, from, LANTERN, () => {
      if (state.outcome === "lost") return;
      flare(scene, LANTERN, 190, colors.accent, 450);
      floatNumber(scene, x, y - 80, `+${OIL.light}`, colors.flame);
      pop(this.picture, 1.14);
    });
  }

  blaze(): void {
    ring(this.scene, x, y, 760, colors.flame);
    burst(this.scene, x, y, GOLD, { count: 40, speed: 600, texture: "fx-star" });
    pop(this.picture, 1.3);
  }

  goOut(): void {
    this.picture.stop().setTexture("lantern-out");
    this.embers.stop();
    ring(this.scene, x, y, 520, colors.moonlight);
    smoke(this.scene, { x, y: y - 45 });
  }
}
