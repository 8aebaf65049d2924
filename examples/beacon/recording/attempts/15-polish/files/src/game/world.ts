/** Everything that moves in the square, and what happens when two of them meet. */
import type Phaser from "phaser";
import { floatText, settings, sfx, state } from "../frame/index.ts";
import { enlist } from "./entity.ts";
import { rumble } from "./feedback.ts";
import type { Hints } from "./hints.ts";
import type { PlayerInput } from "./input.ts";
import { Lamplighter } from "./lamplighter.ts";
import { Lantern } from "./lantern.ts";
import { Moth } from "./moth.ts";
import { Oil } from "./oil.ts";
import { Queen } from "./queen.ts";
import { multiplier, scoreKill } from "./score.ts";
import { Dust, Spark } from "./shots.ts";
import { distance, touching } from "./space.ts";
import { dust, type MothKind, oil, type Point, points, shakes } from "./tuning.ts";

export class World {
  readonly lantern: Lantern;
  readonly lamplighter: Lamplighter;
  readonly moths = new Set<Moth>();
  queen?: Queen;
  private readonly sparks = new Set<Spark>();
  private readonly orbs = new Set<Dust>();
  private readonly flasks = new Set<Oil>();

  constructor(
    private readonly scene: Phaser.Scene,
    input: PlayerInput,
    private readonly hints: Hints,
  ) {
    this.lantern = new Lantern(scene);
    this.lamplighter = new Lamplighter(scene, input, (from, angle) => {
      state.thrown += 1;
      enlist(this.sparks, new Spark(scene, from, angle));
    });
  }

  addMoth(at: Point, kind: MothKind, isCarrier: boolean): void {
    enlist(this.moths, new Moth(this.scene, at, kind, isCarrier));
  }

  addDust(from: Point, angle: number): void {
    enlist(this.orbs, new Dust(this.scene, from, angle));
  }

  addQueen(): void {
    this.queen = new Queen(this.scene, this);
  }

  step(seconds: number): void {
    const { lamplighter } = this;
    for (const mover of [...this.sparks, ...this.moths, ...this.orbs]) mover.step(seconds);
    lamplighter.step(seconds);
    this.lantern.keepInSight(lamplighter);
    this.queen?.step(seconds);
    for (const flask of this.flasks) flask.step(seconds, lamplighter);

    for (const spark of this.sparks) this.strike(spark);
    this.besiegeLantern();
    this.jostleLamplighter();
    this.collectOil();
  }

  /** Stops the fight. A win also clears the square. */
  halt(won: boolean): void {
    this.lamplighter.standStill();
    for (const spark of this.sparks) spark.fizzle();
    if (!won) {
      this.queen?.standDown();
      return;
    }
    this.lamplighter.cheer();
    for (const moth of this.moths) moth.burn();
    for (const orb of this.orbs) orb.scatter();
    for (const flask of this.flasks) flask.destroy();
    this.queen?.perish();
  }

  private get foes(): Array<Moth | Dust | Queen> {
    return [...this.orbs, ...this.moths, ...(this.queen ? [this.queen] : [])];
  }

  private strike(spark: Spark): void {
    const depthIn = (foe: Moth | Dust | Queen) => foe.radius - distance(spark, foe);
    const [foe] = this.foes.filter((it) => touching(spark, it)).sort((a, b) => depthIn(b) - depthIn(a));
    if (!foe) {
      if (spark.isSpent) spark.fizzle();
      return;
    }
    if (foe instanceof Moth) {
      if (foe.hit(spark)) this.kill(foe);
    } else if (foe instanceof Dust) {
      foe.scatter();
      sfx(this.scene, "hit");
    } else if (foe.canBeHurt) {
      foe.hit(spark);
    }
    spark.fizzle();
  }

  private kill(moth: Moth): void {
    const { scene } = this;
    floatText(scene, moth.x, moth.y - 24, `+${scoreKill(moth.rules.points)}`, settings.colors.text);
    rumble(scene, shakes.kill);
    sfx(scene, "pop", 150 * (multiplier() - 1));
    if (moth.isCarrier) {
      enlist(this.flasks, new Oil(scene, moth));
      this.hints.oilDropped();
    }
    moth.burn();
  }

  private besiegeLantern(): void {
    for (const moth of this.moths) {
      if (!moth.hasArrived) continue;
      this.lantern.dim(moth.rules.dims, shakes.moth);
      moth.smother();
    }
    for (const orb of this.orbs) {
      if (!touching(orb, this.lantern)) continue;
      this.lantern.dim(dust.dims, shakes.orb);
      orb.scatter();
    }
  }

  private jostleLamplighter(): void {
    const { lamplighter } = this;
    const foe = lamplighter.canBeStunned && this.foes.find((it) => touching(lamplighter, it));
    if (!foe) return;
    lamplighter.stun();
    if (foe instanceof Dust) foe.scatter();
  }

  private collectOil(): void {
    // Oil cannot relight a lantern that has just gone out.
    if (state.light <= 0) return;
    for (const flask of this.flasks) {
      if (distance(flask, this.lamplighter) > oil.reach) continue;
      state.score += points.oil;
      this.lantern.refill(oil.light, flask);
      flask.destroy();
    }
  }
}
