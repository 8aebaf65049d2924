import type Phaser from "phaser";
import { settings, sprite } from "../frame/index.ts";
import { Bead, beadCount, beadKey, beadsPerSegment, type Pose } from "./Bead.ts";
import { layers } from "./layers.ts";
import { Portal } from "./Portal.ts";
import { Starfruit } from "./Starfruit.ts";
import { board, menuScale, titleShow } from "./tuning.ts";

const { y, entryX, exitX, hedgeX, fruitX, segments, speed } = titleShow;
const cell = board.cell * menuScale;
const length = (segments - 1) * cell;

// The track is measured as the x that a bead would have if there were no portals.
/** A bead is in both portals for one cell from here. */
const warpAt = entryX - cell;
/** How far the portals carry it. */
const leap = exitX - warpAt;
const biteAt = fruitX - leap - cell / 2;
const loopStart = -cell;
const loopEnd = settings.width - leap + length + cell;

/** A gentle slither, which dies down near the portals so that the snake hits their centres. */
function poseAt(x: number): Pose {
  const sway = (at: number) => {
    const fromPortals = Math.max(entryX - at, at - exitX, 0);
    return 7 * Math.min(1, fromPortals / (2 * cell)) * Math.sin(at / 46);
  };
  return { x, y: y + sway(x), rotation: Math.atan2(sway(x + 1) - sway(x - 1), 2) };
}

/** The title's silent loop: a snake takes a portal past a hedge and eats a starfruit. */
export class TitleShow {
  private readonly entry: Portal;
  private readonly exit: Portal;
  private readonly beads: Bead[];
  private fruit?: Starfruit;
  /** The head's place on the track. It begins halfway through the portals. */
  private travelled = warpAt + length / 3;

  constructor(private readonly scene: Phaser.Scene) {
    for (const row of [-1, 0, 1]) {
      sprite(scene, hedgeX, y + row * board.cell, "hedge").setDepth(layers.hedges);
    }
    this.entry = new Portal(scene, entryX, y, "blue", menuScale);
    this.exit = new Portal(scene, exitX, y, "blue", menuScale);
    this.fruit = new Starfruit(scene, fruitX, y, menuScale);
    const count = beadCount(segments);
    this.beads = Array.from(
      { length: count },
      (_, index) => new Bead(scene, beadKey(index, count), index, menuScale),
    );
    this.draw();
  }

  update(delta: number): void {
    const before = this.travelled;
    this.travelled += (speed * delta) / 1000;
    const passed = (mark: number) => before < mark && this.travelled >= mark;
    if (passed(warpAt)) this.entry.warpTo(this.exit);
    if (passed(biteAt)) this.bite();
    if (passed(loopEnd)) {
      this.travelled = loopStart;
      this.fruit = new Starfruit(this.scene, fruitX, y, menuScale);
    }
    this.draw();
  }

  private bite(): void {
    this.fruit?.eat({ x: fruitX, y });
    this.fruit = undefined;
    for (const bead of this.beads) bead.bulge();
  }

  private draw(): void {
    for (const [index, bead] of this.beads.entries()) {
      const at = this.travelled - (index * cell) / beadsPerSegment;
      const share = (at - warpAt) / cell;
      if (share <= 0) bead.place(poseAt(at));
      else if (share >= 1) bead.place(poseAt(at + leap));
      else bead.split(poseAt(at), poseAt(at + leap), share);
    }
  }
}
