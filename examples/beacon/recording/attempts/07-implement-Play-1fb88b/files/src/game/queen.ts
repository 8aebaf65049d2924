/** The Moth Queen. `state.queenMove` says what she is doing, whoever sets it. */
import Phaser from "phaser";
import { burst, floatText, glow, pop, puff, ring, settings, sfx, state } from "../frame/index.ts";
import type { QueenMove } from "../frame/state.ts";
import { DiveWarning } from "./dive-warning.ts";
import { Entity } from "./entity.ts";
import { flare, gold, rumble, showHit } from "./feedback.ts";
import type { Lantern } from "./lantern.ts";
import { advance, ahead, bearing, distance, layers } from "./space.ts";
import { ending, type Point, points, queen, shakes } from "./tuning.ts";

const { colors } = settings;
const { Linear, Easing } = Phaser.Math;
const attacks: QueenMove[] = ["fanWarning", "fan", "diveWarning", "dive"];
/** From her centre to where the dust leaves her. */
const mouth = 50;

export interface QueenTargets {
  lantern: Lantern;
  lamplighter: Point;
  addDust(from: Point, angle: number): void;
}

export class Queen extends Entity {
  readonly radius = queen.radius;
  private readonly fanGlow: Phaser.GameObjects.Image;
  private readonly rageGlow: Phaser.GameObjects.Image;
  private warning?: DiveWarning;
  private move: QueenMove = "none";
  private nextAttack: QueenMove = "fanWarning";
  /** Where and how long ago the move began. */
  private from: Point = queen.entry;
  private elapsed = 0;
  private perch = 0;
  private fansThisAttack = 0;
  private knock = 0;
  private age = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly targets: QueenTargets,
  ) {
    super(scene, queen.entry, "queen");
    const aura = (radius: number, color: number) =>
      this.own(glow(scene, this.x, this.y, radius, color, 0).setDepth(layers.queen - 1));
    this.fanGlow = aura(250, colors.dust);
    this.rageGlow = aura(230, colors.danger);
    this.setDepth(layers.queen).setRotation(Math.PI).setData({ enraged: false, fans: 0 });
    this.begin("arrive");
    this.screech();
  }

  get canBeHurt(): boolean {
    return this.move !== "arrive";
  }

  step(seconds: number): void {
    if (state.queenMove !== this.move) this.begin(state.queenMove);
    const isEnraged = state.queenHealth <= queen.enragedAt;
    if (isEnraged && !this.getData("enraged")) this.enrage();
    this.setData("enraged", isEnraged);
    this.elapsed += seconds;
    this.act(seconds, isEnraged ? queen.enraged : queen.calm);
    this.show(seconds);
  }

  hit(at: Point): void {
    state.queenHealth = Math.max(0, state.queenHealth - 1);
    this.knock = 7;
    showHit(this, at);
    if (this.warning?.putOutPip()) this.breakDive();
  }

  /** For an ending. */
  standDown(): void {
    this.dropWarning();
    this.fanGlow.setAlpha(0);
    this.play("queen-fly", true);
  }

  /** Comes apart in a string of bursts. */
  perish(): void {
    const { scene } = this;
    const duration = ending.burstTime * 1000;
    this.standDown();
    this.play("queen-attack");
    scene.tweens.add({ targets: this, angle: "+=50", scale: 0.6, alpha: 0.5, duration, ease: "Quad.In" });
    for (let index = 0; index < ending.bursts; index++) {
      const isLast = index === ending.bursts - 1;
      scene.time.delayedCall((index * duration) / (ending.bursts - 1), () => {
        const { x, y } = ahead(this, index * 2.4, isLast ? 0 : 60);
        burst(scene, x, y, gold, { count: isLast ? 70 : 28, speed: isLast ? 800 : 460, size: 1.2 });
        const scraps = { count: 10, gravity: 200, texture: "fx-leaf", additive: false };
        burst(scene, x, y, [colors.queen, colors.drifter], scraps);
        ring(scene, x, y, isLast ? 420 : 120, colors.flame);
        rumble(scene, shakes.win);
        sfx(scene, "pop", index * 150 - 400);
        if (isLast) this.destroy();
      });
    }
  }

  private begin(move: QueenMove): void {
    state.queenMove = this.move = move;
    this.elapsed = 0;
    this.from = { x: this.x, y: this.y };
    this.play(attacks.includes(move) ? "queen-attack" : "queen-fly", true);
    if (move !== "dive") this.dropWarning();
    if (move === "cross") this.perch = 1 - this.perch;
    if (move === "fanWarning") {
      this.nextAttack = "diveWarning";
      this.fansThisAttack = 0;
    }
    if (move === "diveWarning") {
      this.nextAttack = "fanWarning";
      this.warning = new DiveWarning(this.scene, this);
      sfx(this.scene, "screech");
    }
  }

  private act(seconds: number, temper: typeof queen.calm): void {
    const { times, dive } = queen;
    const { lantern } = this.targets;
    switch (this.move) {
      case "arrive":
        this.flyToPerch(times.arrive, Easing.Sine.Out);
        return this.after(times.arrive, "rest");
      case "rest":
        return this.after(temper.rest, this.nextAttack);
      case "fanWarning":
        return this.after(times.fanWarning, "fan");
      case "fan":
        if (this.elapsed >= this.fansThisAttack * queen.fan.gap) this.fireFan();
        if (this.fansThisAttack >= temper.fans) this.begin("rest");
        return;
      case "diveWarning":
        return this.after(times.diveWarning, "dive");
      case "dive":
        advance(this, bearing(this, lantern), temper.diveSpeed * seconds);
        if (distance(this, lantern) > dive.reach) return;
        lantern.dim(dive.dims, shakes.dive);
        return this.begin("return");
      case "reel":
        return this.after(times.reel, "return");
      case "return":
        this.flyToPerch(times.return, Easing.Sine.InOut);
        return this.after(times.return, "cross");
      case "cross":
        this.flyToPerch(times.cross, Easing.Sine.InOut, lantern.y - queen.crossTop);
        return this.after(times.cross, "rest");
    }
  }

  private after(seconds: number, next: QueenMove): void {
    if (this.elapsed >= seconds) this.begin(next);
  }

  private flyToPerch(seconds: number, ease: (share: number) => number, arc = 0): void {
    const share = ease(Math.min(1, this.elapsed / seconds));
    const to = queen.perches[this.perch];
    this.x = Linear(this.from.x, to.x, share);
    this.y = Linear(this.from.y, to.y, share) - arc * Math.sin(Math.PI * share);
  }

  private fireFan(): void {
    const aim = bearing(this, this.targets.lamplighter);
    const from = ahead(this, aim, mouth);
    for (const degrees of queen.fan.degrees) {
      this.targets.addDust(from, aim + Phaser.Math.DegToRad(degrees));
    }
    this.fansThisAttack += 1;
    this.incData("fans");
    this.knock = 16;
    puff(this.scene, from.x, from.y, colors.dust, { count: 9, size: 1.3, rise: 0 });
    sfx(this.scene, "dash", -400);
  }

  private breakDive(): void {
    const { scene, x, y } = this;
    this.begin("reel");
    state.score += points.brokenDive;
    pop(this, 0.8);
    ring(scene, x, y, 240, colors.accent);
    burst(scene, x, y, gold, { count: 24, speed: 520, texture: "fx-star" });
    floatText(scene, x, y - queen.dive.pipsAbove, "Dive broken!");
    floatText(scene, x, y - queen.dive.pipsAbove + 44, `+${points.brokenDive}`, colors.flame);
    rumble(scene, shakes.brokenDive);
    sfx(scene, "pop", -300);
  }

  private enrage(): void {
    pop(this, 1.3);
    flare(this.scene, this, 360, colors.danger, 0.6);
    ring(this.scene, this.x, this.y, 340, colors.danger);
    this.screech();
  }

  private screech(): void {
    sfx(this.scene, "screech");
    rumble(this.scene, shakes.queen);
  }

  private dropWarning(): void {
    this.warning?.destroy();
    this.warning = undefined;
  }

  private show(seconds: number): void {
    const { move, elapsed, fanGlow } = this;
    this.age += seconds;
    const isFanning = move === "fanWarning" || move === "fan";
    const facing = bearing(this, isFanning ? this.targets.lamplighter : this.targets.lantern);
    const wobble = move === "reel" ? 0.6 * Math.sin(elapsed * 16) : 0.04 * Math.sin(this.age * 2);
    this.turnTo(facing + wobble, seconds, 12);

    // She rears back before a dive.
    if (move === "diveWarning") this.knock = Math.max(this.knock, 18 * elapsed);
    this.knock *= Math.exp(-9 * seconds);
    this.nudge(3 * Math.sin(this.age * 5) - this.knock, 4 * Math.sin(this.age * 2.3));

    const charge = Linear(fanGlow.alpha, isFanning ? 1 : 0, Math.min(1, 7 * seconds));
    fanGlow.copyPosition(this).setAlpha(charge);
    const rage = this.getData("enraged") ? 0.75 + 0.2 * Math.sin(this.age * 7) : 0;
    this.rageGlow.copyPosition(this).setAlpha(rage * (1 - charge));
    this.warning?.follow(this.age);
  }
}
