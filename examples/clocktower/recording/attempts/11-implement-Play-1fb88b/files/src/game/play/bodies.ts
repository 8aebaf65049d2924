/** Boxes in the world. Things move by their own rules, and their Arcade bodies only hold a velocity. */
import Phaser from "phaser";
import { dress, type ImageKey, images } from "../../frame/index.ts";
import { world } from "../tuning.ts";

export type Box = Phaser.Geom.Rectangle;

export const touches = Phaser.Geom.Rectangle.Overlaps;

export const boxAround = (x: number, y: number, width: number, height: number): Box =>
  new Phaser.Geom.Rectangle(x - width / 2, y - height / 2, width, height);

/** The planned body of a picture that is centred here, and perhaps upside down. */
export function bodyBox(key: ImageKey, x: number, y: number, isFlipped = false): Box {
  const { size, body = size, bodyOffset: [across, down] = [0, 0] } = images[key];
  return boxAround(x + across, y + (isFlipped ? -down : down), ...body);
}

/** The centre y of a picture that stands on this floor. */
export const standing = (key: ImageKey, floorY: number): number => floorY - images[key].size[1] / 2;

/** The tall zone of a key or the bell, which no jump can miss. */
export function triggerAt(x: number, floorY: number): Box {
  const { width, height } = world.trigger;
  return boxAround(x, floorY - height / 2, width, height);
}

/** Moves `value` towards `target` by at most `step`. */
export const approach = (value: number, target: number, step: number): number =>
  Phaser.Math.Clamp(target, value - step, value + step);

/** A sprite that moves itself. */
export class Mover extends Phaser.GameObjects.Sprite {
  declare body: Phaser.Physics.Arcade.Body;

  constructor(
    scene: Phaser.Scene,
    private readonly picture: ImageKey,
  ) {
    super(scene, 0, 0, picture);
    scene.physics.add.existing(scene.add.existing(this));
    this.body.moves = false;
    this.body.allowRotation = false;
    dress(this, picture);
  }

  get box(): Box {
    return bodyBox(this.picture, this.x, this.y);
  }

  /** 1 for right and -1 for left. */
  get facing(): number {
    return this.flipX ? -1 : 1;
  }

  protected face(way: number): void {
    this.setFlipX(way < 0).setData("facing", way < 0 ? "left" : "right");
  }
}
