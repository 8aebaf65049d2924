/** Motion that is only for the eye: it never moves a body or changes what can be clicked. */
import Phaser from "phaser";

type Shown = Phaser.GameObjects.GameObject &
  Phaser.GameObjects.Components.Transform & { displayHeight?: number };

const endings = new WeakMap<Shown, () => void>();

/** Draws an object at another scale, which springs back. Its real scale holds outside drawing. */
function spring(target: Shown, x: number, y: number, milliseconds: number, standing: boolean) {
  if (!target.scene) return;
  endings.get(target)?.();
  const { events, tweens } = target.scene;
  const { PRE_RENDER, RENDER } = Phaser.Scenes.Events;
  const factor = { x, y };
  let real = { scaleX: 1, scaleY: 1, y: 0 };
  const distort = () => {
    real = { scaleX: target.scaleX, scaleY: target.scaleY, y: target.y };
    if (standing) target.y += ((1 - factor.y) * (target.displayHeight ?? 0)) / 2;
    target.setScale(real.scaleX * factor.x, real.scaleY * factor.y);
  };
  const restore = () => Object.assign(target, real);
  const end = () => {
    events.off(PRE_RENDER, distort).off(RENDER, restore);
    target.off(Phaser.GameObjects.Events.DESTROY, end);
    if (endings.get(target) === end) endings.delete(target);
  };
  events.on(PRE_RENDER, distort).on(RENDER, restore);
  target.once(Phaser.GameObjects.Events.DESTROY, end);
  endings.set(target, end);
  const duration = milliseconds;
  tweens.add({ targets: factor, x: 1, y: 1, duration, ease: "Back.Out", onComplete: end });
}

/** Swells an object and lets it spring back. From 0, it grows into being. */
export function pop(target: Shown, from = 1.25): void {
  spring(target, from, from, 240, false);
}

/** Flattens an object onto its feet, as on landing. A negative amount stretches it instead. */
export function squash(target: Shown, amount = 0.25): void {
  spring(target, 1 + amount, 1 - amount, 260, true);
}

/** Lets something that takes no part in play drift up and down, out of step with its neighbours. */
export function bob<Target extends Shown>(target: Target, pixels = 6, milliseconds = 1400): Target {
  const tween = target.scene.tweens.add({
    targets: target,
    y: target.y - pixels,
    duration: milliseconds * (0.85 + 0.3 * Math.random()),
    ease: "Sine.InOut",
    yoyo: true,
    repeat: -1,
  });
  return target.once(Phaser.GameObjects.Events.DESTROY, () => tween.stop());
}
