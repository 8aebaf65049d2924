/** Panels, buttons and bars in the game's style. All are placed by their centre. */
import Phaser from "phaser";
import type { ImageKey } from "../generated/catalog.ts";
import { skin } from "../presentation/tables.ts";
import { settings } from "./settings.ts";
import { against, dark, label, light } from "./text.ts";
import { css, paint } from "./textures.ts";

const { colors, finish } = settings;

/** The texture of a rounded slab: shaded and raised, or flat with a ruled border. */
function slab(scene: Phaser.Scene, width: number, height: number, color: number): string {
  return paint(scene, `frame-slab-${width}-${height}-${color}`, [width, height], (pen) => {
    const corner = Math.min(finish === "paper" ? 12 : 20, height / 2);
    const layer = (inset: number, lip: number, fill: string | CanvasGradient) => {
      const radius = Math.max(0, corner - inset);
      pen.beginPath();
      pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset - lip, radius);
      pen.fillStyle = fill;
      pen.fill();
    };
    const isFlat = finish === "paper" || height > 100;
    const face = pen.createLinearGradient(0, 0, 0, height);
    face.addColorStop(0, css(color, 1, isFlat ? 0.06 : 0.22));
    face.addColorStop(1, css(color, 1, isFlat ? -0.07 : -0.12));
    layer(0, 0, css(dark));
    if (finish === "paper") {
      layer(2, 0, face);
      if (height < 40) return;
      layer(6, 0, css(against(color), 0.35));
      layer(7, 0, face);
      return;
    }
    const lip = Math.min(5, Math.floor(height / 12));
    layer(2, 0, css(color, 1, -0.4));
    layer(2, lip, css(color, 1, height > 12 ? 0.3 : 0));
    layer(4, lip, face);
  });
}

function surface(scene: Phaser.Scene, width: number, height: number, color: number, art?: string) {
  if (!art) return scene.add.image(0, 0, slab(scene, width, height, color));
  const { width: artWidth, height: artHeight } = scene.textures.getFrame(art);
  const edge = Math.floor(Math.min(artWidth, artHeight, width, height) / 3);
  return scene.add.nineslice(0, 0, art, 0, width, height, edge, edge, edge, edge);
}

export function panel(
  scene: Phaser.Scene,
  x: number,
  y: number,
  width: number,
  height: number,
  color = colors.panel,
) {
  return surface(scene, width, height, color, skin.panel).setPosition(x, y);
}

export interface ButtonOptions {
  width?: number;
  height?: number;
  color?: number;
  /** Keys that also press it, by Phaser's names, such as "ENTER". */
  keys?: string[];
  /**
   * For this many milliseconds it fades in and takes no press, and it never takes a key that was
   * already held. So input that was meant for the last screen cannot skip this one.
   */
  delay?: number;
  /** Shown before the caption, and dimmed with it. */
  icon?: ImageKey;
  disabledColor?: number;
}

export class Button extends Phaser.GameObjects.Container {
  readonly caption: Phaser.GameObjects.Text;
  private readonly face: ReturnType<typeof surface>;
  private readonly icon?: Phaser.GameObjects.Image;
  private readonly disabledColor: number;

