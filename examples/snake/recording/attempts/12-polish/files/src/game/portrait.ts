/** Result's picture: the snake comes out of one portal and chases its own tail into the other. */
import type Phaser from "phaser";
import { glow, pop, settings, sprite, squash } from "../frame/index.ts";
import { Bead } from "./Bead.ts";
import { addDizzyStars } from "./dizzyStars.ts";
import { layers } from "./layers.ts";
import { Portal } from "./Portal.ts";
import { menuScale } from "./tuning.ts";

const { colors } = settings;
const middle = settings.width / 2;
const y = 230;
/** From the neck to the tail. Beads are smaller and stiller the deeper they are in a portal. */
const body = [
  { x: 597, size: 1, sway: 1 },
  { x: 560, size: 0.95, sway: 0.8 },
  { x: 526, size: 0.72, sway: 0.4 },
  { x: 499, size: 0.42, sway: 0 },
  { x: 785, size: 0.4, sway: 0 },
  { x: 764, size: 0.62, sway: 0.2 },
  { x: 737, size: 0.8, sway: 0.6 },
];

export function addPortrait(scene: Phaser.Scene, won: boolean): void {
  for (const x of [480, 800]) new Portal(scene, x, y, "blue", menuScale).popIn(250);
  glow(scene, middle, y, 100, won ? colors.accent : colors.danger, 0.3).setDepth(layers.light);
  const head = sprite(scene, middle, y, won ? "snake-head" : "snake-dizzy").setName("snake-head");
  pop(head.setScale(menuScale).setDepth(layers.head), 0);
  addBody(scene, won ? 600 : 1500);

  const forever = { targets: head, yoyo: true, repeat: -1 };
  if (won) {
    const hop = { y: { from: y + 6, to: y - 8 }, duration: 300, ease: "Quad.Out" };
    scene.tweens.add({ ...forever, ...hop, onRepeat: () => squash(head, 0.14) });
  } else {
    scene.tweens.add({ ...forever, angle: { from: -14, to: 14 }, duration: 750, ease: "Sine.InOut" });
    addDizzyStars(head);
  }
}

function addBody(scene: Phaser.Scene, waveMs: number): void {
  const beads = body.map(
    (_, at) => new Bead(scene, at === body.length - 1 ? "snake-tail" : "snake-body", at + 1, menuScale),
  );
  const clock = { wave: 0 };
  const draw = () => {
    for (const [at, { x, size, sway }] of body.entries()) {
      const angle = 2 * Math.PI * clock.wave - 0.9 * (at + 1);
      const rotation = 0.14 * sway * Math.sin(angle);
      beads[at].place({ x, y: y + 6 * sway * Math.cos(angle), rotation, size });
    }
  };
  draw();
  for (const bead of beads) bead.pop(0);
  scene.tweens.add({ targets: clock, wave: 1, duration: waveMs, repeat: -1, onUpdate: draw });
}
