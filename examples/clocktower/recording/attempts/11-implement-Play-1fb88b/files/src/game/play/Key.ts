/** A winding key: it rewinds the spring, and glows while it is the checkpoint. */
import type Phaser from "phaser";
import { floatText, glow, settings, sfx, sprite, state, watch } from "../../frame/index.ts";
import { flicker, spinKey } from "../effects.ts";
import type { Cell } from "../levels.ts";
import { spring } from "../tuning.ts";
import { type Box, standing, touches, triggerAt } from "./bodies.ts";
import { floorOf } from "./Grid.ts";
import { layer } from "./layers.ts";

const { colors } = settings;

export class Key {
  readonly floor: { x: number; y: number };
  private readonly picture: Phaser.GameObjects.Sprite;
  private readonly trigger: Box;
  private isTouched = false;

  constructor(
    private readonly scene: Phaser.Scene,
    cell: Cell,
    readonly number: number,
  ) {
    this.floor = floorOf(cell);
    const { x, y } = this.floor;
    this.trigger = triggerAt(x, y);
    this.picture = sprite(scene, x, standing("key", y), "key").setName(`key-${number}`).setDepth(layer.prop);

    const bowY = y - 70;
    flicker(glow(scene, x, bowY, 70, colors.verdigris, 0.4), 0.4, 900).setDepth(layer.light);
    const warmth = flicker(glow(scene, x, bowY, 190, colors.accent, 0.75), 0.7).setDepth(layer.light);
    const litScale = warmth.scale;
    warmth.setScale(0);
    watch(
      scene,
      () => state.checkpoint === number,
      (isActive) => {
        this.picture.setData("active", isActive);
        scene.tweens.add({ targets: warmth, scale: isActive ? litScale : 0, duration: 350, ease: "Cubic.Out" });
      },
    );
  }

  /** Keeps the spring full while the mouse is here. */
  meet(mouse: Box): void {
    const wasTouched = this.isTouched;
    this.isTouched = touches(mouse, this.trigger);
    if (!this.isTouched) return;
    if (!wasTouched) this.greet();
    state.spring = spring.full;
    state.checkpoint = this.number;
  }

  private greet(): void {
    spinKey(this.picture);
    sfx(this.scene, "rewind");
    const isClose = state.spring < spring.critical;
    if (!isClose && state.checkpoint === this.number) return;
    const { x, y } = this.floor;
    floatText(this.scene, x, y - 130, isClose ? "Just in time!" : "Checkpoint").setDepth(layer.note);
  }
}
