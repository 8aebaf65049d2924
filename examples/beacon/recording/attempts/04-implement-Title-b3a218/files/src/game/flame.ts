/** What every flame in the game does: it flickers and sheds embers. */
import Phaser from "phaser";
import { depth, glow, settings } from "../frame/index.ts";
import { flicker } from "./tuning.ts";

const { colors } = settings;

/** From -1 to 1. Waves that never line up, so that a flame does not seem to repeat. */
export function waver(seconds: number): number {
  return (
    0.5 * Math.sin(seconds * 5.3) + 0.3 * Math.sin(seconds * 11.7) + 0.2 * Math.sin(seconds * 19.1)
  );
}

/** Calls `step` on each frame while `owner` lives, with its age and the frame's length in seconds. */
export function animate(
  owner: Phaser.GameObjects.GameObject,
  step: (age: number, seconds: number) => void,
): void {
  const { events } = owner.scene;
  let age = 0;
  const tick = (_time: number, delta: number) => {
    age += delta / 1000;
    step(age, delta / 1000);
  };
  step(0, 0);
  events.on(Phaser.Scenes.Events.UPDATE, tick);
  owner.once(Phaser.GameObjects.Events.DESTROY, () => events.off(Phaser.Scenes.Events.UPDATE, tick));
}

/** A pool of light that wavers like a flame. */
export function flickeringGlow(
  scene: Phaser.Scene,
  x: number,
  y: number,
  radius: number,
  color: number,
  alpha: number,
): Phaser.GameObjects.Image {
  const light = glow(scene, x, y, radius, color, alpha);
  animate(light, (age) => {
    const swell = 1 + flicker * waver(age);
    light.setDisplaySize(2 * radius * swell, 2 * radius * swell).setAlpha(alpha * swell ** 2);
  });
  return light;
}

/** Embers that rise from a flame for as long as the emitter is `emitting`. */
export function embers(scene: Phaser.Scene, x: number, y: number, scale = 1) {
  const emitter = scene.add.particles(x, y, "fx-dot", {
    x: { min: -18 * scale, max: 18 * scale },
    speedX: { min: -12 * scale, max: 12 * scale },
    speedY: { min: -48 * scale, max: -22 * scale },
    scale: { start: 0.16 + 0.1 * scale, end: 0.04 },
    alpha: { values: [0, 1, 0.8, 0], interpolation: "linear" },
    lifespan: { min: 1000, max: 1900 },
    frequency: 130,
    advance: 1500,
    tint: [colors.flame, colors.accent, colors.ember],
    blendMode: Phaser.BlendModes.ADD,
  });
  return emitter.setDepth(depth.effects);
}
