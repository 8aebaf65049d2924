/** Judges a design: whole, consistent, and traced both ways to the words of the brief. */
import * as Either from "effect/Either";
import type { Document } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { Design, designPath } from "./design.ts";
import { type Checked, faultAt, readDocument, repeats, unless } from "./files.ts";
import { choosable, templateFonts } from "./fonts/library.ts";
import { type Quote, readBrief, traceFindings } from "./quotes.ts";

const fonts = [...templateFonts, ...choosable];
const frameScenes = ["Boot", "Pause", "Corner", "Phaser"];
const frameColors = ["background", "panel", "text", "outline", "accent", "danger"];
const mostScenes = 6;

const quotesOf = ({ value, where }: Document<Design>): Array<Quote> =>
  value.requirements.flatMap(({ id, quote = [] }, index) =>
    [quote]
      .flat()
      .map((words) => ({ words, by: id, location: where(["requirements", index, "quote"]) })),
  );

const shapeFindings = ({ value, where }: Document<Design>): Array<Finding> => {
  const findings: Array<Finding> = [];
  const demand = (holds: boolean, path: ReadonlyArray<string | number>, reason: string): void => {
    if (!holds) findings.push(faultAt(where(path), reason));
  };
  for (const key of ["title", "pitch", "language", "style"] as const) {
    demand(value[key] !== undefined, [], `"${key}" is missing.`);
  }
  for (const key of ["requirements", "rules", "controls", "scenes", "goals", "assets"] as const) {
    demand(value[key].length > 0, [key], `"${key}" needs at least one item.`);
  }
  const names = {
    requirements: value.requirements.map(({ id }) => id),
    scenes: value.scenes.map(({ key }) => key),
    levels: value.levels.map(({ key }) => key),
    assets: value.assets.map(({ key }) => key),
  };
  for (const [list, keys] of Object.entries(names)) {
    for (const [name, index] of repeats(keys))
      demand(false, [list, index], `${name} is there twice.`);
  }
  for (const [index, key] of names.scenes.entries()) {
    demand(!frameScenes.includes(key), ["scenes", index], `The frame has a ${key} of its own.`);
  }
  demand(names.scenes.length <= mostScenes, ["scenes"], `Use at most ${mostScenes} scenes.`);
  const fits = value.size.every((side) => side >= 240 && side <= 1920);
  demand(fits, ["size"], "Each side must be from 240 to 1920 pixels.");
  if (value.style === undefined) return findings;
  for (const [use, font] of Object.entries(value.style.fonts)) {
    demand(fonts.includes(font), ["style", "fonts", use], `Choose one of ${fonts.join(", ")}.`);
  }
  for (const color of frameColors) {
    demand(color in value.style.palette, ["style", "palette"], `The palette lacks "${color}".`);
  }
  return findings;
};

export const checkDesign = (root: string, briefPath: string): Checked<Design> =>
  Either.flatMap(
    Either.all([readDocument(Design, root, designPath), readBrief(root, briefPath)]),
    ([design, brief]) => {
      const traced = traceFindings(brief, quotesOf(design), design.where(["requirements"]));
      return unless([...shapeFindings(design), ...traced], design.value);
    },
  );
