/** Compiles a pipeline's agents, and makes sure that no path has two owners. */
import * as Either from "effect/Either";
import { type AgentPlan, runtimeAgent } from "../actors/plan.ts";
import { standardTools } from "../backends/tools/standard.ts";
import type { Shape } from "../gates/shape.ts";
import type { Path } from "../protocol/document.ts";
import { messageOf } from "../protocol/errors.ts";
import type { AgentSpec } from "../protocol/pipeline-file.ts";
import { fillShell } from "../protocol/variables.ts";
import { mayOverlap } from "../workspace/globs.ts";
import { type Compiled, type Compiler, compileGlobs, mistake, named, placed } from "./compiler.ts";
import { compilePrompt } from "./prompts.ts";

/** By default an agent is stopped only by far more crashes than its tasks' own restarts allow. */
const supervisionOf = ({
  concurrency,
  supervisor = {},
}: Pick<AgentSpec, "concurrency" | "supervisor">): Pick<AgentPlan, "strategy" | "intensity"> => {
  const { strategy = "one_for_one", restarts = 10 + 3 * concurrency, seconds = 5 } = supervisor;
  return { strategy, intensity: { restarts, seconds } };
};

const shapeOf = (
  compiler: Compiler,
  at: Path,
  schema: AgentSpec["input"],
): Compiled<Shape | undefined> => {
  const shape = Either.try(() => schema && compiler.compileShape?.(schema));
  return Either.isLeft(shape)
    ? mistake(compiler, at, `This is no valid JSON Schema: ${messageOf(shape.left)}`)
    : Either.right(shape.right);
};

const runtime: AgentPlan = {
  name: runtimeAgent,
  prompt: "",
  command: undefined,
  owns: [],
  hidden: [],
  cannot: [],
  tools: [],
  concurrency: 4,
  heartbeatSeconds: undefined,
  input: undefined,
  output: undefined,
  ...supervisionOf({ concurrency: 4 }),
};

const limitsText = (cannot: ReadonlyArray<string>): string =>
  `You are known not to handle: ${cannot.join(", ")}. If the task cannot be done without one of ` +
  "these, do not try: escalate at once, and say which.";

const compileAgent = (compiler: Compiler, name: string, spec: AgentSpec): Compiled<AgentPlan> =>
  Either.gen(function* () {
    const at = ["agents", name];
    if (name === runtimeAgent) {
      return yield* mistake(
        compiler,
        at,
        `"${name}" is the built-in agent of steps. Rename yours.`,
      );
    }
    const hasBoth = spec.prompt !== undefined && spec.command !== undefined;
    const hasNeither = spec.prompt === undefined && spec.command === undefined;
    if (hasBoth || (hasNeither && !compiler.functions.has(name))) {
      return yield* mistake(compiler, at, `Give agent "${name}" either a prompt or a command.`);
    }
    const prompt = yield* compilePrompt(compiler, [...at, "prompt"], spec.prompt);
    const tools = yield* Either.all(
      spec.tools.map((tool, index) =>
        named(compiler, [...at, "tools", index], ["tool", tool], compiler.tools),
      ),
    );
    const { cannot = [] } = spec;
    return {
      name,
      prompt: cannot.length === 0 ? prompt : `${prompt}\n\n${limitsText(cannot)}`,
      cannot,
      command:
        spec.command === undefined
          ? undefined
          : yield* placed(
              compiler,
              [...at, "command"],
              fillShell(spec.command, compiler.variables),
            ),
      owns: yield* compileGlobs(compiler, [...at, "owns"], spec.owns),
      hidden: yield* compileGlobs(compiler, [...at, "hidden"], spec.hidden),
      tools: [...standardTools, ...tools.filter(({ isOff }) => !isOff)],
      concurrency: spec.concurrency,
      heartbeatSeconds: spec.heartbeat,
      input: yield* shapeOf(compiler, [...at, "input"], spec.input),
      output: yield* shapeOf(compiler, [...at, "output"], spec.output),
      ...supervisionOf(spec),
    };
  });

/** An agent, other than those excepted, that owns some of these paths. */
export const otherOwner = (
  agents: Iterable<AgentPlan>,
  globs: ReadonlyArray<string>,
  except: ReadonlyArray<string>,
): string | undefined => {
  if (globs.length === 0) return undefined;
  const owner = [...agents].find(
    ({ name, owns }) => !except.includes(name) && mayOverlap(owns, globs),
  );
  return owner && `agent "${owner.name}" owns ${owner.owns.join(", ")}`;
};

export const compileAgents = (compiler: Compiler): Compiled<Map<string, AgentPlan>> =>
  Either.gen(function* () {
    const agents = new Map<string, AgentPlan>();
    for (const [name, spec] of Object.entries(compiler.source.value.agents)) {
      const agent = yield* compileAgent(compiler, name, spec);
      const owner = otherOwner(agents.values(), agent.owns, []);
      if (owner !== undefined) {
        const problem = `A path can have only one owner, but ${owner}, which overlaps this.`;
        return yield* mistake(compiler, ["agents", name, "owns"], problem);
      }
      agents.set(name, agent);
    }
    return agents.set(runtimeAgent, runtime);
  });
