import Phaser from "phaser";
import { depth, dress, flash, glow, settings, sfx, shake, state } from "../frame/index.ts";
import { flicker } from "./ambience.ts";
import { afterImage, flare } from "./fx.ts";
import { advance, ahead, angleTo, countDown, ease, keepInSquare, type Point } from "./maths.ts";
import type { PlayerInput } from "./PlayerInput.ts";
import { DASH, LAYER, PLAYER, SPARK } from "./tuning.ts";

const { colors } = settings;
const feetBelow = 37;

/** The player: he walks, dashes and throws, and can be stunned but never dies. */
export class Lamplighter extends Phaser.GameObjects.Sprite {
  /** What the current dash has already hit. */
  readonly struck = new Set<object>();
  /** Whether he dashed during this frame. */
  dashing = false;
  private readonly velocity = new Phaser.Math.Vector2();
  private readonly recoil = new Phaser.Math.Vector2();
  private readonly halo: Phaser.GameObjects.Image;
  private readonly dashRing: Phaser.GameObjects.Graphics;
  private readonly stars: Phaser.GameObjects.Image[];
  private readonly onThrow: (from: Point, heading: number) => void;
  private dash = { left: 0, heading: 0, images: 0 };
  private reload = 0;
  /** Seconds left of the stun, and of the blinking that follows it. */
  private shaken = 0;
  private age = 0;

  constructor(scene: Phaser.Scene, onThrow: (from: Point, heading: number) => void) {
    super(scene, PLAYER.x, PLAYER.y, "lamplighter");
    this.onThrow = onThrow;
    dress(scene.add.existing(this), "lamplighter").setName("lamplighter");
    this.halo = glow(scene, this.x, this.y, 90, colors.accent).setDepth(LAYER.pool);
    this.dashRing = scene.add.graphics().setDepth(LAYER.marks).setScale(1, 0.5);
    this.stars = [0, 1, 2].map(() =>
      scene.add.image(0, 0, "fx-star").setTint(colors.flame).setScale(0.55).setDepth(depth.effects),
    );
  }

  get stunned(): boolean {
    return this.shaken > PLAYER.blink;
  }

  get canBeStunned(): boolean {
    return this.shaken === 0 && !this.dashing;
  }

  stun(): void {
    if (!this.canBeStunned) return;
    this.shaken = PLAYER.stun + PLAYER.blink;
    this.velocity.reset();
    flash(this, colors.dust);
    shake(this.scene, 5, 150);
    sfx(this.scene, "puff");
  }

  step(dt: number, input: PlayerInput): void {
    this.age += dt;
    this.reload = countDown(this.reload, dt);
    this.shaken = countDown(this.shaken, dt);
    state.dashCooldown = countDown(state.dashCooldown, dt);

    const free = !this.stunned && state.phase !== "ending";
    const direction = free ? input.direction : new Phaser.Math.Vector2();
    if (free && input.dashing && state.dashCooldown === 0) {
      this.startDash(direction.length() > 0 ? direction.angle() : angleTo(this, input.aim));
    }
    this.dashing = this.dash.left > 0;
    if (this.dashing) this.rush(dt);
    else this.walk(dt, direction);
    keepInSquare(this);
    if (free) this.setFlipX(input.aim.x < this.x);
    if (free && input.throwing && this.reload === 0) this.throwSpark(input);
    this.pose(dt);
    this.drawMarks();
  }

  private walk(dt: number, direction: Phaser.Math.Vector2): void {
    const change = direction.scale(PLAYER.speed).subtract(this.velocity);
    this.velocity.add(change.limit((PLAYER.speed / PLAYER.rampUp) * dt));
    this.x += this.velocity.x * dt;
    this.y += this.velocity.y * dt;
  }

  private startDash(heading: number): void {
    state.dashCooldown = DASH.cooldown;
    this.dash = { left: DASH.seconds, heading, images: 0 };
    this.struck.clear();
    this.velocity.setToPolar(heading, PLAYER.speed / 2);
    sfx(this.scene, "dash");
  }

  private rush(dt: number): void {
    const { dash } = this;
    if (dash.images <= DASH.images * (1 - dash.left / DASH.seconds)) {
      dash.images += 1;
      afterImage(this, colors.accent).setDepth(LAYER.marks);
    }
    advance(this, dash.heading, DASH.speed * Math.min(dt, dash.left));
    dash.left = countDown(dash.left, dt);
  }

  private throwSpark(input: PlayerInput): void {
    const heading = angleTo(this, input.aim);
    const hand = ahead(this, heading, SPARK.offset);
    this.reload = SPARK.interval;
    state.thrown += 1;
    this.onThrow(hand, heading);
    input.threw();
    this.recoil.setToPolar(heading, 4);
    flare(this.scene, hand, 42, colors.flame);
    sfx(this.scene, "throw");
  }

  /** The bob and recoil shift only his picture, by its origin, and never his place. */
  private pose(dt: number): void {
    const walking = this.velocity.length() > 30;
    this.play(walking ? "lamplighter-walk" : "lamplighter-idle", true);
    const bob = walking ? Math.abs(Math.sin(this.age * 12.5)) * 3 : 0;
    this.setOrigin(0.5 + this.recoil.x / this.width, 0.5 + (this.recoil.y + bob) / this.height);
    this.recoil.scale(ease(1, 0, dt, 0.25));
    const lean = (this.velocity.x / PLAYER.speed) * (this.dashing ? 0.6 : 0.08);
    this.rotation = ease(this.rotation, this.stunned ? Math.sin(this.age * 18) * 0.3 : lean, dt, 0.1);
    this.setAlpha(!this.stunned && this.shaken % 0.2 > 0.1 ? 0.35 : 1).setDepth(this.y + feetBelow);
  }

  private drawMarks(): void {
    this.halo.copyPosition(this).setAlpha(0.34 * flicker(this.age + 5) ** 3);
    for (const [index, star] of this.stars.entries()) {
      const angle = this.age * 9 + (index * Math.PI * 2) / 3;
      star.setVisible(this.stunned);
      star.setPosition(this.x + Math.cos(angle) * 26, this.y - 38 + Math.sin(angle) * 8);
    }
    this.dashRing.clear().setPosition(this.x, this.y + feetBelow - 4);
    if (state.dashCooldown === 0) return;
    const [top, share] = [-Math.PI / 2, 1 - state.dashCooldown / DASH.cooldown];
    this.dashRing.lineStyle(5, colors.outline, 0.45).strokeCircle(0, 0, 32);
    this.dashRing.lineStyle(5, colors.flame, 0.9).beginPath();
    this.dashRing.arc(0, 0, 32, top, top + share * Math.PI * 2).strokePath();
  }
}
