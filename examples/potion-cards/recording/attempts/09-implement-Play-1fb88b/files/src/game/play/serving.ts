/** The show that follows Brew: the potion, the customer's answer and the tags with the pay. */
import type Phaser from "phaser";
import { burst, pop, puff, ring, settings, sfx, shake, sprite, squash, state } from "../../frame/index.ts";
import { brewColor, type Cauldron } from "../Cauldron.ts";
import { arc } from "../flight.ts";
import { ink, paper } from "../paper.ts";
import type { Sale } from "../rules/day.ts";
import { payFeel, playLayout, playTimes } from "../tuning.ts";
import type { Customer } from "./Customer.ts";
import { layers } from "./layers.ts";

const { colors } = settings;
const golds = [colors.yellow, colors.accent, colors.outline];
const stars = { texture: "fx-star", additive: false };

/** In front of the customer, where the potion is handed over and the coins come from. */
export const paws = { x: playLayout.customer.x + 88, y: playLayout.customer.y + 62 };

interface Tag {
  words: string;
  color: number;
  onShow?: () => void;
}

/** One under the other, until the turn ends. */
function showTags(scene: Phaser.Scene, tags: Tag[]): void {
  const { x, y } = playLayout.resultTag;
  const fadeTime = 120;
  for (const [index, { words, color, onShow }] of tags.entries()) {
    const wait = index * playTimes.tagGap;
    scene.time.delayedCall(wait, () => {
      const isFirst = index === 0;
      const text = ink(scene, 0, 0, words, isFirst ? "hud" : "body", { color });
      const width = Math.ceil(text.width / 16) * 16 + 40;
      const tag = paper(scene, x, isFirst ? y : y + 6 + index * 44, width, isFirst ? 54 : 42);
      pop(tag.add(text).setName(isFirst ? "resultTag" : "bonusTag").setDepth(layers.tags), 0.3);
      const fading = { alpha: 0, delay: playTimes.turn - wait - fadeTime, duration: fadeTime };
      scene.tweens.add({ targets: tag, ...fading, onComplete: () => tag.destroy() });
      onShow?.();
    });
  }
}

function tagsFor(scene: Phaser.Scene, { grade, pay, combo, tips }: Sale): Tag[] {
  const verdict: Tag = {
    perfect: { words: `Perfect! +${pay}`, color: colors.green },
    good: { words: `Good +${pay}`, color: colors.text },
    spoiled: { words: "Spoiled", color: colors.danger },
  }[grade];
  const tags = [verdict];
  // The harp climbs with the combo.
  const onShow = () => sfx(scene, "combo", combo * 25);
  if (combo > 0) tags.push({ words: `Combo +${combo}`, color: colors.plum, onShow });
  if (tips > 0) tags.push({ words: `Tip +${tips}`, color: colors.text });
  return tags;
}

function handOver(scene: Phaser.Scene, sale: Sale, cauldron: Cauldron, customer: Customer): void {
  const { x, y } = cauldron.surface;
  const duration = playTimes.handOver;
  const potion = sprite(scene, x, y, "potion").setTint(brewColor(state.totals));
  potion.setDepth(layers.flying).setScale(0.4);
  scene.tweens.add({ targets: potion, scale: 1.1, angle: -360, duration, ease: "Sine.Out" });
  const onLanding = () => {
    customer.hold(potion);
    customer.react(sale.grade);
    if (sale.grade === "perfect") burst(scene, paws.x, paws.y, golds, { ...stars, count: 10 });
  };
  arc(potion, paws, { duration, height: 190, onLanding });
}

export function showSale(scene: Phaser.Scene, sale: Sale, cauldron: Cauldron, customer: Customer): void {
  const { x, y } = cauldron.surface;
  showTags(scene, tagsFor(scene, sale));
  if (sale.grade === "spoiled") {
    sfx(scene, "spoil");
    squash(cauldron, 0.14);
    puff(scene, x, y - 10, [colors.iron, 0x77747d, 0xa19da6], { count: 16, size: 2.6, rise: 110 });
    shake(scene, payFeel.shake.pixels, payFeel.shake.time);
    customer.react(sale.grade);
    return;
  }
  sfx(scene, sale.grade === "perfect" ? "perfect" : "good");
  squash(cauldron, -0.1);
  puff(scene, x, y, colors.outline, { size: 1.4, rise: 80 });
  handOver(scene, sale, cauldron, customer);
  if (sale.grade === "perfect") {
    ring(scene, x, y, 210, colors.yellow);
    burst(scene, x, y, golds, { ...stars, count: payFeel.sparkles, speed: 520, size: 1.6 });
  }
}
