/** The bell at the top of a level. */
import type Phaser from "phaser";
import { burst, glow, ring, settings, sfx, shake, sprite } from "../../frame/index.ts";
import { brass, flicker, glint } from "../effects.ts";
import type { Cell } from "../levels.ts";
import { feel } from "../tuning.ts";
import { type Box, standing, triggerAt } from "./bodies.ts";
import { floorOf } from "./Grid.ts";
import { layer } from "./layers.ts";

const { colors } = settings;

export class Bell {
  readonly trigger: Box;
  private readonly picture: Phaser.GameObjects.Sprite;
  private readonly light: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: Phaser.Scene,
    cell: Cell,
  ) {
    const { x, y } = floorOf(cell);
    this.trigger = triggerAt(x, y);
    this.picture = sprite(scene, x, standing("bell", y), "bell").setDepth(layer.prop);
    this.light = flicker(glow(scene, x, y - 80, 260, colors.accent, 0.6)).setDepth(layer.light);
    scene.time.addEvent({ delay: 1500, loop: true, callback: () => glint(scene, x - 14, y - 90) });
  }

  ring(): void {
    const { scene, picture } = this;
    const { x, y } = picture;
    picture.play("bell-ring");
    sfx(scene, "bong");
    shake(scene, 8, 350);
    scene.tweens.add({ targets: this.light, scale: "*=2", duration: 500, ease: "Cubic.Out" });
    for (let wave = 0; wave < feel.bell.rings; wave++) {
      scene.time.delayedCall(wave * 260, () => ring(scene, x, y, 240 + wave * 130, colors.accent));
    }
    burst(scene, x, y, brass, { count: 14, speed: 520, texture: "fx-star" });
    scene.add
      .particles(x, y - 190, "fx-star", {
        emitting: false,
        x: { min: -190, max: 190 },
        y: { min: -90, max: 40 },
        speedX: { min: -40, max: 40 },
        speedY: { min: -60, max: 80 },
        gravityY: 330,
        lifespan: 1200,
        rotate: { start: 0, end: 360, random: true },
        scale: { start: 0.95, end: 0.3 },
        tint: brass,
      })
      .setDepth(layer.beetle)
      .explode(feel.bell.sparks);
  }
}
