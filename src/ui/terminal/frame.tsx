/** Lays the panels out for the size of the terminal. */

import { Box, renderToString } from "ink";
import type { ReactNode } from "react";
import { isReplay } from "../../protocol/run-summary.ts";
import { clockText } from "../lines/run-lines.ts";
import { waitsForPerson } from "../standing.ts";
import type { Board } from "./board.ts";
import type { Controls } from "./controls.ts";
import { CrewPanel, fittedCrew } from "./crew-panel.tsx";
import { FocusPanel } from "./focus-panel.tsx";
import { PagePanel } from "./page-panel.tsx";
import { Bar, Cell, Row } from "./parts.tsx";
import { hasKeyboard, type Size } from "./screen.ts";
import { TasksPanel } from "./tasks-panel.tsx";

interface Props extends Size {
  readonly board: Board;
  readonly controls: Controls;
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });

const spendText = ({ state: { spend, spendByRole } }: Board): Array<string> => {
  const isPriced = [...spendByRole.values()].every((role) => role.isPriced);
  return [
    ...(spend.tokens > 0 ? [`${compact.format(spend.tokens)} tokens`] : []),
    ...(spend.usd > 0 ? [`${isPriced ? "" : "≥"}$${spend.usd.toFixed(2)}`] : []),
  ];
};

const Header = ({ board, columns }: Props): ReactNode => {
  const { state, tasks } = board;
  const done = tasks.filter((task) => task.state === "done").length;
  const clock = state.ended ? "waits for you" : clockText(Date.now() - board.beganAt);
  return (
    <Row>
      <Cell text={`  ${state.started.name.slice(0, 20)}`} bold />
      {isReplay(state) && <Cell text="REPLAY" tone="yellow" bold />}
      {columns >= 60 && <Bar fraction={done / (tasks.length || 1)} width={columns >> 3} />}
      <Cell text={`${done}/${tasks.length} done`} width="rest" />
      <Cell text={[...spendText(board), clock].join(" · ")} tone="dim" />
    </Row>
  );
};

const Footer = ({ controls: { draft, notice, hints, selected } }: Props): ReactNode => {
  if (notice !== undefined) return <Cell text={`  ${notice}`} tone="yellow" />;
  if (draft?.decision === "approve") {
    const risk = selected?.halt?.cause === "approval" ? "" : " even if its gate fails";
    return <Cell text={`  Accept ${draft.task}${risk}? y/n`} tone="yellow" />;
  }
  if (draft !== undefined) {
    const label = draft.decision === "answer" ? "  Your answer:" : "  What to change:";
    return (
      <Row>
        <Cell text={label} tone="yellow" />
        <Cell text={`${draft.text}▏`} width="rest" keepsEnd />
        {draft.text === "" && <Cell text="enter sends, esc cancels" tone="dim" />}
      </Row>
    );
  }
  const keys = hasKeyboard() ? hints : [["ctrl-c", "stop"]];
  return <Cell text={`  ${keys.map((hint) => hint.join(" ")).join("   ")}`} tone="dim" />;
};

/** The rule, the header and the footer. */
const chromeRows = 3;
const focusRows = 5;
/** The rows that the overview leaves to the scrollback, where the window can spare them. */
const spareRows = (rows: number): number => (rows < 18 ? 0 : Math.floor(rows / 3) - 4);

const Overview = ({ board, controls, columns, rows }: Props): ReactNode => {
  const { selected } = controls;
  const focusHeight = rows < 12 ? 0 : focusRows + (rows >= 36 ? 2 : 0);
  const room = rows - spareRows(rows) - chromeRows - focusHeight - (rows >= 30 ? 3 : 1);
  const crewWidth = columns < 72 ? 0 : columns < 116 ? 34 : 46;
  const crew = fittedCrew(board, room - 1);
  const wanted =
    1 + Math.max(board.tasks.length, crewWidth && crew.actors.length + (crew.more ? 1 : 0));
  const height = Math.max(2, Math.min(room, wanted));
  const margin = rows >= 30 || room - height >= 2 ? 1 : 0;
  const isPinned = controls.chosen !== undefined || (selected && waitsForPerson(selected));
  const gated = [...board.state.active].find(({ state }) => state === "gate_checking");
  const focus = isPinned ? selected : (gated ?? board.state.tasks.get(board.lastGated ?? ""));
  const tasksWidth = crewWidth === 0 ? columns : columns - crewWidth - 3;
  return (
    <Box flexDirection="column" rowGap={1} marginY={margin}>
      <Box height={height} columnGap={3}>
        <TasksPanel board={board} selected={selected} width={tasksWidth} height={height} />
        {crewWidth > 0 && <CrewPanel {...crew} width={crewWidth} />}
      </Box>
      {focusHeight > 0 && (
        <FocusPanel board={board} task={focus} width={columns} height={focusHeight} />
      )}
    </Box>
  );
};

const widest = 132;

export const drawFrame = (board: Board, controls: Controls, size: Size): Array<string> => {
  const columns = Math.min(widest, size.columns);
  const props = { board, controls, columns, rows: size.rows };
  const { page } = controls;
  const frame = (
    <Box flexDirection="column" width={columns} overflowX={columns < 72 ? "hidden" : "visible"}>
      <Cell text={"─".repeat(columns)} tone="dim" />
      <Header {...props} />
      {page === undefined ? (
        <Overview {...props} />
      ) : (
        <PagePanel board={board} page={page} width={columns} height={size.rows - chromeRows} />
      )}
      <Footer {...props} />
    </Box>
  );
  return renderToString(frame, { columns }).split("\n");
};
