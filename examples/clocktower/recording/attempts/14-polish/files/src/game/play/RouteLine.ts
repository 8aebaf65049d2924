/** A line under the HUD that shows how far the mouse has come, and how far it is to each key and the bell. */
import Phaser from "phaser";
import { css, paint, pop, settings, state, watch } from "../../frame/index.ts";
import { disc } from "../brasswork.ts";
import { floorOf, type Grid } from "./Grid.ts";
import { pin } from "./Hud.ts";

const { colors } = settings;
const line = { left: 70, length: 1050, y: 71 };

export class RouteLine {
  private readonly from: number;
  private readonly to: number;
  private readonly travelled: Phaser.GameObjects.Rectangle;
  private readonly marker: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene, grid: Grid) {
    [this.from, this.to] = grid.find("SB").map((cell) => floorOf(cell).x);
    this.travelled = pin(scene.add.rectangle(line.left, line.y, line.length, 3, colors.paleBrass)).setOrigin(0, 0.5);
    const stud = (color: number) =>
      paint(scene, `route-stud-${color}`, [20, 20], (pen) => {
        for (const [radius, fill] of [[9, colors.outline], [7, colors.accent], [4.5, color]]) disc(pen, 10, 10, radius, css(fill));
      });
    for (const [index, cell] of grid.find("K").entries()) {
      const mark = pin(scene.add.image(this.placeOf(floorOf(cell).x), line.y, stud(colors.verdigris)));
      watch(
        scene,
        () => state.checkpoint > index,
        (isPassed, isFirst) => {
          mark.setTexture(stud(isPassed ? colors.paleBrass : colors.verdigris));
          if (!isFirst) pop(mark, 2);
        },
      );
    }
    pin(scene.add.image(line.left + line.length + 12, line.y, "bell", 0)).setScale(0.2);
    this.marker = pin(scene.add.image(line.left, line.y, "mouse", 0)).setScale(0.36);
  }

  update(mouseX: number): void {
    this.marker.setX(this.placeOf(mouseX));
    this.travelled.setScale((this.marker.x - line.left) / line.length, 1);
  }

  private placeOf(worldX: number): number {
    return line.left + line.length * Phaser.Math.Percent(Math.min(worldX, this.to), this.from, this.to);
  }
}
