/** The first hint of a game: large words over the suggested plot, and an arrow down to it. */
import Phaser from "phaser";
import { css, depth, label, paint, pop, settings, watch } from "../../frame/index.ts";
import type { Battle } from "../Battle.ts";
import { paperSlip } from "../paper.ts";
import { fieldLayout, hintLayout, plotCentres } from "../tuning.ts";

const { colors } = settings;
const { lift, width, height, textSize, fadedAlpha } = hintLayout.callout;

function arrowTexture(scene: Phaser.Scene): string {
  return paint(scene, "callout-arrow", [48, 50], (pen) => {
    const shape = new Path2D("M16 3Q24 6 32 3Q28 14 30 24Q38 23 45 19Q33 33 24 47Q15 33 3 19Q10 23 18 24Q20 14 16 3Z");
    pen.strokeStyle = css(colors.outline);
    pen.lineWidth = 4;
    pen.lineJoin = "round";
    pen.stroke(shape);
    pen.fillStyle = css(colors.accent);
    pen.fill(shape);
  });
}

export function addCallout(scene: Phaser.Scene, battle: Battle, words: string, isShown: () => boolean): void {
  const plot = plotCentres[fieldLayout.suggestedPlot - 1];
  const arrow = scene.add.image(0, height / 2 + 16, arrowTexture(scene)).setName("hintArrow");
  const text = label(scene, 0, 0, words, "heading", { size: textSize, plain: true }).setName("hintText");
  const callout = scene.add.container(plot.x, plot.y - lift, [arrow, paperSlip(scene, 0, 0, width, height), text]);
  callout.setDepth(depth.hud);
  // In time with the pulse of the plot.
  const duration = fieldLayout.invitePulse;
  scene.tweens.add({ targets: arrow, y: "+=14", duration, yoyo: true, repeat: -1, ease: "Sine.InOut" });

  watch(scene, isShown, (shown) => {
    callout.setVisible(shown);
    if (shown) pop(callout, 0.6);
  });
  // It lies across the middle terrace, and must not hide the pests that get so far.
  const covered = new Phaser.Geom.Rectangle(callout.x - width / 2, callout.y - height / 2, width, height);
  Phaser.Geom.Rectangle.Inflate(covered, 40, 0);
  watch(
    scene,
    () => callout.visible && battle.hasPestIn(covered),
    (isInTheWay) => {
      scene.tweens.killTweensOf(callout);
      scene.tweens.add({ targets: callout, alpha: isInTheWay ? fadedAlpha : 1, duration: 200 });
    },
  );
}
