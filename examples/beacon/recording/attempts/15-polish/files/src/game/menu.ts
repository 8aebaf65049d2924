/** Pieces that the menu screens share. */
import Phaser from "phaser";
import { depth, glow, go, music, panel, resetState, settings } from "../frame/index.ts";
import { ceasefire, menu } from "./tuning.ts";

const { colors } = settings;

type Piece = Phaser.GameObjects.Text | Phaser.GameObjects.Image | Phaser.GameObjects.Container;

export function startRun(scene: Phaser.Scene): void {
  resetState();
  go(scene, "Play");
}

/** Browsers allow no sound before the player acts, so the music waits for that. */
export function musicOnFirstInput(scene: Phaser.Scene): void {
  const start = () => music(scene, "music");
  scene.input.once(Phaser.Input.Events.POINTER_DOWN, start);
  scene.input.keyboard?.once(Phaser.Input.Keyboard.Events.ANY_KEY_DOWN, start);
}

/** Calls `then` once the player has stopped firing, so that a click meant for a moth presses nothing. */
export function afterCeasefire(scene: Phaser.Scene, then: () => void): void {
  const { POINTER_DOWN } = Phaser.Input.Events;
  const { least, quiet, most } = ceasefire;
  const { UPDATE, SHUTDOWN } = Phaser.Scenes.Events;
  let age = 0;
  let due = least;
  const postpone = () => {
    due = Phaser.Math.Clamp(age + quiet, due, most);
  };
  const stop = () => {
    scene.events.off(UPDATE, tick).off(SHUTDOWN, stop);
    scene.input.off(POINTER_DOWN, postpone);
  };
  const tick = (_time: number, delta: number) => {
    age += delta / 1000;
    if (age < due) return;
    stop();
    then();
  };
  scene.events.on(UPDATE, tick).once(SHUTDOWN, stop);
  scene.input.on(POINTER_DOWN, postpone);
}

/** Puts a piece on the HUD layer and lets it rise into place. A higher `order` comes later. */
export function reveal<Shown extends Piece | Phaser.GameObjects.NineSlice>(
  piece: Shown,
  order: number,
): Shown {
  const { y, alpha } = piece;
  Object.assign(piece, { y: y + 14, alpha: 0, depth: depth.hud });
  const timing = { delay: order * 45, duration: 360, ease: "Cubic.Out" };
  piece.scene.tweens.add({ targets: piece, y, alpha, ...timing });
  return piece;
}

/** The panel of the right-hand column, over a soft shadow. */
export function menuPanel(scene: Phaser.Scene, y: number, order: number) {
  const { width, height } = menu.panel;
  const shadow = scene.add.image(menu.columnX, y + 24, "fx-glow").setTint(colors.outline);
  reveal(shadow.setDisplaySize(width * 1.7, height * 2.2), order);
  return reveal(panel(scene, menu.columnX, y, width, height), order);
}

/** A wide, warm light that breathes behind a heading or the main button. */
export function backlight(piece: Piece, alpha: number): void {
  const { scene, x, y, width, height } = piece;
  const light = glow(scene, x, y, width, colors.ember, 0).setDepth(depth.hud - 1);
  light.setDisplaySize(width * 1.4 + 140, height * 2.6);
  const breath = { duration: 1500, ease: "Sine.InOut", yoyo: true, repeat: -1 };
  scene.tweens.chain({
    targets: light,
    tweens: [
      { alpha, duration: 600 },
      { alpha: alpha * 0.55, ...breath },
    ],
  });
}
