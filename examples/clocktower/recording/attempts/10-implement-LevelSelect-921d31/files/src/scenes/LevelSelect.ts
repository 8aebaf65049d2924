/** Three cards that rise like stairs, with the mouse perched on the highest one it has reached. */
import Phaser from "phaser";
import { go, images, label, pop, settings, state, watch } from "../frame/index.ts";
import { cardSize, LevelCard } from "../game/LevelCard.ts";
import { levels } from "../game/levels.ts";
import { MenuMouse } from "../game/MenuMouse.ts";
import { arrive, confirmKeys, menuBackdrop, menuButton } from "../game/menu.ts";
import { tally } from "../game/progress.ts";
import { menus } from "../game/tuning.ts";

const { width, colors } = settings;
const placeOf = (level: number) => ({ x: 260 + (level - 1) * 380, y: 400 - (level - 1) * 20 });

export class LevelSelect extends Phaser.Scene {
  constructor() {
    super("LevelSelect");
  }

  create(): void {
    menuBackdrop(this, menus.veil);
    arrive(label(this, width / 2, 60, "Choose a level", "heading").setName("headingText"), 0, -12);
    const total = label(this, width / 2, 115, "", "hud", { color: colors.accent }).setName("totalText");
    watch(
      this,
      () => tally(state.found.flat()),
      (found, isFirst) => {
        total.setText(`Gears found ${found}`);
        if (!isFirst) pop(total);
      },
    );

    const cards = levels.map((_, index) => {
      const { x, y } = placeOf(index + 1);
      return arrive(new LevelCard(this, x, y, index + 1), index * 70, 28);
    });
    this.addMouse();
    const back = { width: 180, color: colors.darkBrass };
    arrive(menuButton(this, 130, 665, "Back", () => go(this, "Title"), back).setName("backButton"));

    for (const [index, key] of ["ONE", "TWO", "THREE"].entries()) {
      for (const name of [key, `NUMPAD_${key}`]) this.onKey(name, () => cards[index].choose());
    }
    for (const name of confirmKeys) this.onKey(name, () => cards[state.unlocked - 1].choose());
  }

  private addMouse(): void {
    const scale = 0.9;
    let mouse: MenuMouse | undefined;
    watch(
      this,
      () => state.unlocked,
      (level) => {
        const { x, y } = placeOf(level);
        const perchY = y - (cardSize.height + images.mouse.size[1] * scale) / 2 + 2;
        if (mouse) this.tweens.killTweensOf(mouse);
        mouse?.destroy();
        mouse = arrive(new MenuMouse(this, x + 142, perchY, scale), 260, -24);
      },
    );
    this.time.addEvent({ delay: 2400, loop: true, callback: () => mouse?.hop(14) });
  }

  /** A key that is still held from the last screen does nothing. */
  private onKey(name: string, action: () => void): void {
    const onDown = (_: unknown, { repeat }: KeyboardEvent) => repeat || action();
    this.input.keyboard?.addKey(name).on(Phaser.Input.Keyboard.Events.DOWN, onDown);
  }
}
