/** What the Title and Result screens share. */
import type Phaser from "phaser";
import { depth } from "../frame/index.ts";

type Piece = Phaser.GameObjects.Components.Transform &
  Phaser.GameObjects.Components.AlphaSingle &
  Phaser.GameObjects.Components.Depth;

/** Puts the pieces above the picture, and lets them rise into place one after another. */
export function reveal(scene: Phaser.Scene, pieces: Piece[], gap = 40): void {
  for (const [index, piece] of pieces.entries()) {
    const { y } = piece;
    piece.setDepth(depth.hud);
    // Never fully transparent, so that a button takes a click from the first frame.
    piece.setAlpha(0.01);
    piece.setY(y + 14);
    scene.tweens.add({
      targets: piece,
      y,
      alpha: 1,
      delay: index * gap,
      duration: 320,
      ease: "Cubic.Out",
    });
  }
}
