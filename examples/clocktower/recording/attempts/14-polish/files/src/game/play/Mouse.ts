/** The player: how it runs and jumps, and how that looks. */
import Phaser from "phaser";
import { flash, pop, puff, ring, settings, sfx } from "../../frame/index.ts";
import { deformer } from "../deform.ts";
import { sawdust, scatter, specks } from "../effects.ts";
import { feel, jump, lives, run, world } from "../tuning.ts";
import { approach, standing } from "./bodies.ts";
import { type Grid, hair } from "./Grid.ts";
import { layer } from "./layers.ts";
import type { Platform } from "./Platform.ts";
import { Walker } from "./Walker.ts";

/** What the player asks for in one frame. */
export interface Intent {
  /** -1, 0 or 1. */
  way: number;
  jumpPressed: boolean;
  jumpHeld: boolean;
}

/** What the mouse did in one frame that costs spring. */
export interface Effort {
  moved: boolean;
  jumped: boolean;
}

export const noIntent: Intent = { way: 0, jumpPressed: false, jumpHeld: false };

/** A frame is cut into steps this short, so that jumps are the same at any frame rate. */
const longestStep = 1 / 200;
/** Any slower, and touching down is not a landing. */
const landingSpeed = 200;
/** A mouse that is lost down a gap sinks this slowly, so that it stays in view. */
const sinkingSpeed = 170;

export class Mouse extends Walker {
  /** The y of its last footing. */
  footingY = 0;
  /** The y of its feet on the frame before. */
  feetBefore = 0;
  private readonly deform = deformer(this);
  /** Where its own motion left it. If it is found elsewhere, it was put there. */
  private readonly leftAt = new Phaser.Math.Vector2();
  private graceLeft = 0;
  private memoryLeft = 0;
  /** The age of a jump that letting go can still cut short. */
  private jumpAge?: number;
  private sawdustIn = 0;
  private fastestFall = jump.fastestFall;
  private isToppled = false;

  constructor(scene: Phaser.Scene, grid: Grid, platforms: Platform[]) {
    super(scene, grid, platforms);
    this.setName("mouse").setDepth(layer.mouse);
  }

  get isFalling(): boolean {
    return this.body.velocity.y > 0;
  }

  /** Far below its last footing with nothing under it, or out of the map. */
  get isLostInGap(): boolean {
    const { box, grid } = this;
    const isDeep = box.bottom - this.footingY >= world.deadlyDrop;
    return box.bottom > grid.height || (isDeep && grid.floorUnder(box) === Infinity);
  }

  standAt({ x, y }: { x: number; y: number }): void {
    this.setPosition(x, standing("mouse", y)).setAngle(0).play("mouse-idle");
    this.body.stop();
    this.face(1);
    this.forgetPast();
    this.sink(0);
    this.setData("grounded", this.isGrounded);
    this.isToppled = false;
    this.fastestFall = jump.fastestFall;
  }

  /** Comes back from a lost life, and blinks for a while. */
  respawnAt(floor: { x: number; y: number }): void {
    const blinks = 5;
    this.scene.tweens.killTweensOf(this);
    this.standAt(floor);
    pop(this.setAlpha(1), 0.3);
    ring(this.scene, this.x, this.y, 110, settings.colors.paleBrass);
    const duration = lives.blinkMs / blinks / 2;
    this.scene.tweens.add({ targets: this, alpha: 0.35, duration, yoyo: true, repeat: blinks - 1 });
  }

  move(seconds: number, intent: Intent, canJump: boolean): Effort {
    if (this.leftAt.distance(this) > 1) this.forgetPast();
    this.ride();
    this.feetBefore = this.feet;
    if (intent.way !== 0) this.face(intent.way);
    if (intent.jumpPressed) this.memoryLeft = jump.memory;

    const startX = this.x;
    const steps = Math.ceil(seconds / longestStep);
    let jumped = false;
    for (let step = 0; step < steps; step++) {
      if (canJump && this.memoryLeft > 0 && this.graceLeft > 0) {
        this.takeOff();
        jumped = true;
      }
      this.stepAcross(seconds / steps, intent.way);
      this.stepUpright(seconds / steps, intent.jumpHeld);
    }
    this.leftAt.set(this.x, this.y);
    this.setData("grounded", this.isGrounded);

    const ran = Math.abs(this.x - startX) > hair;
    this.animate(seconds, ran);
    return { moved: ran || !this.isGrounded, jumped };
  }

