/** The frame's banner, dressed as a paper sign with ribbon ends. */
import type Phaser from "phaser";
import { banner, css, paint, pop, settings } from "../../frame/index.ts";
import { paper } from "../paper.ts";
import { sprig } from "../sprig.ts";
import { inkWidth, playLayout, playTimes } from "../tuning.ts";

const { colors } = settings;
const width = 880;
/** The frame's banner takes this long to fade, after its stay. */
const fadeTime = 300;

/** A swallowtail that points right. */
function ribbonEnd(scene: Phaser.Scene, x: number) {
  const texture = paint(scene, "ribbon-end", [120, 84], (pen) => {
    const shape = new Path2D("M0 6Q60 0 116 10L84 44L116 78Q60 70 0 78Z");
    const shade = pen.createLinearGradient(0, 0, 70, 0);
    shade.addColorStop(0, css(colors.plum, 1, -0.35));
    shade.addColorStop(1, css(colors.plum, 1, 0.1));
    pen.fillStyle = shade;
    pen.fill(shape);
    pen.strokeStyle = css(colors.text);
    pen.lineWidth = inkWidth;
    pen.lineJoin = "round";
    pen.stroke(shape);
    pen.strokeStyle = css(colors.lantern);
    pen.lineWidth = 1.5;
    pen.setLineDash([6, 5]);
    pen.stroke(new Path2D("M0 15Q55 9 98 16M0 69Q55 62 98 68"));
  });
  return scene.add.image(x, 6, texture).setFlipX(x < 0);
}

export function announce(scene: Phaser.Scene, heading: string, detail = ""): void {
  const look = { milliseconds: playTimes.banner - fadeTime, width };
  const whole = banner(scene, heading, detail, playLayout.bannerY, look);
  const dressing = [
    ...[-1, 1].map((side) => ribbonEnd(scene, side * (width / 2 + 48))),
    paper(scene, 0, 0, width, detail ? 136 : 96),
    ...[-1, 1].map((side) => sprig(scene, side * (width / 2 - 74), 0).setFlipX(side < 0)),
  ];
  // Over the frame's band, and under its words.
  whole.addAt(scene.add.container(0, 0, dressing), 1);
  pop(whole, 0.7);
}
