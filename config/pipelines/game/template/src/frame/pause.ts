/** Pause (Escape or P) and mute (M), with their buttons in the top right 120 by 64 pixels. */
import Phaser from "phaser";
import { goHome } from "./flow.ts";
import { settings } from "./settings.ts";
import { state } from "./store.ts";
import { against, label } from "./text.ts";
import { css, paint } from "./textures.ts";
import { type ButtonOptions, button, panel } from "./ui.ts";

export interface PauseButton extends Pick<ButtonOptions, "color" | "keys" | "icon"> {
  text: string;
  /** Runs once the pause has ended. */
  action: () => void;
  name?: string;
}

export interface PauseExtras {
  /** Between Resume and Quit. */
  buttons?: PauseButton[];
  /** Under the buttons, such as a reminder of the controls. It is named "pauseNote". */
  note?: string;
}

let playing: Phaser.Scene | undefined;
let readExtras = (): PauseExtras => ({});

/** Call in `create` to let the player pause this scene. A function is asked anew at each pause. */
export function pausable(
  scene: Phaser.Scene,
  extras: PauseExtras | (() => PauseExtras) = {},
): void {
  playing = scene;
  readExtras = typeof extras === "function" ? extras : () => extras;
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

const rowHeight = 88;

export class Pause extends Phaser.Scene {
  constructor() {
    super("Pause");
  }

  create(): void {
    const { width, height, colors, words } = settings;
    const { buttons = [], note } = readExtras();
    const paused = playing;
    const quit = () => paused && goHome(paused);
    const rows: PauseButton[] = [
      { text: words.resume, action: () => {}, name: "resumeButton" },
      ...buttons.map((row) => ({ color: colors.panel, ...row })),
      { text: words.quit, action: quit, name: "quitButton", color: colors.panel },
    ];
    const color = against(colors.panel);
    const style = { color, plain: true, size: 20, wrap: 440 };
    const reminder = note ? label(this, 0, 0, note, "body", style).setName("pauseNote") : undefined;
    const across = Math.max(400, Math.ceil(reminder?.width ?? 0) + 64);
    const menuHeight = 154 + rows.length * rowHeight;
    const down = menuHeight + Math.ceil(reminder?.height ?? 0);
    const [x, top] = [width / 2, (height - down) / 2];
    const zoom = Math.min(1, (width - 16) / across, (height - 16) / down);
    this.cameras.main.setZoom(zoom);

    this.add.rectangle(x, height / 2, width / zoom, height / zoom, colors.background, 0.7);
    panel(this, x, height / 2, across, down);
    label(this, x, top + 65, words.paused, "heading", { color });
    for (const [index, { text, action, name = "", ...options }] of rows.entries()) {
      const choose = () => {
        if (!state.paused) return;
        togglePause();
        action();
      };
      button(this, x, top + 165 + index * rowHeight, text, choose, options).setName(name);
    }
    reminder?.setPosition(x, top + menuHeight - 26 + reminder.height / 2).setToTop();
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
        .setData("isButton", true)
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
