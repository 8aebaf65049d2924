/** Any program as an agent. It gets the pack on stdin, and may print protocol messages. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { hasProperty } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { decodeAt } from "../protocol/document.ts";
import { CannotJudge } from "../protocol/errors.ts";
import { AgentMessage, type Claim, messageTypes } from "../protocol/messages.ts";
import { type ProcessResult, runProcess } from "../workspace/process.ts";
import type { Sandbox } from "../workspace/sandbox.ts";
import { endingStrays, stagingVariable } from "../workspace/strays.ts";
import type { Attempt, Backend } from "./backend.ts";
import { withoutSecrets } from "./secrets.ts";

export interface CommandAgent {
  readonly script: string;
  readonly env: Readonly<Record<string, string>>;
}

const parseJson = Schema.decodeUnknownEither(Schema.parseJson());
const notFound = 127;
const namesMessage = new RegExp(`"type"\\s*:\\s*"(${messageTypes.join("|")})"`);

/** Only JSON whose `type` is in capitals is meant as a message. The rest is the program's log. */
const messageIn = (line: string): Either.Either<AgentMessage, string> | undefined => {
  const text = line.trim();
  if (!text.startsWith("{")) return undefined;
  const json = Either.getOrUndefined(parseJson(text));
  // Taken for a log, a garbled failure would count as done.
  if (json === undefined && namesMessage.test(text)) {
    const problem = "It printed a message that is not one line of JSON, of at most 4 MB";
    return Either.left(`${problem}: ${text.slice(0, 200)}`);
  }
  if (!hasProperty(json, "type") || !/^[A-Z]+(_[A-Z]+)+$|^ESCALATE$/.test(String(json.type))) {
    return undefined;
  }
  return Either.mapLeft(
    decodeAt(AgentMessage, json, () => "It printed a message that is not in the protocol"),
    (error) => error.message,
  );
};

interface Heard {
  claim?: Claim;
  question?: string;
  refusal?: string;
}

const listen = (attempt: Attempt, heard: Heard, line: string, stream: string): void => {
  const message = stream === "stdout" ? messageIn(withoutSecrets(line)) : undefined;
  if (message === undefined) attempt.progress();
  else if (Either.isLeft(message)) heard.refusal ??= message.left;
  else if (message.right.type === "ASK_NEED_INFO") heard.question = message.right.question;
  else if (message.right.type !== "REPORT_PROGRESS") heard.claim = message.right;
  else attempt.progress(message.right.note, message.right.fraction);
};

const claimOf = ({ claim, refusal }: Heard, { exitCode, output }: ProcessResult): Claim => {
  if (refusal !== undefined) return { type: "TASK_FAILED", reason: refusal };
  if (exitCode === 0) return claim ?? { type: "TASK_DONE" };
  if (claim !== undefined && claim.type !== "TASK_DONE") return claim;
  const reason = `It exited with ${exitCode}.\n${withoutSecrets(output).slice(-2000)}`.trim();
  return { type: "TASK_FAILED", reason };
};

/** A shell or a sandbox reports a signal as 128 and its number. These mean that the program died. */
export const diedOf = ({ exitCode, signal }: ProcessResult): string | undefined =>
  signal ?? { 134: "SIGABRT", 135: "SIGBUS", 137: "SIGKILL", 139: "SIGSEGV" }[exitCode ?? 0];

/** A program that asks a question and exits is started again with `answers` in its pack. */
export const commandBackend =
  (agent: CommandAgent, workspace: string, sandbox: Effect.Effect<Sandbox, CannotJudge>): Backend =>
  (attempt) =>
    Effect.gen(function* () {
      const { directory, pack } = attempt;
      const box = yield* sandbox;
      const answers: Array<{ question: string; answer: string }> = [];
      for (;;) {
        const heard: Heard = {};
        const running = runProcess({
          command: box.forAgent({ workspace, copy: directory }, ["/bin/sh", "-c", agent.script]),
          cwd: directory,
          env: {
            ...process.env,
            ...agent.env,
            PWD: directory,
            GATECREW_TASK: pack.task,
            GATECREW_ATTEMPT: String(pack.attempt),
            [stagingVariable]: `${directory}/`,
          },
          stdin: JSON.stringify({ ...pack, answers }),
          onLine: (line, stream) => listen(attempt, heard, line, stream),
        });
        const result = yield* endingStrays(directory, running);

        const signal = diedOf(result);
        if (signal !== undefined) return yield* Effect.dieMessage(`It was ended by ${signal}.`);
        if (result.exitCode === notFound) {
          const words = withoutSecrets(result.output).trim();
          const message = `The command of agent "${attempt.agent}" cannot run: ${words}`;
          return yield* new CannotJudge({ message });
        }
        const { question } = heard;
        if (question === undefined || heard.claim !== undefined) return claimOf(heard, result);
        if (answers.some((earlier) => earlier.question === question)) {
          return { type: "ESCALATE", reason: `It keeps asking what was answered: ${question}` };
        }
        answers.push({ question, answer: yield* attempt.ask(question) });
      }
    });
