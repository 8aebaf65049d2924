/** What the events of a battle look and sound like. Nothing here changes the rules. */
import Phaser from "phaser";
import {
  burst,
  confetti,
  depth,
  floatText,
  paint,
  puff,
  settings,
  shake,
  sprite,
} from "../frame/index.ts";
import { stroke, turn } from "./brush.ts";
import { announce } from "./hud/scroll.ts";
import { distance } from "./path.ts";
import { sound } from "./sounds.ts";
import { feel, fieldLayout, type Point, topBar, waves, waypoints } from "./tuning.ts";
import { numeral, waveMottos } from "./words.ts";

const { colors } = settings;
const octaveDown = -1200;
/** Ink on the ground lies over the plots, and under all that stands. */
const groundInk = depth.ground + 2;

interface Blot {
  size: number;
  alpha?: number;
  /** Milliseconds to spread, then to stay, then to fade. */
  spread?: number;
  stay?: number;
  fade?: number;
  layer?: number;
}

/** A flower of ink that spreads, stays and fades. */
function blot(scene: Phaser.Scene, { x, y }: Point, options: Blot): Phaser.GameObjects.Sprite {
  const { size, alpha = 0.85, spread = 160, stay = 0, fade = 400, layer = groundInk } = options;
  const ink = sprite(scene, x, y, "splash").setDepth(layer).setAlpha(alpha);
  const scale = size / ink.width;
  ink.setScale(scale * 0.25).setAngle(Math.random() * 360);
  scene.tweens.add({ targets: ink, scale, duration: spread, ease: "Cubic.Out" });
  const onComplete = () => ink.destroy();
  scene.tweens.add({ targets: ink, alpha: 0, delay: spread + stay, duration: fade, onComplete });
  return ink;
}

/** What a kill leaves on the path. The more that touch, the paler each is, so a swarm leaves no black band. */
function stain(scene: Phaser.Scene, at: Point): void {
  const { size, stay, alpha, palest } = feel.stain;
  const touching = scene.children.list
    .filter((child): child is Phaser.GameObjects.Sprite => child.data?.get("isStain") === true)
    .filter((other) => distance(other, at) < size);
  const share = Math.max(palest, alpha / (1 + touching.length));
  for (const other of touching) other.setAlpha(Math.min(other.alpha, share));
  blot(scene, at, { size, stay, alpha: share, fade: 600 }).setData("isStain", true);
}

/** A ripple drawn with a dry brush. The frame's own ring is a blur, which on paper looks like a shadow. */
function ring(scene: Phaser.Scene, x: number, y: number, radius: number, color: number): void {
  const texture = paint(scene, "ink-ring", [400, 400], (pen) => {
    pen.fillStyle = "#fff";
    stroke(pen, turn(200, 192, 0, 0.92), 10);
    stroke(pen, turn(200, 180, 2.6, 0.5), 4);
    stroke(pen, turn(200, 172, 5.4, 0.3), 2.5);
  });
  const wave = scene.add.image(x, y, texture).setTint(color).setScale(0).setDepth(depth.effects);
  scene.tweens.add({
    targets: wave.setAngle(Math.random() * 360),
    scale: { value: (radius * 2) / wave.width, ease: "Cubic.Out" },
    alpha: { value: 0, ease: "Quad.In" },
    angle: "+=40",
    duration: 480,
    onComplete: () => wave.destroy(),
  });
}

/** Coins that leap from where they were earned into the purse on the top bar. */
function flyCoins(scene: Phaser.Scene, { x, y }: Point, count = 1): void {
  for (let index = 0; index < count; index++) {
    const scatter = () => (count > 1 ? Phaser.Math.Between(-45, 45) : 0);
    const coin = sprite(scene, x + scatter(), y + scatter(), "coin").setName("flyingCoin");
    coin.setScale(0).setDepth(depth.effects - 1);
    scene.tweens.add({ targets: coin, scale: 0.6, duration: 160, ease: "Back.Out" });
    scene.tweens.add({
      targets: coin,
      x: { value: topBar.gold.iconX, ease: "Cubic.In" },
      y: { value: topBar.panel.y, ease: "Quad.In" },
      delay: 100 + index * 45,
      duration: feel.coinFlight,
      // Under the floating numbers at first, and over the top bar as it lands.
      onUpdate: () => coin.y < topBar.panel.y + topBar.panel.height && coin.setDepth(depth.hud + 1),
      onComplete: () => coin.destroy(),
    });
  }
}

function droplets(scene: Phaser.Scene, { x, y }: Point, count: number, speed = 220): void {
  const spray = { count, speed, size: 0.45, gravity: 380, additive: false };
  burst(scene, x, y, [colors.text, colors.inkMid], spray);
}

/** Tea leaves that are tossed up and flutter down. */
function tossLeaves(scene: Phaser.Scene, { x, y }: Point, count: number, speed = 170): void {
  const lifespan = 950;
  const leaves = scene.add.particles(x, y, "leaf", {
    emitting: false,
    angle: { min: 190, max: 350 },
    speed: { min: speed / 2, max: speed },
    gravityY: 320,
    rotate: { start: 0, end: 360, random: true },
    scale: { min: 0.55, max: 0.85 },
    alpha: { start: 1, end: 0, ease: "Quart.In" },
    lifespan,
  });
  leaves.setDepth(depth.effects).explode(count);
  scene.time.delayedCall(lifespan + 50, () => leaves.destroy());
}

