/** Puts planned images in a scene. A texture is already its display size, so none needs scaling. */
import Phaser from "phaser";
import { type AnimationKey, type ImageKey, images } from "../generated/catalog.ts";
import { looks } from "../presentation/tables.ts";
import { depth, glow, placeUnder } from "./effects.ts";
import { demand } from "./loader.ts";
import { magnify } from "./motion.ts";
import { settings } from "./settings.ts";
import type { ImagePlan } from "./textures.ts";

export interface Look {
  /** The keys of the scenes in which it applies. Default: all. */
  scenes?: string[];
  /**
   * Draws it larger or smaller. Its body and what can be clicked stay as planned, so a greater
   * change would mislead the player: that takes another size in the asset plan.
   */
  scale?: 0.8 | 0.85 | 0.9 | 0.95 | 1 | 1.05 | 1.1 | 1.15 | 1.2 | 1.25;
  tint?: number;
  /** Adds its light to what is behind it: for flames, sparks and magic. */
  additive?: boolean;
  /** The animation that it starts with, or none. Default: its first, if that loops. */
  plays?: AnimationKey | false;
  /** Multiplies the speed of its animations. */
  animationSpeed?: number;
  /** A light that follows it. On a pale ground, set `additive: false` for a wash of colour. */
  halo?: { color: number; radius: number; alpha?: number; additive?: boolean };
  shadow?: Shadow;
}

interface Shadow {
  /** Pixels below the sprite's centre. */
  below: number;
  width: number;
  /** It grows and shrinks with the sprite. */
  scales?: boolean;
  /** It shows only while the sprite's body stands on something. */
  grounded?: boolean;
}

/** Keeps `follower` just under a sprite for as long as that lives. */
function attach(
  to: Phaser.GameObjects.Sprite,
  follower: Phaser.GameObjects.Image,
  { below = 0, scales, grounded }: Partial<Shadow> = {},
) {
  const { events } = to.scene;
  const { alpha, scaleX, scaleY } = follower;
  const isAloft = () =>
    to.body instanceof Phaser.Physics.Arcade.Body &&
    !to.body.blocked.down &&
    !to.body.touching.down;
  const follow = () => {
    if (scales) follower.setScale(scaleX * to.scaleX, scaleY * to.scaleY);
    follower
      .setPosition(to.x, to.y + below * to.scaleY)
      .setScrollFactor(to.scrollFactorX, to.scrollFactorY)
      .setAlpha(alpha * to.alpha)
      .setVisible(to.visible && !to.parentContainer && !(grounded && isAloft()))
      .setDepth(to.depth);
  };
  placeUnder(to, follower);
  follow();
  events.on(Phaser.Scenes.Events.POST_UPDATE, follow);
  to.once(Phaser.GameObjects.Events.DESTROY, () => {
    events.off(Phaser.Scenes.Events.POST_UPDATE, follow);
    follower.destroy();
  });
}

/** Applies the key's look, and starts its animation. For sprite subclasses. */
export function dress<Made extends Phaser.GameObjects.Sprite>(made: Made, key: ImageKey): Made {
  demand(key);
  const look: Look = looks[key] ?? {};
  const applies = look.scenes?.includes(made.scene.scene.key) ?? true;
  const { plays, ...shown }: Look = applies ? look : {};
  const { scale, tint, additive, animationSpeed = 1, halo, shadow } = shown;
  const { kind, size, body = size, bodyOffset, animations }: ImagePlan = images[key];
  if (kind === "background") made.setDepth(depth.background);
  const { Body, StaticBody } = Phaser.Physics.Arcade;
  if (made.body instanceof Body || made.body instanceof StaticBody) {
    const { x, y } = made.body.setSize(...body).offset;
    if (bodyOffset) made.body.setOffset(x + bodyOffset[0], y + bodyOffset[1]);
  }
  const first = animations[0] && made.scene.anims.get(`${key}-${animations[0].name}`);
  const animation = plays ?? (first?.repeat === -1 && first.key);
  if (animation) made.play(animation);
  made.anims.timeScale = animationSpeed;
  if (tint !== undefined) made.setTint(tint);
  if (additive) made.setBlendMode(Phaser.BlendModes.ADD);
  if (scale !== undefined) magnify(made, scale);
  if (halo) {
    const light = glow(made.scene, 0, 0, halo.radius, halo.color, halo.alpha);
    attach(made, halo.additive === false ? light.setBlendMode(Phaser.BlendModes.NORMAL) : light);
  }
  if (shadow) {
    const blot = made.scene.add.image(0, 0, "fx-dot").setTint(0).setAlpha(0.35);
    attach(made, blot.setDisplaySize(shadow.width, shadow.width / 2.5), shadow);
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
  demand(key);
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
