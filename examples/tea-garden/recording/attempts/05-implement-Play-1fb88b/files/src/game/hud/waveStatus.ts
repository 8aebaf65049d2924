/** The right of the bottom bar: what comes next or how much is left, and the early call. */
import type Phaser from "phaser";
import { pop, state, tooltip, watch } from "../../frame/index.ts";
import { pestArt } from "../art.ts";
import type { Battle } from "../Battle.ts";
import { bottomBar, epsilon, flow, waves } from "../tuning.ts";
import { callWaveEarly, nextWave } from "../waves.ts";
import { hudButton, hudIcon, hudLine } from "./parts.ts";

const { y } = bottomBar.panel;
const { left, previewY, previewGap, iconSize } = bottomBar.status;
const isWaiting = () => state.phase === "countdown";

export function addWaveStatus(scene: Phaser.Scene, battle: Battle): void {
  addStatus(scene, battle);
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
      text.setFontSize(isWaiting() ? 18 : 24).setY(isWaiting() ? y - 19 : y);
      pop(text.setText(words), 1.08);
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
