/** The top of the tower, over the last leg of the last level: open arches on the night, and the great clock. Only a look. */
import Phaser from "phaser";
import { css, depth, glow, label, paint, pop, ring, settings, state, watch } from "../../frame/index.ts";
import { blend, disc, fullTurn } from "../brasswork.ts";
import { flicker } from "../effects.ts";
import { paintSky, skies } from "../skies.ts";
import { camera } from "../tuning.ts";
import { floorOf, type Grid } from "./Grid.ts";
import { layer } from "./layers.ts";

const { width, height, colors } = settings;
type Point = { x: number; y: number };

/** In front of the wall and all its works. */
const skyDepth = depth.background + 1;
const moon = { x: 730, y: 235, radius: 44, light: 0xa9b4f0 };
/** `opensAt` is the screen x of its first pier, as seen from the last key. */
const arcade = { parallax: 0.7, bay: 620, pier: 26, opensAt: 610 };
const dial = { radius: 212, above: 152, strikeMs: 750 };

function skyTexture(scene: Phaser.Scene): string {
  return paint(scene, "open-sky", [width, height], (pen) => {
    paintSky(pen, skies.length, width, height, false);
    for (let star = 1; star <= 90; star++) {
      disc(pen, (star * star * 91.3) % width, 70 + ((star * 0.377) % 1) * 380, 0.6 + (star % 4) * 0.3, css(colors.text, 0.55));
    }
    const { x, y, radius, light } = moon;
    const haze = pen.createRadialGradient(x, y, radius, x, y, 380);
    for (const [at, alpha] of [[0, 0.4], [0.3, 0.12], [1, 0]]) haze.addColorStop(at, css(light, alpha));
    disc(pen, x, y, 380, haze);
    pen.fillStyle = blend(pen, [0, y, 0, height], css(light, 0.13), css(light, 0));
    for (const reach of [-620, -280, 60]) pen.fill(new Path2D(`M${x} ${y}L${x + reach} ${height}h170z`));
    disc(pen, x, y, radius, css(skies[skies.length - 1].orb, 1, -0.15));
    for (const [across, down, size] of [[-14, -12, 10], [16, 6, 7], [-6, 20, 6], [14, -22, 4]]) {
      disc(pen, x + across, y + down, size, css(0x50557c, 0.2));
    }
  });
}

/** One arch, from the middle of a pier to the middle of the next. */
function archTexture(scene: Phaser.Scene): string {
  const { bay, pier } = arcade;
  return paint(scene, "open-arch", [bay, height], (pen) => {
    const [left, right] = [pier, bay - pier];
    const opening = new Path2D(`M${left} ${height + 20}V290Q${left} 110 ${bay / 2} 78Q${right} 110 ${right} 290V${height + 20}`);
    const wall = new Path2D(`M0 0h${bay}v${height + 20}H0z`);
    wall.addPath(opening);
    pen.fillStyle = css(colors.background);
    pen.fill(wall, "evenodd");
    for (const [lineWidth, strokeStyle] of [[24, css(colors.outline)], [17, css(colors.darkWalnut)], [3, css(colors.darkBrass, 0.55)]] as const) {
      Object.assign(pen, { lineWidth, strokeStyle }).stroke(opening);
    }
  });
}

function dialTexture(scene: Phaser.Scene): string {
  const { radius } = dial;
  return paint(scene, "great-dial", [2 * radius, 2 * radius], (pen) => {
    pen.translate(radius, radius);
    const glass = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    for (const [at, color] of [[0, 0x80592a], [0.55, 0x9a7842], [1, 0xb4935a]]) glass.addColorStop(at, css(color));
    disc(pen, 0, 0, radius, css(colors.outline));
    disc(pen, 0, 0, radius - 3, blend(pen, [-radius, -radius, radius, radius], css(colors.accent), css(colors.darkBrass), css(colors.panel)));
    disc(pen, 0, 0, radius - 20, css(colors.outline));
    disc(pen, 0, 0, radius - 23, glass);
    Object.assign(pen, { strokeStyle: css(colors.darkWalnut, 0.6), fillStyle: css(colors.darkWalnut), lineWidth: 2 });
    for (const reach of [radius - 40, radius - 88]) {
      pen.beginPath();
      pen.arc(0, 0, reach, 0, fullTurn);
      pen.stroke();
    }
    for (let minute = 0; minute < 60; minute++) {
      pen.fillRect(-1, 27 - radius, 2, 12);
      if (minute % 5 === 0) {
        pen.fill(new Path2D(`M-7 ${46 - radius}h14l-3 36h-8z`));
        pen.fill(new Path2D(`M0 ${8 - radius}a3.5 3.5 0 1 0 .1 0`));
      }
      pen.rotate(fullTurn / 60);
    }
  });
}