  /** Leaves the ground at a speed that letting go does not cut. */
  launch(speed: number): void {
    this.body.setVelocityY(-speed);
    this.footing = this.jumpAge = undefined;
    this.graceLeft = this.memoryLeft = 0;
    this.deform(feel.jump.stretch);
  }

  /** Falls over where it is, as when its spring is empty. */
  topple(): void {
    this.isToppled = true;
    this.memoryLeft = 0;
    this.body.stop();
    this.setAngle(0).play("mouse-topple");
  }

  /** Is knocked back and over, among its own loose parts. */
  hurt(isInGap: boolean): void {
    this.topple();
    this.launch(380);
    flash(this, settings.colors.danger, { darken: true });
    scatter(this.scene, this.x, this.y, "cog", feel.hurt.bits);
    if (!isInGap) {
      this.body.setVelocityX(-this.facing * run.speed);
      return;
    }
    this.fastestFall = sinkingSpeed;
    this.scene.tweens.add({ targets: this, alpha: 0.2, duration: lives.downMs, ease: "Cubic.In" });
  }

  private forgetPast(): void {
    this.footing = this.jumpAge = undefined;
    this.graceLeft = this.memoryLeft = 0;
    this.footingY = this.feet;
    this.leftAt.set(this.x, this.y);
  }

  private takeOff(): void {
    this.launch(jump.speed);
    this.jumpAge = 0;
    specks(this.scene, this.x, this.feet, feel.jump.specks);
    sfx(this.scene, "jump");
  }

  private stepAcross(seconds: number, way: number): void {
    const { velocity } = this.body;
    const before = velocity.x;
    // Turning round takes no longer than setting off.
    const grip = way * before < 0 ? 2 : 1;
    velocity.x = approach(before, way * run.speed, (grip * run.speed * seconds) / run.easeTime);
    if (!this.slide(((before + velocity.x) / 2) * seconds)) velocity.x = 0;
  }

  private stepUpright(seconds: number, isHeld: boolean): void {
    const { velocity } = this.body;
    if (this.jumpAge !== undefined) {
      if (!isHeld && this.jumpAge >= jump.leastHold) {
        if (velocity.y < 0) velocity.y *= jump.cut;
        this.jumpAge = undefined;
      } else {
        this.jumpAge += seconds;
      }
    }
    const before = velocity.y;
    const gravity = before < 0 ? jump.gravityRising : jump.gravityFalling;
    velocity.y = Math.min(before + gravity * seconds, this.fastestFall);
    const distance = ((before + velocity.y) / 2) * seconds;
    if (!(distance < 0 ? this.rise(-distance) : this.sink(distance))) velocity.y = 0;

    this.memoryLeft -= seconds;
    this.graceLeft -= seconds;
    if (!this.isGrounded) return;
    this.graceLeft = jump.grace;
    this.footingY = this.feet;
    if (before > landingSpeed) this.land();
  }

  private land(): void {
    this.deform(feel.land.squash);
    specks(this.scene, this.x, this.feet, feel.land.specks);
    sfx(this.scene, "land");
  }

  private animate(seconds: number, ran: boolean): void {
    if (this.isToppled) return;
    const aloft = this.isFalling ? "mouse-fall" : "mouse-jump";
    const afoot = ran ? "mouse-run" : "mouse-idle";
    const pose = this.isGrounded ? afoot : aloft;
    if (this.anims.currentAnim?.key !== pose) this.play(pose);
    // In the air it leans into its arc.
    const { x, y } = this.body.velocity;
    this.angle = approach(this.angle, (x / run.speed) * (y / jump.speed) * 12, 240 * seconds);

    this.sawdustIn -= seconds;
    if (pose !== "mouse-run" || this.sawdustIn > 0) return;
    this.sawdustIn = feel.sawdustEvery;
    puff(this.scene, this.x - this.facing * 22, this.feet - 5, sawdust, { count: 2, size: 0.55, rise: 22 });
  }
}
