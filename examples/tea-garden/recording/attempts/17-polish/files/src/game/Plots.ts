import Phaser from "phaser";
import { css, depth, paint, pop, settings, sprite, state, watch } from "../frame/index.ts";
import type { Battle } from "./Battle.ts";
import { stroke, turn } from "./brush.ts";
import { sound } from "./sounds.ts";
import { bottomBar, fieldLayout, plotCentres, type TowerKind, topBar, towerLevels } from "./tuning.ts";

const { colors } = settings;
const { POINTER_DOWN, POINTER_OUT, POINTER_OVER } = Phaser.Input.Events;

/** A click on either bar leaves the selection as it is. */
function isOnBar({ x, y }: Phaser.Input.Pointer): boolean {
  const { panel, speed } = topBar;
  if (y >= bottomBar.panel.y - bottomBar.panel.height / 2) return true;
  if (y > panel.y + panel.height / 2) return false;
  return x <= panel.x + panel.width / 2 || x >= speed.x - speed.width / 2;
}

/** A circle made with one turn of a brush, which swells and then thins. */
function selectRingTexture(scene: Phaser.Scene): string {
  const radius = fieldLayout.selectRingRadius;
  const middle = radius + 4;
  return paint(scene, "select-ring", [middle * 2, middle * 2], (pen) => {
    pen.fillStyle = css(colors.accent);
    stroke(pen, turn(middle, radius), 5.4);
  });
}

function rangeTexture(scene: Phaser.Scene, radius: number): string {
  const { lineWidth, fillAlpha } = fieldLayout.range;
  const middle = radius + lineWidth;
  return paint(scene, `range-${radius}`, [middle * 2, middle * 2], (pen) => {
    pen.arc(middle, middle, radius, 0, Math.PI * 2);
    pen.fillStyle = css(colors.indigo, fillAlpha);
    pen.strokeStyle = css(colors.text, 0.7);
    pen.lineWidth = lineWidth;
    pen.fill();
    pen.stroke();
  });
}

/** The twelve plots: choosing one, and the rings that show the choice and a tower's reach. */
export class Plots {
  /** The kind whose build button is under the pointer. */
  previewed?: TowerKind;
  private hovered = 0;
  private readonly pictures: Phaser.GameObjects.Sprite[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly battle: Battle,
  ) {
    this.pictures = plotCentres.map((_, index) => this.addPlot(index + 1));
    scene.input.on(POINTER_DOWN, (pointer: Phaser.Input.Pointer, hit: unknown[]) => {
      if (hit.length === 0 && !isOnBar(pointer)) state.selectedPlot = 0;
    });
    this.addRangeCircle();
    this.addSelectRing();
  }

  /** Pulses the suggested plot, to invite the first click, or lets it rest. */
  invite(isInviting: boolean): void {
    const plot = fieldLayout.suggestedPlot;
    if (isInviting) this.pulse(plot, fieldLayout.invitePulse, -1);
    else this.rest(plot);
  }

  /** Pulses all the free plots twice. */
  pointOutFree(): void {
    for (let plot = 1; plot <= plotCentres.length; plot++) {
      if (!this.battle.towerOn(plot)) this.pulse(plot, 170, 1);
    }
  }

  private rest(plot: number): Phaser.GameObjects.Sprite {
    const picture = this.pictures[plot - 1];
    this.scene.tweens.killTweensOf(picture);
    return picture.setScale(1);
  }

  private pulse(plot: number, duration: number, repeat: number): void {
    const targets = this.rest(plot);
    this.scene.tweens.add({ targets, scale: 1.22, duration, repeat, yoyo: true, ease: "Sine.InOut" });
  }

  private addPlot(id: number): Phaser.GameObjects.Sprite {
    const { scene } = this;
    const { x, y } = plotCentres[id - 1];
    const picture = sprite(scene, x, y, "plot").setDepth(depth.ground).setData({ id });
    // A zone of its own, so that what can be clicked does not pulse with the picture.
    scene.add
      .zone(x, y, fieldLayout.plotHitSize, fieldLayout.plotHitSize)
      .setInteractive({ useHandCursor: true })
      .on(POINTER_DOWN, () => {
        state.selectedPlot = id;
        sound(scene, "tap");
        pop(picture, 0.88);
      })
      .on(POINTER_OVER, () => {
        this.hovered = id;
        if (!this.battle.towerOn(id)) pop(picture, 1.1);
      })
      .on(POINTER_OUT, () => {
        if (this.hovered === id) this.hovered = 0;
      });
    return picture;
  }

  private addSelectRing(): void {
    const { scene } = this;
    const ring = scene.add.image(0, 0, selectRingTexture(scene));
    ring.setName("selectRing").setDepth(depth.ground + 4);
    watch(
      scene,
      () => state.selectedPlot,
      (plot) => {
        ring.setVisible(plot > 0);
        if (plot > 0) pop(ring.copyPosition(plotCentres[plot - 1]), 1.35);
      },
    );
  }

  private addRangeCircle(): void {
    const { scene } = this;
    const circle = scene.add.image(0, 0, "fx-ring").setName("rangeCircle").setDepth(depth.ground + 3);
    watch(
      scene,
      () => this.reachToShow(),
      (reach) => {
        circle.setVisible(reach !== null);
        if (!reach) return;
        const { plot, radius } = reach;
        circle.setTexture(rangeTexture(scene, radius)).setData({ radius });
        pop(circle.copyPosition(plotCentres[plot - 1]), 0.88);
      },
    );
  }

  /** That of the hovered tower, else of the selected one, else of one about to be built. */
  private reachToShow(): { plot: number; radius: number } | null {
    if (state.phase === "over") return null;
    const tower = this.battle.towerOn(this.hovered) ?? this.battle.selectedTower;
    if (tower) return { plot: tower.plot, radius: tower.stats.range };
    if (!this.previewed || state.selectedPlot === 0) return null;
    return { plot: state.selectedPlot, radius: towerLevels[this.previewed][0].range };
  }
}
