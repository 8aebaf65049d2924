/** One level's card on LevelSelect. It redraws itself whenever the save changes. */
import Phaser from "phaser";
import { glow, label, settings, sfx, sprite, state, watch } from "../frame/index.ts";
import { diorama } from "./diorama.ts";
import { flicker } from "./effects.ts";
import { GearSlot } from "./GearSlot.ts";
import { levelOf } from "./levels.ts";
import { menuButton, plaque, pulse, recess } from "./menu.ts";
import { startAttempt, tally } from "./progress.ts";
import { menus } from "./tuning.ts";

const { colors } = settings;
export const cardSize = { width: 340, height: 400 };

export class LevelCard extends Phaser.GameObjects.Container {
  private padlock?: Phaser.GameObjects.Sprite;
  private readonly homeX: number;

  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    readonly level: number,
  ) {
    super(scene, x, y);
    this.homeX = x;
    scene.add.existing(this).setName(`card-${level}`).setSize(cardSize.width, cardSize.height);
    this.setInteractive().on(Phaser.Input.Events.POINTER_DOWN, () => this.isLocked && this.refuse());
    watch(scene, () => [state.unlocked, state.found[level - 1], state.bestRanks[level - 1]], () => this.draw());
  }

  private get isLocked(): boolean {
    return this.level > state.unlocked;
  }

  /** Starts the level, as a key does, or refuses to if it is locked. */
  choose(): void {
    if (this.isLocked) return this.refuse();
    sfx(this.scene, "click");
    startAttempt(this.scene, this.level);
  }

  private refuse(): void {
    sfx(this.scene, "land");
    this.scene.tweens.addCounter({
      duration: 320,
      onUpdate: ({ progress }) => {
        const swing = Math.cos(progress * Math.PI * 6) * (1 - progress);
        this.setX(this.homeX + swing * menus.lockedShake);
        this.padlock?.setAngle(swing * 18);
      },
    });
  }

  private draw(): void {
    const { scene, level, isLocked } = this;
    const found = state.found[level - 1];
    const rank = state.bestRanks[level - 1];
    scene.tweens.killTweensOf(this.list);
    this.removeAll(true).setData("locked", isLocked);
    this.padlock = undefined;

    const board = plaque(scene, 0, 0, cardSize.width, cardSize.height);
    const parts = [
      ...diorama(scene, -92, level, !isLocked),
      recess(scene, -62, 41, 168, 60),
      label(scene, 0, -168, `Level ${level}`, "hud", { color: colors.paleBrass, plain: true }),
      label(scene, 0, -16, levelOf(level).name, "hud", { plain: true }),
      label(scene, 88, 41, `Gears ${tally(found)}`, "body", { plain: true }).setName(`gearCount-${level}`),
      ...found.map((isFound, index) =>
        new GearSlot(scene, -62 + (index - 1) * 52, 41, 48, index % 2 ? -1 : 1)
          .setFilled(isFound)
          .setName(`slot-${level}-${index + 1}`),
      ),
    ];
    if (rank) parts.push(label(scene, 0, 93, rank, "body", { color: colors.accent }).setName(`rank-${level}`));
    this.add([board, ...parts]);

    if (isLocked) this.addLock([...board.getAll<Phaser.GameObjects.Image>(), ...parts]);
    else this.addButton();
  }

  /** Dims by tint, since the great clock would show through a card that was faded. */
  private addLock(dimmed: Phaser.GameObjects.Components.Tint[]): void {
    const grey = Math.round(255 * menus.lockedBrightness);
    for (const part of dimmed) part.setTint(Phaser.Display.Color.GetColor(grey, grey, grey));
    this.padlock = sprite(this.scene, 0, 114, "padlock").setName(`padlock-${this.level}`);
    const reason = label(this.scene, 0, 166, `Clear level ${this.level - 1} first`, "body", { plain: true });
    this.add([this.padlock.setAlpha(0.85), reason.setAlpha(0.85)]);
  }

  private addButton(): void {
    const { scene, level } = this;
    const climb = menuButton(scene, 0, 148, "Climb", () => startAttempt(scene, level), { width: 240 });
    if (level === state.unlocked) {
      this.add(flicker(glow(scene, 0, 148, 100, colors.accent, 0.5), 0.4, 500).setDisplaySize(350, 130));
      pulse(climb);
    }
    this.add(climb.setName(`climbButton-${level}`));
  }
}
