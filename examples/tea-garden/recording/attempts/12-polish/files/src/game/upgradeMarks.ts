import type Phaser from "phaser";
import { bob, css, depth, paint, pop, settings, state, watch } from "../frame/index.ts";
import type { Battle } from "./Battle.ts";
import { plotCentres } from "./tuning.ts";

const { colors } = settings;

/** A small seal with an arrow hangs beside each tower that the player can afford to upgrade. */
export function markUpgrades(scene: Phaser.Scene, battle: Battle): void {
  const texture = paint(scene, "upgrade-mark", [24, 24], (pen) => {
    pen.roundRect(1, 1, 22, 22, 5);
    pen.fillStyle = css(colors.accent);
    pen.strokeStyle = css(colors.outline);
    pen.lineWidth = 2;
    pen.fill();
    pen.stroke();
    pen.fillStyle = css(colors.outline);
    pen.fill(new Path2D("M12 4Q15 9 19 13L14 12L13.5 20H10.5L10 12L5 13Q9 9 12 4"));
  });
  for (const [index, { x, y }] of plotCentres.entries()) {
    const mark = bob(scene.add.image(x + 46, y - 36, texture), 4, 600);
    mark.setName("upgradeMark").setDepth(depth.effects - 3);
    watch(
      scene,
      () => state.phase !== "over" && state.gold >= (battle.towerOn(index + 1)?.upgradeCost ?? Infinity),
      (isAffordable) => {
        mark.setVisible(isAffordable);
        if (isAffordable) pop(mark, 0);
      },
    );
  }
}
