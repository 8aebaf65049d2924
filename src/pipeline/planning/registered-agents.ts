/** Adds the registered agents to a pipeline: the built-in ones, and those of gatecrew.yaml. */
import { dirname, resolve } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type Path, parseDocument } from "../../protocol/document.ts";
import { AgentSpec } from "../../protocol/pipeline-file.ts";
import type { Settings } from "../../protocol/settings.ts";
import { packagePath } from "../../workspace/package-root.ts";
import type { Compiled } from "../compiler.ts";
import { refuseOutsidePrompt } from "../prompts.ts";
import { type PipelineSource, readText } from "../source.ts";

type Agents = Readonly<Record<string, AgentSpec>>;

const promptsOf = ({ prompt = [] }: AgentSpec, directory: string): Array<string> =>
  [prompt].flat().map((file) => resolve(directory, file));

const foundFrom = (directory: string, agents: Agents): Array<[string, AgentSpec]> =>
  Object.entries(agents).map(([name, spec]) => [
    name,
    spec.prompt === undefined ? spec : { ...spec, prompt: promptsOf(spec, directory) },
  ]);

/** The pipeline's own agents win over the user's, and those over the built-in ones. */
export const withRegisteredAgents = (
  source: PipelineSource,
  workspace: string,
  { agents: own }: Settings,
): Compiled<PipelineSource> =>
  Either.gen(function* () {
    const { value } = source;
    if (value.registered_agents !== true) return source;
    const file = packagePath("config", "pipelines", "plan", "agents.yaml");
    const AgentsFile = Schema.Record({ key: Schema.String, value: AgentSpec });
    const builtIn = yield* parseDocument(AgentsFile, yield* readText(file), file);
    for (const prompt of Object.values(own).flatMap((spec) => promptsOf(spec, workspace))) {
      yield* refuseOutsidePrompt(workspace, prompt);
    }
    // An agent that no task can come to need is not hired.
    const isWanted = ([name, { capabilities }]: [string, AgentSpec]): boolean =>
      name === value.lead ||
      Object.values(value.tasks).some(
        ({ agent, capability = "", follows }) =>
          follows !== undefined || agent === name || capabilities.includes(capability),
      );
    const all = new Map([...foundFrom(dirname(file), builtIn.value), ...foundFrom(workspace, own)]);
    const agents = { ...Object.fromEntries([...all].filter(isWanted)), ...value.agents };
    const where = (path: Path): string => {
      const [key, name = ""] = path;
      const isOwn = key === "agents" && name in own && !(name in value.agents);
      return isOwn ? `gatecrew.yaml, agent ${name}` : source.where(path);
    };
    return { ...source, where, value: { ...value, agents } };
  });
