/** Text in the game's fonts, with an edge that keeps it legible on any ground. */
import Phaser from "phaser";
import { extraFonts } from "../generated/fonts.ts";
import { settings } from "./settings.ts";
import { css } from "./textures.ts";

const { colors, fonts, finish } = settings;

function brightness(color: number): number {
  const { r, g, b } = Phaser.Display.Color.IntegerToRGB(color);
  return (0.3 * r + 0.59 * g + 0.11 * b) / 255;
}

/** The palette's `text` and `outline`, one of which is light and the other dark. */
export const [dark, light] = [colors.text, colors.outline].sort(
  (one, other) => brightness(one) - brightness(other),
);

/** Whichever of the two stands out more from a colour. */
export const against = (color: number): number =>
  brightness(color) > (brightness(dark) + brightness(light)) / 2 - 0.08 ? dark : light;

const textStyles = {
  title: { font: fonts.heading, size: 96, color: colors.accent },
  heading: { font: fonts.heading, size: 48, color: colors.text },
  hud: { font: fonts.heading, size: 28, color: colors.text },
  body: { font: fonts.body, size: 24, color: colors.text },
  small: { font: fonts.body, size: 18, color: colors.text },
};

/** The bundled file that a font's Latin letters come from. A brush's digits are hard to read. */
export const latinOf = (font: string): string => (font === "ma-shan-zheng" ? "young-serif" : font);

/** The font's own files, then those for other characters, then the player's system. */
function familyOf(font: string): string {
  const own = extraFonts.filter((extra) => extra.font === font);
  const others = extraFonts.filter((extra) => !Object.values<string>(fonts).includes(extra.font));
  const families = [latinOf(font), ...[...own, ...others].map(({ family }) => family)];
  return [...families.map((family) => `"${family}"`), "system-ui", "sans-serif"].join(", ");
}

const hasSpaces = !/^(zh|ja|th)/.test(settings.language);

/** For scripts without spaces: breaks between words, and never just before punctuation. */
function breakLines(text: string, width: number, pen: CanvasRenderingContext2D): string[] {
  const segmenter = new Intl.Segmenter(settings.language, { granularity: "word" });
  return text.split("\n").flatMap((paragraph) => {
    const words: string[] = [];
    for (const { segment, isWordLike } of segmenter.segment(paragraph)) {
      words.push(isWordLike ? segment : (words.pop() ?? "") + segment);
    }
    const lines = [""];
    for (const word of words) {
      const line = lines.pop() ?? "";
      const fits = line === "" || pen.measureText(line + word).width <= width;
      lines.push(...(fits ? [line + word] : [line, word]));
    }
    return lines;
  });
}

export interface LabelOptions {
  color?: number;
  size?: number;
  /** The width at which lines break. */
  wrap?: number;
  align?: "left" | "center" | "right";
  /** No edge and no shadow: for text on a card, a panel or paper. */
  plain?: boolean;
}

export function label(
  scene: Phaser.Scene,
  x: number,
  y: number,
  text: string,
  style: keyof typeof textStyles = "body",
  options: LabelOptions = {},
): Phaser.GameObjects.Text {
  const { font, ...usual } = textStyles[style];
  const { size = usual.size, color = usual.color, align = "center", plain, wrap } = options;
  const edge = against(color);
  const isGlossy = finish === "glossy" && edge === dark;
  const stroke = plain ? 0 : Math.round(isGlossy ? 1.5 + size / 9 : 2 + size / 20);
  const made = scene.add.text(x, y, text, {
    fontFamily: familyOf(font),
    fontSize: size,
    // Lines are as tall as this text, and the title has letters of the game's own script.
    testString: `|MÉqgy${settings.title}`,
    color: css(color),
    align,
    stroke: css(edge, isGlossy ? 1 : 0.85),
    strokeThickness: stroke,
    shadow: { offsetY: stroke / 2, color: css(dark, 0.5), stroke: isGlossy && !plain },
    padding: { y: Math.max(2, Math.ceil(stroke / 2)) },
    wordWrap:
      hasSpaces || wrap === undefined
        ? { width: wrap, useAdvancedWrap: true }
        : { callback: (words, { context }) => breakLines(words, wrap, context) },
  });
  made.context.lineJoin = "round";
  if (style === "title" && isGlossy) {
    const fill = made.context.createLinearGradient(0, 0, 0, made.height);
    fill.addColorStop(0.2, css(color, 1, 0.65));
    fill.addColorStop(0.75, css(color));
    made.setFill(fill);
  }
  // The edge was first drawn with sharp corners.
  return made.updateText().setOrigin(0.5);
}
