/** The frame's button with a shadow. Disabled, it fades like old paper and keeps its ink edge. */
import type Phaser from "phaser";
import { type ButtonOptions, settings } from "../frame/index.ts";
import { Button } from "../frame/ui.ts";
import type { Point } from "./flight.ts";
import { softShadow } from "./paper.ts";

const fadedPaper = 0xd6cab4;

export class PaperButton extends Button {
  private readonly color: number;

  constructor(
    scene: Phaser.Scene,
    { x, y }: Point,
    text: string,
    action: () => void,
    options: ButtonOptions = {},
  ) {
    super(scene, text, action, options);
    this.color = options.color ?? settings.colors.accent;
    scene.add.existing(this.addAt(softShadow(scene, this.width, this.height), 0).setPosition(x, y));
  }

  override setEnabled(enabled: boolean): this {
    this.caption.setAlpha(enabled ? 1 : 0.55);
    return this.setData("enabled", enabled).setColor(enabled ? this.color : fadedPaper);
  }
}
