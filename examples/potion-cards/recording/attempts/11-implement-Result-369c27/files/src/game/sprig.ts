import type Phaser from "phaser";
import { css, paint, settings } from "../frame/index.ts";

const { colors } = settings;

/** A leafy sprig that points right, with a berry in each of the three colours. */
export function sprig(scene: Phaser.Scene, x: number, y: number) {
  const texture = paint(scene, "sprig", [200, 80], (pen) => {
    pen.scale(2, 2);
    pen.strokeStyle = css(colors.text);
    pen.lineWidth = 1.5;
    pen.lineCap = pen.lineJoin = "round";
    const draw = (shape: Path2D, color: number) => {
      pen.fillStyle = css(color, 1, 0.15);
      pen.fill(shape);
      pen.stroke(shape);
    };
    pen.stroke(new Path2D("M12 20H80"));
    for (const from of [30, 52]) {
      draw(new Path2D(`M${from} 20q4-15 21-14q-3 13-21 14Z`), colors.green);
      draw(new Path2D(`M${from + 4} 20q4 15 21 14q-3-13-21-14Z`), colors.green);
    }
    draw(new Path2D("M76 20q10-9 22 0q-12 9-22 0Z"), colors.green);
    const berry = (left: number, top: number) => new Path2D(`M${left} ${top}a6 6 0 1 0 0-.01Z`);
    draw(berry(11, 14), colors.yellow);
    draw(berry(11, 26), colors.blue);
    draw(berry(2, 20), colors.red);
  });
  return scene.add.image(x, y, texture).setScale(0.5);
}
