import Phaser from "phaser";
import { burst, flash, puff, ring, settings, state } from "../frame/index.ts";
import { Bead, beadCount, beadsPerSegment, type Pose } from "./Bead.ts";
import { addDizzyStars } from "./dizzyStars.ts";
import { ahead, angleOf, type Cell, centreOf, directions } from "./grid.ts";
import { HeadAura } from "./HeadAura.ts";
import type { Move } from "./moves.ts";
import { portalLooks } from "./Portal.ts";
import type { Step } from "./Run.ts";
import { board, feel } from "./tuning.ts";

const { colors } = settings;
const { Angle, Clamp, DegToRad, Linear } = Phaser.Math;
/** A bead turns over this many cells on either side of a corner. */
const bend = 0.4;
/** The head looks this share of the way into a queued turn, so that a key answers at once. */
const glance = 0.22;

const between = (from: number, to: number, share: number) => from + Angle.Wrap(to - from) * share;

/** Draws `state.snake`, sliding each bead along the route that the head took. */
export class SnakeView {
  private readonly aura: HeadAura;
  /** From the head to the tail. */
  private beads: Bead[] = [];
  /** The move that brought each segment to its cell, newest first. */
  private route: Move[] = [];
  private shown = "";
  private slide = { elapsed: 1, duration: 1, grew: false };
  private facing = 0;
  private isResting = false;
  /** Tweened offsets of the head, in radians and in pixels ahead. */
  private readonly jolt = { wobble: 0, bump: 0 };

  constructor(private readonly scene: Phaser.Scene) {
    this.aura = new HeadAura(scene);
  }

  private get head(): Phaser.GameObjects.Sprite {
    return this.beads[0].sprite;
  }

  /** Lays a fresh snake on the state's cells. */
  reset(): void {
    for (const bead of this.beads) bead.destroy();
    this.beads = [new Bead(this.scene, "snake-head", 0), new Bead(this.scene, "snake-tail", 1)];
    this.route = [];
    for (const [index, to] of state.snake.entries()) {
      const next = state.snake[index + 1];
      const direction =
        directions.find((way) => next && ahead(next, way) === to) ??
        this.route.at(-1)?.direction ??
        state.heading;
      this.route.push({ from: ahead(to, direction, -1), to, direction });
    }
    this.slide = { elapsed: 1, duration: 1, grew: false };
    this.facing = angleOf(state.heading);
    this.fitBeads();
  }

  appear(): void {
    this.reset();
    for (const bead of this.beads) bead.pop(0);
  }

  /** Call before the rules run, so that a step starts from what is drawn. At rest, only the head turns. */
  advance(delta: number, isResting: boolean): void {
    if (this.shown !== state.snake.join(" ")) this.reset();
    this.isResting = isResting;
    if (!isResting) this.slide.elapsed += delta;
    const heading = angleOf(state.heading);
    const goal = between(heading, angleOf(state.turns[0] ?? state.heading), glance);
    const most = (Math.PI / 2) * (delta / feel.turning.ms);
    this.facing += Clamp(Angle.Wrap(goal - this.facing), -most, most);
  }

  step({ move, grew, wait, late }: Step): void {
    this.route = [move, ...this.route].slice(0, state.snake.length + 1);
    this.slide = { elapsed: late, duration: wait, grew };
    if (move.warp) this.aura.tint(portalLooks[move.warp.color].tint);
    this.fitBeads();
  }

  draw(): void {
    const { elapsed, duration, grew } = this.slide;
    const lag = 1 - Math.min(1, elapsed / duration);
    const tailAt = state.snake.length - 1 + (grew ? 0 : lag);
    for (const bead of this.beads) {
      const behind = Math.min(bead.index / beadsPerSegment + lag, tailAt);
      // New beads swell out of the tail as it stays behind.
      const room = Math.min(1, (tailAt - behind) * beadsPerSegment);
      this.drawBead(bead, behind, bead.key === "snake-body" ? Math.sqrt(room) : 1);
    }
    this.aura.follow(this.head, this.isResting);
  }

  refuse(): void {
    const { wobbleDegrees, wobbleMs } = feel.turning;
    this.jiggle(wobbleMs, (share) => {
      this.jolt.wobble = DegToRad(wobbleDegrees) * Math.sin(share * 2 * Math.PI);
    });
  }

  swallow(): void {
    for (const bead of this.beads) bead.bulge();
  }

