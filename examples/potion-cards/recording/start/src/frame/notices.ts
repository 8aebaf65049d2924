/** Words that come and go: announcements, and explanations under the pointer. */
import Phaser from "phaser";
import { depth } from "./effects.ts";
import { pop } from "./motion.ts";
import { settings } from "./settings.ts";
import { against, label } from "./text.ts";
import { css, paint } from "./textures.ts";
import { panel } from "./ui.ts";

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

export interface TooltipOptions {
  /** Default: above, or below where there is no room. */
  side?: "above" | "below" | "left" | "right";
  color?: number;
}

/** While the pointer rests on an interactive object, a panel named "tooltip" explains it. */
export function tooltip(
  target: Phaser.GameObjects.GameObject & { getBounds(): Phaser.Geom.Rectangle },
  text: () => string,
  { side, color = colors.panel }: TooltipOptions = {},
): void {
  const { scene } = target;
  const { POINTER_DOWN, POINTER_OUT, POINTER_OVER } = Phaser.Input.Events;
  let shown: Phaser.GameObjects.Container | undefined;
  const hide = () => {
    shown?.destroy();
    shown = undefined;
  };
  const show = () => {
    hide();
    const style = { color: against(color), plain: true, size: 20, wrap: 300 };
    const words = label(scene, 0, 0, text(), "body", style);
    // Each size is a texture of its own, so there are few.
    const [across, down] = [words.width + 40, words.height + 28].map((it) => Math.ceil(it / 8) * 8);
    const { centerX, centerY, left, right, top, bottom } = target.getBounds();
    const view = scene.cameras.main.worldView;
    const [wantedX, wantedY] = {
      above: [centerX, top - down / 2 - 36],
      below: [centerX, bottom + down / 2 + 12],
      left: [left - across / 2 - 12, centerY],
      right: [right + across / 2 + 12, centerY],
    }[side ?? (top - down - 44 > view.y ? "above" : "below")];
    const { Clamp } = Phaser.Math;
    const x = Clamp(wantedX, view.x + across / 2 + 8, view.right - across / 2 - 8);
    const y = side ? Clamp(wantedY, view.y + down / 2 + 8, view.bottom - down / 2 - 8) : wantedY;
    shown = scene.add.container(x, y, [panel(scene, 0, 0, across, down, color), words]);
    pop(shown.setName("tooltip").setDepth(depth.hud + 500), 0.85);
  };
  target.on(POINTER_OVER, show).on(POINTER_OUT, hide).on(POINTER_DOWN, hide);
  target.once(Phaser.GameObjects.Events.DESTROY, hide);
}
