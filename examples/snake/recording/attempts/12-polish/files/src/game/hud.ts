/** The hearts and counters along the top, and the garden's hint along the bottom. */
import type Phaser from "phaser";
import { bar, burst, css, depth, label, paint, pop, settings, sprite, state, watch } from "../frame/index.ts";
import { currentGarden, gardens } from "./gardens.ts";
import { rules } from "./tuning.ts";

const y = 40;

export function addHud(scene: Phaser.Scene): void {
  addPlate(scene, 160, 156);
  addPlate(scene, 400, 196);
  addPlate(scene, 695, 230);
  addPlate(scene, 940, 204);
  addFruitMeter(scene);
  for (let number = 1; number <= rules.hearts; number++) addHeart(scene, number);

  const counter = (name: string, x: number, read: () => string) => {
    const text = label(scene, x, y, "", "hud").setName(name).setDepth(depth.hud);
    watch(scene, read, (words, isFirst) => {
      text.setText(words);
      if (!isFirst) pop(text);
    });
    return text;
  };
  counter("gardenText", 400, () => `Garden ${state.garden}/${gardens.length}`);
  const fruitCount = () => `${state.fruit}/${currentGarden().fruit.length}`;
  counter("fruitText", 640, fruitCount).setOrigin(0, 0.5);
  counter("scoreText", 860, () => `Score ${state.score}`).setOrigin(0, 0.5);

  const icon = sprite(scene, 610, y, "starfruit-icon").setDepth(depth.hud);
  watch(scene, fruitCount, (_, isFirst) => isFirst || pop(icon, 1.4));

  const hint = label(scene, settings.width / 2, 690, "").setName("hintText").setDepth(depth.hud);
  watch(
    scene,
    () => currentGarden().hint,
    (words) => pop(hint.setText(words), 0.85),
  );
}

/** A dark pill behind one part of the HUD. */
function addPlate(scene: Phaser.Scene, x: number, width: number): void {
  const { panel, stone, outline } = settings.colors;
  const height = 50;
  const texture = paint(scene, `hud-plate-${width}`, [width + 8, height + 8], (pen) => {
    pen.roundRect(4, 4, width, height, height / 2);
    const fill = pen.createLinearGradient(0, 0, 0, height);
    fill.addColorStop(0, css(panel, 0.95, 0.06));
    fill.addColorStop(1, css(panel, 0.95, -0.3));
    Object.assign(pen, { strokeStyle: css(outline), lineWidth: 6 }).stroke();
    Object.assign(pen, { fillStyle: fill }).fill();
    Object.assign(pen, { strokeStyle: css(stone, 0.55), lineWidth: 1.5 }).stroke();
  });
  scene.add.image(x, y, texture).setDepth(depth.hud - 1);
}

/** Fills with gold as the garden's starfruit are eaten. */
function addFruitMeter(scene: Phaser.Scene): void {
  const meter = bar(scene, 758, y, 72, 16, settings.colors.accent);
  meter.setName("fruitMeter").setDepth(depth.hud);
  watch(
    scene,
    () => state.fruit / currentGarden().fruit.length,
    (share) => meter.setValue(share),
  );
}

function addHeart(scene: Phaser.Scene, number: number): void {
  const x = 114 + 46 * (number - 1);
  const heart = sprite(scene, x, y, "heart").setName(`heart${number}`).setDepth(depth.hud);
  // The last heart beats.
  const beat = () => number === 1 && state.hearts === 1 && pop(heart, 1.3);
  scene.time.addEvent({ delay: 650, loop: true, callback: beat });
  watch(
    scene,
    () => state.hearts >= number,
    (isFull, isFirst) => {
      heart.setTexture(isFull ? "heart" : "heart-empty");
      if (isFirst) return;
      pop(heart, 1.7);
      burst(scene, x, y, settings.colors.danger, { count: 12, speed: 200, size: 0.6 });
    },
  );
}
