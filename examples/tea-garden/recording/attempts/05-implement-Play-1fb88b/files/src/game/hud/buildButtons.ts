/** The three buttons that build, shown while no tower is selected. */
import Phaser from "phaser";
import { pop, settings, state, watch } from "../../frame/index.ts";
import { towerArt } from "../art.ts";
import type { Battle } from "../Battle.ts";
import type { Plots } from "../Plots.ts";
import { bottomBar, type TowerKind, towerKinds, towerLevels } from "../tuning.ts";
import { towerNames } from "../words.ts";
import type { Hints } from "./Hints.ts";
import { hudButton, hudIcon, hudLine } from "./parts.ts";

const cards: Record<TowerKind, { skill: string; key: string }> = {
  frog: { skill: "单体，射速快", key: "ONE" },
  spider: { skill: "吐网减速", key: "TWO" },
  sparrow: { skill: "范围伤害", key: "THREE" },
};

export function addBuildButtons(scene: Phaser.Scene, battle: Battle, plots: Plots, hints: Hints): void {
  const { x, width, height, iconSize, coinSize } = bottomBar.build;
  for (const kind of towerKinds) {
    const { skill, key } = cards[kind];
    const press = () => (state.selectedPlot === 0 ? hints.askForPlot() : battle.build(kind));
    const words = `${towerNames[kind]} ${towerLevels[kind][0].cost}`;
    const options = { width, height, color: settings.colors.panel, keys: [key] };
    const card = hudButton(scene, x[kind], bottomBar.panel.y, words, press, options);
    card.setName(`${kind}Button`);

    const left = -width / 2 + iconSize + 34;
    const price = card.caption.setFontSize(28).setOrigin(0, 0.5).setPosition(left, -14);
    const pictures = () => [
      hudIcon(scene, -width / 2 + iconSize / 2 + 18, 0, towerArt[kind][0].image, iconSize).stop(),
      hudIcon(scene, left + price.width + coinSize / 2 + 8, price.y, "coin", coinSize),
    ];
    // A grey copy laid over each picture drains its colour, and leaves a trace of its lines.
    const veils = pictures().map((veil) =>
      veil.setTint(0x666666).setTintMode(Phaser.TintModes.FILL).setAlpha(0.85),
    );
    card.add([...pictures(), ...veils, hudLine(scene, left, 19, "small", skill)]);

    card.on(Phaser.Input.Events.POINTER_OVER, () => {
      plots.previewed = kind;
    });
    card.on(Phaser.Input.Events.POINTER_OUT, () => {
      if (plots.previewed === kind) plots.previewed = undefined;
    });
    watch(
      scene,
      () => battle.canAfford(kind),
      (isAffordable, isFirst) => {
        card.setEnabled(isAffordable);
        for (const veil of veils) veil.setVisible(!isAffordable);
        if (isAffordable && !isFirst) pop(card, 1.06);
      },
    );
    watch(
      scene,
      () => battle.selectedTower === undefined,
      (isShown, isFirst) => {
        card.setVisible(isShown);
        if (isShown && !isFirst) pop(card, 0.92);
      },
    );
  }
}
