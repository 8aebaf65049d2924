/** The first screen: the game's name, how to play, and the mouse beside its key. */
import Phaser from "phaser";
import { bob, glow, go, images, label, settings, sfx, sprite } from "../frame/index.ts";
import { flicker, glint, spinKey } from "../game/effects.ts";
import { MenuMouse } from "../game/MenuMouse.ts";
import { arrive, clockRoom, confirmKeys, menuBackdrop, menuButton, plaque, pulse } from "../game/menu.ts";
import { menus } from "../game/tuning.ts";

const { colors } = settings;
const textX = 440;
const help = [
  "Run: Left / Right or A / D",
  "Jump: Space, Up or W. Hold to jump higher.",
  "On a phone: use the on-screen buttons.",
];

export class Title extends Phaser.Scene {
  constructor() {
    super("Title");
  }

  create(): void {
    menuBackdrop(this);
    this.addToys();
    this.addHeading();

    flicker(glow(this, textX, 370, 200, colors.accent, 0.3), 0.4, 500).setDisplaySize(520, 220);
    const play = menuButton(this, textX, 370, "Play", () => go(this, "LevelSelect"), { keys: confirmKeys });
    arrive(pulse(play).setName("playButton"), 120);

    const lines = help.map((text, index) => label(this, 0, (index - 1) * 37, text, "body", { plain: true }));
    arrive(plaque(this, textX, 525, 680, 130).add(lines).setName("helpPanel"), 200);
  }

  private addHeading(): void {
    glow(this, textX, 140, 200, colors.accent, 0.16).setDisplaySize(1000, 300);
    const title = label(this, textX, 140, settings.title, "title").setName("titleText");
    this.tweens.add({
      targets: title,
      scale: { from: 0.85, to: 1 },
      alpha: { from: 0, to: 1 },
      duration: 420,
      ease: "Back.Out",
    });
    bob(title, 4, 2000);
    const shine = () => glint(this, title.x + (Math.random() - 0.5) * title.width * 0.9, title.y - 12, 1.1);
    this.time.addEvent({ delay: 1100, loop: true, callback: shine });

    arrive(label(this, textX, 235, "Climb the clock tower and ring the bell."), 40, 10);
    arrive(label(this, textX, 272, "Rewind at keys before your spring runs down."), 80, 10);
  }

  /** The key spins and the mouse hops by turns. Each also does so when it is poked. */
  private addToys(): void {
    const standing = (key: "mouse" | "key", scale: number) => clockRoom.floorY - (images[key].size[1] * scale) / 2;
    const keyY = standing("key", 1.5);
    flicker(glow(this, 1110, keyY - 30, 150, colors.accent, 0.6));
    const key = sprite(this, 1110, keyY, "key").setScale(1.5);
    const mouse = new MenuMouse(this, 930, standing("mouse", 2), 2);

    const hop = () => mouse.hop(90);
    const delay = menus.titleHopEveryMs;
    this.time.addEvent({ delay, startAt: delay - 1200, loop: true, callback: () => spinKey(key) });
    this.time.addEvent({ delay, startAt: delay - 1700, loop: true, callback: hop });

    mouse.setInteractive({ useHandCursor: true }).on(Phaser.Input.Events.POINTER_DOWN, () => {
      sfx(this, "jump");
      hop();
    });
    key.setInteractive({ useHandCursor: true }).on(Phaser.Input.Events.POINTER_DOWN, () => {
      sfx(this, "rewind");
      spinKey(key);
    });
  }
}
