/** The three kinds of moth. All fly at the lantern from wherever they are. */
import Phaser from "phaser";
import { burst, pop, puff, settings } from "../frame/index.ts";
import { Entity } from "./entity.ts";
import { gold, showHit } from "./feedback.ts";
import { advance, bearing, distance, layers } from "./space.ts";
import { lantern, type MothKind, moths, oil, type Point, sparkCounts, zigzag } from "./tuning.ts";

const { colors } = settings;
const wingColors = { drifter: colors.drifter, zigzagger: colors.zigzag, armoured: colors.steel };
/** By the number of hits taken. */
const armour = ["armoured", "armoured-cracked", "armoured-bare"] as const;

/** From -1 to 1 in straight lines, starting at 0. */
const triangle = (cycles: number) => (2 / Math.PI) * Math.asin(Math.sin(2 * Math.PI * cycles));

export class Moth extends Entity {
  readonly radius: number;
  readonly rules: (typeof moths)[MothKind];
  /** How far a zig-zagger is off its line. */
  private readonly swerve = new Phaser.Math.Vector2();
  private readonly halo?: Phaser.GameObjects.Image;
  private readonly swayOffset = Math.random() * 10;
  private hitsTaken = 0;
  private knock = 0;
  private age = 0;

  constructor(
    scene: Phaser.Scene,
    at: Point,
    private readonly kind: MothKind,
    readonly isCarrier: boolean,
  ) {
    super(scene, at, kind);
    this.rules = moths[kind];
    this.radius = this.rules.radius;
    this.setRotation(bearing(at, lantern)).setData({ carrier: isCarrier, hitsLeft: this.rules.hits });
    this.anims.setProgress(Math.random());
    if (isCarrier) this.halo = this.own(scene.add.image(at.x, at.y, "fx-dot"));
    this.halo?.setDisplaySize(oil.carrierGlow * 2.5, oil.carrierGlow * 2.5).setTint(colors.accent);
    this.halo?.setBlendMode(Phaser.BlendModes.ADD);
  }

  get hasArrived(): boolean {
    return distance(this, lantern) <= lantern.reach;
  }

  step(seconds: number): void {
    this.age += seconds;
    const before = { x: this.x, y: this.y };
    const onLine = new Phaser.Math.Vector2(before).subtract(this.swerve);
    const heading = bearing(onLine, lantern);
    advance(onLine, heading, Math.min(this.rules.speed * seconds, distance(onLine, lantern)));
    if (this.kind === "zigzagger") {
      const { width, period, calmFrom, calmAt } = zigzag;
      const share = Phaser.Math.Clamp((distance(onLine, lantern) - calmAt) / (calmFrom - calmAt), 0, 1);
      this.swerve.setToPolar(heading + Math.PI / 2, width * share * triangle(this.age / period));
    }
    this.copyPosition(onLine.add(this.swerve)).setDepth(layers.actor(this.y));
    if (seconds > 0) this.showVelocity(bearing(before, this), distance(before, this) / seconds);

    const sway = Math.sin(this.age * 4 + this.swayOffset);
    this.turnTo(bearing(before, this) + 0.1 * sway, seconds, 18);
    this.knock *= Math.exp(-10 * seconds);
    this.nudge(-this.knock, 2 * sway);
    this.halo?.copyPosition(this).setDepth(this.depth - 0.5).setAlpha(0.7 + 0.15 * sway);
  }

  /** Takes a spark, and says whether that is the end of it. */
  hit(at: Point): boolean {
    const { scene, x, y } = this;
    this.hitsTaken += 1;
    this.setData("hitsLeft", this.rules.hits - this.hitsTaken);
    if (this.hitsTaken >= this.rules.hits) return true;
    const key = armour[this.hitsTaken];
    const progress = this.anims.getProgress();
    this.play(`${key}-fly`).anims.setProgress(progress);
    this.knock = 12;
    pop(this, 1.2);
    showHit(this, at);
    const chips = { count: 8, speed: 260, size: 0.6, gravity: 500, texture: "fx-leaf" };
    burst(scene, x, y, [colors.steel, colors.moonlight], { ...chips, additive: false });
    return false;
  }

  /** Goes up in sparks and wing dust. */
  burn(): void {
    const { scene, x, y } = this;
    const color = wingColors[this.kind];
    burst(scene, x, y, gold, { count: sparkCounts.kill });
    burst(scene, x, y, color, { count: 4, speed: 150, gravity: 160, texture: "fx-leaf", additive: false });
    puff(scene, x, y, color, { count: 6, size: 0.9 });
    this.destroy();
  }
}
