/** Firelight and motion that all scenes share. None of it touches the rules. */
import Phaser from "phaser";
import { css, depth, glow, paint, settings } from "../frame/index.ts";

const { colors } = settings;

/** A factor within 4 percent of 1 that wavers like a flame. */
export function flicker(seconds: number): number {
  const wave = Math.sin(seconds * 7.3) * 0.5 + Math.sin(seconds * 12.7) * 0.3;
  return 1 + 0.04 * (wave + Math.sin(seconds * 2.9) * 0.2);
}

/** Calls `step` with the seconds since now, every frame for as long as `owner` lives. */
export function animate(owner: Phaser.GameObjects.GameObject, step: (seconds: number) => void) {
  const { events } = owner.scene;
  let seconds = 0;
  const tick = (_time: number, delta: number) => {
    seconds += delta / 1000;
    step(seconds);
  };
  step(0);
  events.on(Phaser.Scenes.Events.UPDATE, tick);
  owner.once(Phaser.GameObjects.Events.DESTROY, () => events.off(Phaser.Scenes.Events.UPDATE, tick));
}

/** A pool of light that flickers by itself. */
export function firelight(
  scene: Phaser.Scene,
  x: number,
  y: number,
  radius: number,
  color: number,
  alpha: number,
): Phaser.GameObjects.Image {
  const light = glow(scene, x, y, radius, color, alpha).setDepth(depth.ground);
  const { scale } = light;
  animate(light, (seconds) => light.setScale(scale * flicker(seconds)));
  return light;
}

/** Stains the blue night amber. Put it under a glow, which alone would add up to grey. */
export function warmth(scene: Phaser.Scene, x: number, y: number, radius: number) {
  const texture = paint(scene, "warmth", [256, 256], (pen) => {
    const fill = pen.createRadialGradient(128, 128, 0, 128, 128, 128);
    fill.addColorStop(0, css(colors.ember, 0.6, -0.3));
    fill.addColorStop(0.45, css(colors.ember, 0.48, -0.25));
    fill.addColorStop(0.75, css(colors.ember, 0.24, -0.2));
    fill.addColorStop(0.9, css(colors.ember, 0.07, -0.2));
    fill.addColorStop(1, css(colors.ember, 0, -0.2));
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 256, 256);
  });
  return scene.add.image(x, y, texture).setDisplaySize(radius * 2, radius * 2).setDepth(depth.ground - 1);
}

/** Embers that rise from a flame. `size` is the scale of the lantern that they come from. */
export function embers(scene: Phaser.Scene, x: number, y: number, size = 1) {
  const emitter = scene.add.particles(x, y, "fx-dot", {
    x: { min: -26 * size, max: 26 * size },
    y: { min: -24 * size, max: 8 * size },
    speedX: { min: -16 * size, max: 16 * size },
    speedY: { min: -62 * size, max: -28 * size },
    scale: { start: 0.24 + 0.1 * size, end: 0.05 },
    alpha: { values: [0, 1, 0.9, 0.6, 0], interpolation: "linear" },
    lifespan: { min: 1300, max: 2600 },
    frequency: 150 / size,
    advance: 2000,
    tint: [colors.flame, colors.accent, colors.ember],
    blendMode: Phaser.BlendModes.ADD,
  });
  return emitter.setDepth(depth.effects);
}

/** Three harmless drifters that circle a point, each facing where it flies. For the menus. */
export function circlingDrifters(scene: Phaser.Scene, x: number, y: number, radius: number) {
  return [0, 1, 2].map((index) => {
    const place = (seconds: number) => {
      const angle = (index * Math.PI * 2) / 3 - 0.7 + (seconds * 90) / radius;
      const reach = radius * (1 + 0.06 * Math.sin(seconds * 2.2 + index * 2));
      return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
    };
    // Not `sprite()`, whose ground shadow would hang in the sky.
    const moth = scene.add.sprite(x, y, "drifter").play("drifter-fly").setName("menuMoth");
    moth.anims.setProgress(index / 3);
    animate(moth, (seconds) => {
      const [here, next] = [place(seconds), place(seconds + 0.05)];
      moth.setPosition(here.x, here.y).setRotation(Phaser.Math.Angle.BetweenPoints(here, next));
    });
    return moth;
  });
}
