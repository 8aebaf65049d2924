/** A line under the HUD that shows how far the mouse has come, and how far it is to each key and the bell. */
import Phaser from "phaser";
import { css, paint, pop, settings, state, watch } from "../../frame/index.ts";
import { disc } from "../brasswork.ts";
import { floorOf, type Grid } from "./Grid.ts";
import { pin } from "./Hud.ts";
import { isSpringLow } from "./Mainspring.ts";
import { type Stop, StopPointer } from "./StopPointer.ts";

const { width, colors } = settings;
const line = { left: 70, length: 1062, y: 71 };
/** The marks hang a little under the line, clear of the HUD's icons. */
const markY = line.y + 7;
const iconScales = { key: 0.36, bell: 0.22 };

export class RouteLine {
  private readonly from: number;
  private readonly to: number;
  private readonly stops: Stop[];
  private readonly marks: Phaser.GameObjects.Container[];
  private readonly travelled: Phaser.GameObjects.Rectangle;
  private readonly marker: Phaser.GameObjects.Image;
  private readonly pointer: StopPointer;
  private clock = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    grid: Grid,
  ) {
    [this.from, this.to] = grid.find("SB").map((cell) => floorOf(cell).x);
    this.travelled = pin(scene.add.rectangle(line.left, line.y, line.length, 3, colors.paleBrass)).setOrigin(0, 0.5);
    this.stops = grid.find("KB").map((cell) => ({ ...floorOf(cell), kind: grid.is("K", cell.column, cell.row) ? "key" : "bell" }));
    this.marks = this.stops.map((stop, index) => this.addMark(stop, index));
    this.marker = pin(scene.add.image(line.left, markY, "mouse", 0)).setScale(0.42);
    this.pointer = new StopPointer(scene);
  }

  update(seconds: number, mouse: { x: number; y: number }): void {
    this.clock += seconds;
    this.marker.setX(this.placeOf(mouse.x));
    this.travelled.setScale((this.marker.x - line.left) / line.length, 1);

    // A key that was missed, and left far behind, is not the next.
    const next = this.stops.find(({ x }, index) => index >= state.checkpoint && x > mouse.x - width);
    const wanted = isSpringLow() && state.phase === "playing" ? next : undefined;
    const beat = Math.abs(Math.sin(this.clock * Math.PI * 2));
    for (const [index, mark] of this.marks.entries()) {
      const swell = this.stops[index] === wanted ? 0.15 + 0.35 * beat : 0;
      mark.setScale(1 + swell).setY(markY + swell * 22);
    }
    this.pointer.update(seconds, wanted, mouse, beat);
  }

  /** A stop's icon on a medal, which dims once it is passed. */
  private addMark({ x, kind }: Stop, index: number): Phaser.GameObjects.Container {
    const { scene } = this;
    const texture = paint(scene, "route-medal", [46, 46], (pen) => {
      for (const [radius, fill] of [[22, colors.outline], [21, colors.darkBrass], [19, colors.outline]]) disc(pen, 23, 23, radius, css(fill));
    });
    const icon = scene.add.image(0, 0, kind, 0).setScale(iconScales[kind]);
    const mark = pin(scene.add.container(this.placeOf(x), markY, [scene.add.image(0, 0, texture), icon])).setName(`routeMark-${index + 1}`);
    watch(
      scene,
      () => state.checkpoint > index,
      (isPassed, isFirst) => {
        icon.setAlpha(isPassed ? 0.6 : 1);
        if (!isFirst) pop(mark, 1.6);
      },
    );
    return mark;
  }

  private placeOf(worldX: number): number {
    return line.left + line.length * Phaser.Math.Percent(Math.min(worldX, this.to), this.from, this.to);
  }
}
