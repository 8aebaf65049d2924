/** Announcements that come and go. */
import type Phaser from "phaser";
import { depth } from "./effects.ts";
import { pop } from "./motion.ts";
import { settings } from "./settings.ts";
import { against, label } from "./text.ts";
import { css, paint } from "./textures.ts";

const { width, height, colors } = settings;
const ink = { color: against(colors.panel), plain: true };

/**
 * Announces a wave, a day or a level on a band across the screen. It replaces the last one, and
 * stays for `milliseconds` before it fades. Destroy it to dismiss it sooner.
 */
export function banner(
  scene: Phaser.Scene,
  text: string,
  detail = "",
  y = height * 0.3,
  { milliseconds = detail ? 2200 : 1400, width: across = width * 0.8 } = {},
): Phaser.GameObjects.Container {
  scene.children.getByName("banner")?.destroy();
  const texture = paint(scene, "frame-band", [256, 128], (pen) => {
    const fading = (color: number, alpha: number) => {
      const fill = pen.createLinearGradient(0, 0, 256, 0);
      for (const at of [0, 0.25, 0.75, 1]) fill.addColorStop(at, css(color, at % 1 ? alpha : 0));
      return fill;
    };
    pen.fillStyle = fading(colors.panel, 0.88);
    pen.fillRect(0, 0, 256, 128);
    pen.fillStyle = fading(colors.accent, 1);
    for (const top of [0, 125]) pen.fillRect(0, top, 256, 3);
  });
  const band = scene.add.image(0, 0, texture).setDisplaySize(across, detail ? 132 : 92);
  const heading = label(scene, 0, detail ? -22 : 0, text, "heading", ink);
  const parts = detail
    ? [band, heading, label(scene, 0, 34, detail, "body", ink)]
    : [band, heading];
  const whole = scene.add.container(width / 2, y, parts).setName("banner");
  whole.setScrollFactor(0).setDepth(depth.hud);
  pop(heading, 1.5);
  const leaving = { alpha: 0, y: y - 24, delay: milliseconds, duration: 300 };
  scene.tweens.add({ targets: whole, ...leaving, onComplete: () => whole.destroy() });
  return whole;
}
