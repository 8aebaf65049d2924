/** The last lantern and its pool of light, which follow `state.light`. */
import Phaser from "phaser";
import {
  burst,
  flash,
  floatText,
  glow,
  puff,
  ring,
  settings,
  sfx,
  squash,
  state,
  trail,
  vignette,
  watch,
} from "../frame/index.ts";
import { Entity } from "./entity.ts";
import { easeAlpha, flare, floatLoss, gold, rumble } from "./feedback.ts";
import { animate, embers, smoke, waver } from "./flame.ts";
import { rays, WarmPool } from "./light.ts";
import { layers } from "./space.ts";
import { ending, flicker, lantern, type Point } from "./tuning.ts";

const { colors } = settings;
const poolRadius = (light: number) => lantern.pool.radius + lantern.pool.perLight * light;
const shadeAlpha = (light: number) =>
  Phaser.Math.Linear(lantern.vignette.dark, lantern.vignette.lit, light / lantern.fullLight);

export const isLow = () => state.light <= lantern.lowLight;

export class Lantern extends Entity {
  readonly radius = lantern.radius;
  /** What is drawn, as it eases after the light. */
  private readonly look = { radius: poolRadius(state.light), shade: shadeAlpha(state.light), glow: 1 };
  private readonly sparks: Phaser.GameObjects.Particles.ParticleEmitter;
  /** Reddens the edges of the screen at each loss, and throbs while the light is low. */
  private readonly alarm: Phaser.GameObjects.Image;
  private hurt = 0;
  private isSeeThrough = false;

  constructor(scene: Phaser.Scene) {
    super(scene, lantern, "lantern");
    const { x, y, look } = this;
    // It sorts by the top of what it could cover, so that the lamplighter is never drawn under it.
    this.setDepth(layers.actor(y - lantern.seeThrough.above) - 1);
    this.sparks = embers(scene, x, y - 20);
    const shade = vignette(scene, look.shade, colors.outline).setDepth(layers.shade);
    const pool = new WarmPool(scene, lantern, layers.light);
    pool.light.setName("lightPool");
    this.alarm = vignette(scene, 0, colors.danger).setDepth(layers.light);
    const heart = glow(scene, x, y, 70, colors.flame).setDepth(this.depth + 0.5);
    animate(this, (age, seconds) => {
      const flutter = waver(isLow() ? age * 2 : age);
      pool.shine(look.radius * (1 + flicker * flutter), look.glow * (0.66 + 0.03 * flutter));
      this.hurt = Math.max(0, this.hurt - seconds);
      const throb = isLow() && state.phase !== "ending" ? 0.08 + 0.06 * Math.sin(age * 5) : 0;
      this.alarm.setAlpha(Math.max(this.hurt, throb));
      easeAlpha(this, this.isSeeThrough ? lantern.seeThrough.alpha : 1, seconds);
      heart.setAlpha(this.alpha * look.glow * (isLow() ? 0.12 : 0.26) * (1 + 0.25 * flutter));
      shade.setAlpha(look.shade);
    });
    watch(
      scene,
      () => state.light,
      (light) => {
        if (state.phase === "ending") return;
        this.ease({ radius: poolRadius(light), shade: shadeAlpha(light) }, lantern.pool.ease);
        this.play(isLow() ? "lantern-gutter" : "lantern-burn", true);
      },
    );
  }

  /** Turns see-through while the lamplighter is behind it, so that he stands out. */
  keepInSight(keeper: Point): void {
    const { across, above, below } = lantern.seeThrough;
    const down = keeper.y - this.y;
    this.isSeeThrough = Math.abs(keeper.x - this.x) < across && down > -above && down < below;
  }

  dim(loss: number, shake: number): void {
    const { scene, x, y } = this;
    state.light = Math.max(0, state.light - loss);
    state.streak = 0;
    this.hurt = 0.25 + loss / 100;
    flash(this, colors.danger);
    squash(this, 0.12);
    puff(scene, x, y - 30, [colors.steel, colors.roof], { count: 8, rise: 70 });
    const reach = 110 + 4 * loss;
    ring(scene, x, y, reach, colors.danger);
    floatLoss(scene, { x, y: y - reach - 16 }, loss);
    rumble(scene, shake);
    sfx(scene, "dim");
  }

  /** The light comes at once. A streak of gold then shows where it went. */
  refill(gain: number, from: Point): void {
    const { scene, x, y } = this;
    state.light = Math.min(lantern.fullLight, state.light + gain);
    floatText(scene, from.x, from.y - 56, `+${gain} light`, colors.flame);
    burst(scene, from.x, from.y, gold, { count: 10, speed: 200, size: 0.6, texture: "fx-star" });
    sfx(scene, "refill");
    const streak = scene.add.sprite(from.x, from.y, "fx-star").setTint(colors.flame);
    trail(streak.setDepth(layers.shots), gold, 1);
    const onComplete = () => {
      streak.destroy();
      if (state.outcome === "lost") return;
      squash(this, -0.12);
      flare(scene, this, 170, colors.accent, 0.4);
      ring(scene, x, y, 150, colors.accent);
    };
    scene.tweens.add({ targets: streak, x, y, angle: 270, duration: 280, ease: "Quad.In", onComplete });
  }

  /** Fills the square with light. */
  blaze(): void {
    this.play("lantern-burn", true);
    this.ease({ radius: settings.width, shade: 0, glow: 1.1 }, ending.won);
    const spokes = rays(this.scene, this, 760, 0).setDepth(layers.marks);
    this.scene.tweens.add({ targets: spokes, alpha: 0.45, duration: ending.burstTime * 1000 });
  }

  goOut(): void {
    this.stop().setTexture("lantern-out");
    this.sparks.emitting = false;
    this.ease({ radius: poolRadius(0), shade: shadeAlpha(0), glow: 0 }, ending.darken);
    smoke(this.scene, this.x, this.y - 30);
  }

  private ease(to: Partial<Lantern["look"]>, seconds: number): void {
    const { tweens } = this.scene;
    tweens.killTweensOf(this.look);
    tweens.add({ targets: this.look, ...to, duration: seconds * 1000, ease: "Sine.Out" });
  }
}
