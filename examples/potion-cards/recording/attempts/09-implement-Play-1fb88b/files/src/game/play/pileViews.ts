/** The deck and the discard on the counter, and cards on their way to them. */
import Phaser from "phaser";
import { pop, sfx, sprite, state, watch } from "../../frame/index.ts";
import type { CardView } from "../CardView.ts";
import { arc, type Point } from "../flight.ts";
import { dashedOutline, ink, paper, rewrite, softShadow } from "../paper.ts";
import { cardLayout, playLayout, playTimes } from "../tuning.ts";
import { layers } from "./layers.ts";

const { deck, discard, pile } = playLayout;
const [width, height] = [cardLayout.width, cardLayout.height].map((it) => Math.round(it * pile.scale));

/** A pile looks one card thicker at each of these counts. */
const thicknesses = [1, 3, 6, 10];

function addPile(scene: Phaser.Scene, at: Point, word: "Deck" | "Discard", count: () => number) {
  const isDiscard = word === "Discard";
  const outline = dashedOutline(scene, at.x, at.y, width, height).setDepth(layers.slots);
  const backs = thicknesses.map((_, index) => {
    const back = sprite(scene, -index, -2 * index, "card-back").setScale(pile.scale);
    if (!isDiscard) return back;
    return back.setAngle([0, -5, 4, -2][index]).setTint(0x5c6058).setTintMode(Phaser.TintModes.SCREEN);
  });
  const stack = scene.add.container(at.x, at.y, [softShadow(scene, width, height), ...backs]);
  const text = ink(scene, 0, 0, "").setName(isDiscard ? "discardText" : "deckText");
  paper(scene, at.x, pile.countY, 164, 40).add(text).setDepth(layers.paper);
  watch(scene, count, (cards) => {
    outline.setVisible(cards === 0);
    pop(stack.setVisible(cards > 0).setDepth(layers.slots), 1.06);
    for (const [index, back] of backs.entries()) back.setVisible(cards >= thicknesses[index]);
    rewrite(text, `${word} ${cards}`);
  });
}

/** The discard sweeps over the counter, back to the deck. */
function showReshuffle(scene: Phaser.Scene): void {
  for (let index = 0; index < 4; index++) {
    scene.time.delayedCall(index * 45, () => {
      const back = sprite(scene, discard.x, discard.y, "card-back");
      back.setScale(pile.scale).setDepth(layers.flying);
      sfx(scene, "deal", -200);
      scene.tweens.add({ targets: back, angle: -180, duration: 380 });
      arc(back, deck, { duration: 380, height: 110, onLanding: () => back.destroy() });
    });
  }
}

export function addPiles(scene: Phaser.Scene): void {
  addPile(scene, deck, "Deck", () => state.deck.length);
  addPile(scene, discard, "Discard", () => state.discard.length);
  watch(scene, () => state.discard.length === 0, (isEmpty) => {
    if (isEmpty && state.phase === "dealing") showReshuffle(scene);
  });
}

export function remove(view: CardView): void {
  view.scene.tweens.killTweensOf(view);
  view.destroy();
}

function sendTo(to: Point, view: CardView): void {
  const { scene } = view;
  const duration = playTimes.discard;
  scene.tweens.killTweensOf(view);
  view.disableInteractive().setName("").setDepth(layers.flying);
  scene.tweens.add({ targets: view, scale: width / view.width, angle: 0, duration });
  arc(view, to, { duration, height: 40, onLanding: () => remove(view) });
  sfx(scene, "deal", -100);
}

export const sendToDiscard = (view: CardView): void => sendTo(discard, view);
export const sendToDeck = (view: CardView): void => sendTo(deck, view);
