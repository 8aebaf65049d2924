/** The tools that every thinking agent has. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { reportText } from "../../gates/failure-text.ts";
import { failuresOf } from "../../protocol/verdict.ts";
import { defineTool, type Tool } from "../tool.ts";
import { screenshotsOf } from "./pictures.ts";
import { FilePath, listFiles, readFile } from "./reading.ts";
import { locate, onDisk, refuse } from "./scope.ts";
import { deleteFile, editFile, writeFile } from "./writing.ts";

const text = (description: string) =>
  Schema.NonEmptyString.annotations({ description, message: () => "It must not be empty." });

const runChecks = defineTool({
  name: "run_checks",
  description: "Runs the checks that will judge your work, as it stands. It costs no attempt.",
  input: Schema.Struct({}),
  run: (_input, attempt) =>
    Effect.map(attempt.runChecks, (report) => ({
      text: reportText(report),
      verdict: report.verdict,
      images: screenshotsOf(failuresOf(report.checks)),
    })),
});

const ask = defineTool({
  name: "ask",
  description: "Asks for something that you need and cannot find in the files, and waits.",
  input: Schema.Struct({ question: text("One question that can be answered on its own") }),
  run: ({ question }, attempt) => Effect.map(attempt.ask(question), (answer) => ({ text: answer })),
});

export const escalate = defineTool({
  name: "escalate",
  description: "Ends your attempt and hands the task to a person. For what no agent can settle.",
  input: Schema.Struct({ reason: text("What is in the way, and what the person must decide") }),
  run: ({ reason }) => Effect.succeed({ text: "Escalated.", claim: { type: "ESCALATE", reason } }),
});

const dispute = defineTool({
  name: "dispute",
  description:
    "Ends your attempt because another role's file is wrong. " +
    "Its owner repairs it, and then you work again.",
  input: Schema.Struct({ path: FilePath, reason: text("What is wrong, and what it should be") }),
  run: ({ path: written, reason }, attempt) =>
    onDisk(written, () => {
      const { path } = locate(attempt, written);
      if (attempt.mayWrite(path)) return refuse(`${path} is in your own write scope: change it.`);
      return { text: `Disputed ${path}.`, claim: { type: "TASK_FAILED", reason, blame: { path } } };
    }),
});

export const submit = defineTool({
  name: "submit",
  description: "Ends your attempt and hands your work to the checks. Nothing else finishes a task.",
  input: Schema.Struct({
    summary: text("What you did, in a sentence or two"),
    confidence: Schema.optional(
      Schema.Number.pipe(Schema.between(0, 1)).annotations({
        description: "How sure you are that the work meets its goal. A low one calls a person",
      }),
    ),
    uncertainties: Schema.optional(
      Schema.Array(Schema.String).annotations({ description: "What you assumed or left open" }),
    ),
    value: Schema.optional(
      Schema.Unknown.annotations({ description: "Any JSON, if the goal asks for a result" }),
    ),
  }),
  run: (claim) => Effect.succeed({ text: "Submitted.", claim: { type: "TASK_DONE", ...claim } }),
});

export const standardTools: ReadonlyArray<Tool> = [
  listFiles,
  readFile,
  writeFile,
  editFile,
  deleteFile,
  runChecks,
  ask,
  escalate,
  dispute,
  submit,
];
