import fc from "fast-check";
import twitter from "twitter-text";
import { expect, it } from "vitest";
import { unfoundedFigures } from "../../src/content/figures.ts";
import { lengthOf } from "../../src/content/length.ts";

it("counts a post as X's own library does", () => {
  const word = fc.constantFrom(
    ...[
      "tea",
      "cafe\u0301",
      "чай",
      "水壶。",
      "한글",
      "ไทย",
      "—",
      "…",
      "“so”",
      "€49",
      "1.2",
      "e.g.",
      "™",
    ],
    ...[
      "👾",
      "🙋🏽",
      "👨‍👩‍👧‍👦",
      "🇯🇵",
      "❤️",
      "☕",
      "2️⃣",
      "©",
      "#tag",
      "@name",
      "me@example.com",
      "notes.txt",
    ],
    ...["example.com", "(example.co.uk/a)", "https://a.example.com/b/c?d=e&f=1.", "example.com/?"],
    ...[
      "见https://example.com/a，再",
      "请访问example.com了解",
      "http://example.org:8080/a_(b)",
      "example.io!",
    ],
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.constantFrom(" ", "\n"), (words, gap) => {
      const text = words.join(gap);
      expect(lengthOf(text, "x")).toBe(twitter.parseTweet(text).weightedLength);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([
  ["utf16", "a水😀", 4],
  ["graphemes", "e\u0301👨‍👩‍👧", 2],
  ["emoji_bytes", "a水😀☕", 9],
  ["half_width", "abc水😀", 5],
] as const)("counts in %s", (counting, text, length) => {
  expect(lengthOf(text, counting)).toBe(length);
});

it.each([
  ["1200 ml for 4,50", "1,200 ml for 4.5", []],
  ["a 2-year warranty, 24 hours", "two years, twenty-four hours", []],
  ["续航１８天，保修两年", "续航十八天，保修2年", []],
  ["4 March", "2027-03-04", []],
  ["30 h", "30 Stunden", []],
  ["one day, three reasons, 一起，十分好", "", []],
  ["30 hours", "130 hours, 30.5 hours", ["30 hours"]],
  ["30 days, 30% more, 30x, 30 million", "30 hours", ["30 days", "30%", "30x", "30 million"]],
  ["ten times faster, 快三倍", "10 cm, 3 cm", ["ten times", "三倍"]],
  ["7 colours", "example.com/7", ["7"]],
])("in %j, against %j, finds the unfounded figures %j", (text, source, figures) => {
  expect(unfoundedFigures(text, source)).toEqual(figures);
});
