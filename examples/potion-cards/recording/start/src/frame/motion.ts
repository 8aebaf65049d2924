/** Motion that is only for the eye: it never moves a body or changes what can be clicked. */
import Phaser from "phaser";

type Shown = Phaser.GameObjects.GameObject &
  Phaser.GameObjects.Components.Transform & { displayHeight?: number };

const endings = new WeakMap<Shown, () => void>();
const sizes = new WeakMap<Shown, number>();

/**
 * Draws an object at another scale, about the point `pivot` pixels below its centre, until the
 * function that it returns is called. Its real scale holds outside drawing.
 */
function redraw(target: Shown, factor = { x: 1, y: 1 }, pivot = () => 0): () => void {
  endings.get(target)?.();
  const { events } = target.scene;
  const { PRE_RENDER, RENDER } = Phaser.Scenes.Events;
  const size = sizes.get(target) ?? 1;
  let real = { scaleX: 1, scaleY: 1, y: 0 };
  const distort = () => {
    real = { scaleX: target.scaleX, scaleY: target.scaleY, y: target.y };
    target.y += (1 - factor.y) * pivot() * size;
    target.setScale(real.scaleX * factor.x * size, real.scaleY * factor.y * size);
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
  return end;
}

function spring(target: Shown, x: number, y: number, duration: number, pivot?: () => number) {
  if (!target.scene) return;
  const factor = { x, y };
  const end = redraw(target, factor, pivot);
  const onComplete = () => {
    if (endings.get(target) !== end) return;
    if (sizes.has(target)) redraw(target);
    else end();
  };
  target.scene.tweens.add({ targets: factor, x: 1, y: 1, duration, ease: "Back.Out", onComplete });
}

/** From now on, draws an object this many times as large. */
export function magnify(target: Shown, size: number): void {
  sizes.set(target, size);
  redraw(target);
}

/** Swells an object and lets it spring back. From 0, it grows into being. */
export function pop(target: Shown, from = 1.25): void {
  spring(target, from, from, 240);
}

/**
 * Flattens an object onto its feet, as on landing. A negative amount stretches it instead.
 * `margin` is how far above the picture's bottom edge the feet are.
 */
export function squash(target: Shown, amount = 0.25, { milliseconds = 260, margin = 0 } = {}) {
  const feet = () => (target.displayHeight ?? 0) / 2 - margin * target.scaleY;
  spring(target, 1 + amount, 1 - amount, milliseconds, feet);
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
