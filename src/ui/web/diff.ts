/** Shows how one file changes. */
import { isUtf8 } from "node:buffer";
import { type StructuredPatchHunk, structuredPatch } from "diff";
import { isMedia, isVideo, typeOf } from "./evidence.ts";
import { type Content, html } from "./html.ts";

const mostTextBytes = 500_000;
const mostPictureBytes = 2_000_000;
const mostEditedLines = 4000;

/** Undefined for a file that is binary, or too large for a page. */
export const textOf = (bytes: Buffer): string | undefined =>
  bytes.length <= mostTextBytes && isUtf8(bytes) && !bytes.includes(0)
    ? bytes.toString()
    : undefined;

/** A reviewer must see the characters that could hide or reorder code. */
const visible = (line: string): string =>
  line
    .replace(/\r$/, "")
    .replace(
      /[^\P{Cc}\t]|[\u202A-\u202E\u2066-\u2069]/gu,
      (character) => `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`,
    );

const hunkRows = ({ oldStart, newStart, lines }: StructuredPatchHunk, index: number): Content => {
  let [before, after] = [oldStart, newStart];
  const rows = lines.map((line) => {
    const mark = line.charAt(0);
    const tone = { "+": "good", "-": "bad" }[mark];
    return html`<tr class="${tone}"><td>${" -".includes(mark) && before++}</td>
      <td>${" +".includes(mark) && after++}</td><td>${mark}</td>
      <td>${visible(line.slice(1))}</td></tr>`;
  });
  return [index > 0 && html`<tr class="plain"><td colspan="4">⋯</td></tr>`, rows];
};

const binary = (path: string, side: string, bytes: Buffer): Content => {
  const caption = `${side}: ${bytes.length.toLocaleString("en")} bytes`;
  const isShown = isMedia(path) && !isVideo(path) && bytes.length <= mostPictureBytes;
  const picture =
    isShown &&
    html`<img alt="${side}" src="data:${typeOf(path)};base64,${bytes.toString("base64")}">`;
  return bytes.length > 0 && html`<figure>${picture}<figcaption>${caption}</figcaption></figure>`;
};

export const diffOf = (path: string, before: Buffer, after: Buffer): Content => {
  const [old, now] = [textOf(before), textOf(after)];
  if (old === undefined || now === undefined) {
    const sides = [binary(path, "Before", before), binary(path, "After", after)];
    return html`<div class="gallery">${sides}</div>`;
  }
  const patch = structuredPatch(path, path, old, now, "", "", {
    context: 3,
    maxEditLength: mostEditedLines,
  });
  if (patch === undefined) return html`<p class="soft">Too many lines differ to show them.</p>`;
  return html`<table class="diff">${patch.hunks.map(hunkRows)}</table>`;
};
