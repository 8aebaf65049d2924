/** Text, panels, buttons and bars in the game's style. All are placed by their centre. */
import Phaser from "phaser";
import { skin } from "../presentation/tables.ts";
import { settings } from "./settings.ts";
import { css, paint } from "./textures.ts";

const { colors, fonts } = settings;

const textStyles = {
  title: { font: fonts.heading, size: 96, stroke: 12, color: colors.accent },
  heading: { font: fonts.heading, size: 48, stroke: 8, color: colors.text },
  hud: { font: fonts.heading, size: 28, stroke: 5, color: colors.text },
  body: { font: fonts.body, size: 24, stroke: 4, color: colors.text },
  small: { font: fonts.body, size: 18, stroke: 3, color: colors.text },
};

export function label(
  scene: Phaser.Scene,
  x: number,
  y: number,
  text: string,
  style: keyof typeof textStyles = "body",
  options: { color?: number; size?: number; wrap?: number } = {},
): Phaser.GameObjects.Text {
  const { font, stroke, ...usual } = textStyles[style];
  const { size = usual.size, color = usual.color } = options;
  const made = scene.add.text(x, y, text, {
    // The bundled fonts are Latin. Other scripts come from the player's system.
    fontFamily: `"${font}", system-ui, sans-serif`,
    fontSize: size,
    color: css(color),
    align: "center",
    stroke: css(colors.outline),
    strokeThickness: stroke,
    shadow: { offsetY: stroke / 2, color: css(colors.outline, 0.5), stroke: true },
    padding: { y: Math.ceil(stroke / 2) },
    wordWrap: { width: options.wrap, useAdvancedWrap: true },
  });
  made.context.lineJoin = "round";
  if (style === "title") {
    const fill = made.context.createLinearGradient(0, 0, 0, made.height);
    fill.addColorStop(0.2, css(color, 1, 0.65));
    fill.addColorStop(0.75, css(color));
    made.setFill(fill);
  }
  return made.setOrigin(0.5);
}

/** The texture of a shaded, rounded slab. */
function slab(scene: Phaser.Scene, width: number, height: number, color: number): string {
  return paint(scene, `frame-slab-${width}-${height}-${color}`, [width, height], (pen) => {
    const layer = (inset: number, lip: number, fill: string | CanvasGradient) => {
      const radius = Math.max(0, Math.min(20, height / 2) - inset);
      pen.beginPath();
      pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset - lip, radius);
      pen.fillStyle = fill;
      pen.fill();
    };
    const lip = Math.min(5, Math.floor(height / 12));
    const face = pen.createLinearGradient(0, 0, 0, height);
    face.addColorStop(0, css(color, 1, height > 100 ? 0.06 : 0.22));
    face.addColorStop(1, css(color, 1, -0.12));
    layer(0, 0, css(colors.outline));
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

export function panel(scene: Phaser.Scene, x: number, y: number, width: number, height: number) {
  return surface(scene, width, height, colors.panel, skin.panel).setPosition(x, y);
}

export interface ButtonOptions {
  width?: number;
  height?: number;
  color?: number;
  /** Keys that also press it, by Phaser's names, such as "ENTER". */
  keys?: string[];
}

export class Button extends Phaser.GameObjects.Container {
  readonly caption: Phaser.GameObjects.Text;
  private readonly face: ReturnType<typeof surface>;
  private enabled = true;

  constructor(scene: Phaser.Scene, text: string, action: () => void, options: ButtonOptions) {
    super(scene);
    const { width = 260, height = 68, color = colors.accent, keys = [] } = options;
    this.face = surface(scene, width, height, color, skin.button);
    this.caption = label(scene, 0, -2, text, "hud", { size: Math.min(32, Math.round(height / 2)) });
    this.caption.setScale(Math.min(1, (width - 20) / this.caption.width));
    this.add([this.face, this.caption])
      .setSize(width, height)
      .setInteractive({ useHandCursor: true });

    const grow = (scale: number) => scene.tweens.add({ targets: this, scale, duration: 90 });
    const press = () => {
      if (!this.enabled || !this.visible) return;
      this.setScale(0.94);
      grow(1);
      action();
    };
    this.on(Phaser.Input.Events.POINTER_OVER, () => this.enabled && grow(1.05));
    this.on(Phaser.Input.Events.POINTER_OUT, () => grow(1));
    this.on(Phaser.Input.Events.POINTER_DOWN, press);
    for (const name of keys) {
      const key = scene.input.keyboard?.addKey(name).on(Phaser.Input.Keyboard.Events.DOWN, press);
      this.once(Phaser.GameObjects.Events.DESTROY, () => {
        key?.off(Phaser.Input.Keyboard.Events.DOWN, press);
      });
    }
  }

  /** A disabled button is greyed out and does nothing. */
  setEnabled(enabled: boolean): this {
    this.enabled = enabled;
    this.face.setTint(enabled ? 0xffffff : 0x777777);
    this.face.setTintMode(enabled ? Phaser.TintModes.MULTIPLY : Phaser.TintModes.FILL);
    return this.setAlpha(enabled ? 1 : 0.6);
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
    this.add([track, this.fill]).setSize(width, height);
  }

  /** From 0 to 1. Scenarios read it as the data `value`. */
  setValue(share: number): this {
    const value = Phaser.Math.Clamp(share, 0, 1);
    this.fill.setCrop(0, 0, this.width * value, this.height);
    return this.setData("value", value);
  }

  /** Changes the fill's colour. Each colour makes a texture, so do not tween through them. */
  setColor(color: number): this {
    this.fill.setTexture(slab(this.scene, this.width, this.height, color));
    return this.setValue(this.getData("value") ?? 1);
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
