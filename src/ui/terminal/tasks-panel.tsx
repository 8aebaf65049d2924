/** The task graph: a window on the tasks in pipeline order, each with what it does or waits for. */

import { Box } from "ink";
import type { ReactNode } from "react";
import { few } from "../../protocol/counted.ts";
import type { TaskRecord } from "../../protocol/run-state.ts";
import { attemptsOf } from "../../protocol/run-summary.ts";
import type { Board } from "./board.ts";
import { Bar, Cell, Row, type Tone, windowStart } from "./parts.tsx";

type Standing = [mark: string, tone: Tone, text: string];

const doneStanding = ({ accepted }: TaskRecord): Standing => {
  if (accepted?.skipped) return ["-", "dim", "skipped"];
  if (accepted?.receipt === undefined) return ["!", "yellow", "approved by a person"];
  const { gate } = accepted.receipt;
  return ["✓", "green", gate === "" ? "done" : `PASS ${gate}`];
};

const standingOf = ({ state, signs }: Board, task: TaskRecord): Standing => {
  switch (task.state) {
    case "assigned":
    case "running":
      return ["●", "cyan", signs.get(task.id)?.note ?? `${task.agent} works`];
    case "gate_checking":
      return ["◆", "magenta", "at its gate"];
    case "wait_input":
      return ["?", "yellow", "asks a question"];
    case "escalated":
      return ["!", "yellow", "needs you"];
    case "rejected":
    case "failed":
      return ["✗", "red", task.state];
    case "passed":
    case "done":
      return doneStanding(task);
    default: {
      const isOpen = (id: string): boolean => state.tasks.get(id)?.state !== "done";
      const open = [...new Set([...task.awaiting, ...task.planned.needs])].filter(isOpen);
      return ["○", "dim", open.length > 0 ? `after ${few(open)}` : "waits its turn"];
    }
  }
};

interface Props {
  readonly board: Board;
  readonly selected: TaskRecord | undefined;
  readonly width: number;
  /** With the heading. */
  readonly height: number;
}

export const TasksPanel = ({ board, selected, width, height }: Props): ReactNode => {
  const { tasks } = board;
  const start = windowStart(tasks.length, height - 1, selected ? tasks.indexOf(selected) : 0);
  const shown = tasks.slice(start, start + height - 1);
  const longest = tasks.reduce((most, { id }) => Math.max(most, id.length), 8);
  const nameWidth = Math.min(longest, Math.floor(width * 0.42));
  const range = `${start + 1}–${start + shown.length} of ${tasks.length}`;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Row>
        <Cell text="  Tasks" bold />
        <Cell text={shown.length < tasks.length ? range : ""} tone="dim" width="rest" />
        <Cell text="try" tone="dim" />
      </Row>
      {shown.map((task) => {
        const [mark, tone, text] = standingOf(board, task);
        const fraction = task.state === "running" ? board.signs.get(task.id)?.fraction : undefined;
        const attempts = attemptsOf(task);
        const isSelected = task === selected;
        return (
          <Row key={task.id}>
            <Cell text={isSelected ? "›" : " "} bold />
            <Cell text={mark} tone={tone} />
            <Cell
              text={task.id}
              width={nameWidth}
              bold={isSelected}
              tone={tone === "dim" && !isSelected ? "dim" : undefined}
            />
            {fraction !== undefined && <Bar fraction={fraction} width={5} />}
            <Cell text={text} tone={tone === "green" ? "dim" : tone} width="rest" />
            <Cell text={String(attempts || " ")} tone={attempts > 1 ? "yellow" : "dim"} />
          </Row>
        );
      })}
    </Box>
  );
};
