/** The open fonts that a game can borrow from. Each comes in slices of a few hundred characters. */
import { readFileSync } from "node:fs";
import * as Schema from "effect/Schema";
import { dependencyPath } from "../dependencies.ts";

/** Those that every game has in assets/fonts/. */
export const templateFonts = ["lilita-one", "fredoka", "young-serif", "oxanium"];

const still = { scope: "@fontsource", axis: "400", weight: "400" } as const;
// A variable font is held at the one weight that its face declares.
const variable = { scope: "@fontsource-variable", axis: "wght", weight: "600" } as const;
const library = {
  "ma-shan-zheng": still,
  rubik: variable,
  "noto-sans": variable,
  "noto-sans-thai": variable,
  "noto-sans-sc": variable,
  "noto-sans-jp": variable,
  "noto-sans-kr": variable,
};
export type LibraryFont = keyof typeof library;

/** Those of the library that a design may choose, and where the frame takes their Latin from. */
export const choosable: ReadonlyArray<LibraryFont> = ["ma-shan-zheng"];
export const latinOfChosen = "young-serif";

/** Chinese, Japanese and Korean draw the same characters differently, so the language goes first. */
export const fallbacksFor = (language: string): Array<LibraryFont> => {
  const eastern: Array<LibraryFont> = ["noto-sans-sc", "noto-sans-jp", "noto-sans-kr"];
  const own = eastern[["zh", "ja", "ko"].indexOf(language.toLowerCase().split(/[-_]/)[0] ?? "")];
  const rest: Array<LibraryFont> = ["rubik", "noto-sans", "noto-sans-thai", ...eastern];
  return own === undefined ? rest : [own, ...rest.filter((font) => font !== own)];
};

export interface Slice {
  readonly font: LibraryFont;
  /** Its name in the page and on disk. */
  readonly family: string;
  readonly weight: string;
  readonly file: string;
  /** The code points that it may have. Only the file can tell which it has. */
  readonly ranges: ReadonlyArray<readonly [number, number]>;
}

const Ranges = Schema.parseJson(Schema.Record({ key: Schema.String, value: Schema.String }));

const fileOf = (font: LibraryFont, ...segments: ReadonlyArray<string>): string =>
  dependencyPath(`${library[font].scope}/${font}`, ...segments);

export const licenceOf = (font: LibraryFont): Buffer => readFileSync(fileOf(font, "LICENSE"));

const slices = new Map<LibraryFont, Array<Slice>>();

const readSlices = (font: LibraryFont): Array<Slice> => {
  const { axis, weight } = library[font];
  const folder = fileOf(font, "files");
  const listed = Schema.decodeSync(Ranges)(readFileSync(fileOf(font, "unicode.json"), "utf8"));
  return Object.entries(listed).map(([name, list]) => {
    const family = `${font}-${name.replace(/[[\]]/g, "")}`;
    const ranges = list.split(",").map((range) => {
      const [first = "", last = first] = range.replace("U+", "").split("-");
      return [Number.parseInt(first, 16), Number.parseInt(last, 16)] as const;
    });
    return { font, family, weight, file: `${folder}/${family}-${axis}-normal.woff2`, ranges };
  });
};

export const slicesOf = (font: LibraryFont): ReadonlyArray<Slice> => {
  const known = slices.get(font) ?? readSlices(font);
  slices.set(font, known);
  return known;
};
