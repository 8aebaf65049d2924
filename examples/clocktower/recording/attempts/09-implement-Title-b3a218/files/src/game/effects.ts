/** Small effects that the menus and the levels share. */
import Phaser from "phaser";
import { burst, depth, settings } from "../frame/index.ts";
import { feel } from "./tuning.ts";

const { colors } = settings;

export const brass = [colors.paleBrass, colors.accent, colors.text];
export const sawdust = [colors.lightWalnut, colors.copper, colors.paleBrass];

/** Specks of dust, kicked up at a pair of feet. */
export function specks(scene: Phaser.Scene, x: number, y: number, count: number, scale = 1): void {
  const spray = { count, speed: 150 * scale, size: 0.42 * scale, gravity: 160, additive: false };
  burst(scene, x, y - 4, sawdust, spray);
}

/** Makes a pool of light waver like a lamp. */
export function flicker(light: Phaser.GameObjects.Image, low = 0.65, duration = 1300) {
  const alpha = light.alpha * low;
  light.scene.tweens.add({ targets: light, alpha, duration, ease: "Sine.InOut", yoyo: true, repeat: -1 });
  return light;
}

/** A four-pointed glint that swells and is gone. */
export function glint(scene: Phaser.Scene, x: number, y: number, scale = 1): void {
  const star = scene.add.image(x, y, "fx-star").setTint(colors.text).setScale(0);
  scene.tweens.add({
    targets: star.setDepth(depth.effects),
    scale: { value: scale, duration: 260, yoyo: true, ease: "Sine.Out" },
    angle: { value: 90, duration: 520 },
    onComplete: () => star.destroy(),
  });
}

/** Spins a winding key, while sparks spiral in to its bow. */
export function spinKey(key: Phaser.GameObjects.Sprite): void {
  const { scene } = key;
  const { spins, spinMs, sparks } = feel.key;
  key.play({ key: "key-spin", repeat: spins - 1 });

  const emitter = scene.add.particles(key.x, key.y - key.displayHeight / 4, "fx-star", {
    emitting: false,
    lifespan: spinMs,
    scale: { start: 0.75, end: 0.3 },
    tint: brass,
    blendMode: Phaser.BlendModes.ADD,
  });
  // The sparks fly straight at the middle of an emitter that turns.
  const radius = 76 * key.scale;
  for (let index = 0; index < sparks; index++) {
    const from = new Phaser.Math.Vector2(radius, 0).rotate((index / sparks) * Math.PI * 2);
    const spark = emitter.emitParticle(1, from.x, from.y);
    if (!spark) continue;
    spark.velocityX = (-from.x * 1000) / spinMs;
    spark.velocityY = (-from.y * 1000) / spinMs;
  }
  scene.tweens.add({
    targets: emitter.setDepth(depth.effects),
    angle: 200,
    duration: spinMs,
    onComplete: () => emitter.destroy(),
  });
}
