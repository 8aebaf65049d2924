/** The left panel: tonight's three cards, each over its Buy button. */
import Phaser from "phaser";
import { bob, burst, pop, settings, sfx, watch } from "../../frame/index.ts";
import { CardView } from "../CardView.ts";
import { cardTooltip } from "../cardTooltip.ts";
import { flyCoins } from "../flight.ts";
import { PaperButton } from "../PaperButton.ts";
import { dashedOutline, ink, paper, rule } from "../paper.ts";
import { buy, canAfford, tonight } from "../rules/shopping.ts";
import { cardMotion, shopLayout, type Ware } from "../tuning.ts";
import { purse } from "./header.ts";
import { cloth } from "./wagon.ts";

const { colors } = settings;
const { stock, wares, headingY, adviceYs } = shopLayout;
const advice = [
  "Stronger cards bring bigger, dearer orders.",
  "Remove weak cards to draw the good ones more.",
];

function display(scene: Phaser.Scene, code: string, place: number): CardView {
  const view = new CardView(scene, wares.xs[place], wares.y + 2, code);
  view.setName("shopCard").setData("place", place).setDepth(2).setInteractive();
  // The tooltip goes below the button too, so that the price stays in view.
  cardTooltip(view, { cardY: shopLayout.buy.y + (shopLayout.buy.height - view.height) / 2 });
  const grow = (scale: number) =>
    scene.tweens.add({ targets: view, scale, duration: cardMotion.hoverTime });
  view.on(Phaser.Input.Events.POINTER_OVER, () => grow(1.07));
  view.on(Phaser.Input.Events.POINTER_OUT, () => grow(1));
  view.setVisible(false);
  scene.time.delayedCall((place + 1) * cardMotion.dealGap, () => {
    pop(view.setVisible(true), 0.3);
    sfx(scene, "deal", place * 100);
  });
  return bob(view, 4);
}

function offer(scene: Phaser.Scene, ware: Ware, place: number, onBought: (view: CardView) => void) {
  const view = display(scene, ware.code, place);
  const { y, ...size } = shopLayout.buy;
  const { x } = view;
  let isSold = false;
  dashedOutline(scene, x, wares.y, view.width - 12, view.height - 12);
  const sell = () => {
    isSold = true;
    buy(ware);
    sfx(scene, "clink");
    flyCoins(scene, purse, { x, y }, 4);
    burst(scene, x, wares.y, [colors.yellow, colors.outline], { texture: "fx-star", additive: false });
    button.caption.setText("Sold");
    onBought(view);
    view.destroy();
  };
  const button = new PaperButton(scene, { x, y }, `Buy ${ware.cost}`, sell, size);
  button.setName("buyButton").setData("place", place);
  watch(scene, () => !isSold && canAfford(ware), (canBuy) => button.setEnabled(canBuy));
}

/** `onBought` is given a card just before it leaves the cloth. */
export function addStock(scene: Phaser.Scene, onBought: (view: CardView) => void): void {
  const { x, y, width, height } = stock;
  paper(scene, x, y, width, height)
    .setName("stockPanel")
    .add([
      ink(scene, 0, headingY - y, "New cards", "hud"),
      cloth(scene, 318 - y, width - 26, 320, colors.plum),
      rule(scene, adviceYs[0] - y - 28, width - 120),
      ...advice.map((line, index) => ink(scene, 0, adviceYs[index] - y, line, "small")),
    ]);
  for (const [place, ware] of tonight().wares.entries()) offer(scene, ware, place, onBought);
}
