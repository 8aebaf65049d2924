/** Puts planned images in a scene. A texture is already its display size, so none needs scaling. */
import Phaser from "phaser";
import { type ImageKey, images } from "../generated/catalog.ts";
import { looks } from "../presentation/tables.ts";
import { depth, glow, placeUnder } from "./effects.ts";
import { settings } from "./settings.ts";
import type { ImagePlan } from "./textures.ts";

export interface Look {
  tint?: number;
  /** Adds its light to what is behind it: for flames, sparks and magic. */
  additive?: boolean;
  /** Multiplies the speed of its animations. */
  animationSpeed?: number;
  /** A light that follows it. */
  halo?: { color: number; radius: number; alpha?: number };
  /** A soft shadow this many pixels below its centre. */
  shadow?: { below: number; width: number };
}

/** Keeps `follower` just under a sprite for as long as that lives. */
function attach(to: Phaser.GameObjects.Sprite, follower: Phaser.GameObjects.Image, below = 0) {
  const { events } = to.scene;
  const { alpha } = follower;
  const follow = () =>
    follower
      .setPosition(to.x, to.y + below * to.scaleY)
      .setScrollFactor(to.scrollFactorX, to.scrollFactorY)
      .setAlpha(alpha * to.alpha)
      .setVisible(to.visible && !to.parentContainer)
      .setDepth(to.depth);
  placeUnder(to, follower);
  follow();
  events.on(Phaser.Scenes.Events.POST_UPDATE, follow);
  to.once(Phaser.GameObjects.Events.DESTROY, () => {
    events.off(Phaser.Scenes.Events.POST_UPDATE, follow);
    follower.destroy();
  });
}

/** Applies the key's look, and plays its first animation if that loops. For sprite subclasses. */
export function dress<Made extends Phaser.GameObjects.Sprite>(made: Made, key: ImageKey): Made {
  const { tint, additive, animationSpeed = 1, halo, shadow }: Look = looks[key] ?? {};
  const { kind, size, body = size, animations }: ImagePlan = images[key];
  if (kind === "background") made.setDepth(depth.background);
  if (made.body instanceof Phaser.Physics.Arcade.Body) made.body.setSize(...body);
  if (made.body instanceof Phaser.Physics.Arcade.StaticBody) made.body.setSize(...body);
  if (animations[0]?.loop) made.play(`${key}-${animations[0].name}`);
  made.anims.timeScale = animationSpeed;
  if (tint !== undefined) made.setTint(tint);
  if (additive) made.setBlendMode(Phaser.BlendModes.ADD);
  if (halo) attach(made, glow(made.scene, 0, 0, halo.radius, halo.color, halo.alpha));
  if (shadow) {
    const blot = made.scene.add.image(0, 0, "fx-dot").setTint(0).setAlpha(0.35);
    attach(made, blot.setDisplaySize(shadow.width, shadow.width / 2.5), shadow.below);
  }
  return made;
}

/** A sprite named after its key. Its animations are called KEY-NAME. */
export function sprite(scene: Phaser.Scene, x: number, y: number, key: ImageKey) {
  return dress(scene.add.sprite(x, y, key).setName(key), key);
}

/** The same, with an Arcade body of the planned size. */
export function actor(scene: Phaser.Scene, x: number, y: number, key: ImageKey) {
  return dress(scene.physics.add.sprite(x, y, key).setName(key), key);
}

/** A `tile` repeated over a box, named after its key. */
export function tiled(
  scene: Phaser.Scene,
  x: number,
  y: number,
  width: number,
  height: number,
  key: ImageKey,
) {
  return scene.add.tileSprite(x, y, width, height, key).setName(key);
}

/** A backdrop that repeats without end, and moves at a share of the camera's speed. */
export function parallax(scene: Phaser.Scene, key: ImageKey, across: number, down = 0) {
  const { width, height } = settings;
  const layer = tiled(scene, width / 2, height / 2, width, height, key);
  const { PRE_RENDER } = Phaser.Scenes.Events;
  const { events, cameras } = scene;
  const follow = () =>
    layer.setTilePosition(cameras.main.scrollX * across, cameras.main.scrollY * down);
  events.on(PRE_RENDER, follow);
  layer.once(Phaser.GameObjects.Events.DESTROY, () => events.off(PRE_RENDER, follow));
  return layer.setScrollFactor(0).setDepth(depth.background + across);
}
