/** What a card's code, such as "r2y1" or "b4t3", means. src/frame/state.ts lists the codes. */
import type { ImageKey } from "../frame/index.ts";

export const colours = ["red", "yellow", "blue"] as const;
export type Colour = (typeof colours)[number];
export type Strengths = Record<Colour, number>;

export const colourNames: Record<Colour, string> = { red: "Red", yellow: "Yellow", blue: "Blue" };

interface Ingredient {
  name: string;
  picture: ImageKey;
}

export interface Card extends Ingredient, Strengths {
  code: string;
  tip: number;
}

/** By a card's letters without their numbers. */
const ingredients: Record<string, Ingredient | undefined> = {
  r: { name: "Emberberry", picture: "emberberry" },
  y: { name: "Sunpetal", picture: "sunpetal" },
  b: { name: "Dewcap", picture: "dewcap" },
  ry: { name: "Foxglow", picture: "foxglow" },
  yb: { name: "Frog Fern", picture: "frog-fern" },
  rb: { name: "Dusk Plum", picture: "dusk-plum" },
  rt: { name: "Dragon Chilli", picture: "dragon-chilli" },
  yt: { name: "Honeycomb", picture: "honeycomb" },
  bt: { name: "Moon Pearl", picture: "moon-pearl" },
};

const luckyAcorn: Ingredient = { name: "Lucky Acorn", picture: "lucky-acorn" };

function ingredientOf(code: string): Ingredient {
  // The acorn comes in any colour, always at strength 1 and with a tip.
  if (/^[ryb]1t/.test(code)) return luckyAcorn;
  // A two-colour card is the same ingredient with or without a tip.
  const letters = code.replace(/\d/g, "").slice(0, 2);
  const ingredient = ingredients[letters];
  if (!ingredient) throw new Error(`"${code}" is not a card.`);
  return ingredient;
}

export function cardOf(code: string): Card {
  const after = (letter: string) => Number(code.match(`${letter}(\\d+)`)?.[1] ?? 0);
  const strengths = { red: after("r"), yellow: after("y"), blue: after("b") };
  return { code, ...ingredientOf(code), ...strengths, tip: after("t") };
}

/** The colours that are present, in the order red, yellow, blue. */
export function coloursIn(strengths: Strengths): Colour[] {
  return colours.filter((colour) => strengths[colour] > 0);
}

/** The sentences under a card's name in its tooltip. */
export function explain(card: Card): string[] {
  const adds = coloursIn(card).map((colour) => `${card[colour]} ${colour}`);
  const lines = [`Adds ${adds.join(" and ")} to the brew.`];
  if (card.tip > 0) lines.push(`Tips ${card.tip} coins unless the brew spoils.`);
  return lines;
}

/** Sorts codes by first colour, then by that colour's strength. */
export function byColourThenStrength(oneCode: string, otherCode: string): number {
  const [one, other] = [oneCode, otherCode].map((code) => {
    const card = cardOf(code);
    const [first] = coloursIn(card);
    return { colour: colours.indexOf(first), strength: card[first] };
  });
  const difference = one.colour - other.colour || one.strength - other.strength;
  return difference || oneCode.localeCompare(otherCode, "en");
}
