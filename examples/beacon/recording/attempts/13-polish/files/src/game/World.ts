import type Phaser from "phaser";
import { burst, settings, sfx, shake, state } from "../frame/index.ts";
import { afterImage, floatNumber, GOLD, magentaPuff, mothBurst } from "./fx.ts";
import { Lamplighter } from "./Lamplighter.ts";
import { Lantern } from "./Lantern.ts";
import { Moth } from "./Moth.ts";
import { distance, type Point } from "./maths.ts";
import { Oil } from "./Oil.ts";
import { PlayerInput } from "./PlayerInput.ts";
import { Queen } from "./Queen.ts";
import { Shot } from "./Shot.ts";
import { scoreKill, updateStreak } from "./score.ts";
import { DASH, DUST, LANTERN, type MothKind, OIL, PLAYER, POINTS, QUEEN } from "./tuning.ts";
import { type Arrival, arrivalsOf, group, type Side } from "./waves.ts";

const living = <Thing extends { active: boolean }>(all: Thing[]) => all.filter((one) => one.active);

/** Everything in the square, and what happens when two things meet. */
export class World {
  readonly lantern: Lantern;
  readonly player: Lamplighter;
  private readonly scene: Phaser.Scene;
  private readonly input: PlayerInput;
  private queen?: Queen;
  private moths: Moth[] = [];
  private sparks: Shot[] = [];
  private orbs: Shot[] = [];
  private flasks: Oil[] = [];
  /** Moths yet to come, earliest first, by `clock`. */
  private arrivals: Arrival[] = [];
  private clock = 0;
  private oilExplained = false;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.lantern = new Lantern(scene);
    this.input = new PlayerInput(scene);
    this.player = new Lamplighter(scene, (from, heading) => {
      this.sparks.push(new Shot(scene, "spark", from, heading));
    });
  }

  get waveIsOver(): boolean {
    return state.toSpawn <= 0 && this.moths.length === 0;
  }

  startWave(): void {
    this.clock = 0;
    this.arrivals = arrivalsOf(state.wave);
    state.toSpawn = this.arrivals.length;
    this.spawn();
  }

  startQueen(): void {
    this.arrivals = [];
    state.toSpawn = 0;
    this.queen = new Queen(this.scene, this);
  }

  summon(kind: MothKind, count: number, side: Side): void {
    this.arrivals.push(...group(kind, count, side, this.clock));
  }

  addDust(from: Point, heading: number): void {
    this.orbs.push(new Shot(this.scene, "dust", from, heading));
  }

  dropOil(at: Point): void {
    this.flasks.push(new Oil(this.scene, at, !this.oilExplained));
    this.oilExplained = true;
  }

  /** The Queen dies, and takes her moths and orbs with her. */
  routEnemies(): void {
    this.queen?.die();
    this.queen = undefined;
    for (const moth of this.moths) mothBurst(this.scene, moth, moth.stats.color);
    for (const orb of this.orbs) magentaPuff(this.scene, orb);
    for (const enemy of [...this.moths, ...this.orbs]) enemy.destroy();
    this.sweep();
  }

  step(dt: number): void {
    this.clock += dt;
    this.input.step(dt);
    this.player.step(dt, this.input);
    for (const flier of [...this.sparks, ...this.orbs]) flier.fly(dt);
    for (const flask of this.flasks) flask.step(dt, this.player);
    // With no light to draw them, the moths slow down.
    for (const moth of this.moths) moth.fly(state.phase === "ending" ? dt / 4 : dt);
    if (state.phase === "ending") {
      this.queen?.pose(dt);
    } else {
      this.queen?.step(dt);
      this.spawn();
      this.collectOil();
      this.landSparks();
      this.landDash();
      this.landEnemies();
      updateStreak(dt);
    }
    this.lantern.step(dt);
    this.sweep();
  }

  private sweep(): void {
    this.moths = living(this.moths);
    this.sparks = living(this.sparks);
    this.orbs = living(this.orbs);
    this.flasks = living(this.flasks);
  }

  private spawn(): void {
    if (!this.queen && state.toSpawn <= 0) this.arrivals = [];
    while (this.arrivals.length > 0 && this.arrivals[0].time <= this.clock) {
      const [{ kind, at }] = this.arrivals.splice(0, 1);
      this.moths.push(new Moth(this.scene, kind, at));
      state.toSpawn = Math.max(0, Math.min(state.toSpawn - 1, this.arrivals.length));
    }
  }

  private collectOil(): void {
    for (const flask of living(this.flasks)) {
      if (distance(flask, this.player) > OIL.reach) continue;
      state.score += POINTS.oil;
      burst(this.scene, flask.x, flask.y, GOLD, { count: 8, speed: 160, size: 0.6 });
      this.lantern.refill(flask);
      flask.destroy();
    }
  }

  private landSparks(): void {
    for (const spark of living(this.sparks)) {
      const moth = this.moths.find((one) => one.active && spark.touches(one, one.stats.radius));
      const orb = this.orbs.find((one) => one.active && spark.touches(one, DUST.radius));
      if (moth) {
        this.strike(moth, spark);
      } else if (orb) {
        this.popOrb(orb);
        this.scene.sound.play("pop", { volume: 0.16, detune: 400 });
      } else if (this.queen && spark.touches(this.queen, QUEEN.radius)) {
        this.queen.hit();
        this.clank(spark);
      } else continue;
      spark.destroy();
    }
  }

  private landDash(): void {
    const { player } = this;
    if (!player.dashing) return;
    for (const moth of living(this.moths)) {
      if (player.struck.has(moth) || distance(moth, player) > DASH.reach + moth.stats.radius) continue;
      player.struck.add(moth);
      this.strike(moth, moth);
    }
  }

  private landEnemies(): void {
    const { player, lantern, queen } = this;
    for (const moth of living(this.moths)) {
      if (distance(moth, LANTERN) > LANTERN.radius) continue;
      lantern.dim(moth.stats.dims);
      afterImage(moth, settings.colors.danger);
      moth.destroy();
    }
    for (const orb of this.orbs) {
      if (orb.touches(LANTERN, LANTERN.radius)) lantern.dim(DUST.dims);
      else if (player.canBeStunned && orb.touches(player, PLAYER.radius)) player.stun();
      else continue;
      this.popOrb(orb);
    }
    const diving = queen && state.queenAction === "dive";
    if (diving && distance(queen, player) <= QUEEN.radius + PLAYER.radius) player.stun();
  }

  private strike(moth: Moth, at: Point): void {
    const { scene } = this;
    if (!moth.hit()) {
      this.clank(at);
      return;
    }
    const points = scoreKill(moth.stats.points);
    floatNumber(scene, moth.x, moth.y - 20, `+${points}`, settings.colors.accent, 23 + 3 * state.multiplier);
    mothBurst(scene, moth, moth.stats.color);
    scene.tweens.add({ targets: afterImage(moth, settings.colors.flame, 160), scale: 1.4, duration: 160 });
    // A small shake must not cut a big one short.
    if (!scene.cameras.main.shakeEffect.isRunning) shake(scene, 2, 60);
    sfx(scene, "pop", (state.multiplier - 1) * 150);
    if (state.kills % OIL.everyKills === 0) this.dropOil(moth);
    moth.destroy();
  }

  private clank({ x, y }: Point): void {
    burst(this.scene, x, y, GOLD, { count: 5, speed: 260, size: 0.7, texture: "fx-star" });
    sfx(this.scene, "clank");
  }

  private popOrb(orb: Shot): void {
    magentaPuff(this.scene, orb);
    orb.destroy();
  }
}
