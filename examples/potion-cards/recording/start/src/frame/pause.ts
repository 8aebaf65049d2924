/** Pause (Escape or P) and mute (M), with their buttons in the top right 120 by 64 pixels. */
import Phaser from "phaser";
import { goHome } from "./flow.ts";
import { settings } from "./settings.ts";
import { state } from "./store.ts";
import { against, label } from "./text.ts";
import { css, paint } from "./textures.ts";
import { button, panel } from "./ui.ts";

let playing: Phaser.Scene | undefined;

/** Call in `create` to let the player pause this scene. */
export function pausable(scene: Phaser.Scene): void {
  playing = scene;
  scene.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
    if (playing === scene) playing = undefined;
  });
}

function togglePause(): void {
  if (!playing) return;
  state.paused = !state.paused;
  if (state.paused) playing.scene.pause().launch("Pause");
  else playing.scene.resume().stop("Pause");
}

export class Pause extends Phaser.Scene {
  constructor() {
    super("Pause");
  }

  create(): void {
    const { width, height, colors, words } = settings;
    const [x, y] = [width / 2, height / 2];
    this.add.rectangle(x, y, width, height, colors.background, 0.7);
    panel(this, x, y, 400, 330);
    label(this, x, y - 100, words.paused, "heading", { color: against(colors.panel) });
    button(this, x, y, words.resume, togglePause).setName("resumeButton");
    const quit = () => {
      const paused = playing;
      togglePause();
      if (paused) goHome(paused);
    };
    button(this, x, y + 88, words.quit, quit, { color: colors.panel }).setName("quitButton");
  }
}

const speaker = "M13 20h5l7-6v20l-7-6h-5z";
const icons = {
  pause: "M17 16h3v16h-3zM28 16h3v16h-3z",
  sound: `${speaker}M31 18q6 6 0 12q6-6 0-12`,
  muted: `${speaker}M30 21l6 6M36 21l-6 6`,
};

export class Corner extends Phaser.Scene {
  private pauseButton?: Phaser.GameObjects.Image;

  constructor() {
    super("Corner");
  }

  create(): void {
    const soundIcon = () => this.icon(state.muted ? "muted" : "sound");
    const toggleMute = () => {
      state.muted = !state.muted;
      this.sound.mute = state.muted;
      muteButton.setTexture(soundIcon());
    };
    const place = (name: string, fromRight: number, texture: string, action: () => void) =>
      this.add
        .image(settings.width - fromRight, 34, texture)
        .setName(name)
        .setInteractive({ useHandCursor: true })
        .on(Phaser.Input.Events.POINTER_DOWN, action);
    const muteButton = place("muteButton", 34, soundIcon(), toggleMute);
    this.pauseButton = place("pauseButton", 88, this.icon("pause"), togglePause).setVisible(false);
    const keys = { M: toggleMute, P: togglePause, ESC: togglePause };
    for (const [key, action] of Object.entries(keys)) {
      this.input.keyboard?.addKey(key).on(Phaser.Input.Keyboard.Events.DOWN, action);
    }
  }

  update(): void {
    this.pauseButton?.setVisible(playing !== undefined);
  }

  private icon(name: keyof typeof icons): string {
    return paint(this, `frame-${name}`, [48, 48], (pen) => {
      pen.fillStyle = css(settings.colors.panel, 0.75);
      pen.arc(24, 24, 22, 0, Math.PI * 2);
      pen.fill();
      pen.fillStyle = pen.strokeStyle = css(against(settings.colors.panel));
      pen.lineWidth = 2.5;
      pen.lineJoin = pen.lineCap = "round";
      pen.fill(new Path2D(icons[name]));
      pen.stroke(new Path2D(icons[name]));
    });
  }
}
