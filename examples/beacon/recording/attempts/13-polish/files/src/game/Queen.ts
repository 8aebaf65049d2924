import Phaser from "phaser";
import { burst, dress, flash, floatText, glow, ring, settings, sfx, shake, state } from "../frame/index.ts";
import { DiveLane } from "./DiveLane.ts";
import { afterImage, closingRing, flare, floatNumber, GOLD, MAGENTA, magentaPuff } from "./fx.ts";
import { advance, ahead, angleTo, distance, ease, type Point, radians, turn } from "./maths.ts";
import { Pips } from "./Pips.ts";
import { DIVE, FAN, LANTERN, LAYER, POINTS, QUEEN } from "./tuning.ts";
import type { World } from "./World.ts";

const { colors } = settings;
const { Vector2 } = Phaser.Math;

/** The boss. Her cycle is kept in `state.queenAction`, and her health in `state.queenHealth`. */
export class Queen extends Phaser.GameObjects.Sprite {
  private readonly world: World;
  private readonly aura: Phaser.GameObjects.Image;
  private readonly charge: Phaser.GameObjects.Image;
  private readonly lane: DiveLane;
  private readonly pips: Pips;
  private perch: "left" | "right" = "left";
  private nextAttack: "fanWarning" | "diveWarning" = "fanWarning";
  private route!: Phaser.Curves.QuadraticBezier;
  private enraged = false;
  private volleys = 0;
  private diveHits = 0;
  /** Seconds into the current action. */
  private clock = 0;
  private age = 0;

