/** How the mouse's body meets the level: walls and ceilings stop it, and floors and platforms bear it. */
import type Phaser from "phaser";
import { tile } from "../tuning.ts";
import { Mover } from "./bodies.ts";
import { type Grid, hair } from "./Grid.ts";
import type { Platform } from "./Platform.ts";

const nearestEdge = (place: number) => Math.round(place / tile) * tile;

/** Each move must be shorter than half a tile. */
export class Walker extends Mover {
  /** What it stands on, if anything. */
  protected footing?: "ground" | Platform;

  constructor(
    scene: Phaser.Scene,
    protected readonly grid: Grid,
    private readonly platforms: Platform[],
  ) {
    super(scene, "mouse");
  }

  get isGrounded(): boolean {
    return this.footing !== undefined;
  }

  get feet(): number {
    return this.box.bottom;
  }

  /** Goes along with the platform that it stands on. */
  protected ride(): void {
    if (typeof this.footing !== "object") return;
    const { x, y } = this.footing.moved;
    this.slide(x);
    this.sink(Math.max(0, y));
  }

  /** Moves sideways, and says whether the way was clear. */
  protected slide(distance: number): boolean {
    this.x += distance;
    const { box } = this;
    if (distance === 0 || !this.grid.blocks(box)) return true;
    const front = distance > 0 ? box.right : box.left;
    this.x += nearestEdge(front) - front;
    return false;
  }

  /** Moves up, and says whether the way was clear. */
  protected rise(distance: number): boolean {
    this.footing = undefined;
    this.y -= distance;
    const { box } = this;
    if (!this.grid.blocks(box)) return true;
    this.y += nearestEdge(box.top) - box.top;
    return false;
  }

  /** Moves down, as far as the first footing, and says whether the way was clear. */
  protected sink(distance: number): boolean {
    const { box } = this;
    let floor = this.grid.floorUnder(box);
    let footing: "ground" | Platform = "ground";
    for (const platform of this.platforms) {
      const { left, right, top } = platform.box;
      // A lift may have risen past the feet in this very frame.
      const wasBelow = box.bottom <= top + Math.max(0, -platform.moved.y) + hair;
      if (wasBelow && top < floor && box.right > left && box.left < right) [floor, footing] = [top, platform];
    }
    const isClear = box.bottom + distance < floor - hair;
    this.footing = isClear ? undefined : footing;
    this.y += isClear ? distance : floor - box.bottom;
    return isClear;
  }
}
