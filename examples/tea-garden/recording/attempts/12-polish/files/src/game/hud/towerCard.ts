/** The selected tower's numbers, with the buttons that upgrade and sell it. */
import type Phaser from "phaser";
import { pop, settings, watch } from "../../frame/index.ts";
import type { Battle } from "../Battle.ts";
import type { Tower } from "../Tower.ts";
import { bottomBar, type TowerStats, towerLevels } from "../tuning.ts";
import { numeral, towerNames } from "../words.ts";
import { hudButton, hudLine, hudPanel } from "./parts.ts";

function speciality({ slow, blast, interval }: TowerStats): string {
  if (slow) return `减速 ${Math.round(slow * 100)}%`;
  return blast ? `范围 ${blast}` : `间隔 ${interval} 秒`;
}

const summary = (stats: TowerStats) => `伤害 ${stats.damage}　射程 ${stats.range}　${speciality(stats)}`;

/** While the pointer is on the upgrade button, a slip over the tower's numbers tells what it would buy. */
function addPromise(scene: Phaser.Scene, battle: Battle, upgrade: Phaser.GameObjects.Container): void {
  const { left, promise } = bottomBar.tower;
  const slip = hudPanel(scene, promise);
  const text = hudLine(scene, left, promise.y, "small").setName("upgradePromise");
  const read = () => {
    const tower = battle.selectedTower;
    const next = tower && towerLevels[tower.kind].at(tower.level);
    const { x, y } = scene.input.activePointer;
    return next && upgrade.getBounds().contains(x, y) ? `升级后　${summary(next)}` : "";
  };
  watch(scene, read, (words) => {
    for (const part of [slip, text.setText(words)]) part.setVisible(words !== "");
    if (words) pop(slip, 0.92);
  });
}

function describe({ kind, level, stats, upgradeCost, refund }: Tower) {
  return {
    title: `${towerNames[kind]} ${numeral(level)}级`,
    stats: summary(stats),
    upgrade: upgradeCost === undefined ? "已满级" : `升级 ${upgradeCost}`,
    sell: `卖掉 +${refund}`,
  };
}

export function addTowerCard(scene: Phaser.Scene, battle: Battle): void {
  const { left, upgradeX, sellX, width, height } = bottomBar.tower;
  const { y } = bottomBar.panel;
  const title = hudLine(scene, left, y - 15, "hud").setName("towerTitle");
  const stats = hudLine(scene, left, y + 20, "small").setName("towerStats");
  const upgrade = hudButton(scene, upgradeX, y, "升级", () => battle.upgrade(), {
    width,
    height,
    keys: ["U"],
  }).setName("upgradeButton");
  const sell = hudButton(scene, sellX, y, "卖掉", () => battle.sell(), {
    width,
    height,
    color: settings.colors.panel,
    keys: ["S"],
  }).setName("sellButton");

  addPromise(scene, battle, upgrade);

  // They appear where the build buttons were, so the second half of a double click must miss.
  let guard: Phaser.Time.TimerEvent | undefined;
  const guardAgainstDoubleClick = () => {
    guard?.remove();
    for (const each of [upgrade, sell]) pop(each.disableInteractive(), 0.85);
    guard = scene.time.delayedCall(bottomBar.doubleClickGuard, () => {
      for (const each of [upgrade, sell]) each.setInteractive();
    });
  };

  watch(
    scene,
    () => (battle.selectedTower ? describe(battle.selectedTower) : null),
    (words) => {
      if (words && !title.visible) guardAgainstDoubleClick();
      for (const part of [title, stats, upgrade, sell]) part.setVisible(words !== null);
      if (!words) return;
      pop(title.setText(words.title), 1.12);
      stats.setText(words.stats);
      upgrade.caption.setText(words.upgrade);
      sell.caption.setText(words.sell);
    },
  );
  watch(
    scene,
    () => battle.canUpgrade(),
    (canUpgrade) => upgrade.setEnabled(canUpgrade),
  );
}
