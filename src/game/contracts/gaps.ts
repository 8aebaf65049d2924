/**
 * Words and effects that a requirement names and no contract asserts. They are read from prose,
 * which may mean something else, so each is a warning.
 */
import { type Facts, factsIn, type Passing } from "../../browser/conditions.ts";
import { conditionsIn, everyStep, type Step } from "../../browser/steps.ts";
import type { Finding } from "../../protocol/verdict.ts";
import type { Design, Requirement } from "../studio/design.ts";
import { faultAt } from "../studio/files.ts";
import { scenariosPath } from "./scenarios.ts";
import type { Contracts } from "./soundness.ts";

interface Assertions {
  readonly covers: ReadonlyArray<string>;
  readonly facts: ReadonlyArray<Facts>;
  readonly steps: ReadonlyArray<Step>;
}

const assertionsOf = ({ scenarios, objectives, screens }: Contracts): Array<Assertions> => [
  ...[...scenarios, ...screens].map((item) => {
    const steps = [...(("opening" in item && item.opening) || []), ...item.steps];
    return { covers: item.covers, steps, facts: conditionsIn(steps).flatMap(demandsOf) };
  }),
  ...objectives.map(({ covers, reach }) => ({ covers, steps: [], facts: demandsOf(reach) })),
];

/** That something is absent does not show that it ever appears. */
const demandsOf: typeof factsIn = (condition) => factsIn({ ...condition, not: undefined });

const wordsIn = ({ facts, steps }: Assertions): Array<string> => [
  ...facts.flatMap(({ text = [], shown = [], objects = {} }) => [
    ...[text, shown].flat().map((it) => (typeof it === "string" ? it : it.text)),
    ...Object.values(objects).flatMap(({ text = "", visible, count }) => {
      if (visible === false || count === 0) return [];
      return typeof text === "string" ? text : String(text.equals ?? text.contains ?? "");
    }),
  ]),
  ...everyStep(steps).flatMap(({ click, tap, hover }) => (click ?? tap ?? hover)?.text ?? []),
];

/** An apostrophe inside or after a word opens no quotation. */
const quotation =
  /"[^"]+"|“[^”]+”|「[^」]+」|«[^»]+»|(?<![\p{L}\p{N}])['‘].+?['’](?![\p{L}\p{N}])/gu;

/** A requirement's numbers are often examples, so any number stands for any other. */
const shapeOf = (words: string): string =>
  words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\d+/g, "0")
    .replace(/[^\p{L}0]/gu, "");

const unassertedWords = ({ id, text }: Requirement, asserted: Array<string>): Array<Finding> => {
  const missing = (text.match(quotation) ?? []).filter(
    (quoted) => !asserted.some((shape) => shape.includes(shapeOf(quoted))),
  );
  if (missing.length === 0) return [];
  const reason = `${id} quotes ${[...new Set(missing)].join(", ")}, which no contract looks for.`;
  return [faultAt(scenariosPath, reason, "If a player reads that, assert it with text or shown.")];
};

interface NamedEffect {
  readonly what: string;
  readonly named: RegExp;
  readonly key: Passing;
  readonly example: string;
}

const effects: ReadonlyArray<NamedEffect> = [
  { what: "a banner", named: /\bbanners?\b/i, key: "shown", example: "{ text: …, name: banner }" },
  {
    what: "particles",
    named: /\b(particles?|confetti|bursts? (into|of))\b/i,
    key: "particles",
    example: "{ burst: { min: 10 }, near: … }",
  },
  {
    what: "a shake",
    named: /\b(screen|camera)[ -]shak|\bshak\w+ the (screen|camera)|\bpx shake/i,
    key: "shake",
    example: "{ pixels: … }",
  },
  {
    what: "a flash",
    named: /\b(screen|camera)[ -]flash|\bflash\w* the (screen|camera)/i,
    key: "flash",
    example: "{}",
  },
];

const unassertedEffects = ({ id, text }: Requirement, all: Array<Assertions>): Array<Finding> => {
  const facts = all.filter(({ covers }) => covers.includes(id)).flatMap(({ facts }) => facts);
  return effects
    .filter(({ named, key }) => named.test(text) && !facts.some((it) => key in it))
    .map(({ what, key, example }) =>
      faultAt(
        scenariosPath,
        `${id} names ${what}, and nothing that covers it asserts "${key}".`,
        `Cause it in a scenario that covers ${id}, and assert ${key}: ${example}.`,
      ),
    );
};

export const gapsAgainst = ({ requirements }: Design, contracts: Contracts): Array<Finding> => {
  const all = assertionsOf(contracts);
  const asserted = ["", ...all.flatMap(wordsIn).map(shapeOf)];
  return requirements.flatMap((requirement) => [
    ...unassertedWords(requirement, asserted),
    ...unassertedEffects(requirement, all),
  ]);
};
