/** The readouts round the edge of the square. Each follows its value, whoever changes it. */
import type Phaser from "phaser";
import { type Bar, bar, depth, label, pop, settings, sprite, state, watch } from "../frame/index.ts";
import { easeAlpha } from "./feedback.ts";
import { animate } from "./flame.ts";
import { isLow } from "./lantern.ts";
import { multiplier } from "./score.ts";
import { distance, inside } from "./space.ts";
import { isQueenStage, queenName } from "./stages.ts";
import { hud, lantern, type Point, queen, streak, waveCount } from "./tuning.ts";

const { colors } = settings;
const middle = settings.width / 2;
const [upper, lower] = hud.rows;

export interface HudSources {
  mothsLeft(): number;
  dashCharge(): number;
  /** What the score must not hide. */
  threats(): Array<Point & { displayWidth: number }>;
}

export function addHud(scene: Phaser.Scene, sources: HudSources): void {
  addLight(scene);
  addStage(scene, sources.mothsLeft);
  addScore(scene, sources.threats);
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

/** What a bar has just lost lingers as a pale piece, then drains away. */
function showLosses(gauge: Bar): void {
  const { scene, width, height } = gauge;
  const lost = bar(scene, 0, 0, width, height, colors.text);
  // Only its fill is wanted, between the gauge's track and the gauge's own fill.
  const piece = lost.getAt<Phaser.GameObjects.Image>(1);
  lost.remove(piece).destroy();
  gauge.addAt(piece, 1);
  let shown = 0;
  animate(gauge, (age, seconds) => {
    const value: number = gauge.getData("value");
    shown = age === 0 ? value : Math.max(value, shown - (0.02 + 1.5 * (shown - value)) * seconds);
    piece.setCrop(0, 0, width * shown, height).setVisible(shown > value);
  });
}

/** A notch where a bar's meaning changes. */
function notch(gauge: Bar, share: number): void {
  const { scene, width, height } = gauge;
  gauge.add(scene.add.rectangle(width * (share - 0.5), 0, 2, height - 4, colors.outline, 0.6));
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
  showLosses(gauge);
  notch(gauge, lantern.lowLight / lantern.fullLight);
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
  showLosses(health);
  notch(health, queen.enragedAt / queen.health);
}

function addScore(scene: Phaser.Scene, threats: HudSources["threats"]): void {
  const score = label(scene, hud.scoreRight, upper, "", "hud").setOrigin(1, 0.5);
  readout(score, "scoreText", () => `Score ${state.score}`);
  const bonus = label(scene, hud.scoreRight, lower, "", "small", { color: colors.accent });
  const words = () => (multiplier() > 1 ? `Streak x${multiplier()}` : "");
  readout(bonus.setOrigin(1, 0.5), "streakText", words, 1.9);
  const goal = label(scene, hud.scoreRight, lower, "", "small").setOrigin(1, 0.5);
  readout(goal, "streakGoalText", () => {
    const left = streak.step - state.streak;
    return state.streak > 0 && left > 0 ? `${left} more ${left === 1 ? "kill" : "kills"} to x2` : "";
  });
  const pips = addStreakPips(scene, () => (bonus.visible ? bonus : goal).width);

  // Moths from the NE gate fly under this corner, so it gives way to them.
  animate(score, (_age, seconds) => {
    const left = Math.min(score.x - score.width, pips[0].visible ? pips[0].x : score.x);
    const bottom = pips[0].visible ? lower + goal.height / 2 : upper + score.height / 2;
    const corner = { left, right: hud.scoreRight, top: upper - score.height / 2, bottom };
    const isInTheWay = threats().some((it) => distance(it, inside(it, corner)) < it.displayWidth / 2);
    for (const part of [score, bonus, goal, ...pips]) easeAlpha(part, isInTheWay ? hud.yieldAlpha : 1, seconds);
  });
}

/** One ember for each kill on the way to the next multiplier, to the left of the streak's text. */
function addStreakPips(scene: Phaser.Scene, textWidth: () => number): Phaser.GameObjects.Image[] {
  const pips = Array.from({ length: streak.step }, () =>
    scene.add.image(0, lower, "fx-dot").setScale(0.5).setDepth(depth.hud),
  );
  watch(
    scene,
    () => state.streak,
    (kills) => {
      const lit = multiplier() === streak.most ? streak.step : kills % streak.step;
      const right = hud.scoreRight - textWidth() - 12;
      for (const [index, pip] of pips.entries()) {
        pip.setX(right - (streak.step - 1 - index) * 12).setVisible(kills > 0);
        pip.setTint(index < lit ? colors.accent : colors.roof);
      }
      if (lit > 0) pop(pips[lit - 1], 2.2);
    },
  );
  return pips;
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
