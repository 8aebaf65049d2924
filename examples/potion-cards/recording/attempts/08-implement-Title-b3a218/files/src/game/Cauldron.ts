/** The pot with its liquid, bubbles and steam. The sprite inside it is the one named "cauldron". */
import Phaser from "phaser";
import { burst, css, glow, paint, puff, settings, sprite, squash } from "../frame/index.ts";
import { coloursIn, type Strengths } from "./cards.ts";
import { cauldronLook } from "./tuning.ts";

const { colors } = settings;
const { mouth } = cauldronLook;

/** The mean of some colours, each counted by its weight. */
function blend(parts: Array<[color: number, weight: number]>): number {
  const total = parts.reduce((sum, [, weight]) => sum + weight, 0);
  const channel = (shift: number) => {
    const sum = parts.reduce((all, [color, weight]) => all + ((color >> shift) & 255) * weight, 0);
    return Math.round(sum / total) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/** Water when empty, and otherwise the colours blended by strength. */
export function brewColor(strengths: Strengths): number {
  const present = coloursIn(strengths);
  if (present.length === 0) return colors.water;
  return blend(present.map((colour) => [colors[colour], strengths[colour]]));
}

/** In greys, to be tinted. Painted at twice its size. */
function paintLiquid(scene: Phaser.Scene): string {
  return paint(scene, "cauldron-liquid", [mouth.width * 2, mouth.height * 2], (pen) => {
    const [across, down] = [mouth.width / 2, mouth.height / 2];
    pen.setTransform(2, 0, 0, 2, mouth.width, mouth.height);
    const shade = pen.createLinearGradient(0, -down, 0, down);
    shade.addColorStop(0, "#999");
    shade.addColorStop(0.35, "#eee");
    shade.addColorStop(1, "#fff");
    pen.fillStyle = shade;
    pen.strokeStyle = css(colors.text);
    pen.lineWidth = 2;
    pen.ellipse(0, 0, across - 1, down - 1, 0, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    pen.strokeStyle = css(colors.text, 0.18);
    pen.lineWidth = 1.5;
    pen.lineCap = "round";
    pen.stroke(new Path2D("M-66 3Q-48 11-14 11M18-6Q50-6 66 1M-26 1Q0-5 24 3"));
  });
}

function paintBubble(scene: Phaser.Scene): string {
  return paint(scene, "cauldron-bubble", [48, 48], (pen) => {
    pen.fillStyle = css(0xffffff, 0.85);
    pen.strokeStyle = css(colors.text, 0.75);
    pen.lineWidth = 3;
    pen.arc(24, 24, 21, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    pen.strokeStyle = css(colors.text, 0.25);
    pen.lineCap = "round";
    pen.stroke(new Path2D("M38 25A14 14 0 0 1 25 38"));
  });
}

export class Cauldron extends Phaser.GameObjects.Container {
  private readonly halo: Phaser.GameObjects.Image;
  private readonly liquid: Phaser.GameObjects.Image;
  private color = colors.water;
  private blending?: Phaser.Tweens.Tween;
  private isInviting = false;

  constructor(scene: Phaser.Scene, x: number, y: number) {
    super(scene, x, y);
    const pot = sprite(scene, 0, 0, "cauldron");
    this.halo = glow(scene, 0, -10, 230, colors.yellow, 0).setBlendMode(Phaser.BlendModes.NORMAL);
    this.liquid = scene.add.image(0, mouth.y, paintLiquid(scene)).setScale(0.5).setTint(this.color);
    this.add([this.halo, pot, this.emberLight(), this.liquid, this.steam(), this.bubbles()]);
    scene.add.existing(this.setSize(pot.width, pot.height));
  }

  /** The middle of the liquid, in the world. */
  get surface(): { x: number; y: number } {
    return { x: this.x, y: this.y + mouth.y };
  }

  /** Blends the liquid to the mix of these strengths. */
  setBrew(strengths: Strengths): void {
    const [from, to] = [this.color, brewColor(strengths)];
    this.blending?.stop();
    this.blending = this.scene.tweens.addCounter({
      duration: cauldronLook.blendTime,
      onUpdate: ({ progress }) => {
        this.color = blend([
          [from, 1 - progress],
          [to, progress],
        ]);
        this.liquid.setTint(this.color);
      },
    });
  }

  /** An ingredient has gone in. */
  splash(ingredient: Strengths): void {
    const tints = coloursIn(ingredient).map((colour) => colors[colour]);
    const drops = { count: cauldronLook.splashDrops, speed: 340, gravity: 700, additive: false };
    const { x, y } = this.surface;
    puff(this.scene, x, y, colors.outline, { rise: 70 });
    burst(this.scene, x, y, tints, { ...drops, size: 1.2 });
    squash(this, 0.1);
  }

  /** Glows gold, as while a card is held. */
  setInviting(isInviting: boolean): void {
    if (isInviting === this.isInviting) return;
    this.isInviting = isInviting;
    this.scene.tweens.killTweensOf(this.halo);
    this.scene.tweens.add({ targets: this.halo, alpha: isInviting ? 1 : 0, duration: 150 });
  }

  private emberLight() {
    const light = glow(this.scene, 0, 80, 85, colors.accent, 0.18);
    const flicker = { alpha: 0.36, duration: 520, ease: "Bounce.InOut", yoyo: true, repeat: -1 };
    this.scene.tweens.add({ targets: light, ...flicker });
    return light;
  }

  private steam() {
    return this.scene.add.particles(0, mouth.y - 10, "fx-cloud", {
      x: { min: -50, max: 50 },
      speedX: { min: -8, max: 8 },
      speedY: { min: -28, max: -16 },
      scale: { start: 0.35, end: 1.1 },
      alpha: { values: [0, 0.45, 0.25, 0], interpolation: "linear" },
      rotate: { min: 0, max: 360 },
      tint: colors.outline,
      lifespan: 2400,
      frequency: 520,
      advance: 2400,
    });
  }

  private bubbles() {
    return this.scene.add.particles(0, mouth.y, paintBubble(this.scene), {
      x: { min: -68, max: 68 },
      y: { min: -4, max: 6 },
      speedX: { min: -6, max: 6 },
      speedY: { min: -22, max: -4 },
      accelerationY: -14,
      scale: { start: 0.08, end: 0.46, ease: "Cubic.Out" },
      alpha: { start: 1, end: 0, ease: "Expo.In" },
      tint: { onEmit: () => this.color },
      lifespan: { min: 900, max: 2000 },
      frequency: 240,
      advance: 2000,
    });
  }
}
