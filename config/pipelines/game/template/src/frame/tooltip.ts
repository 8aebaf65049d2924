/** Explanations of what the mouse or a finger is on. The game shows one at a time. */
import Phaser from "phaser";
import { depth } from "./effects.ts";
import { pop } from "./motion.ts";
import { type Obstacles, placeBeside, type Side } from "./placement.ts";
import { allShown, type Box, boxOf, isShown, lineage, overlap, pinToScreen } from "./screen.ts";
import { settings } from "./settings.ts";
import { against, label } from "./text.ts";
import { Bar, Button, panel } from "./ui.ts";

type GameObject = Phaser.GameObjects.GameObject;
type Pointer = Phaser.Input.Pointer;

export interface TooltipOptions {
  /** Where it goes unless it would hide something there. Default: above. */
  side?: Side;
  color?: number;
  /** Of the text. Default: 20. */
  size?: number;
  /** The width at which lines break. Default: 300. */
  wrap?: number;
}

type Explanation = TooltipOptions & { text: () => string };

const { POINTER_DOWN, POINTER_OUT, POINTER_OVER } = Phaser.Input.Events;
const { PAUSE, POST_UPDATE } = Phaser.Scenes.Events;
const { DESTROY } = Phaser.GameObjects.Events;
/** A finger that stays this long rests, and one that moves this far drags. */
const finger = { restMilliseconds: 400, dragPixels: 14 };
/** A tooltip stays put while its target bobs or lifts, and follows one that goes further. */
const slackPixels = 48;

const explanations = new WeakMap<GameObject, Explanation>();
let current: { target: GameObject; note: GameObject } | undefined;

function hide(target?: GameObject): void {
  if (!target || current?.target === target) current?.note.destroy();
}

function obstaclesTo(note: GameObject, target: GameObject, around: Box): Obstacles {
  const isOther = (object: GameObject) =>
    !lineage(object).some((it) => it === note || it === target);
  const others = allShown(target.scene.game).filter(isOther);
  const boxes = (counts: (object: GameObject) => unknown) =>
    others.filter(counts).flatMap((object) => boxOf(object) ?? []);
  // What the target lies on, such as a board or a drop zone, cannot be avoided.
  const isBeside = (box: Box) => !box.contains(around.centerX, around.centerY);
  return {
    buttons: boxes((it) => it instanceof Button || it.data?.get("isButton")),
    controls: boxes(({ input }) => input?.enabled && !input.dropZone).filter(isBeside),
    texts: boxes((it) => it instanceof Bar || (it instanceof Phaser.GameObjects.Text && it.text)),
  };
}

function makeNote(scene: Phaser.Scene, text: string, options: TooltipOptions) {
  const { color = settings.colors.panel, size = 20, wrap = 300 } = options;
  const style = { color: against(color), size, wrap: Math.min(wrap, settings.width - 64) };
  const words = label(scene, 0, 0, text, "body", { ...style, plain: true });
  // Each size is a texture of its own, so there are few.
  const [width, height] = [words.width + 40, words.height + 28].map((it) => Math.ceil(it / 8) * 8);
  const note = scene.add.container(0, 0, [panel(scene, 0, 0, width, height, color), words]);
  return note
    .setSize(width, height)
    .setName("tooltip")
    .setDepth(depth.hud + 500);
}

function show(target: GameObject, byMouse: boolean): void {
  hide();
  const explanation = explanations.get(target);
  const text = explanation?.text();
  if (!explanation || !text) return;
  const { scene } = target;
  const note = makeNote(scene, text, explanation);
  let placed: { panel: Box; around: Box; covered: number } | undefined;

  const follow = () => {
    const around = boxOf(target);
    if (!around || !isShown(target) || (byMouse && !target.input?.enabled)) return hide(target);
    const obstacles = obstaclesTo(note, target, around);
    const coveredBy = (box: Box) =>
      [around, ...obstacles.buttons].filter((other) => overlap(box, other) > 0).length;
    const hasMoved = ({ centerX, centerY }: Box) =>
      Math.hypot(centerX - around.centerX, centerY - around.centerY) > slackPixels;
    if (!placed || hasMoved(placed.around) || coveredBy(placed.panel) > placed.covered) {
      const box = placeBeside(around, note, explanation.side ?? "above", obstacles);
      placed = { panel: box, around, covered: coveredBy(box) };
    }
    pinToScreen(note, placed.panel.centerX, placed.panel.centerY);
  };
  const dismiss = () => hide(target);
  current = { target, note };
  scene.events.on(POST_UPDATE, follow).on(PAUSE, dismiss);
  scene.input.on(POINTER_DOWN, dismiss);
  note.once(DESTROY, () => {
    current = undefined;
    scene.events.off(POST_UPDATE, follow).off(PAUSE, dismiss);
    scene.input.off(POINTER_DOWN, dismiss);
  });
  pop(note, 0.85);
  follow();
}

/** Tells a tap from a rest and from a drag, which it leaves alone. */
function followFinger(target: GameObject, pointer: Pointer): void {
  const { events } = target.scene;
  let milliseconds = 0;
  const stop = () => {
    events.off(POST_UPDATE, look).off(PAUSE, stop);
    target.off(DESTROY, stop).off(POINTER_DOWN, stop);
  };
  const look = (_: number, delta: number) => {
    const hasRested = milliseconds >= finger.restMilliseconds;
    milliseconds += delta;
    if (pointer.getDistance() > finger.dragPixels) {
      stop();
      hide(target);
    } else if (!pointer.isDown) {
      stop();
      if (current?.target === target || pointer.wasCanceled) return;
      if (!(target instanceof Button && target.press())) show(target, false);
    } else if (!hasRested && milliseconds >= finger.restMilliseconds) {
      show(target, false);
    }
  };
  events.on(POST_UPDATE, look).on(PAUSE, stop);
  target.on(DESTROY, stop).on(POINTER_DOWN, stop);
}

/**
 * A panel named "tooltip" explains an interactive object while the mouse is on it, and from a tap
 * or a resting finger until the next touch or a drag. A tap presses a button instead, and a rest
 * explains it without pressing it. A second call replaces the first, and "" shows nothing.
 */
export function tooltip(
  target: GameObject,
  text: () => string,
  options: TooltipOptions = {},
): void {
  const isNew = !explanations.has(target);
  explanations.set(target, { ...options, text });
  if (!isNew) return;
  if (target instanceof Button) target.pressesOnTouch = false;
  target.on(
    POINTER_OVER,
    ({ wasTouch, isDown }: Pointer) => wasTouch || isDown || show(target, true),
  );
  target.on(POINTER_OUT, ({ wasTouch }: Pointer) => wasTouch || hide(target));
  target.on(POINTER_DOWN, (pointer: Pointer) => pointer.wasTouch && followFinger(target, pointer));
  target.once(DESTROY, () => hide(target));
}
