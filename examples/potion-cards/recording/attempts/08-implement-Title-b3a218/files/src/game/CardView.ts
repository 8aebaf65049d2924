/** A face-up, full-size card. Its data `card` is its code. */
import Phaser from "phaser";
import { panel, sprite } from "../frame/index.ts";
import { badge } from "./badge.ts";
import { type Card, cardOf, coloursIn } from "./cards.ts";
import { ink, softShadow } from "./paper.ts";
import { cardLayout } from "./tuning.ts";

export class CardView extends Phaser.GameObjects.Container {
  readonly card: Card;

  constructor(scene: Phaser.Scene, x: number, y: number, code: string) {
    super(scene, x, y);
    const { width, height, pictureY } = cardLayout;
    this.card = cardOf(code);
    this.add([
      softShadow(scene, width, height),
      sprite(scene, 0, 0, "card-face"),
      sprite(scene, 0, pictureY, this.card.picture),
    ]);
    this.addName();
    this.addBadges();
    if (this.card.tip > 0) this.addTip();
    scene.add.existing(this.setSize(width, height).setData("card", code));
  }

  private addName(): void {
    const { y, width } = cardLayout.name;
    const name = ink(this.scene, 0, y, this.card.name, "small").setResolution(2);
    this.add(name.setScale(Math.min(1, width / name.width)));
  }

  private addBadges(): void {
    const { x, y, ...sizes } = cardLayout.badge;
    for (const [index, colour] of coloursIn(this.card).entries()) {
      this.add(badge(this.scene, index === 0 ? -x : x, y, colour, this.card[colour], sizes));
    }
  }

  private addTip(): void {
    const { x, y, coinSize } = cardLayout.tip;
    const amount = ink(this.scene, 0, y, `+${this.card.tip}`, "small");
    const width = coinSize + Math.ceil(amount.width) + 10;
    // A wide tag moves left, to stay on the card.
    const middle = Math.min(x, (cardLayout.width - width) / 2);
    const coin = sprite(this.scene, middle - amount.width / 2 - 1, y, "coin");
    this.add([
      panel(this.scene, middle, y, width, coinSize + 6),
      coin.setDisplaySize(coinSize, coinSize),
      amount.setX(middle + coinSize / 2),
    ]);
  }
}
