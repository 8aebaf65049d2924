import type Phaser from "phaser";
import { css, depth, label, paint, pop, settings, state } from "../frame/index.ts";
import { currentGarden, currentPortals, fruitCell } from "./gardens.ts";
import { centreOf } from "./grid.ts";
import { board, feel } from "./tuning.ts";

const { colors } = settings;
const height = 72;
/** Room around the plaque for its shadow. */
const margin = 20;

/** Play's banner. The frame's spans the board, and would hide the portals of its middle row. */
export function announce(
  scene: Phaser.Scene,
  text: string,
  color = colors.text,
): Phaser.GameObjects.Container {
  dismissAnnouncement(scene);
  const { stayMs, fadeMs } = feel.banner;
  const words = label(scene, 0, -2, text, "heading", { color, size: 42 });
  // Each width is a texture of its own, so there are few.
  const width = Math.ceil(words.width / 32) * 32 + 56;
  const back = scene.add.image(0, 0, plaque(scene, width));
  const whole = scene.add.container(settings.width / 2, clearY(width), [back, words]);
  pop(whole.setName("banner").setDepth(depth.hud), 0.5);
  const leaving = { alpha: 0, scale: 0.85, delay: stayMs, duration: fadeMs };
  scene.tweens.add({ targets: whole, ...leaving, onComplete: () => whole.destroy() });
  return whole;
}

/** Where a banner this wide hides no portal, starfruit or snake. */
function clearY(width: number): number {
  const usual = currentGarden().bannerY ?? feel.banner.y;
  const inPlay = [...currentPortals().keys(), ...state.snake, fruitCell()]
    .flatMap((cell) => (cell ? centreOf(cell) : []))
    .filter(({ x }) => Math.abs(x - settings.width / 2) < (width + board.cell) / 2);
  const isClear = (y: number) => inPlay.every((it) => Math.abs(it.y - y) > (height + board.cell) / 2);
  return [usual, ...feel.banner.spareYs].find(isClear) ?? usual;
}

export function dismissAnnouncement(scene: Phaser.Scene): void {
  scene.children.getByName("banner")?.destroy();
}

function plaque(scene: Phaser.Scene, width: number): string {
  return paint(scene, `plaque-${width}`, [width + 2 * margin, height + 2 * margin], (pen) => {
    pen.translate(margin, margin);
    pen.roundRect(0, 0, width, height, height / 2);
    const fill = pen.createLinearGradient(0, 0, 0, height);
    fill.addColorStop(0, css(colors.panel, 0.94, 0.16));
    fill.addColorStop(1, css(colors.panel, 0.94, -0.2));
    pen.save();
    Object.assign(pen, { shadowColor: css(colors.outline, 0.8), shadowBlur: 12, shadowOffsetY: 5 });
    pen.fillStyle = fill;
    pen.fill();
    pen.restore();
    Object.assign(pen, { strokeStyle: css(colors.outline), lineWidth: 8 }).stroke();
    Object.assign(pen, { strokeStyle: css(colors.accent), lineWidth: 3 }).stroke();
  });
}
