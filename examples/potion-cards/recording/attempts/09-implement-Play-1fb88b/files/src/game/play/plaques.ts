/** The top row's plaques for the day and the combo. */
import type Phaser from "phaser";
import { css, pop, settings, state, watch } from "../../frame/index.ts";
import { goldHalo, ink, paper, rewrite } from "../paper.ts";
import { comboBonus, isCombo } from "../rules/brewing.ts";
import { today } from "../rules/calendar.ts";
import { days, playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

const { colors } = settings;

export function addDayPlaque(scene: Phaser.Scene): void {
  const { x, y, width, height } = playLayout.dayPlaque;
  const day = ink(scene, 0, -12, `Day ${state.day} of ${days.length}`).setName("dayText");
  const customer = ink(scene, 0, 15, "", "small").setName("customerText");
  paper(scene, x, y, width, height).add([day, customer]).setDepth(layers.paper);
  watch(scene, () => `Customer ${state.customer} of ${today().customers}`, (words) => {
    rewrite(customer, words);
  });
}

function comboWords(streak: number): string {
  if (isCombo(streak)) return `Combo ${streak}! +${comboBonus(streak)}`;
  return streak > 0 ? `${streak} perfect` : "No combo";
}

/** Stars that circle the cauldron, and the function that shows or hides them. */
function circlingSparkles(scene: Phaser.Scene): (isOn: boolean) => void {
  const { x, y } = playLayout.cauldron;
  const light = { alpha: 0 };
  const tints = [colors.yellow, colors.outline, colors.accent];
  const stars = Array.from({ length: 9 }, (_, index) =>
    scene.add.image(x, y, "fx-star").setTint(tints[index % tints.length]).setAlpha(0),
  );
  const place = ({ progress }: Phaser.Tweens.Tween) => {
    for (const [index, star] of stars.entries()) {
      const turn = 2 * Math.PI * (progress + index / stars.length);
      const [across, near] = [Math.cos(turn), Math.sin(turn)];
      star.setPosition(x + 152 * across, y + 42 * near - 18 * across).setAlpha(light.alpha);
      star.setScale(0.85 + 0.25 * near + 0.15 * Math.sin(5 * turn)).setRotation(turn);
      const depth = layers.cauldron + (near > 0 ? 1 : -1);
      if (star.depth !== depth) star.setDepth(depth);
    }
  };
  scene.tweens.addCounter({ duration: 4200, repeat: -1, onUpdate: place });
  return (isOn) => {
    scene.tweens.killTweensOf(light);
    scene.tweens.add({ targets: light, alpha: isOn ? 1 : 0, duration: 250 });
  };
}

export function addComboPlaque(scene: Phaser.Scene): void {
  const { x, y, width, height } = playLayout.comboPlaque;
  const halo = goldHalo(scene, x, y, width, height).setDepth(layers.paper);
  const pulse = { alpha: 0.55, duration: 600, ease: "Sine.InOut", yoyo: true, repeat: -1 };
  scene.tweens.add({ targets: halo, ...pulse });
  const text = ink(scene, 0, 0, "", "hud").setName("comboText");
  const plaque = paper(scene, x, y, width, height).add(text).setDepth(layers.paper);
  const showSparkles = circlingSparkles(scene);
  watch(scene, () => state.streak, (streak, isFirst) => {
    const isOn = isCombo(streak);
    text.setText(comboWords(streak)).setColor(css(isOn ? colors.plum : colors.text));
    text.setAlpha(streak > 0 ? 1 : 0.7);
    halo.setVisible(isOn);
    showSparkles(isOn);
    if (!isFirst) pop(plaque, isOn ? 1.25 : 1.08);
  });
}
