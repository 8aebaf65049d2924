/** The pedlar's cards show where the hand will be, and then fly to the deck. */
import type Phaser from "phaser";
import { burst, pop, settings, sfx } from "../../frame/index.ts";
import { CardView } from "../CardView.ts";
import { cardMotion, playLayout, playTimes } from "../tuning.ts";
import { layers } from "./layers.ts";
import { sendToDeck } from "./pileViews.ts";

export function showGift(scene: Phaser.Scene, codes: string[], onReceived: () => void): void {
  const { yellow, outline } = settings.colors;
  const { giftXs, hand } = playLayout;
  for (const [index, code] of codes.entries()) {
    scene.time.delayedCall(index * cardMotion.dealGap, () => {
      const view = new CardView(scene, giftXs[index], hand.y, code);
      pop(view.setName("giftCard").setDepth(layers.hand), 0);
      burst(scene, view.x, view.y, [yellow, outline], { texture: "fx-star", additive: false });
      scene.time.delayedCall(playTimes.gift, () => sendToDeck(view));
    });
  }
  sfx(scene, "combo");
  const lastLeaves = (codes.length - 1) * cardMotion.dealGap + playTimes.gift;
  scene.time.delayedCall(lastLeaves + playTimes.discard, onReceived);
}
