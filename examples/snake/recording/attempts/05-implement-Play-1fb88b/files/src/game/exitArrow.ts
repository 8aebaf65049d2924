import type Phaser from "phaser";
import { glow, pop, settings, sprite, state, watch } from "../frame/index.ts";
import { angleOf, centreOf } from "./grid.ts";
import { layers } from "./layers.ts";
import { warpAhead } from "./moves.ts";
import { portalLooks } from "./Portal.ts";

function forecast() {
  const move = state.phase === "ready" || state.phase === "moving" ? warpAhead() : undefined;
  if (!move?.warp) return null;
  const color = state.snake.includes(move.to) ? ("danger" as const) : move.warp.color;
  return { cell: move.to, direction: move.direction, color };
}

/** Marks where the head would come out of the portal ahead, and warns if the body is there. */
export function addExitArrow(scene: Phaser.Scene): void {
  const light = glow(scene, 0, 0, 48, 0xffffff, 0.45).setDepth(layers.light);
  const arrow = sprite(scene, 0, 0, "exit-arrow").setDepth(layers.arrow);
  watch(scene, forecast, (next) => {
    for (const part of [arrow, light]) part.setVisible(next !== null);
    if (!next) return;
    const { x, y } = centreOf(next.cell);
    const tint = next.color === "danger" ? settings.colors.danger : portalLooks[next.color].tint;
    for (const part of [arrow, light]) part.setPosition(x, y).setTint(tint);
    pop(arrow.setRotation(angleOf(next.direction)).setData("color", next.color), 0.3);
  });
}
