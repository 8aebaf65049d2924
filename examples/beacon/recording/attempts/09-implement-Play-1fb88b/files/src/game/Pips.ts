import Phaser from "phaser";
import { css, depth, paint, settings } from "../frame/index.ts";

const { colors } = settings;

/** A row of small lights that go out one by one. */
export class Pips extends Phaser.GameObjects.Container {
  private readonly dots: Phaser.GameObjects.Image[];
  private readonly color: number;

  constructor(scene: Phaser.Scene, count: number, size: number, color: number) {
    super(scene);
    const texture = paint(scene, `pip-${size}`, [size, size], (pen) => {
      pen.arc(size / 2, size / 2, size / 2 - 1.5, 0, Math.PI * 2);
      pen.fillStyle = "#fff";
      pen.strokeStyle = css(colors.outline);
      pen.lineWidth = 2.5;
      pen.fill();
      pen.stroke();
    });
    this.color = color;
    this.dots = Array.from({ length: count }, (_, index) =>
      scene.add.image((index - (count - 1) / 2) * (size + 3), 0, texture),
    );
    scene.add.existing(this.add(this.dots).setDepth(depth.effects).setLit(count));
  }

  setLit(lit: number): this {
    this.dots.forEach((dot, index) => dot.setTint(index < lit ? this.color : colors.cobble));
    return this;
  }
}
