/** Advice for the player: the strip above the hand, and the tooltips' line about the fire. */
import type Phaser from "phaser";
import { pop, state, watch } from "../../frame/index.ts";
import { ink, paper } from "../paper.ts";
import { gradeOf, totalsOf } from "../rules/brewing.ts";
import { today } from "../rules/calendar.ts";
import { canMake, isAwkwardTurn } from "../rules/orders.ts";
import { cardsInHand, hasFreeSlot } from "../rules/piles.ts";
import { playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

export const fireNote = (): string[] =>
  today().hasFire ? ["Counts double if it goes in first."] : [];

function hint(): string {
  const { phase, day, customer, cauldron, order } = state;
  if (phase !== "choosing") return "";
  if (day === 1) {
    const isReady = !hasFreeSlot() || gradeOf(totalsOf(cauldron), order) === "perfect";
    if (isReady) return "Now click Brew!";
    return "Drag matching cards into the cauldron. They cannot come out!";
  }
  if (day === 2 && isAwkwardTurn() && !canMake([...cardsInHand(), ...cauldron], order)) {
    return "This hand cannot make that order. Click Redraw!";
  }
  if (day === 3 && customer === 1) {
    return "One order a day will not fit your hand. Save a redraw for it.";
  }
  return today().hasFire && cauldron.length === 0 ? "The first card in counts double." : "";
}

export function addHintStrip(scene: Phaser.Scene): void {
  const { x, y, width, height } = playLayout.hint;
  let strip: Phaser.GameObjects.Container | undefined;
  let shown = "";
  const situation = () => [state.phase, state.customer, state.hand, state.cauldron, state.order];
  watch(scene, situation, () => {
    const words = hint();
    if (words === shown) return;
    shown = words;
    strip?.destroy();
    if (!words) return;
    const text = ink(scene, 0, 0, words, "small", { size: 20 }).setName("hintText");
    strip = paper(scene, x, y, Math.min(width, Math.ceil(text.width) + 40), height);
    pop(strip.add(text).setDepth(layers.paper), 0.8);
  });
}
