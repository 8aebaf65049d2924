/** What every gate refuses before its own checks: links out of the work, and edits to the gate. */
import { relative } from "node:path";
import type { CheckResult, Finding } from "../protocol/verdict.ts";
import { guardedPaths } from "./check.ts";
import { allChecks, type Gate } from "./gate.ts";
import { concluded } from "./results.ts";
import { leavesFolder, type Work } from "./work.ts";

/** The files of the workspace that a gate is made of: gate files, scripts and schemas. */
export const filesOfGate = (gate: Gate, workspace: string): Array<string> => [
  ...gate.files.map((file) => relative(workspace, file)).filter((path) => !leavesFolder(path)),
  ...allChecks(gate).flatMap((check) => guardedPaths(check, workspace)),
];

export const refusal = (name: string, failures: ReadonlyArray<Finding>): CheckResult | undefined =>
  failures.length === 0
    ? undefined
    : concluded({ name, type: { type: "integrity" }, priority: "P0" }, { failures }, 0);

export const escapingLinks = (work: Work): CheckResult | undefined =>
  refusal(
    "links stay inside",
    work.escapingLinks().map(({ path, target }) => ({
      reason: `${path} is a symbolic link that leads out of the workspace.`,
      expected: "a file, or a relative link to another file of the work",
      actual: `a link to ${target}`,
      location: path,
      hint: "Write the content into the file itself.",
    })),
  );

/** A file that is new weakens nothing: a check uses it only where the baseline has none. */
export const editedGate = (work: Work, files: ReadonlyArray<string>): CheckResult | undefined =>
  refusal(
    "gate is unchanged",
    (files.length === 0 ? [] : work.changesTo(files))
      .filter(({ before }) => before !== undefined)
      .map(({ path, after }) => ({
        reason: `${path} is part of a gate, and the work ${after ? "changed" : "deleted"} it.`,
        expected: "the file as it was",
        actual: after ? "changed" : "deleted",
        location: path,
        hint: "Put it back as it was. A task may change it only if its outputs name it.",
      })),
  );
