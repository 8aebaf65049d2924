/** The customer's speech bubble, which shows `state.order` and `state.price`. */
import type Phaser from "phaser";
import { css, paint, pop, settings, state, watch } from "../../frame/index.ts";
import { badge } from "../badge.ts";
import { type Colour, colourNames, coloursIn } from "../cards.ts";
import { ink, paper, rule } from "../paper.ts";
import { payFor } from "../rules/brewing.ts";
import { isQueensTurn } from "../rules/calendar.ts";
import { cardLayout, playLayout, playTimes } from "../tuning.ts";
import { layers } from "./layers.ts";

const { colors } = settings;
const { x, y, width, height, titleY, rowYs, priceY } = playLayout.order;

/** Points at the customer's mouth, from the paper's left edge. */
function tail(scene: Phaser.Scene) {
  const texture = paint(scene, "bubble-tail", [80, 96], (pen) => {
    pen.scale(2, 2);
    pen.fillStyle = css(colors.panel, 1, -0.02);
    pen.fill(new Path2D("M40 4H35Q24 28 3 42Q22 42 35 35H40Z"));
    pen.strokeStyle = css(colors.text);
    pen.lineWidth = 2;
    pen.lineJoin = "round";
    pen.stroke(new Path2D("M35.5 4Q24 28 3 42Q22 42 35.5 35"));
  });
  return scene.add.image(-width / 2 - 14.5, 20, texture).setScale(0.5);
}

function row(scene: Phaser.Scene, colour: Colour, rowY: number) {
  const parts = [
    badge(scene, -52, 0, colour, state.order[colour], cardLayout.badge),
    ink(scene, -14, 0, colourNames[colour], "hud").setOrigin(0, 0.5),
  ];
  return scene.add.container(0, rowY - y, parts).setName("orderRow").setData({ colour });
}

export function addOrderBubble(scene: Phaser.Scene): void {
  const title = ink(scene, 0, titleY - y, "", "hud", { color: colors.plum }).setName("orderTitle");
  const price = ink(scene, 0, priceY - y, "").setName("priceText");
  const rows = scene.add.container();
  const divider = rule(scene, priceY - y - 25, width - 50);
  const bubble = paper(scene, x, y, width, height).add([tail(scene), title, rows, divider, price]);
  bubble.setName("orderBubble").setDepth(layers.paper).setAlpha(0);

  const isOpen = () => coloursIn(state.order).length > 0;
  watch(scene, () => [state.order, state.price, isQueensTurn()], () => {
    // A closed order keeps its words while it fades.
    if (!isOpen()) return;
    title.setText(isQueensTurn() ? "Royal order" : "Order");
    price.setText(`Pays ${state.price}, perfect ${payFor("perfect", state.price)}`);
    const ordered = coloursIn(state.order);
    // Fewer than three rows sit in the middle of the space for three.
    const shift = (rowYs[rowYs.length - 1] - rowYs[ordered.length - 1]) / 2;
    rows.removeAll(true).add(ordered.map((it, index) => row(scene, it, rowYs[index] + shift)));
  });
  watch(scene, isOpen, (open) => {
    // The customer speaks once they are nearly at the counter.
    const entrance = { alpha: 1, delay: playTimes.arrival / 2, onStart: () => pop(bubble, 0.6) };
    scene.tweens.killTweensOf(bubble);
    scene.tweens.add({ targets: bubble, duration: 150, ...(open ? entrance : { alpha: 0 }) });
  });
}
