/** The moving parts of the landscape, all behind the words and the characters. */
import Phaser from "phaser";
import { css, depth, paint, settings, sprite } from "../frame/index.ts";

const { width, height, colors } = settings;
const { FloatBetween } = Phaser.Math;

/** Calls `draw` now and each frame with a share that goes round from 0 to 1, starting at `phase`. */
function cycle(scene: Phaser.Scene, duration: number, phase: number, draw: (share: number) => void) {
  const clock = { share: 0 };
  const onUpdate = () => draw((clock.share + phase) % 1);
  scene.tweens.add({ targets: clock, share: 1, duration, repeat: -1, onUpdate });
  onUpdate();
}

/** The tea mountain behind Title and Result. */
export function teaMountain(scene: Phaser.Scene): void {
  sprite(scene, width / 2, height / 2, "title-backdrop");
  agedPaper(scene);
}

/** Browns the paper's edges. The frame's own vignette would lie over the words, and dull the ink. */
export function agedPaper(scene: Phaser.Scene): void {
  scene.add
    .image(width / 2, height / 2, "fx-vignette")
    .setDisplaySize(width, height)
    .setTint(colors.ochre)
    .setAlpha(0.14)
    .setDepth(depth.background + 1);
}

/** A wisp of mist that drifts slowly from side to side. */
export function driftingMist(
  scene: Phaser.Scene,
  y: number,
  { x = 920, reach = 170, alpha = 0.9 } = {},
): void {
  const mist = sprite(scene, x, y, "mist").setAlpha(alpha);
  mist.setDepth(depth.background + 2);
  cycle(scene, 40_000, 0, (share) => {
    const turn = share * Math.PI * 2;
    mist.setX(x + Math.sin(turn) * reach).setScale(1 + Math.sin(turn * 4) * 0.05, 1);
  });
}

/** Tea leaves that flutter down for as long as the scene lasts, each in a lane of its own. */
export function fallingLeaves(scene: Phaser.Scene, count = 7): void {
  const margin = 40;
  const lane = width / count;
  for (let index = 0; index < count; index++) {
    const leaf = sprite(scene, 0, -margin, "leaf").setDepth(depth.ground);
    // Nearer leaves are larger, darker and faster.
    const nearness = Math.random();
    const size = 0.55 + 0.35 * nearness;
    const duration = 17000 - 6000 * nearness;
    const startX = (index + FloatBetween(0.5, 1.1)) * lane;
    leaf.setAlpha(0.55 + 0.35 * nearness);
    // Golden-ratio steps spread them down the screen from the first frame.
    cycle(scene, duration, 0.15 + index * 0.618, (share) => {
      const y = Phaser.Math.Linear(-margin, height + margin, share);
      const swing = y / 55 + index * 2;
      leaf
        .setPosition(startX - y * 0.14 + Math.sin(swing) * 26, y)
        .setAngle(110 + index * 50 - Math.cos(swing) * 40)
        .setScale(size * (0.8 + 0.2 * Math.sin(swing * 1.7)), size);
    });
  }
}

/** A few pale strokes of ink, as ground for a character to stand on. */
export function inkWash(scene: Phaser.Scene, x: number, y: number): Phaser.GameObjects.Image {
  const texture = paint(scene, "ink-wash", [144, 40], (pen) => {
    pen.shadowBlur = 6;
    const stroke = (color: number, alpha: number, path: string) => {
      pen.fillStyle = pen.shadowColor = css(color, alpha);
      pen.fill(new Path2D(path));
    };
    stroke(colors.tea, 0.4, "M8 21Q44 4 92 9Q120 12 136 18Q104 34 56 31Q28 29 8 21");
    stroke(colors.inkMid, 0.16, "M24 20Q66 9 120 19Q76 30 24 20");
    stroke(colors.inkMid, 0.3, "M48 28Q86 26 126 23Q90 33 48 28");
  });
  return scene.add.image(x, y, texture).setDepth(depth.ground - 1);
}
