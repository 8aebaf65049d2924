/** A page that scrolls in place of the overview: a task's story, or the whole crew. */
import { Box } from "ink";
import type { ReactNode } from "react";
import type { Board } from "./board.ts";
import type { Page } from "./controls.ts";
import { CrewPanel, crewOf } from "./crew-panel.tsx";
import { Cell, Row, type Tone, wrapped } from "./parts.tsx";
import { eventTone } from "./tones.ts";

const scrolled = <A,>(page: Page, items: ReadonlyArray<A>, height: number): Array<A> => {
  if (items.length === 0) return [];
  const end = Math.max(0, items.length - height);
  page.top = page.isAtEnd ? end : Math.max(0, Math.min(end, page.top));
  page.isAtEnd = page.top === end;
  return items.slice(page.top, page.top + height);
};

interface StoryRow {
  readonly lead: string;
  readonly text: string;
  readonly tone: Tone;
}

const leadWidth = 7;

/** Wrapping a long story costs too much to do for each frame. */
const wrappedStories = new WeakMap<Page["story"], { columns: number; rows: Array<StoryRow> }>();

const storyRows = (story: Page["story"], goal: string, columns: number): Array<StoryRow> => {
  const known = wrappedStories.get(story);
  if (known?.columns === columns) return known.rows;
  const rowsOf = (lead: string, lines: ReadonlyArray<string>, tone?: Tone): Array<StoryRow> =>
    lines.flatMap((line, index) =>
      wrapped(line, Math.max(2, columns - leadWidth - 1)).map((text, row) => ({
        lead: index + row === 0 ? lead : "",
        text,
        tone: index === 0 ? tone : undefined,
      })),
    );
  const rows = [
    ...rowsOf("Goal", goal === "" ? [] : [goal]),
    ...story.flatMap(({ clock, lines, event }) => rowsOf(clock, lines, eventTone(event))),
  ];
  wrappedStories.set(story, { columns, rows });
  return rows;
};

interface Props {
  readonly board: Board;
  readonly page: Page;
  readonly width: number;
  /** With the heading. */
  readonly height: number;
}

export const PagePanel = ({ board, page, width, height }: Props): ReactNode => {
  const room = Math.max(1, height - 1);
  if (page.task === undefined) {
    const actors = scrolled(page, crewOf(board, true), room);
    return (
      <Box marginLeft={2}>
        <CrewPanel actors={actors} width={Math.min(56, width - 2)} />
      </Box>
    );
  }
  const all = storyRows(page.story, board.state.tasks.get(page.task)?.planned.goal ?? "", width);
  const shown = scrolled(page, all, room);
  const range = `· ${page.top + 1}–${page.top + shown.length} of ${all.length} lines`;
  return (
    <>
      <Row>
        <Cell text={`  The story of ${page.task}`} bold />
        <Cell text={shown.length < all.length ? range : ""} tone="dim" width="rest" />
      </Row>
      {Array.from(shown.entries(), ([row, { lead, text, tone }]) => (
        <Row key={row}>
          <Cell text={lead.padStart(leadWidth - 1)} tone="dim" width={leadWidth} />
          <Cell text={text} tone={tone} width="rest" />
        </Row>
      ))}
    </>
  );
};
