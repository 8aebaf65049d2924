/** Judges a design: whole, consistent, and traced both ways to the words of the brief. */
import * as Either from "effect/Either";
import type { Document } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { Design, designPath } from "./design.ts";
import { type Checked, faultAt, isFile, readDocument, readText, repeats, unless } from "./files.ts";
import { choosable, templateFonts } from "./fonts/library.ts";

const fonts = [...templateFonts, ...choosable];
const frameScenes = ["Boot", "Pause", "Corner", "Phaser"];
const frameColors = ["background", "panel", "text", "outline", "accent", "danger"];
const mostScenes = 6;
const leastQuotedShare = 0.5;

/** Letters and digits alone, so that case, punctuation and line breaks never spoil a quote. */
export const lettersOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

const traceFindings = ({ value, where }: Document<Design>, brief: string): Array<Finding> => {
  const sentences = [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(brief)];
  const letters = sentences.map(({ segment }) => lettersOf(segment)).join("");
  const quoted = new Uint8Array(letters.length);
  const findings: Array<Finding> = [];
  for (const [index, { id, quote = [] }] of value.requirements.entries()) {
    for (const words of [quote].flat()) {
      const wanted = lettersOf(words);
      if (!letters.includes(wanted)) {
        const reason = `${id} quotes words that are not in the brief: "${words}"`;
        const hint = "Quote one unbroken passage, or a list of them. Your own additions have none.";
        findings.push(faultAt(where(["requirements", index, "quote"]), reason, hint));
      }
      let at = wanted === "" ? -1 : letters.indexOf(wanted);
      for (; at >= 0; at = letters.indexOf(wanted, at + 1)) quoted.fill(1, at, at + wanted.length);
    }
  }
  let start = 0;
  for (const { segment } of sentences) {
    const marks = quoted.subarray(start, start + lettersOf(segment).length);
    start += marks.length;
    const isHeading = segment.startsWith("#");
    if (isHeading || marks.filter(Boolean).length >= marks.length * leastQuotedShare) continue;
    const reason = `The requirements leave out most of this part of the brief: "${segment.trim()}"`;
    findings.push(faultAt(where(["requirements"]), reason, "Quote each thing that it asks for."));
  }
  return findings;
};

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
  Either.flatMap(readDocument(Design, root, designPath), (design) => {
    const traced = isFile(root, briefPath)
      ? traceFindings(design, readText(root, briefPath))
      : [{ reason: `The brief, ${briefPath}, is missing.` }];
    return unless([...shapeFindings(design), ...traced], design.value);
  });
