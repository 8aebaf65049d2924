/** Painted clock parts that dress the levels and the menus. None takes part in play. */
import type Phaser from "phaser";
import { css, paint, settings } from "../frame/index.ts";

const { colors } = settings;
export const fullTurn = Math.PI * 2;

type Pen = CanvasRenderingContext2D;

/** A gradient from one point to another, through evenly spaced colours. */
export function blend(pen: Pen, line: [number, number, number, number], ...stops: string[]): CanvasGradient {
  const fill = pen.createLinearGradient(...line);
  for (const [index, stop] of stops.entries()) fill.addColorStop(index / (stops.length - 1), stop);
  return fill;
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, fullTurn);
  pen.fillStyle = fill;
  pen.fill();
}

/** A spoked wheel. Wheels whose teeth go by their radius mesh. */
export function wheel(scene: Phaser.Scene, x: number, y: number, radius: number, teeth: number, color: number) {
  const size = 2 * radius + 4;
  const texture = paint(scene, `wheel-${radius}-${teeth}-${color}`, [size, size], (pen) => {
    const step = fullTurn / teeth;
    const root = radius - radius * step * 0.45;
    const inner = root * 0.8;
    const shape = new Path2D();
    for (let tooth = 0; tooth < teeth; tooth++) {
      for (const [share, reach] of [[-0.3, root], [-0.14, radius], [0.14, radius], [0.3, root]]) {
        shape.lineTo(reach * Math.cos((tooth + share) * step), reach * Math.sin((tooth + share) * step));
      }
    }
    shape.closePath();
    for (let spoke = 0; spoke < 6; spoke++) {
      const [from, to] = [spoke, spoke + 1].map((it) => (it * fullTurn) / 6);
      const hole = new Path2D();
      hole.arc(0, 0, inner, from + 0.09, to - 0.09);
      hole.arc(0, 0, inner * 0.34, to - 0.26, from + 0.26, true);
      hole.closePath();
      shape.addPath(hole);
    }
    pen.translate(size / 2, size / 2);
    const metal = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    for (const [at, light] of [[0.2, 0], [0.6, -0.25], [0.8, 0.08], [1, -0.15]]) metal.addColorStop(at, css(color, 1, light));
    Object.assign(pen, { fillStyle: metal, strokeStyle: css(color, 1, -0.55), lineWidth: 1 + radius / 80 });
    pen.fill(shape, "evenodd");
    pen.stroke(shape);
    pen.beginPath();
    pen.arc(0, 0, (root + inner) / 2, 0, fullTurn);
    pen.globalAlpha = 0.5;
    pen.stroke();
    pen.globalAlpha = 1;
    disc(pen, 0, 0, radius * 0.16, css(color, 1, -0.5));
    disc(pen, 0, 0, radius * 0.12, css(color, 1, 0.1));
    pen.fillStyle = css(color, 1, -0.55);
    pen.fillRect(-radius * 0.1, -radius * 0.015, radius * 0.2, radius * 0.03);
  });
  return scene.add.image(x, y, texture);
}

/** Turns something for ever, once in so many seconds. Negative is anticlockwise. */
export function spin(target: Phaser.GameObjects.Image, seconds: number) {
  const angle = target.angle + 360 * Math.sign(seconds);
  target.scene.tweens.add({ targets: target, angle, duration: Math.abs(seconds) * 1000, repeat: -1 });
  return target;
}

/** Swings something about its origin, once to and fro in so many seconds. */
export function swing(target: Phaser.GameObjects.Image, degrees: number, seconds: number) {
  const angle = { from: -degrees, to: degrees };
  target.scene.tweens.add({ targets: target, angle, duration: seconds * 500, ease: "Sine.InOut", yoyo: true, repeat: -1 });
  return target;
}

/** A clock's hand, pointing up from its pivot. */
export function hand(scene: Phaser.Scene, x: number, y: number, length: number, color: number) {
  const texture = paint(scene, `hand-${color}`, [24, 200], (pen) => {
    pen.fillStyle = css(color);
    pen.fill(new Path2D("M12 0l4 160l1 40h-10l1-40z"));
    disc(pen, 12, 160, 11, css(color));
    disc(pen, 12, 160, 5, css(colors.paleBrass));
  });
  return scene.add.image(x, y, texture).setOrigin(0.5, 0.8).setScale(Math.max(0.6, length / 160), length / 160);
}

/** A pendulum's bob on a rod, hung from its top. */
export function pendulum(scene: Phaser.Scene, x: number, y: number, length: number, radius: number, color: number) {
  const texture = paint(scene, `pendulum-${length}-${radius}-${color}`, [2 * radius, length + radius], (pen) => {
    const rod = 2 + radius / 7;
    const shades = [0.15, -0.15, -0.55].map((light) => css(color, 1, light));
    pen.fillStyle = blend(pen, [radius - rod / 2, 0, radius + rod / 2, 0], ...shades);
    pen.fillRect(radius - rod / 2, 0, rod, length);
    const metal = blend(pen, [0, length - radius, 2 * radius, length + radius], ...shades);
    for (const [share, fill] of [[1, metal], [0.8, shades[2]], [0.75, metal], [0.2, shades[2]], [0.14, shades[0]]] as const) {
      disc(pen, radius, length, radius * share, fill);
    }
  });
  return scene.add.image(x, y, texture).setOrigin(0.5, 0);
}

/** Slowly turning rays of light. */
export function sunburst(scene: Phaser.Scene, x: number, y: number, radius: number, alpha: number) {
  const texture = paint(scene, "sunburst", [512, 512], (pen) => {
    const light = pen.createRadialGradient(256, 256, 0, 256, 256, 256);
    light.addColorStop(0, css(colors.paleBrass));
    light.addColorStop(1, css(colors.accent, 0));
    for (let ray = 0; ray < 14; ray++) {
      pen.moveTo(256, 256);
      pen.arc(256, 256, 256, (ray * fullTurn) / 14, ((ray + 0.45) * fullTurn) / 14);
    }
    pen.fillStyle = light;
    pen.fill();
  });
  return spin(scene.add.image(x, y, texture).setScale(radius / 256).setAlpha(alpha).setBlendMode("ADD"), 40);
}