  constructor(scene: Phaser.Scene, world: World) {
    super(scene, QUEEN.start.x, QUEEN.start.y, "queen");
    this.world = world;
    dress(scene.add.existing(this), "queen").setName("queen").setDepth(LAYER.queen);
    this.setRotation(angleTo(this, LANTERN));
    this.aura = glow(scene, this.x, this.y, 250, colors.dust, 0).setDepth(LAYER.queen - 1);
    this.charge = glow(scene, this.x, this.y, 160, colors.dust, 0).setDepth(LAYER.queen + 1);
    this.lane = new DiveLane(scene);
    this.pips = new Pips(scene, DIVE.hitsToBreak, 22, colors.danger).setVisible(false);
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      for (const part of [this.aura, this.charge, this.lane, this.pips]) part.destroy();
    });
    this.flyToPerch("enter", { x: 400, y: 130 });
    this.cry();
  }

  private get mood() {
    return this.enraged ? QUEEN.enraged : QUEEN.calm;
  }

  private get opposite() {
    return this.perch === "left" ? "right" : "left";
  }

  /** Whether hits now count towards breaking a dive. */
  private get breakable(): boolean {
    return state.queenAction === "diveWarning" || state.queenAction === "dive";
  }

  step(dt: number): void {
    this.clock += dt;
    if (!this.enraged && state.queenHealth <= QUEEN.enragedAt) this.enrage();
    this.act(dt);
    this.pose(dt);
  }

  hit(): void {
    if (state.queenHealth <= 0) return;
    state.queenHealth -= 1;
    state.score += POINTS.queenHit;
    flash(this);
    if (QUEEN.oilAt.some((health) => health === state.queenHealth)) this.world.dropOil(this);
    if (this.breakable && ++this.diveHits >= DIVE.hitsToBreak) this.stagger();
  }

  die(): void {
    const { scene, x, y } = this;
    state.queenAction = "none";
    burst(scene, x, y, GOLD, { count: 80, speed: 820, size: 1.3, texture: "fx-star" });
    burst(scene, x, y, MAGENTA, { count: 30, speed: 380, size: 1.5, gravity: 300, additive: false });
    ring(scene, x, y, 420, colors.dust);
    floatNumber(scene, x, y, `+${POINTS.queen}`, colors.accent, 56);
    const ghost = afterImage(this, colors.accent, 600).setAlpha(1).setBlendMode(Phaser.BlendModes.ADD);
    scene.tweens.add({ targets: ghost, scale: 1.6, duration: 600 });
    shake(scene, 14, 600);
    this.destroy();
  }

  /** Only her looks: it goes on when the fight is over. */
  pose(dt: number): void {
    this.age += dt;
    const action = state.queenAction;
    const wobble = action === "dazed" ? Math.sin(this.clock * 13) * 0.4 : 0;
    this.rotation = turn(this.rotation, angleTo(this, LANTERN) + wobble, dt, 0.15);
    const shiver = action === "fanWarning" ? Math.sin(this.age * 70) * 0.02 : 0;
    const rearing = action === "diveWarning" ? (0.1 * this.clock) / DIVE.warning : 0;
    const hover = Math.sin(this.age * 2.4) * 0.025;
    this.setOrigin(ease(this.originX, 0.5 + rearing + hover, dt, 0.2), 0.5 + shiver);
    this.anims.timeScale = action === "dazed" ? 0.4 : this.breakable ? 2 : this.enraged ? 1.4 : 1;

    const charged = action === "fanWarning" || action === "fan";
    const shine = charged ? 1 : this.enraged ? 0.35 + 0.1 * Math.sin(this.age * 6) : 0;
    this.aura.copyPosition(this).setAlpha(ease(this.aura.alpha, shine, dt, 0.4));
    this.charge.copyPosition(this).setAlpha(ease(this.charge.alpha, charged ? 0.75 : 0, dt, 0.5));
    this.pips.setVisible(this.breakable).setPosition(this.x, this.y - 130);
    this.pips.setLit(DIVE.hitsToBreak - this.diveHits);
    if (action === "diveWarning") this.lane.warn(this, this.clock);
    else this.lane.fade(dt);
  }

  private act(dt: number): void {
    const { clock } = this;
    switch (state.queenAction) {
      case "enter":
      case "travel": {
        const share = Math.min(1, clock / QUEEN.flight);
        this.copyPosition(this.route.getPoint(Phaser.Math.Easing.Sine.InOut(share)));
        if (share === 1) this.rest("fanWarning");
        break;
      }
      case "rest":
        if (clock >= this.mood.rest) this.warn();
        break;
      case "fanWarning":
        if (clock < FAN.warning) break;
        this.begin("fan");
        this.volley();
        break;
      case "fan":
        if (clock >= this.volleys * FAN.gap) this.volley();
        break;
      case "diveWarning":
        if (clock >= DIVE.warning) this.begin("dive");
        break;
      case "dive":
        this.dive(dt);
        break;
      case "dazed":
        if (clock >= DIVE.dazed) this.changePerch();
        break;
    }
  }

  private begin(action: typeof state.queenAction): void {
    state.queenAction = action;
    this.clock = 0;
  }

  private rest(before: Queen["nextAttack"]): void {
    this.begin("rest");
    this.nextAttack = before;
    if (before === "fanWarning") this.world.summon(this.mood.escort, this.mood.escorts, this.opposite);
  }

  private warn(): void {
    this.begin(this.nextAttack);
    this.volleys = 0;
    this.diveHits = 0;
    if (this.nextAttack === "diveWarning") sfx(this.scene, "screech");
    else closingRing(this.scene, this, 230, colors.dust, FAN.warning);
  }

  private volley(): void {
    const middle = angleTo(this, this.volleys === 1 ? this.world.player : LANTERN);
    for (let orb = 0; orb < FAN.orbs; orb++) {
      const heading = middle + radians(FAN.degrees) * (orb - (FAN.orbs - 1) / 2);
      this.world.addDust(ahead(this, heading, 50), heading);
    }
    magentaPuff(this.scene, ahead(this, middle, 60), 2.2);
    sfx(this.scene, "puff");
    if (++this.volleys >= this.mood.volleys) this.rest("diveWarning");
  }

  private dive(dt: number): void {
    advance(this, angleTo(this, LANTERN), this.mood.diveSpeed * dt);
    if (this.clock % 0.12 < dt) afterImage(this, colors.queen).setAlpha(0.35);
    if (distance(this, LANTERN) > DIVE.reach) return;
    this.world.lantern.dim(DIVE.dims, true);
    this.changePerch();
  }

  private stagger(): void {
    const { scene, x, y } = this;
    this.begin("dazed");
    ring(scene, x, y, 220, colors.accent);
    burst(scene, x, y, GOLD, { count: 32, speed: 520, texture: "fx-star" });
    floatText(scene, x, y - 110, "STAGGERED!");
    shake(scene, 5, 150);
    sfx(scene, "clank", -500);
  }

  private changePerch(): void {
    this.perch = this.opposite;
    this.flyToPerch("travel", QUEEN.apex);
  }

  private flyToPerch(action: "enter" | "travel", through: Point): void {
    const [from, to] = [new Vector2(this.x, this.y), new Vector2(QUEEN.perches[this.perch])];
    // The control point that makes the curve pass through `through` halfway.
    const control = new Vector2(through).scale(2).subtract(from.clone().lerp(to, 0.5));
    this.route = new Phaser.Curves.QuadraticBezier(from, control, to);
    this.begin(action);
  }

  private enrage(): void {
    this.enraged = true;
    ring(this.scene, this.x, this.y, 380, colors.dust);
    flare(this.scene, this, 320, colors.dust, 600);
    floatText(this.scene, this.x, this.y + 130, "ENRAGED!", colors.dust);
    this.cry();
  }

  private cry(): void {
    shake(this.scene, 8, 600);
    sfx(this.scene, "screech");
  }
}
