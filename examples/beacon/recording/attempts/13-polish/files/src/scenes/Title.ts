import Phaser from "phaser";
import {
  button,
  depth,
  glow,
  go,
  label,
  motes,
  music,
  panel,
  resetState,
  settings,
  sprite,
  state,
  vignette,
} from "../frame/index.ts";
import { animate, circlingDrifters, embers, firelight, warmth } from "../game/ambience.ts";
import { reveal } from "../game/menu.ts";

const { colors, width, height } = settings;
const column = 400;
const lantern = { x: 960, y: 370 };
const instructions = [
  "WASD or arrows: move",
  "Mouse: aim, Click: throw a spark",
  "Space: dash, P: pause, M: mute",
  "Collect oil to refill the lantern",
];

export class Title extends Phaser.Scene {
  private bestText!: Phaser.GameObjects.Text;

  constructor() {
    super("Title");
  }

  create(): void {
    music(this, "music");
    this.addVillage();
    this.addMenu();
  }

  update(): void {
    this.bestText.setText(`Best: ${state.best}`);
  }

  private addVillage(): void {
    const { x, y } = lantern;
    sprite(this, width / 2, height / 2, "title-backdrop");
    warmth(this, x, y, 290).setAlpha(0.55);
    firelight(this, x, y, 420, colors.ember, 0.3);
    firelight(this, x, y, 270, colors.accent, 0.6);
    sprite(this, x, y, "lantern").setScale(2);
    firelight(this, x, y, 110, colors.accent, 0.3).setDepth(1);
    sprite(this, 820, 510, "lamplighter").setScale(1.5).setDepth(2);
    firelight(this, 856, 507, 42, colors.accent, 0.5).setDepth(2);
    for (const moth of circlingDrifters(this, x, y, 180)) moth.setDepth(1);
    embers(this, x, y, 2);
    motes(this, [colors.moonlight, colors.accent], { count: 26 });
    vignette(this, 0.5, colors.outline);
  }

  private addMenu(): void {
    firelight(this, column, 140, 380, colors.ember, 0.1);
    const invitation = glow(this, column, 550, 100, colors.accent).setDisplaySize(480, 190);
    animate(invitation, (seconds) => invitation.setAlpha(0.3 - 0.15 * Math.cos(seconds * 2.6)));

    const play = () => {
      resetState();
      go(this, "Play");
    };
    // The body font, as the heading font's zero reads as the letter o.
    this.bestText = label(this, column, 635, "", "body", { size: 28 }).setName("bestText");
    reveal(this, [
      label(this, column, 140, settings.title, "title", { size: 72 }).setName("titleText"),
      label(this, column, 215, "Keep the village's last lantern alight."),
      label(this, column, 250, "Survive three waves, then defeat the Moth Queen."),
      panel(this, column, 385, 540, 180).setName("controlsPanel"),
      ...instructions.map((line, row) => label(this, column, 330 + row * 37, line)),
      button(this, column, 550, "Play", play, { keys: ["ENTER"] }).setName("playButton"),
      this.bestText,
    ]);
  }
}
