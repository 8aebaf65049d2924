/** The top of the screen: gold, lives, the wave, the speed and the boss's health. */
import Phaser from "phaser";
import { bar, css, depth, label, pop, settings, state, watch } from "../../frame/index.ts";
import type { Battle } from "../Battle.ts";
import { sound } from "../sounds.ts";
import { flow, topBar, waves } from "../tuning.ts";
import { hudButton, hudIcon, hudLine, hudPanel } from "./parts.ts";

const { colors } = settings;
const { y } = topBar.panel;

export function addTopBar(scene: Phaser.Scene, battle: Battle): void {
  hudPanel(scene, topBar.panel);
  addGold(scene);
  addLives(scene);
  addWave(scene);
  addSpeed(scene);
  addBoss(scene, battle);
}

function addGold(scene: Phaser.Scene): void {
  const coin = hudIcon(scene, topBar.gold.iconX, y, "coin");
  const text = hudLine(scene, topBar.gold.left, y, "hud").setName("goldText");
  watch(
    scene,
    () => state.gold,
    (gold, isFirst) => {
      text.setText(`金币 ${gold}`);
      if (isFirst) return;
      pop(coin, 1.35);
      pop(text, 1.08);
    },
  );
}

function addLives(scene: Phaser.Scene): void {
  const leaf = hudIcon(scene, topBar.lives.iconX, y, "leaf");
  const text = hudLine(scene, topBar.lives.left, y, "hud").setName("livesText");
  const settle = () => text.setColor(css(state.lives <= flow.lowLives ? colors.danger : colors.text));
  let flashing: Phaser.Time.TimerEvent | undefined;
  watch(
    scene,
    () => state.lives,
    (lives, isFirst) => {
      text.setText(`生命 ${lives}`);
      if (isFirst) {
        settle();
        return;
      }
      pop(leaf, 0.5);
      pop(text.setColor(css(colors.danger)), 1.2);
      flashing?.remove();
      flashing = scene.time.delayedCall(450, settle);
    },
  );
}

function addWave(scene: Phaser.Scene): void {
  const text = hudLine(scene, topBar.waveX, y, "hud").setOrigin(0.5).setName("waveText");
  watch(
    scene,
    () => state.wave,
    (wave, isFirst) => {
      text.setText(`第 ${wave}/${waves.length} 波`);
      if (!isFirst) pop(text);
    },
  );
}

/** A button's colour is fixed, so there is one for each speed, and one of them shows. */
function addSpeed(scene: Phaser.Scene): void {
  const { x, width, height } = topBar.speed;
  const toggle = () => {
    state.speed = state.speed === 1 ? 2 : 1;
    sound(scene, "tap", state.speed === 2 ? 500 : 0);
  };
  scene.input.keyboard?.addKey("F").on(Phaser.Input.Keyboard.Events.DOWN, toggle);
  const faces = [
    { speed: 1, words: "一倍速", color: colors.panel },
    { speed: 2, words: "两倍速", color: colors.accent },
  ];
  for (const { speed, words, color } of faces) {
    const face = hudButton(scene, x, y, words, toggle, { width, height, color }).setName("speedButton");
    watch(
      scene,
      () => state.speed === speed,
      (isShown, isFirst) => {
        face.setVisible(isShown);
        if (isShown && !isFirst) pop(face, 0.88);
      },
    );
  }
}

function addBoss(scene: Phaser.Scene, battle: Battle): void {
  const { boss } = topBar;
  const name = label(scene, boss.nameX, boss.y, "大甲虫", "body", { color: colors.danger });
  const health = bar(scene, boss.barX, boss.y, boss.width, boss.height, colors.danger);
  const parts = [name.setName("bossName"), health.setName("bossBar")];
  watch(
    scene,
    () => battle.boss !== undefined,
    (isHere) => {
      for (const part of parts) {
        part.setDepth(depth.hud).setVisible(isHere);
        if (isHere) pop(part, 0.5);
      }
    },
  );
  watch(
    scene,
    () => battle.boss?.health ?? 0,
    (share) => health.setValue(share),
  );
}
