/** A colour's badge: red is a circle, yellow a diamond and blue a rounded square. */
import type Phaser from "phaser";
import { css, paint, settings } from "../frame/index.ts";
import type { Colour } from "./cards.ts";
import { ink } from "./paper.ts";
import { inkWidth } from "./tuning.ts";

const { colors } = settings;

/** Painted this many times too large, to stay sharp when turned or grown. */
const density = 2;

function outlineOf(colour: Colour, radius: number): Path2D {
  // A diamond looks smaller than a circle of its width, and a square larger.
  const [tip, half] = [radius + 2, radius - 1.5];
  if (colour === "yellow") return new Path2D(`M0 ${-tip}L${tip} 0L0 ${tip}L${-tip} 0Z`);
  const path = new Path2D();
  if (colour === "red") path.arc(0, 0, radius, 0, 2 * Math.PI);
  else path.roundRect(-half, -half, 2 * half, 2 * half, half / 2);
  return path;
}

/** The shape alone, without a number. */
export function plainBadge(scene: Phaser.Scene, x: number, y: number, colour: Colour, size: number) {
  const side = (size + 6) * density;
  const texture = paint(scene, `badge-${colour}-${size}`, [side, side], (pen) => {
    const radius = (size - inkWidth) / 2;
    const outline = outlineOf(colour, radius);
    pen.setTransform(density, 0, 0, density, side / 2, side / 2);
    const wash = pen.createLinearGradient(-radius, -radius, radius, radius);
    wash.addColorStop(0.1, css(colors[colour], 1, 0.18));
    wash.addColorStop(0.5, css(colors[colour]));
    wash.addColorStop(0.9, css(colors[colour], 1, -0.16));
    pen.fillStyle = wash;
    pen.fill(outline);
    pen.strokeStyle = css(colors.text);
    pen.lineWidth = inkWidth;
    pen.lineJoin = "round";
    pen.stroke(outline);
  });
  return scene.add.image(x, y, texture).setScale(1 / density);
}

export function badge(
  scene: Phaser.Scene,
  x: number,
  y: number,
  colour: Colour,
  strength: number,
  { size, textSize }: { size: number; textSize: number },
) {
  const color = colour === "yellow" ? colors.text : colors.panel;
  const number = ink(scene, 0, -1, String(strength), "hud", { size: textSize, color });
  const shape = plainBadge(scene, 0, 0, colour, size);
  return scene.add.container(x, y, [shape, number]).setSize(size, size);
}