/** A spade hand, broad enough to read on so great a dial. */
function greatHand(scene: Phaser.Scene, { x, y }: Point, length: number) {
  const texture = paint(scene, `great-hand-${length}`, [32, length], (pen) => {
    pen.fillStyle = css(colors.outline);
    pen.fill(new Path2D(`M16 0q3 22 14 36q-2 10-10 12L23 ${length}H9L12 48q-8-2-10-12q11-14 14-36z`));
    disc(pen, 16, 35, 4, css(colors.accent));
  });
  return scene.add.image(x, y, texture).setOrigin(0.5, 1);
}

export class Finale {
  private readonly sky: Phaser.GameObjects.Image;
  /** Of the first pier, in the arcade's own layer. */
  private readonly openingX: number;
  private readonly hands: Phaser.GameObjects.Image[];
  private readonly blaze: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: Phaser.Scene,
    grid: Grid,
  ) {
    const keys = grid.find("K").map(floorOf);
    const lastKey = keys[keys.length - 1];
    const { parallax, bay, opensAt } = arcade;
    this.openingX = (lastKey.x + camera.lookAhead - width / 2) * parallax + opensAt;
    this.sky = scene.add.image(0, 0, skyTexture(scene)).setOrigin(0).setScrollFactor(0).setDepth(skyDepth).setName("nightSky");
    for (let x = this.openingX; x < width + (grid.width - width) * parallax; x += bay) {
      // A pixel wider than its bay, so that no sky shows between two.
      const arch = scene.add.image(x - 1, 0, archTexture(scene)).setOrigin(0).setDisplaySize(bay + 2, height);
      arch.setScrollFactor(parallax, 0).setDepth(skyDepth);
    }
    const jamb = scene.add.rectangle(this.openingX - 8, height / 2, 30, height + 20, colors.darkWalnut).setStrokeStyle(4, colors.outline);
    jamb.setScrollFactor(parallax, 0).setDepth(skyDepth);

    const bell = floorOf(grid.find("B")[0]);
    const middle = { x: bell.x, y: bell.y - dial.above };
    const halo = flicker(glow(scene, middle.x, middle.y, 420, colors.accent, 0.5), 0.7, 1800);
    const face = scene.add.image(middle.x, middle.y, dialTexture(scene)).setName("greatClock");
    this.blaze = scene.add.image(middle.x, middle.y, dialTexture(scene)).setBlendMode("ADD").setAlpha(0);
    halo.setDepth(skyDepth);
    this.hands = [greatHand(scene, middle, 122).setAngle(-40), greatHand(scene, middle, 176).setAngle(-100)];
    const hub = scene.add.circle(middle.x, middle.y, 14, colors.outline);
    // Over the bell's rays, which would wash them out.
    for (const part of [face, this.blaze, ...this.hands, hub]) part.setDepth(layer.light + 1);

    let isAnnounced = false;
    watch(
      scene,
      () => state.checkpoint === keys.length,
      (isThere) => {
        if (isThere && !isAnnounced) this.announce(lastKey);
        isAnnounced ||= isThere;
      },
    );
  }

  /** Shows the sky only beyond the first pier. */
  update(): void {
    const left = Math.max(0, this.openingX - this.scene.cameras.main.scrollX * arcade.parallax);
    this.sky.setVisible(left < width);
    if (left < width) this.sky.setCrop(left, 0, width - left, height);
  }

  /** The hands swing to twelve, and the face lights up. */
  strike(): void {
    const { tweens } = this.scene;
    const [hour, minute] = this.hands;
    tweens.add({ targets: hour, rotation: 0, duration: dial.strikeMs, ease: "Back.Out" });
    tweens.add({ targets: minute, rotation: fullTurn, duration: dial.strikeMs, ease: "Cubic.Out" });
    tweens.add({ targets: this.blaze, alpha: 0.45, duration: dial.strikeMs });
  }

  private announce({ x, y }: Point): void {
    const { scene } = this;
    const words = label(scene, x + 90, y - 240, "Last climb!", "heading", { color: colors.paleBrass }).setDepth(layer.note);
    pop(words, 1.7);
    ring(scene, x, y - 70, 260, moon.light);
    scene.tweens.add({ targets: words, y: words.y - 30, duration: 2200, ease: "Sine.Out" });
    scene.tweens.add({ targets: words, alpha: 0, delay: 1800, duration: 400, onComplete: () => words.destroy() });
  }
}
