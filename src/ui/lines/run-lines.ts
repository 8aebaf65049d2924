/** Prints a run's events as they happen, each with the time since this process's first. */
import { plainText } from "../../gates/failure-text.ts";
import type { Observer } from "../../protocol/apply-event.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import { type Detail, eventLines } from "./event-lines.ts";

const progressEveryMilliseconds = 15_000;
const subjectWidth = 18;

export const clockText = (milliseconds: number): string => {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
};

/** What one event says. No escape code is left in it. */
export interface Entry {
  readonly event: TimedEvent;
  readonly clock: string;
  readonly subject: string;
  readonly lines: ReadonlyArray<string>;
}

export const runEntries = (tell: (entry: Entry) => void, detail: Detail): Observer => {
  let beginning: number | undefined;
  const approved = new Set<string>();
  const progress = new Map<string, { note: string | undefined; time: number }>();
  // The lines may be piped into the workspace, where each is an edit that makes a gate run again.
  // Telling that edit, or that gate's checks, once more would never end.
  const told = new Map<string, Set<string>>();
  const isRepeat = (subject: string, what: string): boolean => {
    const earlier = told.get(subject) ?? new Set();
    told.set(subject, earlier);
    return detail === "brief" && earlier.size === earlier.add(what).size;
  };
  return (event, state) => {
    beginning ??= event.time;
    if (event.type === "progress") {
      const last = progress.get(event.task);
      if (last && (last.note === event.note || event.time - last.time < progressEveryMilliseconds))
        return;
      progress.set(event.task, { note: event.note, time: event.time });
    }
    if (event.type === "task_started") progress.delete(event.task);
    if (event.type === "gate_started" && event.purpose !== "recheck") told.delete(event.task);
    const [subject, texts] = eventLines(event, state, detail);
    if (texts.length === 0) return;
    if (event.type === "workspace_edited" && isRepeat("", texts.join())) return;
    if (event.type === "check_finished" && isRepeat(subject, event.result.name)) return;
    // A resume starts the gate of approved work anew, which is no second approval.
    if (event.type === "task_escalated") approved.delete(event.task);
    if (event.type === "gate_started" && event.purpose === "override") {
      if (approved.has(event.task)) return;
      approved.add(event.task);
    }
    const clock = clockText(event.time - beginning).padStart(5);
    const lines = plainText(texts.join("\n")).split("\n");
    tell({ event, clock, subject: plainText(subject), lines });
  };
};

export const leadOf = ({ clock, subject }: Entry): string =>
  `${clock}  ${subject.padEnd(subjectWidth)} `;

/** Further lines are indented, so that nothing an agent wrote can pass for a line of the run's. */
export const hanging = (lead: string, lines: ReadonlyArray<string>): Array<string> =>
  lines.map((line, index) => (index === 0 ? lead : " ".repeat(lead.length)) + line);

/** With `only`, it tells just that task's story. */
export const runLines = (print: (line: string) => void, detail: Detail, only?: string): Observer =>
  runEntries((entry) => {
    if (only !== undefined && entry.subject !== only) return;
    for (const line of hanging(leadOf(entry), entry.lines)) print(line);
  }, detail);
