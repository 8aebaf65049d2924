/** The shop's name, the purse and tomorrow's rent. */
import type Phaser from "phaser";
import { pop, settings, sprite, state, watch } from "../../frame/index.ts";
import type { Point } from "../flight.ts";
import { ink, paper, rewrite } from "../paper.ts";
import { tomorrowsRent } from "../rules/shopping.ts";
import { shopLayout } from "../tuning.ts";

const { x, y, width, height } = shopLayout.header;
const margin = 26;
const coinX = 20;

/** Where spent coins fly from. */
export const purse: Point = { x: x + coinX, y };

export function addHeader(scene: Phaser.Scene): void {
  const title = ink(scene, margin - width / 2, 0, "The Night Pedlar", "heading");
  const coin = sprite(scene, coinX, 0, "coin");
  const coins = ink(scene, coinX + 28, 0, "", "hud").setOrigin(0, 0.5).setName("coinsText");
  const rent = ink(scene, width / 2 - margin, 0, `Tomorrow's rent ${tomorrowsRent()}`, "hud", {
    color: settings.colors.plum,
  });
  paper(scene, x, y, width, height).add([
    title.setOrigin(0, 0.5).setName("shopTitle"),
    coin,
    coins,
    rent.setOrigin(1, 0.5).setName("rentText"),
  ]);
  watch(scene, () => state.coins, (amount) => {
    rewrite(coins, `Coins ${amount}`);
    pop(coin, 1.4);
  });
}
