/** Shows `state.hand`, and lets one card at a time be carried. */
import Phaser from "phaser";
import { state, watch } from "../../frame/index.ts";
import { playLayout } from "../tuning.ts";
import { HandCard } from "./HandCard.ts";
import { remove, sendToDiscard } from "./pileViews.ts";

type Pointer = Phaser.Input.Pointer;

function isOverPot({ x, y }: Pointer): boolean {
  const { left, right, top, bottom } = playLayout.dropZone;
  return x >= left && x <= right && y >= top && y <= bottom;
}

export class Hand {
  private readonly cards: Array<HandCard | undefined> = [];
  private grip?: { view: HandCard; pointer: Pointer };

  /** `offer` is given a card that was dropped in the zone, and says whether the pot took it. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly offer: (view: HandCard) => boolean,
  ) {
    // A click or a tap on a card is not a drag.
    scene.input.dragDistanceThreshold = 6;
    // A card that arrives under a resting mouse is hovered too.
    scene.input.setPollAlways();
    watch(scene, () => state.hand, () => this.show());
    watch(scene, () => state.phase, () => this.allowInput());
    const { PAUSE, SHUTDOWN } = Phaser.Scenes.Events;
    scene.events.on(PAUSE, this.letGo, this);
    scene.events.once(SHUTDOWN, () => scene.events.off(PAUSE, this.letGo, this));
  }

  get isHolding(): boolean {
    return this.grip !== undefined;
  }

  /** The code of the card that is held over the cauldron's zone, if one is. */
  get overPot(): string | undefined {
    return this.grip && isOverPot(this.grip.pointer) ? this.grip.view.card.code : undefined;
  }

  update(delta: number): void {
    this.grip?.view.update(delta);
  }

  /** While the player chooses, cards are simply there. At other times they are dealt or discarded. */
  private show(): void {
    const isChoosing = state.phase === "choosing";
    for (const [place, code] of state.hand.entries()) {
      const old = this.cards[place];
      if ((old?.card.code ?? "") === code) continue;
      if (old && old === this.grip?.view) this.letGo();
      if (old) (isChoosing ? remove : sendToDiscard)(old);
      this.cards[place] = code ? this.make(place, code) : undefined;
      if (!isChoosing) this.cards[place]?.dealIn();
    }
    this.allowInput();
  }

  private allowInput(): void {
    for (const view of this.cards) {
      if (state.phase === "choosing") view?.setInteractive();
      else view?.disableInteractive();
    }
  }

  private make(place: number, code: string): HandCard {
    const { DRAG, DRAG_END, DRAG_START } = Phaser.Input.Events;
    const view = new HandCard(this.scene, place, code);
    const isGripped = (pointer: Pointer) => this.grip?.view === view && this.grip.pointer === pointer;
    view.on(DRAG_START, (pointer: Pointer) => {
      if (this.grip) return;
      this.grip = { view, pointer };
      view.pickUp();
    });
    view.on(DRAG, (pointer: Pointer, x: number, y: number) => {
      if (isGripped(pointer)) view.carryTo(x, y, isOverPot(pointer));
    });
    view.on(DRAG_END, (pointer: Pointer) => {
      if (!isGripped(pointer)) return;
      this.grip = undefined;
      const isOnCanvas = pointer.upElement === this.scene.game.canvas;
      const isTaken = isOnCanvas && isOverPot(pointer) && this.offer(view);
      if (!isTaken) view.flyHome();
    });
    return view;
  }

  /** Ends a drag whose release would never be heard, as when the game is paused. */
  private letGo(): void {
    if (!this.grip) return;
    this.scene.input.setDragState(this.grip.pointer, 0);
    this.grip.view.flyHome();
    this.grip = undefined;
  }
}
