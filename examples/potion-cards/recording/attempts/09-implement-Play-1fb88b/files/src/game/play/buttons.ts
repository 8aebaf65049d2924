/** Brew and Redraw. They make way for the banners of the morning and of closing time. */
import type Phaser from "phaser";
import { pop, settings, state, watch } from "../../frame/index.ts";
import { PaperButton } from "../PaperButton.ts";
import { playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

export function addButtons(scene: Phaser.Scene, actions: Record<"brew" | "redraw", () => void>): void {
  const { brewButton, redrawButton } = playLayout;
  const brew = new PaperButton(scene, brewButton, "Brew!", actions.brew);
  const quiet = { width: 210, height: 58, color: settings.colors.lantern };
  const redraw = new PaperButton(scene, redrawButton, "", actions.redraw, quiet);
  const both = [brew.setName("brewButton"), redraw.setName("redrawButton")];
  const row = scene.add.container(0, 0, both).setDepth(layers.paper).setAlpha(0);

  const isChoosing = () => state.phase === "choosing";
  watch(scene, () => isChoosing() && state.cauldron.length > 0, (canBrew) => {
    brew.setEnabled(canBrew);
    if (canBrew) pop(brew, 1.1);
  });
  watch(scene, () => isChoosing() && state.redraws > 0, (canRedraw) => {
    redraw.setEnabled(canRedraw);
  });
  watch(scene, () => state.redraws, (left) => pop(redraw.caption.setText(`Redraw (${left})`)));
  watch(scene, () => state.phase !== "morning" && state.phase !== "closing", (isTrading) => {
    scene.tweens.add({ targets: row, alpha: isTrading ? 1 : 0, duration: 150 });
  });
}
