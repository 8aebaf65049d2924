/** Finds a run's evidence, and shows it. Nothing outside the runs' own folders is ever read. */
import { basename } from "node:path";
import { lookup } from "mrmime";
import { type Files, folderFiles } from "../../browser/site.ts";
import { stateFolderName, statePath } from "../../workspace/state-folder.ts";
import { type Content, html } from "./html.ts";

/** Where a page finds a file of evidence, if it can show it. */
export type Source = (path: string) => string | undefined;

/** The journal's paths are absolute, and the workspace may have moved since. */
export const placeOf = (path: string): string =>
  new RegExp(`^.*/\\${stateFolderName}/runs/([^/]+/evidence/.+)$`).exec(path)?.[1] ?? "";

export const evidenceFiles = (workspace: string): Files => {
  const files = folderFiles(statePath(workspace, "runs"));
  return (place) => (place.split("/")[1] === "evidence" ? files(place) : undefined);
};

/** All that is no picture or video is plain text, so that no browser runs it. */
export const typeOf = (path: string): string =>
  /^(image\/(png|jpeg|gif|webp)|video\/(webm|mp4))$/.exec(lookup(path) ?? "")?.[0] ??
  "text/plain; charset=utf-8";

export const isMedia = (path: string): boolean => !typeOf(path).startsWith("text/");

export const isVideo = (path: string): boolean => typeOf(path).startsWith("video/");

/** Without its extension, or the digest that keeps names of evidence apart. */
const captionOf = (name: string): string =>
  name.replace(/(-[0-9a-f]{6})?\.\w+$/, "").replaceAll("-", " ");

const figure = (path: string, source: string | undefined): Content => {
  const name = basename(path);
  if (source === undefined) return html`<small>${name} is gone, or too large to show.</small>`;
  const shown = isVideo(path)
    ? html`<video controls src="${source}" aria-label="${name}"></video>`
    : html`<label><input type="checkbox" class="zoom" aria-label="Enlarge ${name}">
        <img src="${source}" alt="${name}"></label>`;
  return html`<figure>${shown}<figcaption title="${name}">${captionOf(name)}</figcaption></figure>`;
};

export const gallery = (paths: ReadonlyArray<string>, sourceOf: Source): Content => {
  const distinct = [...new Set(paths)];
  const figures = distinct.filter(isMedia).map((path) => figure(path, sourceOf(path)));
  const links = distinct
    .filter((path) => !isMedia(path))
    .map((path) => {
      const [name, source] = [basename(path), sourceOf(path)];
      const link = html`<a href="${source}" download="${name}">${name}</a>`;
      return html`<p><small>${source === undefined ? name : link}</small></p>`;
    });
  return [figures.length > 0 && html`<div class="gallery">${figures}</div>`, links];
};
