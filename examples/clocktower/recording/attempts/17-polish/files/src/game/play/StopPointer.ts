/** A badge at the screen's edge that points to a key or the bell while it is off screen, and says how far it is. */
import Phaser from "phaser";
import { css, label, paint, settings } from "../../frame/index.ts";
import { disc } from "../brasswork.ts";
import { tile } from "../tuning.ts";
import { approach } from "./bodies.ts";
import { pin } from "./Hud.ts";

const { width, height, colors } = settings;
const { Angle, Clamp, Distance } = Phaser.Math;

/** Where a key or the bell stands. */
export interface Stop {
  x: number;
  y: number;
  kind: "key" | "bell";
}

/** Where the badge may be: under the route line, and above the touch buttons. */
const room = { left: 76, right: width - 76, top: 170, bottom: 490 };
const iconScales = { key: 0.52, bell: 0.32 };
const fadeTime = 0.15;

export class StopPointer {
  private readonly badge: Phaser.GameObjects.Container;
  private readonly arrow: Phaser.GameObjects.Image;
  private readonly icon: Phaser.GameObjects.Image;
  private readonly distance: Phaser.GameObjects.Text;

  constructor(private readonly scene: Phaser.Scene) {
    const texture = paint(scene, "stop-pointer", [120, 120], (pen) => {
      const tip = new Path2D("M96 45L116 60L96 75z");
      Object.assign(pen, { lineWidth: 6, lineJoin: "round", strokeStyle: css(colors.outline), fillStyle: css(colors.paleBrass) });
      pen.stroke(tip);
      pen.fill(tip);
      for (const [radius, fill] of [[37, colors.outline], [34, colors.paleBrass], [31, colors.background]]) disc(pen, 60, 60, radius, css(fill));
    });
    this.arrow = scene.add.image(0, 0, texture);
    this.icon = scene.add.image(0, 0, "key", 0);
    this.distance = label(scene, 0, 56, "", "body", { color: colors.paleBrass });
    this.badge = pin(scene.add.container(0, 0, [this.arrow, this.icon, this.distance])).setName("stopPointer").setAlpha(0);
  }

  /** With no stop, it fades away. `beat` is the pulse of the low spring, from 0 to 1. */
  update(seconds: number, stop: Stop | undefined, mouse: { x: number; y: number }, beat: number): void {
    const alpha = stop ? this.aim(stop, mouse, beat) : 0;
    this.badge.setAlpha(approach(this.badge.alpha, alpha, seconds / fadeTime));
  }

  /** Returns how opaque it should be. */
  private aim(stop: Stop, mouse: { x: number; y: number }, beat: number): number {
    const { badge } = this;
    const { scrollX, scrollY } = this.scene.cameras.main;
    const [x, y] = [stop.x - scrollX, stop.y - tile - scrollY];
    if (x > 0 && x < width && y > tile && y < height) return 0;
    badge.setPosition(Clamp(x, room.left, room.right), Clamp(y, room.top, room.bottom));
    this.arrow.setRotation(Angle.Between(badge.x, badge.y, x, y)).setScale(1 + 0.12 * beat);
    this.icon.setTexture(stop.kind, 0).setScale(iconScales[stop.kind]);
    // A tile passes for a metre. The words keep to the side that the arrow is not on.
    this.distance.setText(`${Math.round(Distance.BetweenPoints(mouse, stop) / tile)} m`).setY(y > height ? -56 : 56);
    return Distance.Between(mouse.x - scrollX, mouse.y - scrollY, badge.x, badge.y) < 130 ? 0.3 : 1;
  }
}
