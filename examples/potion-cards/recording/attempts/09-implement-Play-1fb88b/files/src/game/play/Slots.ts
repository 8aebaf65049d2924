/** The three slots over the cauldron, which show `state.cauldron`, and the fire under the first. */
import type Phaser from "phaser";
import { burst, pop, settings, sprite, state, watch } from "../../frame/index.ts";
import { CardView } from "../CardView.ts";
import { cardTooltip } from "../cardTooltip.ts";
import { dashedOutline, goldHalo, ink, paper } from "../paper.ts";
import { today } from "../rules/calendar.ts";
import { playLayout, rules, smallCardLayout } from "../tuning.ts";
import { fireNote } from "./hints.ts";
import { layers } from "./layers.ts";
import { remove, sendToDiscard } from "./pileViews.ts";

const { xs, y, width, height, flameY } = playLayout.slots;
const { colors } = settings;

export class Slots {
  private readonly cards: Array<CardView | undefined> = [];
  private readonly halos: Phaser.GameObjects.Image[];
  private readonly outlines: Phaser.GameObjects.Image[];
  private readonly flame?: Phaser.GameObjects.Sprite;

  constructor(private readonly scene: Phaser.Scene) {
    this.halos = xs.map((x) => goldHalo(scene, x, y, width, height).setAlpha(0));
    this.outlines = xs.map((x) => dashedOutline(scene, x, y, width, height));
    for (const part of [...this.halos, ...this.outlines]) part.setDepth(layers.slots);
    if (today().hasFire) {
      this.flame = sprite(scene, -17, -4, "flame");
      const factor = ink(scene, 15, 0, `x${rules.fireFactor}`, "small", { size: 22 });
      paper(scene, xs[0], flameY, 76, 32).add([this.flame, factor]).setDepth(layers.paper);
    }
    watch(scene, () => state.cauldron, () => this.show());
  }

  /** The card that was just added shrinks to its slot from where it was dropped. */
  receive(dropped: CardView): void {
    this.show();
    const place = state.cauldron.length - 1;
    const view = this.cards[place];
    if (!view) return;
    view.setPosition(dropped.x, dropped.y).setScale(dropped.scale / smallCardLayout.scale);
    view.setAngle(dropped.angle).setDepth(layers.flying).disableInteractive();
    const onComplete = () => pop(view.setDepth(layers.slots).setInteractive(), 1.12);
    const home = { x: xs[place], y, scale: 1, angle: 0, duration: 200, ease: "Cubic.Out" };
    this.scene.tweens.add({ targets: view, ...home, onComplete });
    if (place === 0) this.flare();
  }

  /** Lights this slot, or none. */
  light(place?: number): void {
    for (const [index, halo] of this.halos.entries()) {
      this.scene.tweens.killTweensOf(halo);
      this.scene.tweens.add({ targets: halo, alpha: index === place ? 0.85 : 0, duration: 120 });
    }
  }

  /** There is no room for a fourth card. */
  wobble(): void {
    const targets = [...this.outlines, ...this.cards.filter((view) => view !== undefined)];
    const angle = { from: 12, to: 0 };
    this.scene.tweens.add({ targets, angle, duration: 700, ease: "Elastic.Out" });
  }

  private flare(): void {
    if (!this.flame) return;
    const scale = { from: 2.3, to: 1 };
    this.scene.tweens.add({ targets: this.flame, scale, duration: 500, ease: "Quad.In" });
    const sparks = { count: 14, speed: 220, gravity: -500, texture: "fx-star", additive: false };
    burst(this.scene, xs[0], flameY, [colors.accent, colors.danger, colors.yellow], sparks);
  }

  private show(): void {
    for (const [place, x] of xs.entries()) {
      const [old, code] = [this.cards[place], state.cauldron[place]];
      if (old?.card.code === code) continue;
      if (old) (state.phase === "choosing" ? remove : sendToDiscard)(old);
      this.cards[place] = code ? this.make(x, place, code) : undefined;
    }
  }

  private make(x: number, place: number, code: string): CardView {
    const view = new CardView(this.scene, x, y, code, { small: true });
    view.setName("slotCard").setData("place", place).setDepth(layers.slots).setInteractive();
    cardTooltip(view, { more: fireNote });
    return view;
  }
}
