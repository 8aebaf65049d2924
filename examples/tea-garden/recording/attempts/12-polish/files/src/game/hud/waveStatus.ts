/** The right of the bottom bar: what comes next or how much is left, and the early call. */
import type Phaser from "phaser";
import { depth, pop, settings, state, tooltip, watch } from "../../frame/index.ts";
import { pestArt } from "../art.ts";
import type { Battle } from "../Battle.ts";
import { inkRule } from "../paper.ts";
import { bottomBar, epsilon, flow, waves } from "../tuning.ts";
import { callWaveEarly, nextWave } from "../waves.ts";
import { hudButton, hudIcon, hudLine } from "./parts.ts";

const { y } = bottomBar.panel;
const { left, previewY, previewGap, iconSize, gaugeWidth } = bottomBar.status;
const isWaiting = () => state.phase === "countdown";

export function addWaveStatus(scene: Phaser.Scene, battle: Battle): void {
  addStatus(scene, battle);
  addGauge(scene, battle);
  addPreview(scene);
  addCallButton(scene);
}

function addStatus(scene: Phaser.Scene, battle: Battle): void {
  const text = hudLine(scene, left, y, "small").setName("statusText");
  watch(
    scene,
    () =>
      isWaiting() ? `下一波 ${Math.ceil(state.countdown - epsilon)} 秒` : `剩余害虫 ${battle.pestsLeft}`,
    (words) => {
      text.setFontSize(isWaiting() ? 18 : 24).setY(isWaiting() ? y - 19 : y - 10);
      pop(text.setText(words), 1.08);
    },
  );
}

/** A stroke of cinnabar that shortens as the wave is beaten. */
function addGauge(scene: Phaser.Scene, battle: Battle): void {
  const [track, fill] = [settings.colors.inkPale, settings.colors.accent].map((color) =>
    inkRule(scene, left + gaugeWidth / 2, y + 20, gaugeWidth, 9, color).setDepth(depth.hud),
  );
  const size = () => waves[state.wave - 1].groups.reduce((sum, { count }) => sum + count, 0);
  watch(
    scene,
    () => (isWaiting() ? null : Math.min(1, battle.pestsLeft / size())),
    (share) => {
      for (const part of [track, fill]) part.setVisible(share !== null);
      fill.setCrop(0, 0, gaugeWidth * (share ?? 0), fill.height);
    },
  );
}

function addPreview(scene: Phaser.Scene): void {
  let shown: Phaser.GameObjects.GameObject[] = [];
  watch(
    scene,
    () => (isWaiting() ? waves[nextWave() - 1].groups : []),
    (groups) => {
      for (const part of shown) part.destroy();
      shown = groups.flatMap(({ kind, count }, index) => {
        const x = left + index * previewGap;
        const icon = hudIcon(scene, x + iconSize / 2, previewY, pestArt[kind].image, iconSize);
        const number = hudLine(scene, x + iconSize + 2, previewY, "small", `${count}`);
        pop(icon, 0);
        return [icon.setName("previewIcon"), number.setName("previewCount").setData({ kind })];
      });
    },
  );
}

function addCallButton(scene: Phaser.Scene): void {
  const { x, width, height } = bottomBar.call;
  const options = { width, height, keys: ["SPACE"] };
  const call = hudButton(scene, x, y, "提前迎战", () => callWaveEarly(scene), options);
  tooltip(call.setName("callButton"), () => `立即开波，奖励 ${flow.earlyCallBonus} 金币`);
  watch(scene, isWaiting, (canCall) => call.setEnabled(canCall));
}
