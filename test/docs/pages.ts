// Every Markdown page at the root and under docs/, in tokens. A new page is found by itself.
import { readdirSync, readFileSync } from "node:fs";
import { marked } from "marked";
import { packagePath } from "../../src/workspace/package-root.ts";

export function tokensOf(path) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => void tokens.push(token));
  return tokens;
}

export const pages = [
  ...readdirSync(packagePath()),
  ...readdirSync(packagePath("docs"), { recursive: true }).map((path) => `docs/${path}`),
]
  .filter((path) => path.endsWith(".md"))
  .map((page) => ({ page, tokens: tokensOf(packagePath(page)) }));

/** The tokens of one type, each with its page. */
export const all = (type) =>
  pages.flatMap(({ page, tokens }) =>
    tokens.filter((token) => token.type === type).map((token) => ({ ...token, page })),
  );

export const blocks = (...languages) =>
  all("code")
    .filter(({ lang }) => languages.includes(lang))
    .map((block) => ({ ...block, opening: block.text.split("\n")[0] }));
