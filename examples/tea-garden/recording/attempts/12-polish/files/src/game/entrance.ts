import type Phaser from "phaser";
import { css, depth, paint, settings, state, watch } from "../frame/index.ts";
import { bossNears } from "./effects.ts";
import { pointOnPath } from "./path.ts";
import { feel, pestStats } from "./tuning.ts";

/** During a countdown, cinnabar arrows on the path warn where the pests will come from. */
export function markEntrance(scene: Phaser.Scene): void {
  const texture = paint(scene, "entrance-arrow", [24, 32], (pen) => {
    pen.fillStyle = css(settings.colors.accent);
    pen.fill(new Path2D("M2 1Q14 6 23 16Q14 26 2 31Q9 23 12 16Q9 9 2 1"));
  });
  const arrows = [70, 98, 126].map((progress, index) => {
    const { x, y } = pointOnPath(progress);
    const arrow = scene.add.image(x, y, texture).setAlpha(0.2);
    const blinking = { duration: 450, yoyo: true, repeat: -1, ease: "Sine.InOut" };
    scene.tweens.add({ targets: arrow, alpha: 0.95, x: x + 5, delay: index * 150, ...blinking });
    return arrow;
  });
  const all = scene.add.container(0, 0, arrows).setDepth(depth.ground).setAlpha(0);
  watch(
    scene,
    () => state.phase === "countdown",
    (isWaiting) => {
      scene.tweens.killTweensOf(all);
      scene.tweens.add({ targets: all, alpha: isWaiting ? 1 : 0, duration: 250 });
    },
  );
}

/** A boss's footsteps are heard twice a second before it comes into sight. */
export function warnOfBoss(scene: Phaser.Scene): void {
  const stepsAway = () => {
    const boss = state.queue.find(({ kind }) => pestStats[kind].isBoss);
    const seconds = boss && state.phase === "wave" ? boss.at - state.waveTime : Infinity;
    return seconds > 0 && seconds <= feel.boss.warningSeconds ? Math.ceil(seconds * 2) : 0;
  };
  watch(scene, stepsAway, (steps) => steps > 0 && bossNears(scene));
}
