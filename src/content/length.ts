/** The links in a post, and its length as each platform counts it. */
import * as Schema from "effect/Schema";
import topLevelDomains from "tlds" with { type: "json" };

export const Counting = Schema.Literal("x", "utf16", "graphemes", "emoji_bytes", "half_width");
export type Counting = typeof Counting.Type;

const domains = topLevelDomains.filter((name) => /^[a-z]+$/.test(name)).join("|");
const host = String.raw`(?:[a-z\d][a-z\d-]{0,62}\.){1,9}(?:${domains})(?![a-z\d@+-])`;
const bracketed = String.raw`\([\w.,%-]+\)`;
const inPath = String.raw`(?:[\w!*';:=+,.$/%#[\]~@|&?-]|${bracketed})`;
const rest = String.raw`(?::\d+)?(?:(?=[/?])${inPath}*(?:[\w=#/+-]|${bracketed}))?`;
/** As on X, a bare domain is a link too, but not inside an address, a tag or another word. */
const link = new RegExp(String.raw`(?:(?<![a-z\d])https?://|(?<![\w@$#./-]))${host}${rest}`, "gi");

export const linksIn = (text: string): Array<string> => text.match(link) ?? [];

export const withoutLinks = (text: string, standIn = " "): string => text.replace(link, standIn);

const sum = (parts: Iterable<string>, weigh: (part: string) => number): number =>
  [...parts].reduce((total, part) => total + weigh(part), 0);

const graphemesOf = (text: string): Array<string> =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** © and the digits are emoji only with a selector or a keycap behind them. */
const isEmoji = (grapheme: string): boolean =>
  /^(?:\p{Emoji_Presentation}|\p{Emoji}(?:\uFE0F|\u20E3|\u200D|\p{Emoji_Modifier}))/u.test(
    grapheme,
  );

/** docs.x.com/fundamentals/counting-characters */
const xLinkLength = 23;
const xWeight = (character: string): number =>
  /[\0-\u10FF\u2000-\u200D\u2010-\u201F\u2032-\u2037]/u.test(character) ? 1 : 2;

const counters: Readonly<Record<Counting, (text: string) => number>> = {
  x: (text) =>
    sum(graphemesOf(withoutLinks(text.normalize(), "x".repeat(xLinkLength))), (each) =>
      isEmoji(each) ? 2 : sum(each, xWeight),
    ),
  utf16: (text) => text.length,
  graphemes: (text) => graphemesOf(text).length,
  emoji_bytes: (text) =>
    sum(graphemesOf(text), (each) => (isEmoji(each) ? Buffer.byteLength(each) : each.length)),
  half_width: (text) => Math.ceil(text.length - (text.match(/\p{ASCII}/gu)?.length ?? 0) / 2),
};

export const lengthOf = (text: string, counting: Counting): number => counters[counting](text);

export const countingRules: Readonly<Record<Counting, string>> = {
  x: "a link counts 23, and an emoji or a Chinese, Japanese or Korean character 2",
  utf16: "most emoji count 2 or more",
  graphemes: "each character or emoji counts 1, and a link in full",
  emoji_bytes: "an emoji counts 3 or more",
  half_width: "two ASCII characters count 1, and most emoji 2",
};
