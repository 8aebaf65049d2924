import Phaser from "phaser";
import { settings } from "../frame/index.ts";
import { layers } from "./layers.ts";

const count = 4;
const turnMs = 1100;

/** Stars that circle a dazed head, until it is destroyed. */
export function addDizzyStars(head: Phaser.GameObjects.Sprite): void {
  const { scene } = head;
  const stars = Array.from({ length: count }, () =>
    scene.add.image(0, 0, "fx-star").setTint(settings.colors.accent).setDepth(layers.arrow),
  );
  const clock = { turn: 0, spread: 0 };
  const circle = () => {
    const size = head.scale * clock.spread;
    for (const [index, star] of stars.entries()) {
      const angle = 2 * Math.PI * (clock.turn + index / count);
      const [across, down] = [32 * Math.cos(angle), 9 * Math.sin(angle) - 24];
      star.setPosition(head.x + across * size, head.y + down * size).setRotation(angle);
      star.setScale((0.55 + 0.15 * Math.sin(angle)) * size);
    }
  };
  circle();
  scene.tweens.add({ targets: clock, spread: 1, duration: 200, ease: "Back.Out" });
  scene.tweens.add({ targets: clock, turn: 1, duration: turnMs, repeat: -1, onUpdate: circle });
  head.once(Phaser.GameObjects.Events.DESTROY, () => {
    scene.tweens.killTweensOf(clock);
    for (const star of stars) star.destroy();
  });
}
