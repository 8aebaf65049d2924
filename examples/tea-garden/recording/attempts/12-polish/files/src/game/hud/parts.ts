/** Pieces of the HUD, already at its depth. */
import type Phaser from "phaser";
import { depth, type ImageKey, label, sprite } from "../../frame/index.ts";
import { paperButton, paperSlip } from "../paper.ts";

type Style = "hud" | "body" | "small";

export function hudPanel(scene: Phaser.Scene, box: Record<"x" | "y" | "width" | "height", number>) {
  return paperSlip(scene, box.x, box.y, box.width, box.height).setDepth(depth.hud);
}

/** A line of ink on a panel, which begins at `left`. */
export function hudLine(scene: Phaser.Scene, left: number, y: number, style: Style, text = "") {
  return label(scene, left, y, text, style, { plain: true }).setOrigin(0, 0.5).setDepth(depth.hud);
}

export function hudIcon(scene: Phaser.Scene, x: number, y: number, key: ImageKey, width?: number) {
  const icon = sprite(scene, x, y, key).setName("icon").setDepth(depth.hud);
  return icon.setScale((width ?? icon.width) / icon.width);
}

export function hudButton(...parameters: Parameters<typeof paperButton>) {
  return paperButton(...parameters).setDepth(depth.hud);
}
