import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Slugger from "github-slugger";
import { expect, it } from "vitest";
import { packagePath } from "../../src/workspace/package-root.ts";
import { all, pages, tokensOf } from "./pages.ts";

const links = [...all("link"), ...all("image")].filter(({ href }) => !URL.canParse(href));

function anchorsOf(file) {
  const slugger = new Slugger();
  const headings = tokensOf(file).filter(({ type }) => type === "heading");
  return headings.map(({ tokens }) => slugger.slug(tokens.map(({ text }) => text).join("")));
}

function resolves({ page, href }) {
  const [path, anchor] = decodeURI(href).split("#");
  const file = path === "" ? packagePath(page) : resolve(dirname(packagePath(page)), path);
  if (!existsSync(file)) return false;
  return anchor === undefined || !file.endsWith(".md") || anchorsOf(file).includes(anchor);
}

it("leads every relative link to a file, and to a heading in it", () => {
  expect(links.length).toBeGreaterThan(0);
  expect(
    links.filter((link) => !resolves(link)).map(({ page, href }) => `${page}: ${href}`),
  ).toEqual([]);
});

it("lists every page of the manual in the README", () => {
  const listed = links
    .filter(({ page }) => page === "README.md")
    .map(({ href }) => href.split("#")[0]);
  const manual = pages.map(({ page }) => page).filter((page) => page.startsWith("docs/"));
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
