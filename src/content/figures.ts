/** Finds the figures that a text states, and those among them that its source does not. */
import { normalised } from "../gates/checks/terms.ts";
import { withoutLinks } from "./length.ts";

interface Figure {
  readonly written: string;
  readonly value: string;
  readonly unit: string | undefined;
}

/** These change what a number says, so the source must have them too. */
const scales: Readonly<Record<string, string>> = {
  percent: " ?(?:%|per ?cent)",
  times: String.raw`(?:[x×](?! ?\d)| times| ?倍)`,
  thousand: "(?:k| thousand| ?千(?![克米瓦卡]))",
  "ten thousand": " ?万",
  million: " million",
  billion: " billion",
};

/** The source may name these in words that are not listed, but it must not name another. */
const periods: Readonly<Record<string, string>> = {
  seconds: "[ -]?(?:sec(?:ond)?s?|秒)",
  minutes: "[ -]?(?:min(?:ute)?s?|分钟)",
  hours: "[ -]?(?:h|hrs?|hours?|个?小时)",
  days: "[ -]?(?:days?|天)",
  weeks: "[ -]?(?:weeks?|周)",
  months: "[ -]?(?:months?|个月)",
  years: "[ -]?(?:years?|年)",
};

const units = Object.entries({ ...scales, ...periods }).map(
  ([name, pattern]) => [name, new RegExp(`^${pattern}(?![a-z])`, "i")] as const,
);

const small = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const hanDigits = "零一二三四五六七八九";

const number = new RegExp(
  [
    String.raw`[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?(?!\d)`,
    String.raw`\d+(?:[.,]\d+)*`,
    String.raw`\b(?:${tens.join("|")})(?:-(?:${small.slice(1, 10).join("|")}))?\b`,
    String.raw`\b(?:${small.join("|")}|hundred)\b`,
    `[${hanDigits}两十百]+`,
  ].join("|"),
  "gi",
);

const spelt = (word: string): number => {
  if (word === "hundred") return 100;
  if (/^[a-z]/.test(word)) {
    const worth = (part: string): number =>
      Math.max(small.indexOf(part), 0) + (tens.includes(part) ? 20 + 10 * tens.indexOf(part) : 0);
    return word.split("-").reduce((total, part) => total + worth(part), 0);
  }
  const groups = [...word.replaceAll("两", "二").matchAll(/([^十百]?)([十百])|(.)/g)];
  return groups.reduce(
    (total, [, digit, power, last = ""]) =>
      total +
      (power
        ? hanDigits.indexOf(digit || "一") * (power === "十" ? 10 : 100)
        : hanDigits.indexOf(last)),
    0,
  );
};

/** One value, however it is grouped or padded. A date or a version gives each of its parts. */
const valuesOf = (written: string): Array<string> => {
  if (!/^\d/.test(written)) return [String(spelt(written.toLowerCase()))];
  const plain = /^0/.test(written) ? written : written.replace(/[,. ](?=\d{3}(?!\d))/g, "");
  const parts = plain.split(/[.,]/);
  return (parts.length > 2 ? parts : [parts.join(".")]).map((part) => String(Number(part)));
};

const figuresIn = (text: string): Array<Figure> => {
  // The numbers of a list state nothing.
  const plain = normalised(withoutLinks(text)).replace(/^\s*\d{1,2}(?:[.)] |、)|\d\u20E3/gmu, " ");
  return [...plain.matchAll(number)].flatMap(({ 0: digits, index }) => {
    const after = plain.slice(index + digits.length, index + digits.length + 16);
    const [unit, pattern] = units.find(([, each]) => each.test(after)) ?? [];
    const written = digits + (pattern?.exec(after)?.[0] ?? "");
    return valuesOf(digits).map((value) => ({ written, value, unit }));
  });
};

/** "Two reasons" and "one day" are ways of speaking, while "ten times" is a figure. */
const isStated = ({ written, value, unit }: Figure): boolean =>
  /^\d/.test(written) || (unit !== undefined && value !== "1");

const bearsOut = (known: Figure, { value, unit }: Figure): boolean =>
  known.value === value &&
  (unit === undefined || unit === known.unit || (unit in periods && known.unit === undefined));

export const unfoundedFigures = (text: string, source: string): Array<string> => {
  const known = figuresIn(source);
  const unfounded = figuresIn(text).filter(
    (figure) => isStated(figure) && !known.some((each) => bearsOut(each, figure)),
  );
  return [...new Set(unfounded.map(({ written }) => written))];
};
