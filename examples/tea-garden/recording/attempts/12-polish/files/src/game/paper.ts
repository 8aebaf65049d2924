/** Slips of rice paper and blocks of cinnabar, framed with a brush: the game's panels and buttons. */
import Phaser from "phaser";
import { button, css, paint, settings, watch } from "../frame/index.ts";
import { line, stroke } from "./brush.ts";

const { colors } = settings;

const papers = {
  plain: { fill: colors.panel, frame: colors.text, rule: colors.accent },
  cinnabar: { fill: colors.accent, frame: 0x6e2016, rule: colors.panel },
  grey: { fill: 0xc4c3bc, frame: 0x8b8a84, rule: 0x8b8a84 },
};
type Paper = keyof typeof papers;

function paperTexture(scene: Phaser.Scene, width: number, height: number, paper: Paper): string {
  const key = `paper-${paper}-${width}-${height}`;
  const { fill, frame, rule } = papers[paper];
  return paint(scene, key, [width, height], (pen) => {
    const dice = new Phaser.Math.RandomDataGenerator([key]);
    const edge = 3;
    pen.fillStyle = css(fill);
    pen.fillRect(edge, edge, width - 2 * edge, height - 2 * edge);

    // Fibres, kept to the sheet.
    pen.globalCompositeOperation = "source-atop";
    for (let count = (width * height) / 130; count > 0; count--) {
      const [x, y] = [dice.between(0, width), dice.between(0, height)];
      pen.strokeStyle = css(fill, 0.3, dice.realInRange(-0.14, 0.2));
      pen.beginPath();
      pen.moveTo(x, y);
      pen.quadraticCurveTo(x + dice.normal() * 6, y + dice.normal() * 4, x + dice.normal() * 12, y + dice.normal() * 5);
      pen.stroke();
    }
    pen.globalCompositeOperation = "source-over";

    const box = (inset: number, overshoot: number, weight: number) => {
      const [right, bottom] = [width - inset, height - inset];
      for (const y of [inset, bottom]) {
        stroke(pen, line({ x: inset - overshoot, y }, { x: right + overshoot, y }), weight);
      }
      for (const x of [inset, right]) {
        stroke(pen, line({ x, y: inset - overshoot }, { x, y: bottom + overshoot }), weight);
      }
    };
    pen.fillStyle = css(frame, 0.92);
    box(edge, 2, Math.min(4.5, 1.8 + height / 50));
    // A sheet is ruled like letter paper, and a block like a seal.
    if (height > 100 || paper === "cinnabar") {
      pen.fillStyle = css(rule, 0.6);
      box(height > 100 ? 13 : 8, 0, 1.4);
    }
  });
}

export function paperSlip(scene: Phaser.Scene, x: number, y: number, width: number, height: number) {
  return scene.add.image(x, y, paperTexture(scene, width, height, "plain"));
}

/** The frame's button on paper or cinnabar. Disabled, it is a pale grey on which its price stays legible. */
export function paperButton(...parameters: Parameters<typeof button>) {
  const [scene, , , , , options] = parameters;
  const made = button(...parameters);
  const paper = options?.color === colors.panel ? "plain" : "cinnabar";
  const face = scene.add.image(0, 0, paperTexture(scene, made.width, made.height, paper));
  made.getAt<Phaser.GameObjects.Image>(0).setVisible(false);
  made.addAt(face, 1);
  const { color } = made.caption.style;
  // The button dims itself when disabled, which would let what is behind it show through.
  const show = (isEnabled: boolean) => {
    face.setTexture(paperTexture(scene, made.width, made.height, isEnabled ? paper : "grey"));
    made.setAlpha(1).caption.setColor(isEnabled ? color : css(colors.inkMid));
  };
  watch(scene, () => made.getData("enabled") as boolean, show);
  return made;
}

/** A stroke of ink laid across the paper, to rule it or to be cropped into a gauge. */
export function inkRule(scene: Phaser.Scene, x: number, y: number, width: number, weight: number, color: number) {
  const height = weight + 4;
  const texture = paint(scene, `ink-rule-${width}-${weight}-${color}`, [width, height], (pen) => {
    pen.fillStyle = css(color);
    stroke(pen, line({ x: 0, y: height / 2 }, { x: width, y: height / 2 }), weight);
  });
  return scene.add.image(x, y, texture);
}