  constructor(scene: Phaser.Scene, text: string, action: () => void, options: ButtonOptions) {
    super(scene);
    const { width = 260, height = 68, color = colors.accent, keys = [], delay, icon } = options;
    this.disabledColor = options.disabledColor ?? 0x7a7a7a;
    this.face = surface(scene, width, height, color, skin.button);
    const size = Math.min(32, Math.round(height / 2));
    const ink = finish === "paper" ? { color: against(color), plain: true } : { color: light };
    this.caption = label(scene, 0, finish === "paper" ? 0 : -2, text, "hud", { size, ...ink });
    const iconRoom = icon ? height * 0.7 : 0;
    this.caption
      .setScale(Math.min(1, (width - 20 - iconRoom) / this.caption.width))
      .setX(iconRoom / 2);
    this.add([this.face, this.caption])
      .setSize(width, height)
      .setData("enabled", true)
      .setInteractive({ useHandCursor: true });
    if (icon) {
      this.icon = scene.add.image(-this.caption.displayWidth / 2, this.caption.y, icon, 0);
      this.add(this.icon.setScale((iconRoom - 8) / Math.max(this.icon.width, this.icon.height)));
    }
    let isReady = !delay;
    if (delay) {
      const onComplete = () => {
        isReady = true;
      };
      scene.tweens.add({
        targets: [...this.list],
        alpha: { from: 0, to: 1 },
        duration: delay,
        onComplete,
      });
    }

    const grow = (scale: number) => scene.tweens.add({ targets: this, scale, duration: 90 });
    const press = () => {
      if (!isReady || !this.getData("enabled") || !this.visible) return;
      this.setScale(0.94);
      grow(1);
      action();
    };
    this.on(Phaser.Input.Events.POINTER_OVER, () => this.getData("enabled") && grow(1.05));
    this.on(Phaser.Input.Events.POINTER_OUT, () => grow(1));
    this.on(Phaser.Input.Events.POINTER_DOWN, press);
    const onKey = (_: unknown, { repeat }: KeyboardEvent) => (delay && repeat) || press();
    for (const name of keys) {
      const key = scene.input.keyboard?.addKey(name).on(Phaser.Input.Keyboard.Events.DOWN, onKey);
      this.once(Phaser.GameObjects.Events.DESTROY, () => {
        key?.off(Phaser.Input.Keyboard.Events.DOWN, onKey);
      });
    }
  }

  /** A disabled button is greyed out and does nothing. Scenarios read its data `enabled`. */
  setEnabled(enabled: boolean): this {
    this.setData("enabled", enabled);
    this.face.setTint(enabled ? 0xffffff : this.disabledColor);
    this.icon?.setTint(enabled ? 0xffffff : 0x808080);
    this.face.setTintMode(enabled ? Phaser.TintModes.MULTIPLY : Phaser.TintModes.FILL);
    return this.setAlpha(enabled ? 1 : 0.8);
  }

  /** As for a chosen tab. A button with a skin keeps its picture. */
  setColor(color: number): this {
    if (skin.button) return this;
    this.face.setTexture(slab(this.scene, this.width, this.height, color));
    if (finish === "paper") this.caption.setColor(css(against(color)));
    return this;
  }
}

export function button(
  scene: Phaser.Scene,
  x: number,
  y: number,
  text: string,
  action: () => void,
  options: ButtonOptions = {},
): Button {
  return scene.add.existing(new Button(scene, text, action, options)).setPosition(x, y);
}

export class Bar extends Phaser.GameObjects.Container {
  private readonly fill: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene, width: number, height: number, color: number) {
    super(scene);
    const track = scene.add.image(0, 0, slab(scene, width, height, colors.background));
    this.fill = scene.add.image(0, 0, slab(scene, width, height, color));
    this.add([track, this.fill]).setSize(width, height).setValue(1);
  }

  /** From 0 to 1. It is kept as the data `value`, where scenarios find it. */
  setValue(share: number): this {
    this.setData("value", Phaser.Math.Clamp(share, 0, 1));
    this.fill.setCrop(0, 0, this.width * this.getData("value"), this.height);
    return this;
  }

  /** Paints a texture for each new colour, so switch between a few and never tween. */
  setColor(color: number): this {
    this.fill.setTexture(slab(this.scene, this.width, this.height, color));
    return this.setValue(this.getData("value"));
  }
}

export function bar(
  scene: Phaser.Scene,
  x: number,
  y: number,
  width: number,
  height: number,
  color = colors.accent,
): Bar {
  return scene.add.existing(new Bar(scene, width, height, color)).setPosition(x, y);
}
