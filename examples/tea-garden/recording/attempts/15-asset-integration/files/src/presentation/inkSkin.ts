/**
 * Repaints the frame's rounded slabs with the game's brush: the pause panel and its buttons,
 * tooltips, and the boss's health bar. Only pixels change: sizes, names and input stay the frame's.
 *
 * `skin` cannot do this: the plan has no panel or button image, one image could not be both the
 * cinnabar and the paper button, and bars take no skin. So this goes by the texture keys of `slab()`
 * in frame/ui.ts. Should those change, the frame's own look comes back, and nothing breaks.
 */
import Phaser from "phaser";
import { settings } from "../frame/settings.ts";
import { css } from "../frame/textures.ts";
import { line, stroke } from "../game/brush.ts";

const { colors } = settings;
const slabKey = /^frame-slab-\d+-\d+-(\d+)$/;
/** A slab lower than this is a bar. */
const barHeight = 32;
const darkCinnabar = 0x6e2016;

type Texture = Phaser.Textures.CanvasTexture;

/** One stroke of cinnabar over one of pale ink, like the gauge of pests left. */
function drawGauge({ context: pen, width, height }: Texture, color: number): void {
  const isTrack = color === colors.background;
  pen.fillStyle = css(isTrack ? colors.inkPale : colors.accent);
  stroke(pen, line({ x: 0, y: height / 2 }, { x: width, y: height / 2 }), height - 4);
}

/** A flat slip in a brushed frame. Keep it in step with `paperTexture` in game/paper.ts, which is private. */
function drawSlip({ context: pen, width, height, key }: Texture, color: number): void {
  const isCinnabar = color === colors.accent;
  const isSheet = height > 100;
  const dice = new Phaser.Math.RandomDataGenerator([key]);
  const edge = 3;
  pen.fillStyle = css(color);
  pen.fillRect(edge, edge, width - 2 * edge, height - 2 * edge);

  // Fibres, kept to the sheet.
  pen.globalCompositeOperation = "source-atop";
  for (let count = (width * height) / 130; count > 0; count--) {
    const [x, y] = [dice.between(0, width), dice.between(0, height)];
    pen.strokeStyle = css(color, 0.3, dice.realInRange(-0.14, 0.2));
    pen.beginPath();
    pen.moveTo(x, y);
    pen.quadraticCurveTo(x + dice.normal() * 6, y + dice.normal() * 4, x + dice.normal() * 12, y + dice.normal() * 5);
    pen.stroke();
  }
  pen.globalCompositeOperation = "source-over";

  const box = (inset: number, overshoot: number, weight: number) => {
    const [right, bottom] = [width - inset, height - inset];
    for (const y of [inset, bottom]) {
      stroke(pen, line({ x: inset - overshoot, y }, { x: right + overshoot, y }), weight);
    }
    for (const x of [inset, right]) {
      stroke(pen, line({ x, y: inset - overshoot }, { x, y: bottom + overshoot }), weight);
    }
  };
  pen.fillStyle = css(isCinnabar ? darkCinnabar : colors.text, 0.92);
  box(edge, 2, Math.min(4.5, 1.8 + height / 50));
  if (isSheet || isCinnabar) {
    pen.fillStyle = css(isCinnabar ? colors.panel : colors.accent, 0.6);
    box(isSheet ? 13 : 8, 0, 1.4);
  }
}

function repaintSlabs(game: Phaser.Game): void {
  game.textures.on(Phaser.Textures.Events.ADD, (key: string, texture: Texture) => {
    const match = slabKey.exec(key);
    if (!match) return;
    // The frame paints a texture just after adding it, so wait until it is about to be shown.
    game.events.once(Phaser.Core.Events.PRE_RENDER, () => {
      const draw = texture.height < barHeight ? drawGauge : drawSlip;
      texture.context.clearRect(0, 0, texture.width, texture.height);
      draw(texture, Number(match[1]));
      texture.refresh();
    });
  });
}

/** A scene plugin, since that is how this folder can reach the game. It acts once, for Boot. */
class InkSkin {
  constructor(scene: Phaser.Scene) {
    if (scene.sys.settings.key === "Boot") repaintSlabs(scene.sys.game);
  }
}

const { DefaultPlugins } = Phaser.Plugins as unknown as { DefaultPlugins: { DefaultScene: string[] } };
Phaser.Plugins.PluginCache.register("InkSkin", InkSkin, "inkSkin");
DefaultPlugins.DefaultScene.push("InkSkin");
