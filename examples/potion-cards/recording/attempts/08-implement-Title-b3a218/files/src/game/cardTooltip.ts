/** Explains a card. Unlike the frame's tooltip, it is set as the design says and answers a tap. */
import Phaser from "phaser";
import { depth, pop, settings } from "../frame/index.ts";
import { type Card, explain } from "./cards.ts";
import { ink, paper } from "./paper.ts";
import { tooltipWidth } from "./tuning.ts";

type Explained = Phaser.GameObjects.Container & { card: Card };

export interface CardTooltipOptions {
  side?: "above" | "below";
  /** Between the card and the tooltip. */
  gap?: number;
  /** Sentences to add to the card's own. */
  more?: () => string[];
}

const padding = { x: 20, y: 12 };
const screenMargin = 8;
/** A finger that moves further than this has dragged, not tapped. */
const tapReach = 12;

function note(scene: Phaser.Scene, name: string, lines: string[]) {
  const wrap = tooltipWidth - 2 * padding.x;
  const heading = ink(scene, 0, 0, name, "small", { color: settings.colors.plum });
  const body = ink(scene, 0, 0, lines.join("\n"), "small", { wrap });
  // Each size of paper is a texture of its own, so keep them few.
  const roundUp = (length: number) => Math.ceil(length / 8) * 8;
  const width = roundUp(Math.max(heading.width, body.width) + 2 * padding.x);
  const height = roundUp(heading.height + body.height + 2 * padding.y);
  const words = [heading.setY(-body.height / 2), body.setY(heading.height / 2)];
  return paper(scene, 0, 0, width, height).add(words);
}

/** For an interactive card. A scene shows one tooltip at most, and none during a drag. */
export function cardTooltip(
  view: Explained,
  { side = "below", gap = 12, more = () => [] }: CardTooltipOptions = {},
): void {
  const { scene } = view;
  const { DRAG_START, POINTER_DOWN, POINTER_OUT, POINTER_OVER, POINTER_UP } = Phaser.Input.Events;
  const { Clamp } = Phaser.Math;
  let shown: Phaser.GameObjects.Container | undefined;

  const hide = () => {
    shown?.destroy();
    shown = undefined;
  };
  const show = () => {
    scene.children.getByName("tooltip")?.destroy();
    shown = note(scene, view.card.name, [...explain(view.card), ...more()]);
    const reach = (view.displayHeight + shown.height) / 2 + gap;
    const [edgeX, edgeY] = [shown.width / 2 + screenMargin, shown.height / 2 + screenMargin];
    shown.setPosition(
      Clamp(view.x, edgeX, settings.width - edgeX),
      Clamp(view.y + (side === "above" ? -reach : reach), edgeY, settings.height - edgeY),
    );
    pop(shown.setName("tooltip").setDepth(depth.hud + 500), 0.85);
  };

  // A mouse explains while it rests on the card. A tap explains until the next touch.
  type Pointer = Phaser.Input.Pointer;
  view.on(POINTER_OVER, (pointer: Pointer) => pointer.wasTouch || pointer.isDown || show());
  view.on(POINTER_OUT, (pointer: Pointer) => pointer.wasTouch || hide());
  view.on(POINTER_UP, (pointer: Pointer) => pointer.getDistance() < tapReach && show());
  view.on(DRAG_START, hide);
  const { input } = scene;
  const onPress = (pointer: Pointer) => pointer.wasTouch && hide();
  input.on(POINTER_DOWN, onPress);
  view.once(Phaser.GameObjects.Events.DESTROY, () => {
    input.off(POINTER_DOWN, onPress);
    hide();
  });
}
