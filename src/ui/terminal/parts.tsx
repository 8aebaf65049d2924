/** The small parts that every panel is made of. Text from a run reaches Ink only through `Cell`. */
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import wrapAnsi from "wrap-ansi";
import { plainText } from "../../gates/failure-text.ts";

export type Tone = "green" | "red" | "yellow" | "cyan" | "magenta" | "dim" | undefined;

interface CellProps {
  readonly text: string;
  readonly tone?: Tone;
  readonly bold?: boolean;
  /** `rest` takes what the other cells leave. Default: the text's own. */
  readonly width?: number | "rest";
  /** What does not fit is cut from its start, as for text that is being typed. */
  readonly keepsEnd?: boolean;
}

const longestCell = 400;

export const Cell = ({ text, tone, bold = false, width, keepsEnd }: CellProps): ReactNode => (
  <Box flexShrink={0} {...(width === "rest" ? { flexGrow: 1, width: 0 } : { width })}>
    <Text
      wrap={keepsEnd ? "truncate-start" : "truncate"}
      bold={bold}
      {...(tone === "dim" ? { dimColor: true } : { color: tone })}
    >
      {plainText(keepsEnd ? text.slice(-longestCell) : text.slice(0, longestCell)).replace(
        /[\n\t]/g,
        " ",
      )}
    </Text>
  </Box>
);

export const Row = ({ children }: { readonly children?: ReactNode }): ReactNode => (
  <Box height={1} flexShrink={0} columnGap={1}>
    {children}
  </Box>
);

export const Bar = ({ fraction, width }: { fraction: number; width: number }): ReactNode => {
  const full = Math.floor(Math.min(1, Math.max(0, fraction)) * width);
  return (
    <Box flexShrink={0}>
      <Cell text={"━".repeat(full)} tone="green" />
      <Cell text={"─".repeat(width - full)} tone="dim" />
    </Box>
  );
};

/** A line that is too long goes on below its own indent. */
export const wrapped = (text: string, columns: number, { hard = true } = {}): Array<string> =>
  plainText(text)
    .replaceAll("\t", "  ")
    .split("\n")
    .flatMap((line) => {
      const indent = " ".repeat(Math.min(Math.max(0, line.search(/\S/)), columns >> 1));
      const rows = wrapAnsi(line.slice(indent.length), columns - indent.length, { hard });
      return rows.split("\n").map((row) => indent + row);
    });

/** Where a window of `height` rows starts, so that it shows `index` a third of the way down. */
export const windowStart = (count: number, height: number, index: number): number =>
  Math.max(0, Math.min(count - height, index - Math.floor(height / 3)));
