/** The keys, and the round brass buttons of a touch screen. */
import Phaser from "phaser";
import { Controls, css, paint, settings, watch } from "../../frame/index.ts";
import { pin } from "./Hud.ts";
import type { Intent } from "./Mouse.ts";

const { colors } = settings;
const padY = 630;
const pads = [
  { action: "left", x: 100, caption: "Left", arrow: 180 },
  { action: "right", x: 240, caption: "Right", arrow: 0 },
  { action: "jump", x: 1170, caption: "Jump", arrow: -90 },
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

function arrowTexture(scene: Phaser.Scene): string {
  return paint(scene, "pad-arrow", [44, 44], (pen) => {
    const arrow = new Path2D("M11 6L37 22L11 38z");
    Object.assign(pen, { lineWidth: 6, lineJoin: "round", strokeStyle: css(colors.outline), fillStyle: css(colors.paleBrass) });
    pen.stroke(arrow);
    pen.fill(arrow);
  });
}

/** Sets the controls up, and returns a function that reads them. */
export function addInput(scene: Phaser.Scene): () => Intent {
  const controls = new Controls(scene, { left: ["LEFT", "A"], right: ["RIGHT", "D"], jump: ["SPACE", "UP", "W"] });
  for (const { action, x, caption, arrow } of pads) {
    const [pad, words] = controls.addTouchButton(action, x, padY, caption);
    if (!(pad instanceof Phaser.GameObjects.Image)) continue;
    words.setY(padY + 20).setScale(0.82);
    pin(scene.add.image(x, padY - 18, arrowTexture(scene))).setAngle(arrow);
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
