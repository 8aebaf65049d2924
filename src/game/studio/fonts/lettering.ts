/** Finds the font files that a game's text needs beyond its own fonts, and what no font can draw. */
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import type { CheckOutcome } from "../../../gates/check-type.ts";
import { packagePath } from "../../../workspace/package-root.ts";
import { readDesign } from "../design.ts";
import { faultAt, filesIn, readText, writeFile } from "../files.ts";
import { Recent } from "../recent.ts";
import {
  choosable,
  fallbacksFor,
  type LibraryFont,
  latinOfChosen,
  licenceOf,
  type Slice,
  slicesOf,
  templateFonts,
} from "./library.ts";

export const fontListPath = "src/generated/fonts.ts";
export const extraFontsFolder = "assets/fonts/extra";

const written = ["src/**/*.ts", "!src/generated/**", "levels/**/*.json", "!levels/schema.json"];
const isDrawn = (character: string): boolean => !/[\p{ASCII}\p{Z}\p{C}\p{DI}]/u.test(character);

const recent = new Recent<Array<string>>(200);

/** Comments are left out, and escapes are read as what they stand for. */
const charactersOf = async (path: string, text: string): Promise<Array<string>> => {
  if (!/\P{ASCII}|\\[ux]/u.test(text)) return [];
  const known = recent.get([path, text]);
  if (known !== undefined) return known;
  const { transform } = await import("esbuild");
  const loader = path.endsWith(".json") ? "json" : "ts";
  const options = { loader, charset: "utf8", minify: true, legalComments: "none" } as const;
  // The build reports a file that does not parse.
  const { code } = await transform(text, options).catch(() => ({ code: "" }));
  return recent.set([path, text], [...new Set(code)].filter(isDrawn));
};

const glyphs = new Map<string, (codePoint: number) => boolean>();

const draws = async (file: string, codePoint: number): Promise<boolean> => {
  if (!glyphs.has(file)) {
    const font = (await import("fontkit")).create(readFileSync(file));
    glyphs.set(file, (at) => "hasGlyphForCodePoint" in font && font.hasGlyphForCodePoint(at));
  }
  return glyphs.get(file)?.(codePoint) ?? false;
};

const sliceFor = async (fonts: ReadonlyArray<LibraryFont>, at: number) => {
  for (const font of fonts) {
    for (const slice of slicesOf(font)) {
      const mayHave = slice.ranges.some(([first, last]) => at >= first && at <= last);
      if (mayHave && (await draws(slice.file, at))) return slice;
    }
  }
  return undefined;
};

/** The font files for a text's letters of other scripts than Latin, which a system may lack. */
export const fontFilesFor = async (text: string, language = "en"): Promise<Array<string>> => {
  const files = new Set<string | undefined>();
  for (const character of new Set(text.match(/[^\p{scx=Latin}\p{scx=Common}]/gu))) {
    files.add((await sliceFor(fallbacksFor(language), character.codePointAt(0) ?? 0))?.file);
  }
  return [...files].filter((file) => file !== undefined);
};

const templateFile = (font: string): string =>
  packagePath("config", "pipelines", "game", "template", "assets", "fonts", `${font}.woff2`);

export interface Lettering {
  /** In the order in which a text should try them. */
  readonly slices: ReadonlyArray<Slice>;
  /** The characters that no font has, by the file that uses them. */
  readonly missing: ReadonlyMap<string, ReadonlyArray<string>>;
}

export const letteringOf = async (root: string): Promise<Lettering> => {
  const design = Either.getOrUndefined(readDesign(root));
  const chosen = new Set(Object.values(design?.style?.fonts ?? templateFonts));
  const borrowed = choosable.filter((font) => chosen.has(font));
  const fallbacks = fallbacksFor(design?.language ?? "en");
  const used = new Set<Slice>();
  const canDraw = async (name: string, character: string): Promise<boolean> => {
    const at = character.codePointAt(0) ?? 0;
    const latin = templateFonts.includes(name) ? name : latinOfChosen;
    if (await draws(templateFile(latin), at)) return true;
    const slice = await sliceFor([...borrowed.filter((font) => font === name), ...fallbacks], at);
    if (slice !== undefined) used.add(slice);
    return slice !== undefined;
  };
  const missing = new Map<string, Array<string>>();
  for (const path of filesIn(root, written)) {
    for (const character of await charactersOf(path, readText(root, path))) {
      const found = await Promise.all([...chosen].map((font) => canDraw(font, character)));
      if (found.includes(false)) missing.set(path, [...(missing.get(path) ?? []), character]);
    }
  }
  const fonts = [...borrowed, ...fallbacks].filter((it) =>
    [...used].some(({ font }) => font === it),
  );
  return { slices: fonts.flatMap(slicesOf).filter((slice) => used.has(slice)), missing };
};

export const fontList = ({ slices }: Lettering): string => {
  const rows = slices.map(
    ({ font, family, weight }) => `\n  ${JSON.stringify({ font, family, weight })},`,
  );
  return [
    "/** Font files for the characters that the game's own fonts lack. Gatecrew rewrites this file. */",
    "export const extraFonts: Array<{ font: string; family: string; weight: string }> = " +
      `[${rows.join("")}${rows.length > 0 ? "\n" : ""}];\n`,
  ].join("\n");
};

/** By their paths in the game, each font with its licence. */
export const fontFiles = ({ slices }: Lettering): Map<string, Uint8Array> =>
  new Map(
    slices.flatMap(({ font, family, file }) => [
      [`${extraFontsFolder}/${family}.woff2`, readFileSync(file)],
      [`${extraFontsFolder}/${font}.LICENSE.txt`, licenceOf(font)],
    ]),
  );

/** Puts in the game's folder what each build has, so that it also builds without Gatecrew. */
export const keepFonts = async (root: string): Promise<string> => {
  const lettering = await letteringOf(root);
  rmSync(join(root, extraFontsFolder), { recursive: true, force: true });
  for (const [path, bytes] of fontFiles(lettering)) writeFile(root, path, bytes);
  writeFile(root, fontListPath, fontList(lettering));
  const fonts = [...new Set(lettering.slices.map(({ font }) => font))];
  return fonts.length === 0
    ? "the game's own fonts are enough"
    : `${lettering.slices.length} slices of ${fonts.join(", ")}`;
};

/** A symbol can be replaced. The letters of a script that no font has must come from the system. */
export const missingGlyphs = async (root: string): Promise<CheckOutcome> => {
  const { missing } = await letteringOf(root);
  const findings = (isLetter: boolean, hint: string) =>
    [...missing].flatMap(([path, all]) => {
      const some = all.filter((character) => /[\p{L}\p{M}\p{Nd}]/u.test(character) === isLetter);
      if (some.length === 0) return [];
      return [faultAt(path, `No font of the game can draw ${some.slice(0, 20).join(" ")}`, hint)];
    });
  return {
    failures: findings(false, "Use a word, an image of the plan, or a shape drawn with paint()."),
    warnings: findings(true, "Players see these only if their system has a font for them."),
  };
};
