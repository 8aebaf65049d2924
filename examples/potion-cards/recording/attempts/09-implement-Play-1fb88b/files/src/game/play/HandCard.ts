/** A card of the hand: it is dealt, lifts when hovered, follows a drag and flies home. */
import Phaser from "phaser";
import { sfx, sprite } from "../../frame/index.ts";
import { CardView } from "../CardView.ts";
import { cardTooltip } from "../cardTooltip.ts";
import { cardLayout, cardMotion, playLayout } from "../tuning.ts";
import { fireNote } from "./hints.ts";
import { layers } from "./layers.ts";

const { hand, deck, pile, hint } = playLayout;
const { Clamp, Linear } = Phaser.Math;

export class HandCard extends CardView {
  private readonly hitBox: Phaser.Geom.Rectangle;
  private isHeld = false;
  private tilt = 0;
  private heldScale = 1;

  constructor(
    scene: Phaser.Scene,
    readonly place: number,
    code: string,
  ) {
    super(scene, hand.xs[place], hand.y, code);
    this.setName("handCard").setData("place", place);
    this.setAngle(hand.angles[place]).setDepth(layers.hand + place);
    this.hitBox = new Phaser.Geom.Rectangle(0, 0, this.width, this.height);
    this.setInteractive({
      hitArea: this.hitBox,
      hitAreaCallback: Phaser.Geom.Rectangle.Contains,
      draggable: true,
      cursor: "grab",
    });
    // The tooltip clears the hint strip, which lies just above the hand.
    const cardY = hint.y - hint.height / 2 + this.height / 2 + 8;
    cardTooltip(this, { side: "above", cardY, more: fireNote });
    const { POINTER_OUT, POINTER_OVER } = Phaser.Input.Events;
    this.on(POINTER_OVER, (pointer: Phaser.Input.Pointer) => pointer.wasTouch || this.lift(true));
    this.on(POINTER_OUT, () => this.lift(false));
  }

  /** Comes from the deck, turning face up on the way. */
  dealIn(): void {
    const { dealTime } = cardMotion;
    const back = sprite(this.scene, 0, 0, "card-back");
    this.add(back).setPosition(deck.x, deck.y).setAngle(0).setScale(pile.scale);
    sfx(this.scene, "deal", this.place * 60);
    this.scene.tweens.add({
      targets: this,
      x: hand.xs[this.place],
      y: hand.y,
      angle: hand.angles[this.place],
      scaleY: 1,
      duration: dealTime,
      ease: "Cubic.Out",
    });
    this.scene.time.delayedCall(dealTime / 2, () => back.destroy());
    this.scene.tweens.chain({
      targets: this,
      tweens: [
        { scaleX: 0, duration: dealTime / 2, ease: "Sine.In" },
        { scaleX: 1, duration: dealTime / 2, ease: "Sine.Out" },
      ],
    });
  }

  pickUp(): void {
    this.scene.tweens.killTweensOf(this);
    this.isHeld = true;
    this.tilt = 0;
    this.setDepth(layers.heldCard);
  }

  /** Over the pot it shrinks a little, so that the slots and the panel stay in view. */
  carryTo(x: number, y: number, isOverPot: boolean): void {
    const { mostTilt } = cardMotion;
    this.tilt = Clamp(this.tilt + (x - this.x) / 4, -mostTilt, mostTilt);
    this.heldScale = isOverPot ? 0.8 : 1.05;
    this.setPosition(x, y);
  }

  /** Eases a held card's tilt and size. Call it every frame. */
  override update(delta: number): void {
    if (!this.isHeld) return;
    const share = 1 - Math.exp((-2 * delta) / cardMotion.hoverTime);
    this.setAngle(Linear(this.angle, this.tilt, share));
    this.setScale(Linear(this.scale, this.heldScale, share));
    this.tilt = Linear(this.tilt, 0, share / 2);
  }

  flyHome(): void {
    sfx(this.scene, "deal");
    this.isHeld = false;
    // Until it lands, the pointer that it slips from under must not hover it.
    this.disableInteractive(true);
    this.settle(false, cardMotion.homeTime, () => this.setInteractive());
  }

  private lift(isLifted: boolean): void {
    if (this.isHeld || !this.input?.enabled) return;
    if (isLifted) this.setDepth(layers.liftedCard);
    this.settle(isLifted, cardMotion.hoverTime);
  }

  private settle(isLifted: boolean, duration: number, then?: () => void): void {
    const lift = isLifted ? cardMotion.hoverLift : 0;
    // A lifted card still answers where it lay, or it would flutter under a pointer at its foot.
    this.hitBox.height = cardLayout.height + lift;
    this.scene.tweens.killTweensOf(this);
    this.scene.tweens.add({
      targets: this,
      x: hand.xs[this.place],
      y: hand.y - lift,
      angle: isLifted ? 0 : hand.angles[this.place],
      scale: 1,
      duration,
      ease: "Sine.Out",
      onComplete: () => {
        if (!isLifted) this.setDepth(layers.hand + this.place);
        then?.();
      },
    });
  }
}
