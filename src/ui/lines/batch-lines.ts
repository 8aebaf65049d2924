/** A batch as lines and as a table. No escape code of an item's name or reason gets through. */
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { plainText } from "../../gates/failure-text.ts";
import type { BatchSummary, ItemSummary } from "../../protocol/batch.ts";
import { counted } from "../../protocol/counted.ts";
import { Verdict } from "../../protocol/verdict.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { clockText } from "./run-lines.ts";

const widestName = 40;

export const oneLine = (text: string): string => plainText(text).replace(/\s+/g, " ").trim();

/** The start of a text, on one line of at most so many columns. */
export const fitted = (text: string, columns: number): string => {
  if (stringWidth(text) <= columns) return text;
  const options = { hard: true, wordWrap: false, trim: false };
  return `${wrapAnsi(text, Math.max(1, columns - 1), options).split("\n")[0]}…`;
};

/** Paths differ at their ends, and briefs at their starts. */
export const itemName = (input: string): string => {
  const name = oneLine(input);
  const isLongPath = name.length > widestName && /^\S*\/\S*$/.test(name);
  return fitted(isLongPath ? `…${[...name].slice(1 - widestName).join("")}` : name, widestName);
};

export const endingLine = ({ input, verdict, reason }: ItemSummary): string =>
  `${verdict.padEnd(8)}  ${itemName(input)}${reason ? `: ${fitted(oneLine(reason), 400)}` : ""}`;

const heading = ["Input", "Verdict", "Requirements", "Attempts", "Tokens", "Time", "Workspace"];
const figures = new Set([2, 3, 4, 5]);

const rowOf = (item: ItemSummary, folder: string): Array<string> => [
  itemName(item.input),
  item.verdict,
  item.requirements === null ? "-" : `${item.requirements.met} of ${item.requirements.total}`,
  `${item.attempts}`,
  item.tokens.toLocaleString("en"),
  clockText(item.seconds * 1000),
  item.workspace?.slice(folder.length + 1) ?? "-",
];

const aligned = (rows: ReadonlyArray<ReadonlyArray<string>>): Array<string> => {
  const widths = heading.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0),
  );
  const padded = (cell: string, column: number): string => {
    const gap = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return figures.has(column) ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
};

export const batchLines = ({ verdict, pipeline, folder, items }: BatchSummary): Array<string> => {
  const sum = (key: "tokens" | "usd"): number => items.reduce((all, it) => all + it[key], 0);
  const counts = Verdict.literals.flatMap((each) => {
    const { length } = items.filter((item) => item.verdict === each);
    return length === 0 ? [] : [`${length} ${each}`];
  });
  const skipped = items.filter((item) => item.skipped).length;
  const cost = sum("usd") > 0 ? ` for $${sum("usd").toFixed(2)}` : "";
  const notes = [
    counts.join(", "),
    ...(skipped > 0 ? [`${skipped} finished earlier and skipped`] : []),
    ...(sum("tokens") > 0 ? [counted(sum("tokens"), "token") + cost] : []),
  ];
  return [
    "",
    ...aligned([heading, ...items.map((item) => rowOf(item, folder))]),
    "",
    `${verdict}  ${oneLine(`${pipeline} in ${shownPath(folder)}: ${notes.join("; ")}`)}`,
  ];
};
