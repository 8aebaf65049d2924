/** The player: he walks, throws, dashes, and can be stunned but never hurt. */
import Phaser from "phaser";
import { burst, flash, puff, settings, sfx, squash } from "../frame/index.ts";
import { Entity } from "./entity.ts";
import { blink, flare, rumble } from "./feedback.ts";
import type { PlayerInput } from "./input.ts";
import { advance, ahead, bearing, distance, inside, layers } from "./space.ts";
import { dash, lamplighter, type Point, shakes, spark } from "./tuning.ts";

const { colors } = settings;
const feet = 32;

export class Lamplighter extends Entity {
  readonly radius = lamplighter.radius;
  private readonly velocity = new Phaser.Math.Vector2();
  private readonly recoil = new Phaser.Math.Vector2();
  /** Seconds left of each. */
  private readonly left = { dash: 0, cooldown: 0, throw: 0, stun: 0, safe: 0, footfall: 0 };
  private lastMoved = 0;
  private dashAngle = 0;
  private afterImages = 0;
  private owesThrow = false;
  private age = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly wants: PlayerInput,
    private readonly launch: (from: Point, angle: number) => void,
  ) {
    super(scene, lamplighter.start, "lamplighter");
    this.show(0);
  }

  /** From 0 just after a dash to 1 when the next is ready. */
  get dashCharge(): number {
    return 1 - this.left.cooldown / dash.cooldown;
  }

  get canBeStunned(): boolean {
    const { left } = this;
    return left.dash === 0 && left.stun === 0 && left.safe === 0;
  }

  step(seconds: number): void {
    const { left, wants } = this;
    if (left.stun > 0 && left.stun <= seconds) left.safe = lamplighter.safe + seconds;
    for (const timer of ["cooldown", "throw", "stun", "safe", "footfall"] as const) {
      // Rounding must not cost a frame.
      left[timer] = left[timer] - seconds < 1e-4 ? 0 : left[timer] - seconds;
    }
    const clicked = wants.takeClick();
    if (left.stun === 0) {
      this.owesThrow ||= clicked;
      if (wants.dashes && left.cooldown === 0) this.startDash();
      if (left.dash > 0) this.dashOn(seconds);
      else this.walk(seconds);
      this.copyPosition(inside(this, lamplighter.bounds));
      this.face();
      if ((this.owesThrow || wants.holdsThrow) && left.throw === 0) this.throwSpark();
    }
    this.show(seconds);
  }

  stun(): void {
    const { scene, x, y } = this;
    this.left.stun = lamplighter.stun;
    this.owesThrow = false;
    this.velocity.reset();
    flash(this);
    puff(scene, x, y, [colors.drifter, colors.moonlight], { count: 8 });
    burst(scene, x, y - 30, colors.text, { count: 5, speed: 130, size: 0.7, texture: "fx-star" });
    rumble(scene, shakes.stun);
    sfx(scene, "stun");
  }

  /** For an ending. */
  standStill(): void {
    Object.assign(this.left, { dash: 0, stun: 0, safe: 0 });
    this.velocity.reset();
    this.recoil.reset();
    this.play("lamplighter-idle", true).show(0);
  }

  private get aimAngle(): number {
    if (distance(this, this.wants.aim) < 1) return this.flipX ? Math.PI : 0;
    return bearing(this, this.wants.aim);
  }

  private walk(seconds: number): void {
    const { direction } = this.wants;
    if (direction.length() > 0) this.lastMoved = direction.angle();
    const change = direction.scale(lamplighter.speed).subtract(this.velocity);
    this.velocity.add(change.limit((lamplighter.speed / lamplighter.ease) * seconds));
    this.x += this.velocity.x * seconds;
    this.y += this.velocity.y * seconds;
    if (this.velocity.length() > lamplighter.speed / 2 && this.left.footfall === 0) {
      this.left.footfall = 0.25;
      puff(this.scene, this.x, this.y + feet, colors.roof, { count: 2, size: 0.45, rise: 8 });
    }
  }

  /** He faces the pointer. A finger only points while it throws: then he faces where he walks. */
  private face(): void {
    const { wants } = this;
    const isAiming = !wants.onTouch || wants.holdsThrow || this.owesThrow || this.left.throw > 0;
    const side = isAiming ? wants.aim.x - this.x : wants.direction.x;
    if (side !== 0) this.setFlipX(side < 0);
  }

  private startDash(): void {
    const { direction, onTouch } = this.wants;
    if (direction.length() > 0) this.dashAngle = this.lastMoved = direction.angle();
    else this.dashAngle = onTouch ? this.lastMoved : this.aimAngle;
    this.left.dash = dash.time;
    this.left.cooldown = dash.cooldown;
    this.afterImages = 0;
    squash(this, 0.2);
    puff(this.scene, this.x, this.y + feet, colors.moonlight, { count: 5, size: 0.7, rise: 10 });
    sfx(this.scene, "dash");
  }

  private dashOn(seconds: number): void {
    const { left } = this;
    const done = 1 - left.dash / dash.time;
    if (this.afterImages <= done * dash.afterImages) this.leaveAfterImage();
    const spent = Math.min(seconds, left.dash);
    advance(this, this.dashAngle, dash.speed * spent);
    left.dash -= spent;
    this.velocity.copy(this.wants.direction).scale(lamplighter.speed);
  }

  private leaveAfterImage(): void {
    this.afterImages += 1;
    const ghost = this.scene.add.image(this.x, this.y, this.texture, this.frame.name);
    ghost.setFlipX(this.flipX).setDepth(this.depth - 1).setAlpha(0.6);
    ghost.setTint(colors.accent).setTintMode(Phaser.TintModes.FILL);
    const onComplete = () => ghost.destroy();
    this.scene.tweens.add({ targets: ghost, alpha: 0, duration: dash.fade * 1000, onComplete });
  }

  private throwSpark(): void {
    const angle = this.aimAngle;
    const hand = ahead(this, angle, spark.offset);
    this.owesThrow = false;
    this.left.throw = spark.interval;
    this.launch(hand, angle);
    this.recoil.setToPolar(angle, -lamplighter.recoil);
    this.play("lamplighter-throw");
    flare(this.scene, hand, 42, colors.flame);
    sfx(this.scene, "throw");
  }

  private show(seconds: number): void {
    const { left, velocity, recoil, anims } = this;
    this.age += seconds;
    const pace = velocity.length() / lamplighter.speed;
    const isThrowing = anims.isPlaying && anims.getName() === "lamplighter-throw";
    const isMoving = pace > 0.1 || left.dash > 0;
    if (!isThrowing) this.play(isMoving ? "lamplighter-walk" : "lamplighter-idle", true);

    this.nudge(recoil.x, recoil.y - 3 * pace * Math.abs(Math.sin(this.age * 4 * Math.PI)));
    recoil.scale(Math.exp(-14 * seconds));
    const lean = left.dash > 0 ? 16 * Math.cos(this.dashAngle) : (5 * velocity.x) / lamplighter.speed;
    this.setAngle(left.stun > 0 ? 14 * Math.sin(left.stun * 26) : lean);
    this.setAlpha(left.safe > 0 ? blink(left.safe) : 1).setDepth(layers.actor(this.y));
    this.setData({
      facing: this.flipX ? "left" : "right",
      dashing: left.dash > 0,
      stunned: left.stun > 0,
      safe: left.safe > 0,
    });
  }
}
