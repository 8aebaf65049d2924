/** Eases after the mouse, looks ahead of it, and holds the height of its last footing. */
import Phaser from "phaser";
import { settings } from "../../frame/index.ts";
import { camera } from "../tuning.ts";
import { approach } from "./bodies.ts";
import type { Grid } from "./Grid.ts";
import type { Mouse } from "./Mouse.ts";

const { width, height } = settings;
const { Clamp, Linear } = Phaser.Math;

/** However it lags, the mouse is never nearer than this to the screen's sides. */
const sideMargin = 160;

export class FollowCamera {
  private x = 0;
  private y = 0;
  private ahead = 0;

  constructor(
    private readonly view: Phaser.Cameras.Scene2D.Camera,
    private readonly grid: Grid,
    private readonly mouse: Mouse,
  ) {
    this.cut();
  }

  /** Goes to the mouse at once. */
  cut(): void {
    this.ahead = this.mouse.facing * camera.lookAhead;
    this.close(1);
  }

  update(seconds: number): void {
    const { lookAhead, turnTime, ease } = camera;
    this.ahead = approach(this.ahead, this.mouse.facing * lookAhead, (2 * lookAhead * seconds) / turnTime);
    this.close(1 - (1 - ease) ** (seconds * 60));
  }

  /** Goes this share of the way to where it aims to be. */
  private close(share: number): void {
    const { x, feet, footingY } = this.mouse;
    const keepFeetIn = (y: number) => Clamp(y, feet - camera.lowestFeetY, feet - camera.highestFeetY);
    const easedX = Linear(this.x, x + this.ahead - width / 2, share);
    const easedY = Linear(this.y, keepFeetIn(footingY - camera.feetY), share);
    this.x = Clamp(Clamp(easedX, x - width + sideMargin, x - sideMargin), 0, this.grid.width - width);
    this.y = Clamp(keepFeetIn(easedY), 0, this.grid.height - height);
    // Whole pixels, or seams would show between the tiles.
    this.view.setScroll(Math.round(this.x), Math.round(this.y));
  }
}
