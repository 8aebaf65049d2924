/** The text of what `gatecrew init` writes: a gate, a pipeline and its one prompt. */
import { dump } from "js-yaml";
import { isTest } from "../../gates/checks/test-paths.ts";
import { matcher } from "../../workspace/globs.ts";
import type { Project } from "../project/detect.ts";
import { settingsFiles } from "../project/layout.ts";
import { type Choice, type Preset, runningTestFile } from "./gate.ts";

export const gatePath = "gatecrew/gate.yaml";
export const pipelinePath = "gatecrew/pipeline.yaml";

/** A project's own braces are no variables of Gatecrew's. */
const yaml = (value: unknown, indent: number): string =>
  dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true })
    .replace(/\{\{(?=\s*[\p{L}_])/gu, "\\{{")
    .trimEnd()
    .replace(/^/gm, " ".repeat(indent));

const samplesOf = (project: Project): Array<string> => {
  const file = runningTestFile(project);
  if (file === undefined) return [];
  const good = [{ name: "the project as it is", files: {} }];
  const bad = [{ name: "a broken test", files: { [file]: "this does not parse" } }];
  const samples = yaml({ samples: { good, bad } }, 2);
  return [`  # \`gatecrew doctor\` tries the gate on these.\n${samples}`];
};

const gateText = (project: Project, preset: Preset, { checks, missing }: Choice): string => {
  const entries = checks.map(
    ({ comment, spec }) => `${comment ? `    # ${comment}\n` : ""}${yaml([spec], 4)}`,
  );
  const head = [
    `# What work on this project must pass. It began as the ${preset} preset: edit it freely.`,
    `#   gatecrew check ${gatePath}`,
    ...(missing.length > 0 ? [`# No command was found for: ${missing.join(", ")}.`] : []),
    "gate:\n  name: project\n  checks:",
  ];
  return `${head.join("\n")}\n${[...entries, ...samplesOf(project)].join("\n\n")}\n`;
};

/** Its folder of tests where it has one, and otherwise the pattern of its name. */
const testGlob = (path: string): string => {
  const [, above, folder] = /^(.*?\/)??(tests?|spec|__\w+__)\//.exec(path) ?? [];
  if (folder !== undefined) return `${above === undefined ? "" : "./**/"}${folder}/**`;
  const ending = /[._-](?:test|spec)\.\w+$/.exec(path)?.[0];
  return ending === undefined ? path : `./**/*${ending}`;
};

const protections = ({ files: { paths } }: Project): Array<unknown> => {
  const tests = [...new Set(paths.filter(isTest).map(testGlob))];
  const manifest = paths.filter((path) => path === "package.json");
  return [
    { name: "existing tests", params: { path: tests, allow_new: true } },
    { name: "settings", params: { path: paths.filter(matcher(settingsFiles)) } },
    { name: "scripts", params: { path: manifest, fields: ["scripts"] } },
  ]
    .filter(({ params }) => params.path.length > 0)
    .map(({ name, params }) => ({ name, type: "unchanged", params }));
};

const pipelineText = (project: Project): string => {
  const checks = protections(project);
  const gate =
    checks.length === 0
      ? "  done: gate.yaml"
      : "  # The project's gate, and what the coder must leave alone to pass it fairly.\n" +
        yaml({ done: { needs: ["gate.yaml"], checks } }, 2);
  return `# One agent makes a change, which reaches your files only when it passes gate.yaml.
#   gatecrew run ${pipelinePath} "REQUEST" --agent SPEC
name: change

agents:
  coder:
    prompt: coder.md
    owns: [./**]

tasks:
  change:
    agent: coder
    goal: |-
      Make this change:

      {{request}}
    gate: done

gates:
${gate}
`;
};

const prompt = `You make one change to this project, as its maintainer would.

- Read the code that the request is about first. Follow its style, and leave the rest alone.
- If the request is incomplete, contradicts itself or is wrong about the code, ask. Do not guess.
- Cover the change with tests in a new file. Existing tests and settings stay as they are.
- Run the checks until they pass, then submit.
`;

export const starterFiles = (
  project: Project,
  preset: Preset,
  choice: Choice,
): Map<string, string> =>
  new Map([
    [gatePath, gateText(project, preset, choice)],
    [pipelinePath, pipelineText(project)],
    ["gatecrew/coder.md", prompt],
  ]);
