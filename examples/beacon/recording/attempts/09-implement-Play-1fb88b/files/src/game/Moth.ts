import Phaser from "phaser";
import { dress, flash, pop, random, settings } from "../frame/index.ts";
import { advance, angleTo, distance, type Point, radians, turn } from "./maths.ts";
import { Pips } from "./Pips.ts";
import { KNOCKBACK, LANTERN, LAYER, MOTHS, type MothKind, SWAY, ZIGZAG } from "./tuning.ts";

/** A small moth. It steers from wherever it is towards the lantern. */
export class Moth extends Phaser.GameObjects.Sprite {
  readonly stats: (typeof MOTHS)[MothKind];
  private readonly kind: MothKind;
  private readonly pips?: Pips;
  /** The side, 1 or -1, to which it first sways or zigs. */
  private readonly lean = random.pick([-1, 1]);
  private age = 0;

  constructor(scene: Phaser.Scene, kind: MothKind, at: Point) {
    super(scene, at.x, at.y, kind);
    this.kind = kind;
    this.stats = MOTHS[kind];
    dress(scene.add.existing(this), kind);
    this.setName(kind).setDepth(LAYER.moths).setRotation(angleTo(at, LANTERN));
    this.setData("hitsLeft", this.stats.hits);
    this.anims.setProgress(Math.random());
    pop(this, 0.4);
    if (this.stats.hits > 1) {
      this.pips = new Pips(scene, this.stats.hits, 14, settings.colors.ember);
      this.once(Phaser.GameObjects.Events.DESTROY, () => this.pips?.destroy());
    }
  }

  fly(dt: number): void {
    this.age += dt;
    const { veer, speed } = this.course();
    const heading = angleTo(this, LANTERN) + veer;
    advance(this, heading, speed * dt);
    this.rotation = turn(this.rotation, heading, dt, 0.12);
    this.pips?.setPosition(this.x, this.y - 54);
  }

  /** Takes one hit, and returns whether that killed it. */
  hit(): boolean {
    const hitsLeft: number = this.getData("hitsLeft") - 1;
    this.setData("hitsLeft", hitsLeft);
    if (hitsLeft <= 0) return true;
    advance(this, angleTo(LANTERN, this), KNOCKBACK);
    this.pips?.setLit(hitsLeft);
    this.setTexture("armoured-cracked").play("armoured-cracked-fly", true);
    flash(this);
    pop(this, 1.15);
    return false;
  }

  /** How far it now heads off the straight line to the lantern, and how fast. */
  private course(): { veer: number; speed: number } {
    const { speed } = this.stats;
    if (this.kind === "drifter") {
      const rate = (Math.PI * 2) / SWAY.period;
      const sideways = this.lean * SWAY.pixels * rate * Math.cos(this.age * rate);
      return { veer: Math.atan2(sideways, speed), speed: Math.hypot(sideways, speed) };
    }
    if (this.kind === "zigzagger" && distance(this, LANTERN) > LANTERN.radius + ZIGZAG.straightWithin) {
      // The first leg is half as long, which centres the zig-zag on its ray.
      const side = Math.round(this.age / ZIGZAG.leg) % 2 === 0 ? this.lean : -this.lean;
      return { veer: side * radians(ZIGZAG.degrees), speed };
    }
    return { veer: 0, speed };
  }
}
