import fc from "fast-check";
import { expect, test } from "vitest";
import { matcher, mayOverlap } from "../../src/workspace/globs.ts";

test.each([
  [["src/**"], "src/.hidden/a", true],
  [["src"], "src/a/b", true],
  [["./src/"], "src/a", true],
  [["src"], "src2/a", false],
  [["app/[id].ts"], "app/[id].ts", true],
  [["app/[id].ts"], "app/i.ts", false],
  [["app/(shop)/[id]/*.{ts,tsx}"], "app/(shop)/[id]/page.tsx", true],
  [["**/*.js"], "a\nb/c.js", true],
  [["src/**", "!src/generated"], "src/generated/a", false],
  [[], "a", false],
])("%j on %j is %s", (globs, path, expected) => {
  expect(matcher(globs)(path)).toBe(expected);
});

test.each([
  [["src/*.ts"], ["src/*.css"]],
  [["src/**/*.ts"], ["docs/**"]],
  [["src/a.ts"], ["src/b.ts"]],
  [["package.json"], ["**/*.ts"]],
  [["Makefile"], ["**/*.ts", "!Makefile"]],
  [["src/**", "!src/art/**"], ["src/art/**"]],
])("%j and %j are apart", (left, right) => {
  expect(mayOverlap(left, right)).toBe(false);
});

test.each([
  [["chart.js"], ["chart.js/*.ts"]],
  [["chart.js/**"], ["**/*.ts"]],
  [[".github"], ["**/*.ts"]],
  [["package.json"], ["**/*.json"]],
])("%j and %j may overlap", (left, right) => {
  expect(mayOverlap(left, right)).toBe(true);
});

test("globs that match the same path are never called apart", () => {
  const joined = (...parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((it) => it.join("/"));
  const paths = fc.sample(joined("a", "b", "ab"), { seed: 1, numRuns: 30 });
  const glob = joined("a", "ab", "*", "**", "a*", "*b", "?", "{a,b}", "{a/b,ab}");
  const globs = fc
    .tuple(glob, glob)
    .map(([one, two]) => (two.length > 4 ? [one] : [one, `!${two}`]));
  fc.assert(
    fc.property(globs, globs, (left, right) => {
      expect(
        mayOverlap(left, right) ? [] : paths.filter(matcher(left)).filter(matcher(right)),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