export function towerBuilt(scene: Phaser.Scene, { x, y }: Point): void {
  sound(scene, "build");
  blot(scene, { x, y: y + 8 }, { size: 120, alpha: 0.6, spread: 260, fade: 600 });
  droplets(scene, { x, y: y + 12 }, 8);
}

export function towerUpgraded(scene: Phaser.Scene, at: Point): void {
  sound(scene, "upgrade");
  tossLeaves(scene, at, feel.upgradeLeaves, 240);
  ring(scene, at.x, at.y, 80, colors.jade);
}

export function towerSold(scene: Phaser.Scene, { x, y }: Point, refund: number): void {
  sound(scene, "sell");
  puff(scene, x, y, [colors.inkPale, colors.panel]);
  floatText(scene, x, y - 30, `+${refund}`);
  flyCoins(scene, { x, y }, 3);
}

export function tongueHit(scene: Phaser.Scene, at: Point): void {
  droplets(scene, at, 3, 150);
}

export function seedBurst(scene: Phaser.Scene, at: Point, radius: number): void {
  sound(scene, "burst");
  blot(scene, at, { size: radius * 2, alpha: 0.4, spread: feel.blastDuration, fade: 220 });
  ring(scene, at.x, at.y, radius, colors.ochre);
  const husks = { count: 8, speed: radius * 3, size: 0.45, texture: "fx-leaf", additive: false };
  burst(scene, at.x, at.y, [colors.ochre, colors.text], husks);
}

export function pestKilled(scene: Phaser.Scene, at: Point): void {
  sound(scene, "pop");
  stain(scene, at);
  droplets(scene, at, 7);
  flyCoins(scene, at);
}

export function bossEntered(scene: Phaser.Scene): void {
  const { y } = waypoints[0];
  sound(scene, "gong", octaveDown);
  shake(scene, 9, feel.boss.entryShake);
  ring(scene, 0, y, 260, colors.danger);
  puff(scene, 30, y + 20, [colors.inkMid, colors.path], { count: 12, size: 2 });
}

export function bossStepped(scene: Phaser.Scene, { x, y }: Point): void {
  puff(scene, x, y, [colors.path, colors.inkPale], { count: 3, size: 0.8, rise: 10 });
}

/** The ground trembles where it is about to enter. */
export function bossNears(scene: Phaser.Scene): void {
  const { y } = waypoints[0];
  sound(scene, "build", octaveDown);
  shake(scene, 2, 120);
  ring(scene, 0, y, 130, colors.danger);
  bossStepped(scene, { x: 16, y });
}

export function bossKilled(scene: Phaser.Scene, at: Point, bounty: number): void {
  sound(scene, "pop", octaveDown);
  shake(scene, 12, feel.boss.deathShake);
  blot(scene, at, { size: feel.boss.splashSize, spread: 420, stay: feel.stain.stay, fade: 900 });
  ring(scene, at.x, at.y, 240, colors.text);
  droplets(scene, at, 36, 560);
  floatText(scene, at.x, at.y - 60, `+${bounty}`);
  flyCoins(scene, at, 12);
}

export function gardenBitten(garden: Phaser.GameObjects.Sprite, lives: number): void {
  const { scene } = garden;
  const { x, y } = fieldLayout.garden;
  sound(scene, "bite");
  shake(scene, 3, feel.bite.shake);
  tossLeaves(scene, { x, y }, feel.bite.leaves);
  floatText(scene, x, y + 20, `-${lives}`, colors.danger);
  scene.tweens.killTweensOf(garden);
  garden.setX(x + 7);
  scene.tweens.add({ targets: garden, x, duration: 450, ease: "Elastic.Out", easeParams: [1, 0.2] });
}

export function waveBegan(scene: Phaser.Scene, wave: number): void {
  sound(scene, "gong");
  const color = wave === waves.length ? colors.danger : colors.text;
  announce(scene, `第${numeral(wave)}波`, waveMottos[wave - 1], color);
}

/** A reward's words, which rise to just under the gold. */
export function bonusEarned(scene: Phaser.Scene, words: string, x = 120): void {
  floatText(scene, x, 136, words);
}

export function gameWon(scene: Phaser.Scene): void {
  const { garden } = fieldLayout;
  sound(scene, "win");
  confetti(scene, [0xffffff], "leaf");
  tossLeaves(scene, garden, 30, 520);
  ring(scene, garden.x, garden.y, 420, colors.jade);
}

/** Thick ink wells out of the garden, one wash over another. */
export function gameLost(scene: Phaser.Scene): void {
  sound(scene, "lose");
  for (const [index, size] of [420, 900, 1700].entries()) {
    const wash = { size, alpha: 0.9 - index * 0.2, spread: 1000, stay: 2000, layer: depth.effects };
    scene.time.delayedCall(index * 160, () => blot(scene, fieldLayout.garden, wash));
  }
}
