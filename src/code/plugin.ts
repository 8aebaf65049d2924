/** The checks and the tool that the `code` pipeline adds to the built-in ones. */
import { createPatch } from "diff";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { defineTool, type Tool } from "../backends/tool.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import { callsCheck, parsesCheck, settingsCheck, signaturesCheck } from "./checks/agreement.ts";
import { docsCheck } from "./checks/docs.ts";
import { requestCheck } from "./checks/request.ts";
import { suiteCheck } from "./checks/suite.ts";
import { toolCheck } from "./checks/tool.ts";
import { tellOutcome } from "./closing-note.ts";
import { History, notesFolder } from "./history.ts";

const mostCharacters = 60_000;

const changeText = (history: History): string => {
  const changes = history.accepted().filter(({ path }) => !path.startsWith(`${notesFolder}/`));
  const patches = [...new Set(changes.map(({ path }) => path))].map((path) => {
    const own = changes.filter((change) => change.path === path);
    const patch = createPatch(
      path,
      history.stored(own[0]?.before),
      history.stored(own.at(-1)?.after),
    );
    return { path, patch };
  });
  const whole = patches.map(({ patch }) => patch).join("\n");
  if (whole.length <= mostCharacters) return whole || "Nothing has been changed.";
  return ["It is too long to show. Read these files:", ...patches.map(({ path }) => path)].join(
    "\n",
  );
};

const showChange = (history: History): Tool =>
  defineTool({
    name: "show_change",
    description: "Shows all that this run has had accepted so far, as a diff.",
    input: Schema.Struct({}),
    run: () => Effect.sync(() => ({ text: changeText(history) })),
  });

export const makeCodePlugin = (): Plugin => {
  const history = new History();
  return {
    checks: [
      ...[parsesCheck, settingsCheck, signaturesCheck],
      ...[requestCheck, docsCheck, callsCheck, suiteCheck, toolCheck].map((make) => make(history)),
    ],
    tools: [showChange(history)],
    onStart: (attendance) =>
      Effect.sync(() => {
        history.attendance = attendance;
      }),
    onEnd: (attendance) => Effect.sync(() => tellOutcome(attendance)),
  };
};
