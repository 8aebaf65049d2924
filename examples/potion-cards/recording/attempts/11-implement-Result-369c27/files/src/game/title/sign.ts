/** The stall's sign, which hangs by two cords from the branches. */
import type Phaser from "phaser";
import { css, paint, settings } from "../../frame/index.ts";
import { ink, paper } from "../paper.ts";
import { sprig } from "../sprig.ts";
import { titleLayout } from "../tuning.ts";

const { colors } = settings;

/** A twisted cord that ends in a brass eyelet, at the image's origin. */
function cord(scene: Phaser.Scene, x: number, y: number) {
  const [length, height] = [150, 162];
  const texture = paint(scene, "sign-cord", [24, height], (pen) => {
    pen.strokeStyle = css(colors.text);
    pen.fillStyle = css(colors.accent);
    pen.lineWidth = 2;
    pen.arc(12, length, 8, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    pen.beginPath();
    pen.roundRect(9, -4, 6, length + 6, 3);
    pen.fillStyle = css(colors.wood, 1, 0.25);
    pen.fill();
    pen.lineWidth = 1.5;
    for (let top = 0; top < length - 6; top += 7) {
      pen.moveTo(9, top + 4);
      pen.lineTo(15, top);
    }
    pen.stroke();
  });
  return scene.add.image(x, y, texture).setOrigin(0.5, length / height);
}

export function hangSign(scene: Phaser.Scene, tagline: string): void {
  const { sign, name, taglineY } = titleLayout;
  const title = ink(scene, 0, name.y - sign.y, settings.title, "heading", { size: name.size });
  const line = ink(scene, 0, taglineY - sign.y, tagline, "hud", { color: colors.plum });
  const [cordX, cordY] = [sign.width / 2 - 24, 22 - sign.height / 2];
  const sprigX = line.width / 2 + 66;
  const board = paper(scene, sign.x, sign.y, sign.width, sign.height).add([
    cord(scene, -cordX, cordY),
    cord(scene, cordX, cordY),
    sprig(scene, -sprigX, line.y).setFlipX(true),
    sprig(scene, sprigX, line.y),
    title.setName("titleText"),
    line,
  ]);
  const y = { from: sign.y - 44, to: sign.y };
  scene.tweens.add({ targets: board, y, duration: 700, ease: "Bounce.Out" });
}
