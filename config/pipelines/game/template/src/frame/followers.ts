/** Keeps a halo or a shadow just under its sprite, for as long as that lives. */
import Phaser from "phaser";
import { placeUnder } from "./effects.ts";

export interface Shadow {
  /** Pixels below the sprite's centre. */
  below: number;
  width: number;
  /** It grows and shrinks with the sprite. */
  scales?: boolean;
  /** It shows only while the sprite's body stands on something. */
  grounded?: boolean;
}

export function attach(
  to: Phaser.GameObjects.Sprite,
  follower: Phaser.GameObjects.Image,
  { below = 0, scales, grounded }: Partial<Shadow> = {},
): void {
  const { events } = to.scene;
  const { POST_UPDATE, PRE_RENDER, RENDER } = Phaser.Scenes.Events;
  const { alpha, scaleX, scaleY } = follower;
  const isAloft = () =>
    to.body instanceof Phaser.Physics.Arcade.Body &&
    !to.body.blocked.down &&
    !to.body.touching.down;
  const follow = () => {
    if (scales) follower.setScale(scaleX * to.scaleX, scaleY * to.scaleY);
    follower
      .setPosition(to.x, to.y + below * to.scaleY)
      .setScrollFactor(to.scrollFactorX, to.scrollFactorY)
      .setAlpha(alpha * to.alpha)
      .setVisible(to.visible && !(grounded && isAloft()))
      .setDepth(to.depth);
  };
  // It is in the sprite's container only while that is drawn, so the container's size and the
  // order of its children stay as the scene made them.
  let siblings: Phaser.GameObjects.GameObject[] | undefined;
  const join = () => {
    siblings = to.parentContainer?.list;
    if (siblings) siblings.splice(siblings.indexOf(to), 0, follower.removeFromDisplayList());
    else if (!follower.displayList) placeUnder(to, follower.addToDisplayList());
  };
  const leave = () => siblings && Phaser.Utils.Array.Remove(siblings, follower);
  placeUnder(to, follower);
  follow();
  events.on(POST_UPDATE, follow).on(PRE_RENDER, join).on(RENDER, leave);
  to.once(Phaser.GameObjects.Events.DESTROY, () => {
    events.off(POST_UPDATE, follow).off(PRE_RENDER, join).off(RENDER, leave);
    follower.destroy();
  });
}
