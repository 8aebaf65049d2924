/** Markup that is safe by construction: all that fills a template is text, unless it is `Html`. */

import { createHash } from "node:crypto";
import { plainText } from "../../gates/failure-text.ts";
import { withEntities } from "../entities.ts";
import { style } from "./style.ts";

class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type Html = Markup;
export type Content = Html | string | number | false | undefined | ReadonlyArray<Content>;

/** Text that must come back from a form as it was, control characters and all. */
export const exact = (text: string): Html => new Markup(withEntities(text));

const sourceOf = (content: Content): string => {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.toString();
  if (typeof content === "object") return content.map(sourceOf).join("");
  return exact(plainText(String(content))).toString();
};

/** Attribute values must be in quotes. */
export const html = (parts: TemplateStringsArray, ...contents: ReadonlyArray<Content>): Html =>
  new Markup(parts.map((part, index) => part + sourceOf(contents[index])).join(""));

const hashOf = (source: string): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** Only the page's own style and script count. A page with no script loads nothing at all. */
export const policyFor = (script?: string): string => {
  const media = script === undefined ? "data:" : "'self' data:";
  return [
    `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashOf(style)}`,
    `img-src ${media}; media-src ${media}`,
    ...(script === undefined ? [] : [`script-src ${hashOf(script)}; connect-src 'self'`]),
  ].join("; ");
};

/** `script` is the program's own text. */
export const page = (title: string, body: Content, script?: string): string =>
  html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Gatecrew</title>
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style>
<a class="skip" href="#main">Skip to the content</a>
${body}
${script !== undefined && html`<script type="module">${new Markup(script)}</script>`}
</html>`.toString();
