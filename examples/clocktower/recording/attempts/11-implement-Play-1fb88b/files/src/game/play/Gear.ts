/** A hidden gear. It is there for as long as the state says that it is not held. */
import type Phaser from "phaser";
import { bob, burst, glow, ring, settings, sfx, sprite, state } from "../../frame/index.ts";
import { brass, flicker, glint } from "../effects.ts";
import type { Cell } from "../levels.ts";
import { countGears, recordGear } from "../progress.ts";
import { feel, world } from "../tuning.ts";
import { type Box, bodyBox } from "./bodies.ts";
import { middleOf } from "./Grid.ts";
import { layer } from "./layers.ts";

const { colors } = settings;

export class Gear {
  readonly trigger: Box;
  private readonly picture: Phaser.GameObjects.Sprite;
  private readonly light: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: Phaser.Scene,
    { column, row }: Cell,
    readonly index: number,
    isBehindPanel: boolean,
  ) {
    const [x, y] = [middleOf(column), middleOf(row)];
    this.trigger = bodyBox("gear", x, y);
    this.light = flicker(glow(scene, x, y, isBehindPanel ? 60 : 90, colors.paleBrass, 0.4)).setDepth(layer.light);
    this.picture = sprite(scene, x, y, "gear").setName(`gear-${index + 1}`);
    bob(this.picture.setDepth(isBehindPanel ? layer.gear : layer.prop), feel.gear.bob, 900);
    scene.tweens.add({ targets: this.picture, angle: 360, duration: feel.gear.turnMs, repeat: -1 });
    scene.time.addEvent({ delay: world.gearClueMs, loop: true, callback: () => this.spark() });
    this.update();
  }

  get isHeld(): boolean {
    return state.gearsHeld[this.index];
  }

  update(): void {
    const wasFound = state.found[state.level - 1][this.index];
    this.picture.setVisible(!this.isHeld).setAlpha(wasFound ? world.foundGearAlpha : 1);
    this.light.setVisible(!this.isHeld);
  }

  collect(): void {
    const { x, y } = this.picture;
    // Each chime of an attempt is a whole tone above the last.
    sfx(this.scene, "chime", countGears(state.gearsHeld) * 200);
    burst(this.scene, x, y, brass, { count: feel.gear.sparks, texture: "fx-star" });
    ring(this.scene, x, y, 90, colors.paleBrass);
    recordGear(this.index);
    this.update();
  }

  private spark(): void {
    if (this.isHeld || !this.scene.cameras.main.worldView.contains(this.picture.x, this.picture.y)) return;
    const { x, y } = this.trigger.getRandomPoint();
    glint(this.scene, x, y);
    burst(this.scene, x, y, brass, { count: 1, speed: 90, size: 0.6, texture: "fx-star" });
  }
}
