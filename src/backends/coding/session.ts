/** One process of a coding agent: its start, its tokens, and what its ending means. */
import { delimiter } from "node:path";
import * as Effect from "effect/Effect";
import { usefulEnd } from "../../gates/failure-text.ts";
import { BudgetSpent, CannotJudge } from "../../protocol/errors.ts";
import { type ProcessResult, runProcess } from "../../workspace/process.ts";
import { searchPath } from "../../workspace/search-path.ts";
import { diedOf } from "../command.ts";
import type { Meter } from "../model/client.ts";
import { usageOf } from "../model/price.ts";
import { withoutSecrets } from "../secrets.ts";
import type { CodingChoice } from "./choice.ts";
import { type Commission, combined, type Heard, type Invocation, noTokens } from "./program.ts";

export interface Workplace {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly confine: (command: ReadonlyArray<string>) => ReadonlyArray<string>;
  readonly timeoutSeconds?: number;
}

type Asked = Pick<Commission, "system" | "prompt" | "pictures" | "server">;
type Stop = CannotJudge | BudgetSpent;

/** Linux takes at most 128 KB in one argument. */
const longestSystemBytes = 100_000;

const fitted = (asked: Asked): Asked =>
  Buffer.byteLength(JSON.stringify(asked.system)) <= longestSystemBytes
    ? asked
    : {
        ...asked,
        system: "The first message opens with your instructions.",
        prompt: `${asked.system}\n\n${asked.prompt}`,
      };

/** A program's words may quote the key that its server refused. */
const quoted = (text: string): string => usefulEnd(withoutSecrets(text));

export class Session {
  private readonly heard: Heard = { tokens: noTokens, said: "" };
  private journalled = noTokens;

  constructor(
    private readonly choice: CodingChoice,
    private readonly place: Workplace,
    private readonly meter: Meter,
  ) {}

  private get model(): string {
    return this.heard.model ?? this.choice.model ?? this.choice.name;
  }

  /** Journals the tokens that have been reported since the last time. */
  private readonly account: Effect.Effect<void> = Effect.suspend(() => {
    const fresh = combined(this.heard.tokens, this.journalled, (all, known) => all - known);
    this.journalled = this.heard.tokens;
    if (Object.values(fresh).every((count) => count === 0)) return Effect.void;
    const { model = this.model, settings } = this.choice;
    const usage = usageOf(this.model, fresh, settings);
    return this.meter.spent(usage.usd === undefined ? usageOf(model, fresh, settings) : usage);
  });

  /** Fails once a budget is spent. */
  readonly mayGoOn: Effect.Effect<void, Stop> = Effect.flatMap(this.account, () =>
    this.meter.maySpend(this.model),
  );

  private start(
    { command, stdin, env }: Invocation,
    onLine?: (line: string) => void,
  ): Effect.Effect<ProcessResult, CannotJudge> {
    const { cwd, confine, timeoutSeconds } = this.place;
    const PATH = searchPath().join(delimiter);
    return runProcess({
      command: confine(command),
      cwd,
      env: { ...process.env, ...env, ...this.place.env, PATH, PWD: cwd },
      stdin,
      timeoutSeconds,
      onLine: (line, stream) => {
        this.meter.progress();
        if (stream === "stdout") onLine?.(line);
      },
    });
  }

  private failure({ exitCode, signal, timedOut, output }: ProcessResult): CannotJudge {
    const { name, program } = this.choice;
    const how = timedOut ? "gave no answer in time" : `exited with ${exitCode ?? signal}`;
    return new CannotJudge({ message: `${name} ${how}:\n${quoted(output)}\n${program.setUp}` });
  }

  private ending(result: ProcessResult): Effect.Effect<string, Stop> {
    const { problem, isLimited, resetsAt, said } = this.heard;
    const { name } = this.choice;
    if (problem !== undefined && isLimited) {
      const when = resetsAt ? `It resets at ${resetsAt.toString()}.\n` : "";
      const advice = "No retry was spent. Resume once it has reset, or with another --agent.";
      const message = `${name} has reached a usage limit: ${quoted(problem)}\n${when}${advice}`;
      return new BudgetSpent({ message });
    }
    if (problem !== undefined) {
      return new CannotJudge({ message: `${name} stopped: ${quoted(problem)}` });
    }
    if (result.timedOut) return this.failure(result);
    const signal = diedOf(result);
    if (signal !== undefined) return Effect.dieMessage(`${name} was ended by ${signal}.`);
    return result.exitCode === 0 ? Effect.succeed(withoutSecrets(said)) : this.failure(result);
  }

  /** Returns the program's last words. */
  run(asked: Asked): Effect.Effect<string, Stop> {
    const { program, model } = this.choice;
    const outputOf: Commission["outputOf"] = (command) =>
      Effect.flatMap(this.start({ command, stdin: "" }), (result) =>
        result.exitCode === 0 ? Effect.succeed(result.stdout) : this.failure(result),
      );
    return Effect.gen(this, function* () {
      yield* this.mayGoOn;
      const invocation = yield* program.invoke({ ...fitted(asked), model, outputOf });
      return yield* this.ending(yield* this.start(invocation, program.reader(this.heard)));
    }).pipe(Effect.ensuring(this.account));
  }
}
