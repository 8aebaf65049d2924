/** What makes each level its own room: the view from its windows, and the great works that move in it. */
import type Phaser from "phaser";
import { css, depth, glow, paint, settings } from "../../frame/index.ts";
import { pendulum, spin, swing, wheel } from "../brasswork.ts";
import { paintSky, skies } from "../skies.ts";
import { camera, world } from "../tuning.ts";
import { floorOf, type Grid } from "./Grid.ts";

const { width, height, colors } = settings;

/** The middles of the two tall, blank arches in `tower-wall`, which become windows. */
const arches = [{ x: 560, y: 350, hasOrb: true }, { x: 1200, y: 710, hasOrb: false }];
/** By level. They dim the view, so that the mouse and the gears stand out against it. */
const glass = [0x9a8f86, 0xa8a09c, 0xe0e0e0];
const works = { parallax: 0.62, every: 980, brass: 0x5e3d14, copper: 0x5a3116 };

function windowTexture(scene: Phaser.Scene, level: number, hasOrb: boolean): string {
  return paint(scene, `window-${level}-${hasOrb}`, [244, 590], (pen) => {
    const arch = new Path2D("M122 10Q232 70 232 170V470Q232 540 122 580Q12 540 12 470V170Q12 70 122 10z");
    pen.save();
    pen.clip(arch);
    paintSky(pen, level, 244, 590, hasOrb);
    pen.strokeStyle = css(colors.outline, 0.2);
    for (let y = -360; y < 590; y += 46) pen.stroke(new Path2D(`M0 ${y}l244 360M244 ${y}l-244 360`));
    Object.assign(pen, { strokeStyle: css(colors.background), lineWidth: 9 });
    pen.stroke(new Path2D("M122 590V210Q122 160 67 132Q12 160 12 210M122 210Q122 160 177 132Q232 160 232 210M122 58a38 38 0 1 0 .1 0"));
    pen.restore();
    for (const [lineWidth, color] of [[20, colors.background], [10, colors.panel], [3, colors.darkWalnut]]) {
      Object.assign(pen, { lineWidth, strokeStyle: css(color), lineJoin: "round" }).stroke(arch);
    }
  });
}

function addWindows(scene: Phaser.Scene, grid: Grid, level: number): void {
  const { wall } = world.parallax;
  for (const arch of arches) {
    const texture = windowTexture(scene, level, arch.hasOrb);
    for (let x = arch.x - width; x < width + grid.width * wall; x += width) {
      for (let y = arch.y - height; y < height * 1.4 + grid.height * wall; y += height) {
        const parts = [scene.add.image(x, y, texture).setTint(glass[level - 1]), glow(scene, x, y, 330, skies[level - 1].low, 0.14)];
        for (const part of parts) part.setScrollFactor(wall).setDepth(depth.background + wall + 0.01);
      }
    }
  }
}

function greatBell(scene: Phaser.Scene, x: number, y: number) {
  const texture = paint(scene, "great-bell", [280, 900], (pen) => {
    pen.fillStyle = css(colors.darkWalnut);
    pen.fillRect(134, 0, 12, 660);
    pen.translate(0, 620);
    pen.fill(new Path2D("M140 226a24 24 0 1 0 .1 0z"));
    const metal = pen.createLinearGradient(30, 0, 260, 0);
    for (const [at, light] of [[0, -0.4], [0.28, -0.08], [0.6, -0.4], [1, -0.62]]) metal.addColorStop(at, css(works.brass, 1, light));
    pen.fillStyle = metal;
    pen.fill(new Path2D("M122 0h36v22Q212 30 216 100Q220 190 272 228v14Q140 266 8 242v-14Q60 190 64 100Q68 30 122 22z"));
    Object.assign(pen, { strokeStyle: css(colors.outline, 0.35), lineWidth: 4 });
    pen.stroke(new Path2D("M69 76Q140 88 211 76M65 92Q140 104 215 92M38 198Q140 218 242 198M14 224Q140 248 266 224"));
  });
  return scene.add.image(x, y, texture).setOrigin(0.5, 0);
}

/** For each level, a piece of its works, about a point. All are far bigger and duller than what can be touched. */
const pieces: Array<(scene: Phaser.Scene, x: number, y: number) => Phaser.GameObjects.Image[]> = [
  (scene, x, y) => [swing(pendulum(scene, x, y - 900, 900, 78, works.brass), 9, 4)],
  (scene, x, y) => [
    spin(wheel(scene, x, y - 70, 180, 36, works.copper), 24),
    spin(wheel(scene, x + 258, y - 70, 90, 18, works.brass).setAngle(10), -12),
  ],
  (scene, x, y) => [swing(greatBell(scene, x, y - 850), 4, 3.6)],
];

/** Hangs them along the way from the start to the bell, so that they rise with it. */
function addWorks(scene: Phaser.Scene, grid: Grid, level: number): void {
  const { parallax, every } = works;
  const stops = grid.find("SKB").map(floorOf);
  for (let x = 900; x < width + (grid.width - width) * parallax; x += every) {
    const worldX = (x - width / 2) / parallax + width / 2;
    const nearest = stops.reduce((best, stop) => (Math.abs(stop.x - worldX) < Math.abs(best.x - worldX) ? stop : best));
    const y = 190 + (nearest.y - camera.feetY) * parallax;
    for (const part of pieces[level - 1](scene, x, y)) part.setScrollFactor(parallax).setDepth(depth.background + parallax);
  }
}

export function addTower(scene: Phaser.Scene, grid: Grid, level: number): void {
  addWindows(scene, grid, level);
  addWorks(scene, grid, level);
}
