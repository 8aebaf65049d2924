/** Squash and stretch by the design's exact amounts. The frame's `squash` only has even ones. */
import Phaser from "phaser";

export interface Shape {
  x: number;
  y: number;
  ms: number;
}

/**
 * Returns a function that deforms a sprite about its feet, and lets it ease back. It is only drawn
 * so: outside drawing, the sprite and its body keep their size.
 */
export function deformer(target: Phaser.GameObjects.Sprite): (shape: Shape) => void {
  const { events, tweens } = target.scene;
  const { PRE_RENDER, RENDER } = Phaser.Scenes.Events;
  const factor = { x: 1, y: 1 };
  let real = { scaleX: 1, scaleY: 1, y: 0 };
  const distort = () => {
    real = { scaleX: target.scaleX, scaleY: target.scaleY, y: target.y };
    target.y += ((1 - factor.y) * target.displayHeight) / 2;
    target.setScale(real.scaleX * factor.x, real.scaleY * factor.y);
  };
  const restore = () => Object.assign(target, real);
  events.on(PRE_RENDER, distort).on(RENDER, restore);
  target.once(Phaser.GameObjects.Events.DESTROY, () => {
    events.off(PRE_RENDER, distort).off(RENDER, restore);
  });
  return ({ x, y, ms }) => {
    tweens.killTweensOf(factor);
    Object.assign(factor, { x, y });
    tweens.add({ targets: factor, x: 1, y: 1, duration: ms, ease: "Cubic.In" });
  };
}
