/** What an outside agent or a person reads while doing a task through `gatecrew work`. */
import { isRecord } from "effect/Predicate";
import { briefing } from "../../backends/tools/briefing.ts";
import { failureText } from "../../gates/failure-text.ts";
import { few } from "../../protocol/counted.ts";
import type { Assignment, Left, Offers, Outcome } from "../../protocol/requests.ts";
import { printedCommand } from "../../workspace/printed-command.ts";

/** The tools that have a subcommand of their own, or that a folder and an editor make needless. */
const covered =
  /^(run_checks|submit|ask|escalate|dispute|list_files|(read|write|edit|delete)_file)$/;

/** With the workspace's whole path, as agents move between folders. */
export const workCommand = (workspace: string, ...words: ReadonlyArray<string>): string =>
  printedCommand("work", ...words, "--dir", workspace);

const toolLines = ({ name, description, inputSchema }: Assignment["tools"][number]): string => {
  const { properties = {}, required = [] } = isRecord(inputSchema) ? inputSchema : {};
  const needed =
    Array.isArray(required) && required.length > 0 ? ` (required: ${required.join(", ")})` : "";
  return `- ${name}: ${description}\n  Input${needed}: ${JSON.stringify(properties)}`;
};

const howToWork = (workspace: string, { token, directory, tools, pack }: Assignment): string => {
  const command = (...words: Array<string>): string =>
    workCommand(workspace, ...words, "--token", token);
  if (!tools.some(({ name }) => name === "run_checks")) {
    return `## How to work\n\nHand your reply in:\n    ${command("submit", "--value", "YOUR JSON")}`;
  }
  const hasFiles = pack.writes.length > 0;
  const value = hasFiles && pack.format === undefined ? [] : ["--value", "YOUR RESULT, AS JSON"];
  const own = tools.filter(({ name }) => !covered.test(name));
  return [
    "## How to work",
    `Your folder is a private copy of the workspace. Paths above are relative to it:\n\n    ${directory}`,
    `Read ${hasFiles ? "and edit " : ""}files there. Nothing counts until you submit and the ` +
      "checks pass. Outside it, read only the files that this text, a tool or a check names, such " +
      "as pictures, which come as paths: open them and look. Scratch files go in a temporary folder.",
    [
      `Run the checks, as often as you like (run_checks):\n    ${command("check")}`,
      `Hand the work in (submit). Add --uncertainty for each doubt, to put it in the run's log. A low confidence goes to a person:\n    ${command("submit", "--summary", "WHAT YOU DID", "--confidence", "0.9", ...value)}`,
      `Send another role's faulty file back to it (dispute):\n    ${command("dispute", "PATH", "WHAT IS WRONG")}`,
      `Ask what you cannot find out (ask):\n    ${command("ask", "QUESTION")}`,
      `Give the task up to a person (escalate):\n    ${command("escalate", "REASON")}`,
    ].join("\n"),
    ...(own.length === 0
      ? []
      : [
          `Call one of your role's tools with its input as JSON, or as @file:\n    ${command("tool", "NAME", "{}")}`,
          own.map(toolLines).join("\n"),
        ]),
  ].join("\n\n");
};

export const assignmentText = (workspace: string, assignment: Assignment): string =>
  [
    briefing(assignment.pack),
    howToWork(workspace, assignment),
    `# Your role: ${assignment.role}`,
    assignment.prompt,
  ].join("\n\n");

/** A shell may cut a long text anywhere, so both of its ends say where all of it is. */
export const withCopyNote = (text: string, copy: string): string => {
  const note = `If this text is cut short, read all of it in ${copy}`;
  return [note, text, note].join("\n\n");
};

const uncertaintiesKept =
  "Your uncertainties are in the run's log and report, for a person to read. They hold nothing " +
  "up, and nobody is asked to answer them or to act on them.";

const meanings: Readonly<Record<Outcome["verdict"], string>> = {
  PASS: "The work is accepted.",
  REJECT: "The work is not accepted. It is still in your folder.",
  ESCALATE: "A person must decide.",
  FAILED: "The task has failed.",
  SENT_BACK: "The task comes again once its owner has dealt with that; your work is kept.",
};

const leftText = (left: Left | undefined): Array<string> => {
  if (left === undefined) return [];
  return left.tasks.length === 0
    ? [
        `All the tasks that the run has for the role ${left.role} are done, unless one is sent back.`,
      ]
    : [
        `Not yet done, for the role ${left.role}: ${few(left.tasks)}.`,
        ...(left.needs.length > 0
          ? [
              `Of these, ${few(left.waiting)} must wait for ${few(left.needs)}. Ask again, with --wait SECONDS to wait for it.`,
            ]
          : []),
        ...(left.halted.length > 0 ? [`Waiting for a person: ${few(left.halted)}.`] : []),
      ];
};

/** The verdict and all that must change, as paragraphs. */
export const verdictParts = ({
  task,
  verdict,
  reason,
  failures,
  uncertainties = [],
  next,
  left,
}: Outcome): Array<string> => [
  `${verdict} ${task}: ${[reason ?? [], meanings[verdict]].flat().join(" ")}`,
  ...failures.map(failureText),
  ...(uncertainties.length > 0 ? [uncertaintiesKept] : []),
  ...(next?.pack.rework?.notes ?? []),
  ...leftText(left),
];

const nextText = (workspace: string, left: Left | undefined): string => {
  const forAny = `If you work for other roles too, take any task:\n    ${workCommand(workspace, "next")}`;
  if (left === undefined || left.tasks.length === 0) return forAny;
  return `To take this role's next task, unless another agent has it:\n    ${workCommand(workspace, "next", "--role", left.role)}\n${forAny}`;
};

export const outcomeText = (workspace: string, { next, ...outcome }: Outcome): string =>
  [
    ...verdictParts({ ...outcome, next }),
    next === undefined
      ? nextText(workspace, outcome.left)
      : `Attempt ${next.pack.attempt} is yours, in the same folder. Mend the failures, and from now on use:\n    --token ${next.token}`,
  ].join("\n\n");

/** The open tasks, after a word on why none was taken. */
export const offersText = ({ offers, left }: Offers, wasWanted: boolean): string => {
  const rows = offers.map(
    ({ task, role, taken }) => `${task}  for ${role}${taken ? ", taken" : ""}`,
  );
  const none =
    "No task to take just now. The run goes on, and more may come as other work is accepted or " +
    "sent back.";
  if (wasWanted && left?.tasks.length === 0) return leftText(left).join("\n");
  return [
    ...(wasWanted || rows.length === 0 ? [none] : []),
    ...leftText(left),
    ...(wasWanted && rows.length > 0 ? ["Open now:"] : []),
    ...rows,
  ].join("\n");
};
