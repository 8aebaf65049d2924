import Phaser from "phaser";
import { css, depth, paint, settings } from "../frame/index.ts";
import { feel } from "./tuning.ts";

const { colors } = settings;
const { width, height } = feel.pestBar;

/** The health over a hurt pest. At this height, the frame's own bar would be all border. */
export class PestBar extends Phaser.GameObjects.Container {
  private readonly fill: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene) {
    super(scene);
    const strip = (key: string, color: number) =>
      paint(scene, key, [width + 2, height + 2], (pen) => {
        pen.roundRect(0.5, 0.5, width + 1, height + 1, 3);
        pen.fillStyle = css(color);
        pen.strokeStyle = css(colors.text, 0.85);
        pen.fill();
        pen.stroke();
      });
    this.fill = scene.add.image(0, 0, strip("pest-bar-fill", colors.accent));
    this.add([scene.add.image(0, 0, strip("pest-bar-track", colors.outline)), this.fill]);
    scene.add.existing(this.setName("pestBar").setDepth(depth.effects - 1));
  }

  setValue(share: number): this {
    this.fill.setCrop(0, 0, 1 + width * share, height + 2);
    return this.setData("value", share);
  }
}
