/** For watch mode, orders scenarios by how likely the latest edit is to have broken them. */
import { parse } from "node:path";
import type { CheckContext } from "../../gates/check-type.ts";
import { scenesOn } from "../contracts/contracts.ts";
import type { Scenario } from "../contracts/scenarios.ts";
import type { Game } from "./game.ts";

type Memo = Pick<CheckContext, "sitting" | "notes">;

const wordsIn = (text: string): Array<string> => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The words on the lines that a built game's script has gained since the last call. */
const editedWords = ({ source, isGatecrew }: Game, { notes }: Memo): Set<string> => {
  const bytes = isGatecrew && "files" in source ? source.files("game.js") : undefined;
  const script = new TextDecoder().decode(bytes);
  const known = new Set((notes.get("script") ?? script).split("\n"));
  notes.set("script", script);
  return new Set(script.split("\n").flatMap((line) => (known.has(line) ? [] : wordsIn(line))));
};

export const noteFailure = ({ name }: Scenario, { notes }: Memo): void =>
  void notes.set("failed", name);

/** First the one that failed last. Then those that speak most of what was edited. */
export const suspectsFirst = <Item extends Scenario>(
  items: ReadonlyArray<Item>,
  game: Game,
  memo: Memo,
): Array<Item> => {
  const edited = editedWords(game, memo);
  const files = new Set(memo.sitting?.changed.map((path) => parse(path).name));
  const said = items.map(({ name, given, steps }) =>
    wordsIn(JSON.stringify([name, given, steps])).filter((word) => edited.has(word)),
  );
  // A word that every scenario uses tells nothing.
  const weightOf = (word: string): number =>
    Math.log(items.length / said.filter((words) => words.includes(word)).length);
  const suspicion = (item: Item, index: number): number => {
    if (item.name === memo.notes.get("failed")) return Number.MAX_VALUE;
    const isInEditedScene = scenesOn(item).some((scene) => files.has(scene));
    return (said[index] ?? []).reduce((sum, word) => sum + weightOf(word), Number(isInEditedScene));
  };
  return items
    .map((item, index) => ({ item, score: suspicion(item, index) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
};
