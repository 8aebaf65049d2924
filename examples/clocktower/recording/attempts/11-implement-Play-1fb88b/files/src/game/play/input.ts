/** The keys, and the round brass buttons of a touch screen. */
import Phaser from "phaser";
import { Controls, css, paint, settings, watch } from "../../frame/index.ts";
import type { Intent } from "./Mouse.ts";

const { colors } = settings;
const padY = 630;
const pads = [
  { action: "left", x: 100, caption: "Left" },
  { action: "right", x: 240, caption: "Right" },
  { action: "jump", x: 1170, caption: "Jump" },
] as const;

function padTexture(scene: Phaser.Scene, size: number, isHeld: boolean): string {
  return paint(scene, `pad-${isHeld}`, [size, size], (pen) => {
    const rim = pen.createLinearGradient(0, 0, size, size);
    rim.addColorStop(0, css(colors.paleBrass));
    rim.addColorStop(1, css(isHeld ? colors.accent : colors.darkBrass));
    pen.arc(size / 2, size / 2, size / 2 - 5, 0, Math.PI * 2);
    pen.fillStyle = isHeld ? css(colors.accent, 0.7) : css(colors.background, 0.6);
    pen.fill();
    for (const [lineWidth, strokeStyle] of [[9, css(colors.outline)], [5, rim]] as const) {
      Object.assign(pen, { lineWidth, strokeStyle }).stroke();
    }
  });
}

/** Sets the controls up, and returns a function that reads them. */
export function addInput(scene: Phaser.Scene): () => Intent {
  const controls = new Controls(scene, { left: ["LEFT", "A"], right: ["RIGHT", "D"], jump: ["SPACE", "UP", "W"] });
  for (const { action, x, caption } of pads) {
    const [pad] = controls.addTouchButton(action, x, padY, caption);
    if (!(pad instanceof Phaser.GameObjects.Image)) continue;
    watch(
      scene,
      () => controls.held(action),
      (isHeld) => pad.setTexture(padTexture(scene, pad.width, isHeld)),
    );
  }
  return () => ({
    way: controls.axis("left", "right"),
    jumpPressed: controls.pressed("jump"),
    jumpHeld: controls.held("jump"),
  });
}
