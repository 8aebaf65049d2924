/** The hearts and counters along the top, and the garden's hint along the bottom. */
import type Phaser from "phaser";
import { burst, depth, label, pop, settings, sprite, state, watch } from "../frame/index.ts";
import { currentGarden, gardens } from "./gardens.ts";
import { rules } from "./tuning.ts";

const y = 40;

export function addHud(scene: Phaser.Scene): void {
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

function addHeart(scene: Phaser.Scene, number: number): void {
  const x = 114 + 46 * (number - 1);
  const heart = sprite(scene, x, y, "heart").setName(`heart${number}`).setDepth(depth.hud);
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
