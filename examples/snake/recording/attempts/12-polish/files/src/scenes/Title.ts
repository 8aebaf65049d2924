import Phaser from "phaser";
import { bob, depth, glow, label, panel, pop, settings, state, watch } from "../frame/index.ts";
import { addKeycaps } from "../game/keycaps.ts";
import { layers } from "../game/layers.ts";
import { newRunButton, nightSky } from "../game/menu.ts";
import { TitleShow } from "../game/TitleShow.ts";

const { colors } = settings;
const middle = settings.width / 2;

export class Title extends Phaser.Scene {
  private show!: TitleShow;

  constructor() {
    super("Title");
  }

  create(): void {
    nightSky(this);
    this.show = new TitleShow(this);
    this.addHeading();
    this.addControls();
    this.addPlay();
  }

  update(_time: number, delta: number): void {
    this.show.update(delta);
  }

  private addHeading(): void {
    glow(this, middle, 120, 100, colors.accent, 0.16).setDisplaySize(900, 260).setDepth(layers.light);
    const title = label(this, middle, 120, settings.title, "title");
    pop(bob(title.setName("titleText").setDepth(depth.hud), 6), 0.7);
    const goal = "Dive through portals. Eat every starfruit. Clear all 5 gardens.";
    label(this, middle, 205, goal, "body", { size: 28 }).setName("goalText").setDepth(depth.hud);
  }

  private addControls(): void {
    panel(this, middle, 490, 820, 110).setName("controlsPanel").setDepth(depth.hud);
    const line = (y: number, text: string) =>
      label(this, middle, y, text, "body", { plain: true }).setDepth(depth.hud);
    line(468, "Steer with the arrow keys or WASD, or swipe.");
    line(508, "Avoid hedges, the edge and your own tail.");
    addKeycaps(this, 314, 490, "arrows");
    addKeycaps(this, 966, 490, "letters");
  }

  private addPlay(): void {
    const play = newRunButton(this, middle, 602, "Play").setName("playButton");
    pop(play, 0.7);
    const light = glow(this, play.x, play.y, 100, colors.accent, 0.2).setDisplaySize(480, 190);
    const breathe = { alpha: 0.45, duration: 900, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    this.tweens.add({ targets: light.setDepth(layers.light), ...breathe });

    const best = label(this, middle, 675, "").setName("bestText").setDepth(depth.hud);
    watch(
      this,
      () => state.best,
      (score) => best.setText(`Best ${score}`),
    );
  }
}
