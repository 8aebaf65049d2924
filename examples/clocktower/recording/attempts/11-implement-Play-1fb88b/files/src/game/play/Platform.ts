/** A ferry or a lift. Its place comes from a clock that all share, so that chained ones keep meeting. */
import Phaser from "phaser";
import { css, images, paint, settings } from "../../frame/index.ts";
import type { Cell, PlatformPlan } from "../levels.ts";
import { tile, world } from "../tuning.ts";
import { Mover } from "./bodies.ts";
import { middleOf } from "./Grid.ts";
import { layer } from "./layers.ts";

const { colors } = settings;
const { Vector2 } = Phaser.Math;

const centreAt = ({ column, row }: Cell) => new Vector2(middleOf(column), row * tile + images.platform.size[1] / 2);

export class Platform extends Mover {
  /** How far it went in this frame. */
  readonly moved = new Vector2();
  private readonly start: Phaser.Math.Vector2;
  private readonly end: Phaser.Math.Vector2;
  private readonly tripTime: number;

  constructor(scene: Phaser.Scene, { from, to, startAt, speed }: PlatformPlan, number: number) {
    super(scene, "platform");
    [this.start, this.end] = (startAt === "from" ? [from, to] : [to, from]).map(centreAt);
    this.tripTime = this.start.distance(this.end) / speed;
    this.setName(`platform-${number}`).setDepth(layer.platform);
    this.addTrack();
    this.reset();
  }

  reset(): void {
    this.follow(0, 0);
    this.moved.reset();
  }

  /** Goes to where it is at this time on the shared clock, `seconds` after the last frame. */
  follow(clock: number, seconds: number): void {
    const half = world.platformRest + this.tripTime;
    const along = Math.max(0, (clock % half) - world.platformRest) / this.tripTime;
    const isOutward = Math.floor(clock / half) % 2 === 0;
    const { x, y } = this.start.clone().lerp(this.end, isOutward ? along : 1 - along);
    this.moved.set(x - this.x, y - this.y);
    this.body.velocity.copy(this.moved).scale(seconds > 0 ? 1 / seconds : 0);
    this.setPosition(x, y);
  }

  private addTrack(): void {
    const { scene, start, end } = this;
    const [width, height] = [end.x - start.x, end.y - start.y].map((span) => Math.abs(span) + world.trackWidth);
    const middle = start.clone().lerp(end, 0.5);
    scene.add.rectangle(middle.x, middle.y, width, height, colors.darkBrass).setDepth(layer.track);
    const stud = paint(scene, "track-stud", [18, 18], (pen) => {
      pen.arc(9, 9, 6, 0, Math.PI * 2);
      pen.fillStyle = css(colors.outline);
      pen.strokeStyle = css(colors.darkBrass);
      pen.lineWidth = world.trackWidth;
      pen.fill();
      pen.stroke();
    });
    for (const { x, y } of [start, end]) scene.add.image(x, y, stud).setDepth(layer.track);
  }
}
