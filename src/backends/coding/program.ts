/** What Gatecrew must know of a coding agent's program: how to start it, and how to read it. */
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { CannotJudge } from "../../protocol/errors.ts";
import type { Tokens } from "../model/price.ts";
import type { PlacedPicture } from "../tools/pictures.ts";

/** A stdio MCP server. It needs the variables in `env`, which the program's own process has too. */
export interface ToolServer {
  readonly name: string;
  readonly command: string;
  readonly args: ReadonlyArray<string>;
  readonly env: Readonly<Record<string, string>>;
}

export interface Commission {
  /** Default: the program's own. */
  readonly model: string | undefined;
  readonly system: string;
  readonly prompt: string;
  /** To be shown with the prompt. Each is also a file in the program's folder. */
  readonly pictures?: ReadonlyArray<PlacedPicture>;
  /** The only tools that it may have. A judge has none. */
  readonly server: ToolServer | undefined;
  /** The stdout of a command that is run as the program will be. */
  readonly outputOf: (command: ReadonlyArray<string>) => Effect.Effect<string, CannotJudge>;
}

export interface Invocation {
  readonly command: ReadonlyArray<string>;
  readonly stdin: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** What a program's events have said so far. */
export interface Heard {
  model?: string | undefined;
  /** The sum over all its requests. */
  tokens: Tokens;
  /** Its latest words, and at the end its answer. */
  said: string;
  /** Why it could not go on, in its own words. */
  problem?: string | undefined;
  /** Whether that problem is a usage limit. */
  isLimited?: boolean;
  resetsAt?: Date | undefined;
}

export interface CodingProgram {
  /** The file that must be on PATH. */
  readonly executable: string;
  /** How to get it and log in. */
  readonly setUp: string;
  invoke(commission: Commission): Effect.Effect<Invocation, CannotJudge>;
  /** Returns what reads one process's stdout, a line at a time, into `heard`. */
  reader(heard: Heard): (line: string) => void;
}

export const noTokens: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

export const combined = (a: Tokens, b: Tokens, join: (a: number, b: number) => number): Tokens => ({
  input: join(a.input, b.input),
  output: join(a.output, b.output),
  cacheRead: join(a.cacheRead, b.cacheRead),
  cacheWrite: join(a.cacheWrite, b.cacheWrite),
});

export const sum = (a: Tokens, b: Tokens): Tokens => combined(a, b, (x, y) => x + y);

export const TokenCount = Schema.optionalWith(Schema.NonNegative, {
  nullable: true,
  default: () => 0,
});

/** Programs gain new events with each version, so a line that does not fit is passed over. */
export const eventReader = <A, I>(schema: Schema.Schema<A, I>, hear: (event: A) => void) => {
  const decode = Schema.decodeUnknownOption(Schema.parseJson(schema));
  return (line: string): void => void Option.map(decode(line), hear);
};

/** The `mcpServers` JSON that most programs take. */
export const mcpConfig = (server: ToolServer | undefined): string => {
  if (server === undefined) return JSON.stringify({ mcpServers: {} });
  const { name, ...entry } = server;
  return JSON.stringify({ mcpServers: { [name]: entry } });
};

/** Any other program, as a shell command from gatecrew.yaml. All that it prints is its words. */
export const shellProgram = (script: string): CodingProgram => ({
  executable: "sh",
  setUp: "Check its command under coding.programs in gatecrew.yaml.",
  invoke: ({ system, prompt, server }) =>
    Effect.succeed({
      command: ["sh", "-c", script],
      stdin: `${system}\n\n${prompt}`,
      env: { GATECREW_MCP_CONFIG: mcpConfig(server) },
    }),
  reader: (heard) => (line) => {
    heard.said = `${heard.said}\n${line}`.slice(-100_000);
  },
});
