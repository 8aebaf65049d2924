/** The four stages of the night as a row of medallions, lit as far as the player came. */
import type Phaser from "phaser";
import { css, paint, settings, state } from "../frame/index.ts";

const { colors } = settings;
const foes = ["drifter", "zigzagger", "armoured", "queen"] as const;
const gap = 88;

function medallion(scene: Phaser.Scene, rim: number): string {
  return paint(scene, `medallion-${rim}`, [56, 56], (pen) => {
    const fill = pen.createRadialGradient(28, 22, 2, 28, 28, 26);
    fill.addColorStop(0, css(colors.roof));
    fill.addColorStop(1, css(colors.background));
    pen.fillStyle = fill;
    pen.strokeStyle = css(rim);
    pen.lineWidth = 3;
    pen.arc(28, 28, 25, 0, Math.PI * 2);
    pen.fill();
    pen.stroke();
  });
}

export function journey(scene: Phaser.Scene, x: number, y: number): Phaser.GameObjects.Container {
  const cleared = state.outcome === "won" ? foes.length : state.wave - 1;
  const row = scene.add.container(x, y).setName("journey");
  for (const [index, key] of foes.entries()) {
    const across = (index - (foes.length - 1) / 2) * gap;
    const isReached = index <= cleared;
    const rim = index < cleared ? colors.accent : isReached ? colors.danger : colors.roof;
    for (const back of index > 0 ? [-9, 0, 9] : []) {
      const dot = scene.add.image(across - gap / 2 + back, 0, "fx-dot").setScale(0.3);
      row.add(dot.setTint(isReached ? colors.accent : colors.background));
    }
    const foe = scene.add.sprite(across, 0, key, 0).setDisplaySize(40, 40).setAngle(-90);
    if (index === cleared) foe.play(`${key}-fly`);
    if (!isReached) foe.setTint(colors.roof);
    row.add([scene.add.image(across, 0, medallion(scene, rim)), foe]);
  }
  return row;
}
