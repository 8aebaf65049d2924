import Phaser from "phaser";
import { settings } from "../frame/index.ts";
import { layers } from "./layers.ts";

/** How much larger than its bead the dark copy is: 3 px all round, like the head's outline. */
const spread = 1.13;

/** Lays a dark copy of a bead under all beads. Together they outline the body as one shape. */
export function addOutline(bead: Phaser.GameObjects.Sprite): void {
  const { scene } = bead;
  const edge = scene.add.image(0, 0, bead.texture.key).setDepth(layers.snakeOutline);
  edge.setTint(settings.colors.outline).setTintMode(Phaser.TintModes.FILL).setVisible(false);
  const follow = () => {
    edge.setPosition(bead.x, bead.y).setRotation(bead.rotation).setScale(bead.scale * spread);
    edge.setAlpha(bead.alpha).setVisible(bead.visible);
  };
  const { POST_UPDATE } = Phaser.Scenes.Events;
  scene.events.on(POST_UPDATE, follow);
  bead.once(Phaser.GameObjects.Events.DESTROY, () => {
    scene.events.off(POST_UPDATE, follow);
    edge.destroy();
  });
  outlines.set(bead, edge);
}

const outlines = new WeakMap<Phaser.GameObjects.Sprite, Phaser.GameObjects.Image>();

/** A bead with its outline, if it has one, so that both can `pop` together. */
export function withOutline(bead: Phaser.GameObjects.Sprite) {
  const edge = outlines.get(bead);
  return edge ? [bead, edge] : [bead];
}
