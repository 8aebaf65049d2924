import Phaser from "phaser";
import { flash, pop, sprite, state } from "../frame/index.ts";
import type { PestKind, QueuedPest } from "../frame/state.ts";
import { pestArt } from "./art.ts";
import { bossStepped } from "./effects.ts";
import { PestBar } from "./PestBar.ts";
import { pathLength, pointOnPath } from "./path.ts";
import type { Tower } from "./Tower.ts";
import { epsilon, feel, type PestStats, type Point, pestStats, slowSeconds, waves } from "./tuning.ts";

/** A boss is sorted this far behind its place: behind its escort, yet before the towers of the terrace above. */
const bossSetback = 75;

/** A pest on the path. Its progress, hp, maxHp, speed and slow live in its sprite's data. */
export class Pest {
  readonly kind: PestKind;
  readonly stats: PestStats;
  private readonly sprite: Phaser.GameObjects.Sprite;
  private readonly animationSpeed: number;
  private bar?: PestBar;
  private web?: Phaser.GameObjects.Sprite;
  private slowLeft = 0;
  private squashLeft = 0;
  private footfalls = 0;
  /** How far it has thinned out to show a tower, from 0 to 1. */
  private veil = 0;

  /** `turn` counts the pests that came before it, and chooses its side of the path. */
  constructor(scene: Phaser.Scene, { kind, progress = 0, hp, speed }: QueuedPest, turn: number) {
    this.kind = kind;
    this.stats = pestStats[kind];
    const factor = this.stats.isBoss ? 1 : waves[state.wave - 1].hpFactor;
    const maxHp = hp ?? Math.round(this.stats.hp * factor);
    const { image, originY, lanes } = pestArt[kind];
    this.sprite = sprite(scene, 0, 0, image);
    this.sprite.setOrigin(0.5, originY - lanes[turn % lanes.length] / this.sprite.height);
    this.sprite.setData({ progress, hp: maxHp, maxHp, speed: speed ?? this.stats.speed, slow: 0 });
    this.animationSpeed = this.sprite.anims.timeScale;
  }

  get progress(): number {
    return this.sprite.getData("progress");
  }

  /** Where the rules have it, whatever its picture is doing. */
  get position(): Point {
    return pointOnPath(this.progress);
  }

  /** From 0 to 1. */
  get health(): number {
    return Phaser.Math.Clamp(this.sprite.getData("hp") / this.sprite.getData("maxHp"), 0, 1);
  }

  get slow(): number {
    return this.sprite.getData("slow");
  }

  /** Still on the path, and not yet killed. */
  get isAlive(): boolean {
    return this.sprite.active && this.health > 0;
  }

  get hasArrived(): boolean {
    return this.progress >= pathLength;
  }

  private get pace(): number {
    return this.sprite.getData("speed") * (1 - this.slow);
  }

  step(seconds: number): void {
    this.sprite.setData("progress", this.progress + this.pace * seconds);
    this.squashLeft -= seconds;
    this.slowLeft -= seconds;
    if (this.slow > 0 && this.slowLeft <= epsilon) this.sprite.setData("slow", 0);
  }

  hurt(damage: number): void {
    this.sprite.setData("hp", this.sprite.getData("hp") - damage);
    this.squashLeft = feel.hitSquashSeconds;
    // A boss is hit so often that a full flash would wash out its ink.
    flash(this.sprite, this.stats.isBoss ? 0x282828 : 0x707070);
  }

  /** Webs do not add up: the stronger holds, and its time starts again. */
  entangle(slow: number): void {
    this.sprite.setData("slow", Math.max(this.slow, slow));
    this.slowLeft = slowSeconds;
    if (this.web) pop(this.web, 1.3);
  }

  /** `lead` is the seconds since the last step, which keeps it smooth on any display. */
  draw(lead: number): void {
    const { sprite: body } = this;
    const { sway, squash, hops } = pestArt[this.kind];
    const { x, y, facesLeft } = pointOnPath(this.progress + this.pace * lead);
    const stride = this.stride();
    // The first quarter of a grasshopper's stride is its crouch.
    const hop = hops ? Math.sin(Math.max(0, stride - 0.25) * (Math.PI / 0.75)) * feel.hopHeight : 0;
    const flattened = this.squashLeft > 0 ? squash : 0;
    body
      .setPosition(x, y - hop)
      .setDepth(this.stats.isBoss ? y - bossSetback : y + body.height - body.displayOriginY)
      .setFlipX(facesLeft)
      .setAngle(Math.sin(stride * Math.PI * 2) * sway * (facesLeft ? 1 : -1))
      .setScale(1 + flattened, 1 - flattened);
    body.anims.timeScale = this.animationSpeed * state.speed * (1 - this.slow);
    this.drawWeb();
    if (this.stats.isBoss) this.raiseDust();
    // A boss has its bar at the top of the screen.
    else if (this.health < 1) this.bar ??= new PestBar(body.scene);
    this.bar?.setValue(this.health).setPosition(x, y - body.displayOriginY - 8);
  }

  /** Thins out like a peak in mist while it stands in front of any of these. */
  unhide(towers: Tower[], seconds: number): void {
    const { sprite: body } = this;
    const bounds = body.getBounds();
    const isInTheWay = towers.some((tower) => tower.isBehind(bounds, body.depth));
    const change = (isInTheWay ? seconds : -seconds) / feel.bossVeil.seconds;
    this.veil = Phaser.Math.Clamp(this.veil + change, 0, 1);
    const top = Phaser.Math.Linear(1, feel.bossVeil.alpha, this.veil);
    body.alphaTopLeft = top;
    body.alphaTopRight = top;
  }

  /** Stops it in its tracks, when the game is decided. */
  halt(): void {
    this.sprite.anims.pause();
  }

  /** Leaves a picture of itself that scurries in among the tea bushes. */
  slipIntoGarden(): void {
    const { scene, x, y, depth, flipX, originY } = this.sprite;
    const targets = sprite(scene, x, y, pestArt[this.kind].image).setName("leaving");
    targets.setOrigin(0.5, originY).setDepth(depth).setFlipX(flipX);
    const onComplete = () => targets.destroy();
    scene.tweens.add({ targets, y: y - 36, scale: 0.4, alpha: 0, duration: 320, onComplete });
  }

  destroy(): void {
    for (const part of [this.sprite, this.bar, this.web]) part?.destroy();
  }

  /** How far through its walking animation it is, from 0 to 1. */
  private stride(): number {
    const { currentAnim, currentFrame, accumulator, nextTick } = this.sprite.anims;
    if (!currentAnim || !currentFrame || !nextTick) return 0;
    const frames = currentFrame.index - 1 + Math.min(1, accumulator / nextTick);
    return frames / currentAnim.frames.length;
  }

  private raiseDust(): void {
    const footfalls = Math.floor(this.progress / feel.boss.stepLength);
    if (footfalls === this.footfalls) return;
    this.footfalls = footfalls;
    const { scene, x, y } = this.sprite;
    bossStepped(scene, { x: x + (footfalls % 2 ? 45 : -55), y: y + 26 });
  }

  private drawWeb(): void {
    const { scene, x, y, angle, depth, height, displayOriginY } = this.sprite;
    if (this.slow > 0) {
      this.web ??= sprite(scene, x, y, "web")
        .setName("slowWeb")
        .setAlpha(feel.slowWebAlpha)
        .setScale(pestArt[this.kind].webScale);
    }
    this.web
      ?.setVisible(this.slow > 0)
      .setPosition(x, y + height / 2 - displayOriginY)
      .setAngle(angle)
      .setDepth(depth + 0.5);
  }
}
