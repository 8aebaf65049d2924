/** The right panel: every card of `state.owned`, one of which may be picked for removal. */
import Phaser from "phaser";
import { burst, depth, pop, puff, settings, sfx, state, watch } from "../../frame/index.ts";
import { CardView } from "../CardView.ts";
import { byColourThenStrength } from "../cards.ts";
import { cardTooltip } from "../cardTooltip.ts";
import { cloth, moss } from "../cloth.ts";
import { arc, type Point } from "../flight.ts";
import { dashedOutline, goldHalo, ink, paper, rewrite } from "../paper.ts";
import { cardLayout, cardMotion, removal, shopLayout, smallCardLayout } from "../tuning.ts";

const { colors } = settings;
const { deck, grid, headingY } = shopLayout;
const cardWidth = cardLayout.width * smallCardLayout.scale;
const cardHeight = cardLayout.height * smallCardLayout.scale;
const layers = { halo: 2, card: 3, flying: depth.effects };
const flightTime = 480;

const cellAt = (index: number): Point => ({
  x: grid.x + grid.across * (index % grid.columns),
  y: grid.y + grid.down * Math.floor(index / grid.columns),
});

export class DeckGrid {
  /** In the grid's sequence. */
  private views: CardView[] = [];
  private picked?: CardView;
  private readonly halo: Phaser.GameObjects.Image;
  private readonly heading: Phaser.GameObjects.Text;

  constructor(private readonly scene: Phaser.Scene) {
    const { x, y, width, height } = deck;
    const lastCell = cellAt(grid.columns * grid.rows - 1);
    const limit = `A deck needs at least ${removal.smallestDeck} cards.`;
    this.heading = ink(scene, 0, headingY - y, "", "hud").setName("deckText");
    paper(scene, x, y, width, height)
      .setName("deckPanel")
      .add([
        this.heading,
        cloth(scene, (grid.y + lastCell.y) / 2 - y, width - 22, 420, moss),
        ink(scene, 0, height / 2 - 20, limit, "small"),
      ]);
    for (let index = 0; index < grid.columns * grid.rows; index++) {
      const cell = cellAt(index);
      dashedOutline(scene, cell.x, cell.y, 60, 84).setAlpha(0.45);
    }
    this.halo = goldHalo(scene, 0, 0, Math.round(cardWidth), cardHeight).setDepth(layers.halo);
    const pulse = { alpha: 0.85, duration: 500, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    scene.tweens.add({ targets: this.halo.setVisible(false), ...pulse });
    watch(scene, () => state.owned, () => this.arrange());
  }

  get pickedCode(): string | undefined {
    return this.picked?.card.code;
  }

  /** Keeps the glow under the picked card while the grid shifts. Call it every frame. */
  update(): void {
    this.halo.setVisible(this.picked !== undefined);
    if (this.picked) this.halo.copyPosition(this.picked).setScale(this.picked.scale);
  }

  /** A card that is now in `state.owned` flies in from where it was bought. */
  receive(bought: CardView): void {
    this.arrange(bought);
  }

  /** The picked card, which has left `state.owned`, vanishes in a puff of leaves. */
  vanishPicked(): void {
    if (!this.picked) return;
    const { x, y } = this.picked;
    const leaves = { count: 18, speed: 260, size: 1.2, gravity: 260, texture: "fx-leaf", additive: false };
    puff(this.scene, x, y, colors.panel, { count: 8, size: 1.7 });
    burst(this.scene, x, y, [colors.accent, colors.yellow, colors.wood, colors.water], leaves);
    sfx(this.scene, "deal", -300);
    this.views = this.views.filter((view) => view !== this.picked);
    this.drop(this.picked);
  }

  /** Keeps the cards that are still owned, makes the new ones, and slides each to its cell. */
  private arrange(source?: Point): void {
    const spare = [...this.views];
    rewrite(this.heading, `Your deck: ${state.owned.length} cards`, 1.1);
    this.views = [...state.owned].sort(byColourThenStrength).map((code, index) => {
      const at = spare.findIndex((view) => view.card.code === code);
      const cell = cellAt(index);
      if (at < 0) return source ? this.flyIn(code, source, cell) : this.growIn(code, cell, index);
      const [view] = spare.splice(at, 1);
      if (view.depth !== layers.flying) this.slide(view, cell);
      return view;
    });
    for (const view of spare) this.drop(view);
  }

  private make(code: string, { x, y }: Point): CardView {
    const { POINTER_DOWN, POINTER_OUT, POINTER_OVER } = Phaser.Input.Events;
    const view = new CardView(this.scene, x, y, code, { small: true });
    view.setName("ownedCard").setData("selected", false).setDepth(layers.card);
    cardTooltip(view.setInteractive({ useHandCursor: true }));
    const grow = (scale: number) =>
      this.scene.tweens.add({ targets: view, scale, duration: cardMotion.hoverTime });
    view.on(POINTER_OVER, () => grow(1.1)).on(POINTER_OUT, () => grow(1));
    return view.on(POINTER_DOWN, () => this.pick(view));
  }

  private growIn(code: string, cell: Point, index: number): CardView {
    const view = this.make(code, cell).setScale(0);
    this.scene.tweens.add({ targets: view, scale: 1, delay: index * 14, duration: 220, ease: "Back.Out" });
    return view;
  }

  private flyIn(code: string, source: Point, cell: Point): CardView {
    const view = this.make(code, source).setScale(1 / smallCardLayout.scale);
    view.setDepth(layers.flying).disableInteractive();
    this.scene.tweens.add({ targets: view, scale: 1, duration: flightTime, ease: "Sine.In" });
    const onLanding = () => {
      if (!view.active) return;
      pop(view.setDepth(layers.card).setInteractive(), 1.3);
      burst(this.scene, view.x, view.y, colors.yellow, { count: 10, speed: 220, texture: "fx-star" });
      // Another purchase may have moved its cell in the meantime.
      this.slide(view, cellAt(this.views.indexOf(view)));
    };
    arc(view, cell, { duration: flightTime, height: 90, onLanding });
    return view;
  }

  private slide(view: CardView, cell: Point): void {
    this.scene.tweens.add({ targets: view, ...cell, duration: 280, ease: "Cubic.InOut" });
  }

  private pick(view: CardView): void {
    if (state.removalsLeft === 0) return;
    this.picked?.setData("selected", false);
    this.picked = view.setData("selected", true);
    pop(view, 1.15);
    sfx(this.scene, "deal", 300);
  }

  private drop(view: CardView): void {
    if (view === this.picked) this.picked = undefined;
    this.scene.tweens.killTweensOf(view);
    view.destroy();
  }
}
