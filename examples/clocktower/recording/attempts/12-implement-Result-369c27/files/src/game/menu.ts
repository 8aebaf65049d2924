/** What the menus share: the clock room behind them, and their brass and walnut furniture. */
import type Phaser from "phaser";
import {
  type Button,
  type ButtonOptions,
  button,
  css,
  depth,
  glow,
  motes,
  music,
  paint,
  settings,
  sfx,
  sprite,
  vignette,
} from "../frame/index.ts";
import { brass, flicker } from "./effects.ts";

const { width, height, colors } = settings;

/** Where things are in `title-backdrop`. */
export const clockRoom = { floorY: 640, face: { x: 1060, y: 270 } };

/** The top of the tower, with its lamplight, dust and music, under a veil of this opacity. */
export function menuBackdrop(scene: Phaser.Scene, veil = 0): void {
  const { face } = clockRoom;
  music(scene, "music");
  sprite(scene, width / 2, height / 2, "title-backdrop");
  flicker(glow(scene, face.x, face.y, 400, colors.accent, 0.2), 0.4, 2000).setDepth(depth.ground - 2);
  if (veil > 0) {
    scene.add.rectangle(width / 2, height / 2, width, height, colors.background, veil).setDepth(depth.ground);
  }
  // Both stay behind the furniture, so that no text is dimmed or speckled.
  motes(scene, brass, { count: 44 }).setDepth(depth.ground + 1);
  vignette(scene, 0.45).setDepth(depth.ground + 2);
}

/** A button that clicks. */
export function menuButton(
  scene: Phaser.Scene,
  x: number,
  y: number,
  text: string,
  action: () => void,
  options?: ButtonOptions,
): Button {
  const press = () => {
    sfx(scene, "click");
    action();
  };
  return button(scene, x, y, text, press, options);
}

/** The keys that press a menu's main button. */
export const confirmKeys = ["ENTER", "SPACE"];

/** Makes a button's face breathe, which leaves its own hover and press motions free. */
export function pulse(target: Button): Button {
  const beat = { scale: "*=1.045", duration: 500, ease: "Sine.InOut", yoyo: true, repeat: -1 };
  target.scene.tweens.add({ targets: [...target.list], ...beat });
  return target;
}

function paintScrew(pen: CanvasRenderingContext2D, x: number, y: number, turn: number): void {
  const metal = pen.createLinearGradient(x - 5, y - 5, x + 5, y + 5);
  metal.addColorStop(0, css(colors.paleBrass));
  metal.addColorStop(1, css(colors.darkBrass));
  pen.fillStyle = metal;
  pen.strokeStyle = css(colors.outline, 0.85);
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.arc(x, y, 6, 0, Math.PI * 2);
  pen.fill();
  pen.moveTo(x - 4 * Math.cos(turn), y - 4 * Math.sin(turn));
  pen.lineTo(x + 4 * Math.cos(turn), y + 4 * Math.sin(turn));
  pen.stroke();
}

function paintPlaque(pen: CanvasRenderingContext2D, across: number, down: number): void {
  const layer = (inset: number, fill: string | CanvasGradient) => {
    pen.beginPath();
    pen.roundRect(inset, inset, across - 2 * inset, down - 2 * inset, 18 - inset);
    pen.fillStyle = fill;
    pen.fill();
  };
  const rim = pen.createLinearGradient(0, 0, across * 0.1, down);
  rim.addColorStop(0, css(colors.paleBrass));
  rim.addColorStop(0.35, css(colors.accent));
  rim.addColorStop(1, css(colors.darkBrass));
  const wood = pen.createLinearGradient(0, 0, 0, down);
  wood.addColorStop(0, css(colors.panel, 1, 0.04));
  wood.addColorStop(1, css(colors.panel, 1, -0.22));
  layer(0, css(colors.outline));
  layer(2, rim);
  layer(6, css(colors.outline));
  layer(7.5, wood);

  pen.save();
  pen.clip();
  for (let y = 14, line = 0; y < down; y += 11 + (line++ % 3) * 4) {
    const sway = 9 * Math.sin(line * 1.7);
    pen.strokeStyle = line % 2 ? css(colors.outline, 0.16) : css(colors.lightWalnut, 0.08);
    pen.lineWidth = 1.5;
    pen.beginPath();
    pen.moveTo(0, y);
    pen.bezierCurveTo(across * 0.3, y + sway, across * 0.65, y - sway, across, y + sway / 3);
    pen.stroke();
  }
  pen.restore();

  for (const x of [22, across - 22]) {
    for (const y of [22, down - 22]) paintScrew(pen, x, y, x + y * 2);
  }
}

/** A walnut panel in a screwed brass rim, with a soft shadow. Add to it what it holds. */
export function plaque(scene: Phaser.Scene, x: number, y: number, across: number, down: number) {
  const blur = 24;
  const size = `${across}-${down}`;
  const shadow = paint(scene, `plaque-shadow-${size}`, [across + 2 * blur, down + 2 * blur], (pen) => {
    pen.shadowColor = css(0x000000, 0.7);
    pen.shadowBlur = blur * 0.75;
    pen.shadowOffsetY = 7;
    pen.roundRect(blur + 2, blur + 2, across - 4, down - 4, 18);
    pen.fill();
  });
  const face = paint(scene, `plaque-${size}`, [across, down], (pen) => paintPlaque(pen, across, down));
  const parts = [scene.add.image(0, 0, shadow), scene.add.image(0, 0, face)];
  return scene.add.container(x, y, parts).setSize(across, down);
}

/** A dark, round-ended hollow in a plaque, to set gears in. */
export function recess(scene: Phaser.Scene, x: number, y: number, across: number, down: number) {
  const texture = paint(scene, `recess-${across}-${down}`, [across, down], (pen) => {
    const shaded = (top: string, bottom: string) => {
      const fill = pen.createLinearGradient(0, 0, 0, down);
      fill.addColorStop(0, top);
      fill.addColorStop(1, bottom);
      return fill;
    };
    pen.roundRect(1, 1, across - 2, down - 2, down / 2);
    pen.fillStyle = shaded(css(colors.outline, 0.75), css(colors.background, 0.5));
    pen.strokeStyle = shaded(css(colors.outline), css(colors.lightWalnut, 0.7));
    pen.lineWidth = 2;
    pen.fill();
    pen.stroke();
  });
  return scene.add.image(x, y, texture);
}

type Arriving = Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.AlphaSingle & Phaser.GameObjects.GameObject;

/** Fades something in as it slides to its place, from `rise` pixels below. */
export function arrive<Target extends Arriving>(target: Target, delay = 0, rise = 16): Target {
  const { y, alpha } = target;
  target.setAlpha(0);
  target.setY(y + rise);
  target.scene.tweens.add({ targets: target, y, alpha, delay, duration: 320, ease: "Cubic.Out" });
  return target;
}
