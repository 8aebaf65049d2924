/** Announcements, on a hand scroll that unrolls in the open sky, clear of the garden and the plots. */
import type Phaser from "phaser";
import { css, depth, label, paint, settings } from "../../frame/index.ts";
import { brushIn, soakIn } from "../ink.ts";
import { paperSlip } from "../paper.ts";
import { scrollLayout } from "../tuning.ts";

const { colors } = settings;
const { x, y, width, height, unroll, stay } = scrollLayout;

function rollerTexture(scene: Phaser.Scene): string {
  return paint(scene, "scroll-roller", [16, height + 14], (pen) => {
    pen.fillStyle = css(colors.text);
    pen.roundRect(4, 0, 8, height + 14, 3);
    pen.fill();
    pen.fillRect(0, 6, 16, height + 2);
    pen.fillStyle = css(colors.ochre);
    pen.fillRect(2, 8, 12, height - 2);
    pen.fillStyle = css(colors.text, 0.25);
    pen.fillRect(10, 8, 4, height - 2);
  });
}

/** Replaces the last announcement. */
export function announce(scene: Phaser.Scene, heading: string, detail: string, color = colors.text): void {
  scene.children.getByName("banner")?.emit("replaced");
  const sheet = paperSlip(scene, 0, 0, width, height);
  const rollers = [-1, 1].map(() => scene.add.image(0, 0, rollerTexture(scene)));
  const title = label(scene, 0, -17, heading, "heading", { size: 40, color, plain: true });
  const remark = label(scene, 0, 26, detail, "body", { size: 22, plain: true });
  const whole = scene.add.container(x, y, [sheet, title, remark, ...rollers]);
  whole.setName("banner").setDepth(depth.hud);

  const opening = { share: 0 };
  const draw = () => {
    const half = (width / 2) * opening.share;
    sheet.setCrop(width / 2 - half, 0, half * 2, height);
    rollers[0].setX(-half - 5);
    rollers[1].setX(half + 5);
  };
  draw();
  const remove = () => {
    scene.tweens.killTweensOf([opening, whole, title, remark]);
    // The brush may still be writing the title.
    whole.setName("").setVisible(false);
    scene.time.delayedCall(unroll * 2, () => whole.destroy());
  };
  whole.once("replaced", remove);
  brushIn(title, unroll);
  soakIn(scene, [remark], unroll / 2);
  const rolling = { targets: opening, duration: unroll, onUpdate: draw };
  scene.tweens.add({ ...rolling, share: 1, ease: "Cubic.Out" });
  scene.tweens.add({ targets: [title, remark], alpha: 0, delay: stay, duration: 120 });
  scene.tweens.add({ ...rolling, share: 0, delay: stay + 60, ease: "Cubic.In" });
  scene.tweens.add({ targets: whole, alpha: 0, delay: stay + unroll, duration: 160, onComplete: remove });
}
