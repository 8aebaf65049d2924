/** The tool that shows an agent what the run's checkpoints have measured, pictured and filmed. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { defineTool, ToolError } from "../../backends/tool.ts";
import { isPicture } from "../../backends/tools/pictures.ts";
import { foldEvents } from "../../protocol/apply-event.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import { isCheckpoint } from "../../protocol/run-state.ts";
import type { CheckResult } from "../../protocol/verdict.ts";
import { readJournal } from "../../workspace/journal.ts";
import { journalPath, latestRun } from "../../workspace/runs.ts";
import { onDisk } from "./files.ts";

const mostPictures = 12;
const pictured = ["game_video", "game_visual"];

/** Of each checkpoint that stands passed, the results of its latest run. */
const standing = (events: ReadonlyArray<TimedEvent>): Array<[string, Array<CheckResult>]> => {
  const results = new Map<string, Array<CheckResult>>();
  const { tasks } = foldEvents(events, (event) => {
    if (event.type === "gate_started") results.set(event.task, []);
    if (event.type === "check_finished") results.get(event.task)?.push(event.result);
  });
  return [...results].filter(([id]) => {
    const task = tasks.get(id);
    return task !== undefined && isCheckpoint(task) && task.state === "done";
  });
};

// Only reasons are given: a finding's other fields can quote the source.
const linesOf = ({ name, status, reason, warnings }: CheckResult): Array<string> => [
  `- ${name}: ${status}${reason === undefined ? "" : `, ${reason}`}`,
  ...warnings.map((warning) => `  warning: ${warning.reason}`),
];

export const readReports = defineTool({
  name: "read_reports",
  description:
    "Gives what the gates found on the present build, with frames from the video of the win and " +
    "each screen beside its mockup.",
  input: Schema.Struct({}),
  run: Effect.fnUntraced(function* (_, { workspace }) {
    const run = yield* onDisk(() => latestRun(workspace));
    const journal = run && (yield* onDisk(() => readJournal(journalPath(workspace, run))));
    const gates = journal ? standing((yield* journal).events) : [];
    if (gates.length === 0) return yield* new ToolError({ message: "No gate has passed yet." });
    const checks = gates.flatMap(([, results]) => results);
    const images = pictured
      .flatMap((type) => checks.filter((check) => check.type === type))
      .flatMap(({ evidence }) => evidence.filter((path) => isPicture(path) && existsSync(path)))
      .slice(0, mostPictures);
    const lines = gates.flatMap(([id, results]) => [`${id}:`, ...results.flatMap(linesOf)]);
    const order = `Pictures, in order: ${images.map((path) => basename(path)).join(", ")}`;
    return { text: [...lines, order].join("\n"), images };
  }),
});
