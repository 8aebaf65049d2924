/** Runs a task's `on_escalate` command, so that someone hears of the escalation. */
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import type { Child } from "../supervisor/supervisor.ts";
import { runProcess } from "../workspace/process.ts";
import type { Notice } from "./control.ts";
import type { Setting } from "./setting.ts";

const timeoutSeconds = 30;

/** A notice that fails is journalled, and changes nothing else. */
const notify = (
  { ledger, files }: Setting,
  { command, escalation }: Notice,
): Effect.Effect<void> => {
  const { task, reason } = escalation;
  const { run } = ledger.state.started;
  return runProcess({
    command: ["/bin/sh", "-c", command.script],
    cwd: files.root,
    env: {
      ...process.env,
      ...command.env,
      GATECREW_TASK: task,
      GATECREW_REASON: reason.replaceAll("\0", "").slice(0, 8000),
    },
    stdin: JSON.stringify({ run, workspace: files.root, ...escalation }),
    timeoutSeconds,
  }).pipe(
    Effect.match({
      onFailure: ({ message }) => message,
      onSuccess: ({ exitCode, output }) =>
        exitCode === 0 ? undefined : `It exited with ${exitCode}. ${output.slice(-500)}`.trim(),
    }),
    Effect.map((problem) => ledger.record([{ type: "notice_sent", subject: task, problem }])),
  );
};

export const notifier = (setting: Setting): Child<never, never> => ({
  name: "notifier",
  restart: "permanent",
  start: Effect.gen(function* () {
    const sending = yield* FiberSet.make<void, never>();
    const few = yield* Effect.makeSemaphore(4);
    const serve = Effect.flatMap(setting.bus.notifier.receive, (message) =>
      message.kind === "Notice"
        ? FiberSet.run(sending, few.withPermits(1)(notify(setting, message)))
        : Effect.map(FiberSet.awaitEmpty(sending), message.reply),
    );
    return Effect.raceFirst(Effect.forever(serve), FiberSet.join(sending));
  }),
});
