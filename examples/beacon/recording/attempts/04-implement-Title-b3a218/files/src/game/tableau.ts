/** The living picture on the left of the menus: the lantern, its keeper and the moths. */
import Phaser from "phaser";
import { depth, glow, settings, sprite } from "../frame/index.ts";
import { animate, embers, flickeringGlow } from "./flame.ts";
import { tableau } from "./tuning.ts";

const { colors } = settings;
const layer = { shadow: -1, lantern: 0, flame: 1, moth: 2, lamplighter: 3 };

function groundShadow(scene: Phaser.Scene, x: number, width: number): void {
  const shadow = scene.add.image(x, tableau.groundY - 2, "fx-dot").setTint(colors.outline);
  shadow.setDisplaySize(width, width / 5).setAlpha(0.5).setDepth(layer.shadow);
}

export function litLantern(scene: Phaser.Scene, glowRadius = tableau.lantern.glowRadius): void {
  const { x, y, scale } = tableau.lantern;
  flickeringGlow(scene, x, y, glowRadius, colors.accent, 0.7).setDepth(depth.ground);
  glow(scene, x, tableau.groundY + 8, glowRadius, colors.ember, 0.45)
    .setDisplaySize(glowRadius * 2.2, glowRadius / 2)
    .setDepth(depth.ground);
  groundShadow(scene, x, 220);
  sprite(scene, x, y, "lantern").setScale(scale).setDepth(layer.lantern);
  flickeringGlow(scene, x, y, 95, colors.flame, 0.25).setDepth(layer.flame);
  embers(scene, x, y - 40, scale);
}

export function keeper(scene: Phaser.Scene): Phaser.GameObjects.Sprite {
  const { x, y, scale } = tableau.lamplighter;
  groundShadow(scene, x, 100);
  return sprite(scene, x, y, "lamplighter").setScale(scale).setDepth(layer.lamplighter);
}

/** Drifters that circle the lantern head first, each fluttering a little off the ring. */
export function circlingMoths(scene: Phaser.Scene): void {
  const { count, radius, lap } = tableau.moths;
  for (let index = 0; index < count; index++) {
    const place = (age: number) => {
      const turn = Math.PI * 2 * (index / count + age / lap) - Math.PI / 6;
      const angle = turn + 0.06 * Math.sin(age * 1.7 + index * 4);
      const reach = radius + 7 * Math.sin(age * 2.9 + index * 2);
      return new Phaser.Math.Vector2().setToPolar(angle, reach).add(tableau.lantern);
    };
    const moth = sprite(scene, 0, 0, "drifter").setDepth(layer.moth);
    moth.anims.setProgress(index / count);
    animate(moth, (age) => {
      const here = place(age);
      moth.copyPosition(here).setRotation(place(age + 0.05).subtract(here).angle());
    });
  }
}
