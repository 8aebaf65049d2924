/** A context pack as the short Markdown that a thinking agent reads. */
import { failureText } from "../../gates/failure-text.ts";
import type { ContextPack } from "../../protocol/messages.ts";

const section = (title: string, body: string): string =>
  body === "" ? "" : `## ${title}\n\n${body}`;

const list = (items: ReadonlyArray<string>): string => items.map((item) => `- ${item}`).join("\n");

const shown = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "");

const reworkText = ({ notes, failures, afresh }: NonNullable<ContextPack["rework"]>): string =>
  [
    afresh
      ? "No earlier work on this task is in place, so do all of it."
      : "Earlier work on this task is in place. Change what is named here, and keep the rest.",
    ...notes,
    ...failures.map(failureText),
  ].join("\n\n");

const noRejection = " (nothing was rejected: there is more to do)";

export const briefing = (pack: ContextPack): string =>
  [
    `# Task ${pack.task}, attempt ${pack.attempt}${pack.rework?.accepted ? noRejection : ""}`,
    pack.goal.trim(),
    section("Your item", shown(pack.item)),
    section("Files to read", list(pack.inputs)),
    ...Object.entries(pack.values).map(([task, value]) =>
      section(`Result of ${task}`, shown(value)),
    ),
    section("Files to produce", list(pack.outputs)),
    section(
      "You may write",
      list(pack.writes) || "No files. If the goal asks for a result, submit it as `value`.",
    ),
    section("The JSON Schema of your `value`", shown(pack.format)),
    section("The run so far", list((pack.history ?? []).map(shown))),
    section("Checks that will judge the work", list(pack.acceptance)),
    section("What must change", pack.rework === undefined ? "" : reworkText(pack.rework)),
  ]
    .filter((part) => part !== "")
    .join("\n\n");
