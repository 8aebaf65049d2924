import Phaser from "phaser";
import { pop, sprite, state } from "../frame/index.ts";
import { towerArt } from "./art.ts";
import type { Pest } from "./Pest.ts";
import { distance } from "./path.ts";
import {
  epsilon,
  feel,
  fieldLayout,
  type Point,
  plotCentres,
  refundShare,
  type TowerKind,
  type TowerStats,
  towerLevels,
} from "./tuning.ts";

const recoilSeconds = 0.16;

/** A guardian on its plot. */
export class Tower {
  readonly centre: Point;
  level = 1;
  private sprite: Phaser.GameObjects.Sprite;
  private animationSpeed = 1;
  private cooldown = 0;
  private recoilLeft = 0;
  private readonly aim = new Phaser.Math.Vector2();

  constructor(
    private readonly scene: Phaser.Scene,
    readonly kind: TowerKind,
    readonly plot: number,
  ) {
    this.centre = plotCentres[plot - 1];
    this.sprite = this.appear();
    const { fromScale, duration } = feel.build;
    const targets = this.sprite.setScale(fromScale);
    scene.tweens.add({ targets, scale: 1, duration, ease: "Back.Out" });
  }

  get stats(): TowerStats {
    return towerLevels[this.kind][this.level - 1];
  }

  /** Undefined at the highest level. */
  get upgradeCost(): number | undefined {
    return towerLevels[this.kind].at(this.level)?.cost;
  }

  get refund(): number {
    const bought = towerLevels[this.kind].slice(0, this.level);
    return Math.floor(bought.reduce((sum, { cost }) => sum + cost, 0) * refundShare);
  }

  /** Where its shots leave from. */
  get mouth(): Point {
    const { x, y, width, height, flipX } = this.sprite;
    const { mouth } = this.art;
    return { x: x + (mouth.x - width / 2) * (flipX ? -1 : 1), y: y + mouth.y - height / 2 };
  }

  /** Whether a picture with these bounds and this depth hides a part of it worth seeing. */
  isBehind(bounds: Phaser.Geom.Rectangle, depth: number): boolean {
    const { x, y, width } = this.sprite;
    const isLevel = bounds.top < y + width / 4 && bounds.bottom > y;
    return depth > this.sprite.depth && isLevel && Math.abs(bounds.centerX - x) < bounds.width / 2 + width / 4;
  }

  private get art() {
    return towerArt[this.kind][this.level - 1];
  }

  /** Returns the pest that it attacks in this step, if any. */
  step(seconds: number, pests: Pest[]): Pest | undefined {
    this.cooldown -= seconds;
    this.recoilLeft -= seconds;
    const target = this.cooldown <= epsilon ? this.chooseTarget(pests) : undefined;
    if (!target) return undefined;
    this.cooldown = this.stats.interval;
    this.lunge(target.position);
    return target;
  }

  draw(): void {
    const { x, y } = this.centre;
    const recoil = (Math.max(0, this.recoilLeft) / recoilSeconds) * feel.recoil;
    this.sprite.setPosition(x - this.aim.x * recoil, y - fieldLayout.towerLift - this.aim.y * recoil);
    this.sprite.anims.timeScale = this.animationSpeed * (recoil > 0 ? state.speed : 1);
  }

  upgrade(): void {
    const { flipX } = this.sprite;
    this.sprite.destroy();
    this.level += 1;
    this.sprite = this.appear().setFlipX(flipX);
    pop(this.sprite, 1.4);
  }

  /** Jumps for joy, when the game is won. */
  cheer(): void {
    const { sprite: targets } = this;
    const jump = { duration: 180, ease: "Quad.Out", yoyo: true, repeat: 2 };
    this.scene.tweens.add({ targets, y: targets.y - 22, delay: (this.plot % 4) * 50, ...jump });
  }

  /** Its plot is free at once, while its picture fades. */
  fadeAway(): void {
    const targets = this.sprite.setName("leaving");
    const onComplete = () => targets.destroy();
    this.scene.tweens.add({ targets, alpha: 0, y: targets.y - 10, duration: feel.sellFade, onComplete });
  }

  private appear(): Phaser.GameObjects.Sprite {
    const { scene, centre, plot, kind, level } = this;
    const made = sprite(scene, centre.x, centre.y - fieldLayout.towerLift, this.art.image);
    this.animationSpeed = made.anims.timeScale;
    return made.setName("tower").setDepth(centre.y).setData({ plot, kind, level });
  }

  /** The pest in range that has climbed furthest. A spider prefers those not yet in a web. */
  private chooseTarget(pests: Pest[]): Pest | undefined {
    const { range, slow } = this.stats;
    const inRange = pests
      .filter((pest) => pest.isAlive && distance(this.centre, pest.position) <= range)
      .sort((one, other) => other.progress - one.progress);
    return (slow ? inRange.find((pest) => pest.slow === 0) : undefined) ?? inRange.at(0);
  }

  private lunge(at: Point): void {
    const { image } = this.art;
    this.aim.set(at.x - this.centre.x, at.y - this.centre.y).normalize();
    this.recoilLeft = recoilSeconds;
    this.sprite.setFlipX(this.aim.x < 0).play(`${image}-attack`).chain().chain(`${image}-idle`);
  }
}
