/** For a player who hesitates at the very first order, a ghost of a right card shows the drag. */
import type Phaser from "phaser";
import { sprite, state, watch } from "../../frame/index.ts";
import { cardOf } from "../cards.ts";
import { goldHalo } from "../paper.ts";
import { recipeFor } from "../rules/orders.ts";
import { cardsInHand } from "../rules/piles.ts";
import { cardLayout, cauldronLook, playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

const { hand, cauldron } = playLayout;
const patience = 2500;
const endScale = 0.5;
const fadeInAndOut = (share: number) => Math.min(1, 5 * share, 5 * (1 - share));

function ghostOf(scene: Phaser.Scene, code: string): Phaser.GameObjects.Container {
  const ghost = scene.add.container(hand.xs[state.hand.indexOf(code)], hand.y, [
    goldHalo(scene, 0, 0, cardLayout.width, cardLayout.height),
    sprite(scene, 0, 0, "card-face").setName(""),
    sprite(scene, 0, cardLayout.pictureY, cardOf(code).picture).setName(""),
  ]);
  scene.tweens.add({
    targets: ghost.setName("dragGuide").setDepth(layers.flying).setAlpha(0),
    x: cauldron.x,
    y: cauldron.y + cauldronLook.mouth.y,
    scale: endScale,
    ease: "Sine.InOut",
    duration: 1400,
    delay: patience,
    repeatDelay: 1400,
    repeat: -1,
    // It fades in as it leaves the hand, and out again at the pot.
    onUpdate: () => ghost.setAlpha(0.75 * fadeInAndOut((1 - ghost.scale) / (1 - endScale))),
  });
  return ghost;
}

export function addDragGuide(scene: Phaser.Scene, isHolding: () => boolean): void {
  let ghost: Phaser.GameObjects.Container | undefined;
  const isWaiting = () =>
    state.day === 1 &&
    state.customer === 1 &&
    state.phase === "choosing" &&
    state.cauldron.length === 0 &&
    !isHolding();
  watch(scene, () => isWaiting() && [state.hand, state.order], (situation) => {
    if (ghost) scene.tweens.killTweensOf(ghost);
    ghost?.destroy();
    const [first] = (situation && recipeFor(cardsInHand(), state.order)) || [];
    ghost = first ? ghostOf(scene, first) : undefined;
  });
}
