import Phaser from "phaser";
import { button, label, motes, settings, sprite, state, vignette, watch } from "../frame/index.ts";
import { backlight, menuPanel, musicOnFirstInput, reveal, startRun } from "../game/menu.ts";
import { circlingMoths, keeper, litLantern } from "../game/tableau.ts";
import { menu, titleLayout } from "../game/tuning.ts";

const { width, height, colors } = settings;

const goal = "Keep the lantern lit through three waves, then defeat the Moth Queen.";
const deskControls = [
  "WASD or arrows: move",
  "Mouse: aim. Click: throw a spark",
  "Space: dash. Esc or P: pause",
];
const touchControls = ["Stick: move", "Tap or hold: throw sparks", "Dash button: dash"];
const oilTip = "Collect oil to refill the lantern";

export class Title extends Phaser.Scene {
  constructor() {
    super("Title");
  }

  create(): void {
    this.addVillage();
    this.addHeading();
    this.addControls();
    this.addPlay();
    musicOnFirstInput(this);
  }

  private addVillage(): void {
    sprite(this, width / 2, height / 2, "title-backdrop");
    litLantern(this);
    keeper(this);
    circlingMoths(this);
    motes(this, [colors.accent, colors.flame], { count: 40, fall: -8 });
    vignette(this, 0.45, colors.outline);
  }

  private addHeading(): void {
    const title = label(this, width / 2, menu.headingY, settings.title, "title");
    backlight(title, 0.26);
    reveal(title.setName("titleText"), 0);
    reveal(label(this, width / 2, titleLayout.goalY, goal).setName("goalText"), 1);
  }

  private addControls(): void {
    const { panelY, firstLineY, lineGap } = titleLayout;
    menuPanel(this, panelY, 2).setName("controlsPanel");
    const controls = this.game.device.input.touch ? touchControls : deskControls;
    for (const [row, text] of [...controls, oilTip].entries()) {
      const ink = { plain: true, color: text === oilTip ? colors.accent : colors.text };
      reveal(label(this, menu.columnX, firstLineY + row * lineGap, text, "body", ink), 3 + row);
    }
  }

  private addPlay(): void {
    const { playY, bestY } = titleLayout;
    const play = button(this, menu.columnX, playY, "Play", () => startRun(this), { keys: ["ENTER"] });
    backlight(play, 0.5);
    reveal(play.setName("playButton"), 4);

    const best = reveal(label(this, menu.columnX, bestY, "", "hud").setName("bestText"), 6);
    watch(
      this,
      () => state.best,
      (score) => best.setText(`Best: ${score}`),
    );
  }
}
