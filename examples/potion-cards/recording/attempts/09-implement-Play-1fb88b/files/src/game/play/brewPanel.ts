/** Compares the cauldron with the order, and previews what a held card would do. */
import type Phaser from "phaser";
import { css, paint, settings, state, watch } from "../../frame/index.ts";
import { plainBadge } from "../badge.ts";
import { colourNames, colours } from "../cards.ts";
import { goldHalo, ink, paper, rewrite, rule } from "../paper.ts";
import { gradeOf, payFor, totalsOf } from "../rules/brewing.ts";
import { playLayout } from "../tuning.ts";
import { layers } from "./layers.ts";

const { colors } = settings;
const { x, y, width, height, titleY, rowYs, gradeY } = playLayout.brew;

/** So that "exact" is not told by colour alone. */
function tick(scene: Phaser.Scene, rowY: number) {
  const texture = paint(scene, "tick", [48, 48], (pen) => {
    pen.strokeStyle = css(colors.green);
    pen.lineWidth = 8;
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(new Path2D("M7 27L19 39Q28 19 42 8"));
  });
  return scene.add.image(width / 2 - 28, rowY, texture).setScale(0.5);
}

function verdict(codes: string[]): { words: string; color: number } {
  if (codes.length === 0) return { words: "Add a card", color: colors.text };
  const grade = gradeOf(totalsOf(codes), state.order);
  const pay = payFor(grade, state.price);
  return {
    perfect: { words: `Perfect! ${pay}`, color: colors.green },
    good: { words: `Good: ${pay}`, color: colors.text },
    spoiled: { words: `No match: ${pay}`, color: colors.danger },
  }[grade];
}

/** `previewed` gives the code of a card to count as if it had been dropped. */
export function addBrewPanel(scene: Phaser.Scene, previewed: () => string | undefined): void {
  const halo = goldHalo(scene, x, y, width, height).setDepth(layers.paper).setAlpha(0);
  const title = ink(scene, 0, titleY - y, "", "hud", { color: colors.plum }).setName("brewTitle");
  const grade = ink(scene, 0, gradeY - y, "", "hud").setName("gradeText");
  const sheet = paper(scene, x, y, width, height).setName("brewPanel").setDepth(layers.paper);
  sheet.add([title, rule(scene, gradeY - y - 26, width - 50), grade]);
  const rows = colours.map((colour, index) => {
    const rowY = rowYs[index] - y;
    const shape = plainBadge(scene, -110, rowY, colour, 32);
    const text = ink(scene, -84, rowY, "").setOrigin(0, 0.5).setName(`${colour}Text`);
    const mark = tick(scene, rowY);
    sheet.add([shape, text, mark]);
    return { colour, shape, text, mark };
  });

  watch(scene, () => [state.cauldron, state.order, state.price, previewed()], () => {
    const extra = previewed();
    const codes = extra ? [...state.cauldron, extra] : state.cauldron;
    const totals = totalsOf(codes);
    title.setText(extra ? "If you drop it" : "In the cauldron");
    for (const { colour, shape, text, mark } of rows) {
      const [has, wants] = [totals[colour], state.order[colour]];
      const color = has === wants ? colors.green : has > wants ? colors.danger : colors.text;
      rewrite(text.setColor(css(color)), `${colourNames[colour]} ${has} of ${wants}`, 1.08);
      mark.setVisible(has === wants && wants > 0);
      shape.setAlpha(has + wants > 0 ? 1 : 0.35);
      text.setAlpha(has + wants > 0 ? 1 : 0.7);
    }
    const { words, color } = verdict(codes);
    rewrite(grade.setColor(css(color)), words);
    const isPerfect = codes.length > 0 && gradeOf(totals, state.order) === "perfect";
    scene.tweens.killTweensOf(halo);
    scene.tweens.add({ targets: halo, alpha: isPerfect ? 1 : 0, duration: 150 });
  });
}
