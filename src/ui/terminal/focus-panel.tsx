/** The panel below the tasks: what a task asks of a person, or else a gate, check by check. */

import { Box } from "ink";
import type { ReactNode } from "react";
import { counted } from "../../protocol/counted.ts";
import type { TaskRecord } from "../../protocol/run-state.ts";
import type { CheckResult } from "../../protocol/verdict.ts";
import { checkLine } from "../lines/gate-lines.ts";
import { hasQuestion, waitsForPerson } from "../standing.ts";
import type { Board } from "./board.ts";
import { Cell, Row, wrapped } from "./parts.tsx";
import { checkTone } from "./tones.ts";

interface Props {
  readonly board: Board;
  readonly task: TaskRecord | undefined;
  readonly width: number;
  /** With the heading. */
  readonly height: number;
}

const Appeal = ({ task, width, height }: Props & { task: TaskRecord }): ReactNode => {
  const text = task.question ?? task.halt?.reason ?? "";
  const failures = hasQuestion(task) ? [] : task.rejection;
  const lines = [
    ...wrapped(text.slice(0, width * height), Math.max(1, width - 2)),
    ...failures.map(({ check, reason }) => `✗ ${check}: ${reason}`),
  ];
  const hasMore = lines.length >= height || failures.length > 0;
  return (
    <>
      <Row>
        <Cell
          text={`  ${task.id} ${hasQuestion(task) ? "asks" : "needs you"}`}
          tone="yellow"
          bold
        />
        <Cell text={hasMore ? "· enter shows it all" : ""} tone="dim" width="rest" />
      </Row>
      {Array.from(lines.slice(0, height - 1).entries(), ([row, line]) => (
        <Cell key={row} text={`  ${line}`} />
      ))}
    </>
  );
};

const Checks = ({ board, task, height }: Props): ReactNode => {
  const results = board.checks.get(task?.id ?? "") ?? [];
  const isRunning = task?.state === "gate_checking";
  const room = Math.max(0, height - 1 - Number(isRunning));
  // The latest results, but a failure is never pushed out by a pass.
  const isBad = ({ status }: CheckResult): number => Number(["failed", "error"].includes(status));
  const kept = results.toSorted((a, b) => isBad(a) - isBad(b)).slice(-room || results.length);
  const passed = results.filter(({ status }) => status === "passed").length;
  const tally = results.length > 0 ? `${passed} of ${counted(results.length, "check")} passed` : "";
  return (
    <>
      <Row>
        <Cell text="  Gate" bold />
        <Cell text={task?.id ?? "· work is accepted only when its checks pass"} tone="dim" />
        <Cell text={tally && `· ${tally}${isRunning ? " so far" : ""}`} tone="dim" width="rest" />
      </Row>
      {Array.from(kept.entries(), ([row, result]) => (
        <Row key={row}>
          <Cell text={`  ${checkLine(result).slice(0, 1)}`} tone={checkTone(result)} />
          <Cell text={checkLine(result).slice(2)} width="rest" />
        </Row>
      ))}
      {isRunning && <Cell text="  ◆ checking…" tone="magenta" />}
    </>
  );
};

export const FocusPanel = (props: Props): ReactNode => (
  <Box flexDirection="column" height={props.height} flexShrink={0}>
    {props.task !== undefined && waitsForPerson(props.task) ? (
      <Appeal {...props} task={props.task} />
    ) : (
      <Checks {...props} />
    )}
  </Box>
);
