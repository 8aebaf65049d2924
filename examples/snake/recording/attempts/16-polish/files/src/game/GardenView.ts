import type Phaser from "phaser";
import { css, paint, pop, ring, settings, sprite, state, watch } from "../frame/index.ts";
import { addBlossoms } from "./blossoms.ts";
import { currentGarden, currentPortals, fruitCell } from "./gardens.ts";
import { type Cell, centreOf, placeOf } from "./grid.ts";
import { layers } from "./layers.ts";
import type { Move, Warp } from "./moves.ts";
import { Portal, portalLooks } from "./Portal.ts";
import { Starfruit } from "./Starfruit.ts";
import { board, feel } from "./tuning.ts";

/** Half of the pop-in is the sweep from left to right, and half is each thing's own growth. */
const growMs = feel.clear.popInMs / 2;
const rippleMsPerPixel = 0.9;
const sweepDelay = (cell: Cell) => (placeOf(cell)[0] / board.columns) * growMs;

/** The hedges, portals and starfruit, kept in step with the state. */
export class GardenView {
  private hedges: Phaser.GameObjects.Image[] = [];
  private readonly portals = new Map<Cell, Portal>();
  private fruit?: Starfruit;

  constructor(private readonly scene: Phaser.Scene) {
    watch(
      scene,
      () => state.garden,
      () => this.plant(),
    );
    watch(
      scene,
      () => [state.garden, state.fruit],
      () => {
        this.shuffle();
        this.placeFruit();
      },
    );
  }

  warp({ entry, exit }: Warp): void {
    const twin = this.portals.get(exit);
    if (twin) this.portals.get(entry)?.warpTo(twin);
  }

  eatFruit({ from, warp }: Move, sparks: number): void {
    this.fruit?.eat(centreOf(warp?.exit ?? from), sparks);
    this.fruit = undefined;
  }

  /** A ripple runs through the hedges within `reach` pixels of a cell. */
  rustle(cell: Cell, reach = Infinity): void {
    const from = centreOf(cell);
    for (const hedge of this.hedges) {
      const distance = Math.hypot(hedge.x - from.x, hedge.y - from.y);
      if (distance > reach) continue;
      this.scene.time.delayedCall(distance * rippleMsPerPixel, () => pop(hedge, 1.22));
    }
  }

  private plant(): void {
    const { scene } = this;
    scene.tweens.killTweensOf(this.hedges);
    for (const old of [...this.hedges, ...this.portals.values()]) old.destroy();
    this.portals.clear();
    this.hedges = [...currentGarden().hedges].flatMap((cell) => this.growHedge(cell));
    for (const [cell, color] of currentPortals()) {
      const { x, y } = centreOf(cell);
      this.portals.set(cell, new Portal(scene, x, y, color).popIn(growMs, sweepDelay(cell)));
    }
  }

  private growHedge(cell: Cell): Phaser.GameObjects.Image[] {
    const { scene } = this;
    const { x, y } = centreOf(cell);
    const parts = [
      scene.add.image(x + 3, y + 5, hedgeShadow(scene)).setDepth(layers.shadows),
      sprite(scene, x, y, "hedge").setDepth(layers.hedges),
      addBlossoms(scene, cell).setDepth(layers.blossoms),
    ];
    const timing = { delay: sweepDelay(cell), duration: growMs, ease: "Back.Out" };
    for (const part of parts) {
      const { scale } = part;
      scene.tweens.add({ targets: part.setScale(0), scale, ...timing });
    }
    return parts;
  }

  /** Replaces each portal whose colour has changed. */
  private shuffle(): void {
    for (const [cell, color] of currentPortals()) {
      const old = this.portals.get(cell);
      if (old?.color === color) continue;
      old?.destroy();
      const { x, y } = centreOf(cell);
      this.portals.set(cell, new Portal(this.scene, x, y, color).popIn(feel.shuffle.popMs));
      ring(this.scene, x, y, feel.portal.ring, portalLooks[color].tint);
    }
  }

  private placeFruit(): void {
    this.fruit?.destroy();
    const cell = fruitCell();
    const at = cell && centreOf(cell);
    this.fruit = at ? new Starfruit(this.scene, at.x, at.y) : undefined;
  }
}

function hedgeShadow(scene: Phaser.Scene): string {
  const blur = 12;
  const size = board.cell + 2 * blur;
  return paint(scene, "hedge-shadow", [size, size], (pen) => {
    // The square itself is drawn off the canvas, so that only its shadow is left.
    const shadowColor = css(settings.colors.outline, 0.6);
    Object.assign(pen, { shadowColor, shadowBlur: blur * 0.7, shadowOffsetX: size });
    pen.fillRect(blur - size, blur, board.cell, board.cell);
  });
}