  crash(): void {
    const { scene, head } = this;
    head.setTexture("snake-dizzy").play("snake-dizzy-idle");
    this.jiggle(180, (share) => {
      this.jolt.bump = feel.crash.bump * Math.sin(share * Math.PI);
    });
    this.jiggle(900, (share) => {
      this.jolt.wobble = 0.3 * (1 - share) * Math.sin(share * 6 * Math.PI);
    });
    const body = this.beads.slice(1).flatMap((bead) => bead.sprites);
    for (const delay of [0, 180, 360]) {
      scene.time.delayedCall(delay, () => {
        for (const part of body) redden(part);
      });
    }
    flash(head);
    addDizzyStars(head);
    const x = head.x + (Math.cos(angleOf(state.heading)) * board.cell) / 2;
    const y = head.y + (Math.sin(angleOf(state.heading)) * board.cell) / 2;
    const leaves = { count: 16, speed: 280, gravity: 260, texture: "fx-leaf", additive: false };
    burst(scene, x, y, [colors.hedge, colors.snakeShade], leaves);
    puff(scene, x, y, colors.stone);
    ring(scene, x, y, board.cell * 1.5, colors.danger);
  }

  /** Bursts into gold sparks, from the tail to the head. */
  dissolve(): void {
    const { scene, beads } = this;
    for (const bead of beads) {
      scene.time.delayedCall(feel.clear.burstMs * (1 - bead.index / beads.length), () => {
        const { x, y } = bead.sprite;
        const [count, speed] = bead.index === 0 ? [30, 420] : [7, 200];
        if (bead.index % beadsPerSegment === 0) {
          burst(scene, x, y, colors.accent, { count, speed, texture: "fx-star" });
        }
        if (bead.index === 0) ring(scene, x, y, board.cell * 3, colors.accent);
        bead.destroy();
        if (bead.index > 0) this.beads = this.beads.filter((other) => other !== bead);
      });
    }
  }

  private jiggle(duration: number, apply: (share: number) => void): void {
    const clock = { share: 0 };
    this.scene.tweens.add({
      targets: clock,
      share: 1,
      duration,
      onUpdate: () => apply(clock.share),
      onComplete: () => apply(1),
    });
  }

  /** Adds body beads before the tail, until there are enough for the state's snake. */
  private fitBeads(): void {
    const tail = this.beads[this.beads.length - 1];
    while (this.beads.length < beadCount(state.snake.length)) {
      this.beads.splice(-1, 0, new Bead(this.scene, "snake-body", tail.index));
      tail.index += 1;
    }
    this.shown = state.snake.join(" ");
  }

  /** `behind` is in cells along the route, back from the head's cell. */
  private drawBead(bead: Bead, behind: number, size: number): void {
    if (!bead.sprite.active) return;
    const { from, to, warp } = this.route[Math.floor(behind)];
    const share = 1 - (behind % 1);
    const isHead = bead.key === "snake-head";
    // The tail points at the bead before it.
    const rotation = isHead
      ? this.facing + this.jolt.wobble
      : this.rotationAt(bead.key === "snake-tail" ? behind - bend : behind);
    const bump = isHead ? this.jolt.bump : 0;
    const pose = (start: Cell, end: Cell): Pose => {
      const [a, b] = [centreOf(start), centreOf(end)];
      const x = Linear(a.x, b.x, share) + bump * Math.cos(this.facing);
      const y = Linear(a.y, b.y, share) + bump * Math.sin(this.facing);
      return { x, y, rotation, size };
    };
    if (warp && share < 1) bead.split(pose(from, warp.entry), pose(warp.exit, to), share);
    else bead.place(pose(from, to));
  }

  private rotationAt(behind: number): number {
    const corner = Math.round(behind);
    const angle = (index: number) =>
      angleOf(this.route[Clamp(index, 0, this.route.length - 1)].direction);
    const share = Clamp(0.5 + (corner - behind) / (2 * bend), 0, 1);
    return between(angle(corner), angle(corner - 1), share);
  }
}

/** The frame's `flash` only lightens, which would turn lime to yellow. */
function redden(part: Phaser.GameObjects.Sprite): void {
  if (!part.active) return;
  const { tint, tintMode } = part;
  part.setTint(colors.danger).setTintMode(Phaser.TintModes.FILL);
  part.scene.time.delayedCall(90, () => part.setTint(tint).setTintMode(tintMode));
}
