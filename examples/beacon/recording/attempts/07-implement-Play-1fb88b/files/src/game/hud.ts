/** The readouts round the edge of the square. Each follows its value, whoever changes it. */
import type Phaser from "phaser";
import { bar, depth, label, pop, settings, sprite, state, watch } from "../frame/index.ts";
import { animate } from "./flame.ts";
import { isLow } from "./lantern.ts";
import { multiplier } from "./score.ts";
import { isQueenStage, queenName } from "./stages.ts";
import { hud, lantern, queen, waveCount } from "./tuning.ts";

const { colors } = settings;
const middle = settings.width / 2;
const [upper, lower] = hud.rows;

export interface HudSources {
  mothsLeft(): number;
  dashCharge(): number;
}

export function addHud(scene: Phaser.Scene, sources: HudSources): void {
  addLight(scene);
  addStage(scene, sources.mothsLeft);
  addScore(scene);
  addDash(scene, sources.dashCharge);
}

/** Keeps a text up to date, and pops it on each change. It hides while it has nothing to say. */
function readout(text: Phaser.GameObjects.Text, name: string, read: () => string, swell = 1.15): void {
  text.setName(name).setDepth(depth.hud);
  watch(text.scene, read, (words, isFirst) => {
    text.setText(words).setVisible(words !== "");
    if (!isFirst) pop(text, swell);
  });
}

function addLight(scene: Phaser.Scene): void {
  const { x, y, width, height } = hud.lightBar;
  const icon = sprite(scene, hud.flameIcon.x, hud.flameIcon.y, "flame-icon").setDepth(depth.hud);
  const gauge = bar(scene, x, y, width, height).setName("lightBar").setDepth(depth.hud);
  const text = label(scene, hud.lightTextX, lower, "", "small").setOrigin(0, 0.5);
  readout(text, "lightText", () => `Light ${state.light}`);
  watch(
    scene,
    () => state.light,
    (light, isFirst) => {
      gauge.setColor(isLow() ? colors.danger : colors.accent).setValue(light / lantern.fullLight);
      if (!isFirst) pop(icon, 1.4);
    },
  );
  animate(gauge, (age) => {
    const pulse = isLow() ? Math.abs(Math.sin(age * 5)) : 0;
    gauge.setAlpha(1 - 0.4 * pulse).setScale(1, 1 + 0.12 * pulse);
    icon.setAngle(4 * Math.sin(age * 3));
  });
}

function addStage(scene: Phaser.Scene, mothsLeft: () => number): void {
  readout(label(scene, middle, upper, "", "hud"), "waveText", () =>
    isQueenStage() ? queenName : `Wave ${state.wave} of ${waveCount}`,
  );
  readout(label(scene, middle, lower, "", "small"), "mothsText", () =>
    isQueenStage() ? "" : `Moths left: ${mothsLeft()}`,
  );
  const health = bar(scene, middle, lower, hud.queenBar.width, hud.queenBar.height, colors.danger);
  health.setName("queenBar").setDepth(depth.hud);
  watch(scene, isQueenStage, (isQueen) => pop(health.setVisible(isQueen), 0));
  watch(
    scene,
    () => state.queenHealth,
    (left, isFirst) => {
      health.setValue(left / queen.health);
      if (!isFirst) pop(health, 1.03);
    },
  );
}

function addScore(scene: Phaser.Scene): void {
  const score = label(scene, hud.scoreRight, upper, "", "hud").setOrigin(1, 0.5);
  readout(score, "scoreText", () => `Score ${state.score}`);
  const streak = label(scene, hud.scoreRight, lower, "", "small", { color: colors.accent });
  const words = () => (multiplier() > 1 ? `Streak x${multiplier()}` : "");
  readout(streak.setOrigin(1, 0.5), "streakText", words, 1.9);
}

function addDash(scene: Phaser.Scene, charge: () => number): void {
  const { y, iconX, barX, keyX, width, height } = hud.dash;
  const icon = sprite(scene, iconX, y, "dash-icon").setDepth(depth.hud);
  const gauge = bar(scene, barX, y, width, height).setName("dashBar").setDepth(depth.hud);
  const key = label(scene, keyX, y, scene.game.device.input.touch ? "Dash" : "Space", "small");
  key.setOrigin(0, 0.5).setDepth(depth.hud);
  watch(scene, charge, (share) => gauge.setValue(share));
  watch(
    scene,
    () => charge() >= 1,
    (isReady, isFirst) => {
      gauge.setColor(isReady ? colors.accent : colors.moonlight);
      for (const part of [icon, key]) part.setAlpha(isReady ? 1 : 0.55);
      if (isReady && !isFirst) for (const part of [gauge, icon]) pop(part, 1.2);
    },
  );
}
