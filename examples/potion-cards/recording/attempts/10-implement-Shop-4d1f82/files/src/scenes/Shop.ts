/** The night between two days: buy new cards, remove old ones, and read what tomorrow brings. */
import Phaser from "phaser";
import { go, music, pausable, settings, sfx, state, watch } from "../frame/index.ts";
import { flyCoins } from "../game/flight.ts";
import { PaperButton } from "../game/PaperButton.ts";
import { ink, paper, rewrite } from "../game/paper.ts";
import { canRemove, removeCard, tonight } from "../game/rules/shopping.ts";
import { DeckGrid } from "../game/shop/DeckGrid.ts";
import { addHeader, purse } from "../game/shop/header.ts";
import { addStock } from "../game/shop/stock.ts";
import { wagon } from "../game/shop/wagon.ts";
import { removal, shopLayout } from "../game/tuning.ts";

export class Shop extends Phaser.Scene {
  private grid!: DeckGrid;

  constructor() {
    super("Shop");
  }

  create(): void {
    state.removalsLeft = removal.perNight;
    pausable(this);
    music(this, "music");
    wagon(this);
    addHeader(this);
    addStock(this, (view) => this.grid.receive(view));
    this.grid = new DeckGrid(this);
    this.addRemoveButton();
    this.addTomorrow();
  }

  override update(): void {
    this.grid.update();
  }

  private addRemoveButton(): void {
    const { width, ...at } = shopLayout.remove;
    const remove = () => {
      const code = this.grid.pickedCode;
      if (!code) return;
      removeCard(code);
      this.grid.vanishPicked();
      flyCoins(this, purse, at, removal.cost);
    };
    const look = { width, color: settings.colors.lantern };
    const button = new PaperButton(this, at, "", remove, look).setName("removeButton");
    const wording = () => {
      if (state.removalsLeft === 0) return "No removals left";
      if (!this.grid.pickedCode) return "Pick a card to remove";
      return `Remove for ${removal.cost} (${state.removalsLeft} left)`;
    };
    const isAllowed = () => this.grid.pickedCode !== undefined && canRemove();
    watch(this, wording, (words) => rewrite(button.caption, words, 1.06));
    watch(this, isAllowed, (allowed) => button.setEnabled(allowed));
  }

  private addTomorrow(): void {
    const { note, next } = shopLayout;
    const words = ink(this, 0, 0, `Tomorrow: ${tonight().tomorrow}`).setName("tomorrowText");
    paper(this, note.x, note.y, note.width, note.height).add(words);
    const sleep = () => {
      // Two fingers in one frame must not skip a day.
      button.setEnabled(false);
      sfx(this, "good");
      state.day += 1;
      go(this, "Play");
    };
    const button = new PaperButton(this, next, "Next day", sleep, { width: next.width });
    button.setName("nextButton");
  }
}
