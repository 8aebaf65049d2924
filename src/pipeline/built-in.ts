/** The pipelines that ship with Gatecrew: each folder of config/pipelines with a pipeline.yaml. */
import { existsSync, readdirSync } from "node:fs";
import { packagePath } from "../workspace/package-root.ts";

export const builtInFile = (name: string): string =>
  packagePath("config", "pipelines", name, "pipeline.yaml");

export const builtInPipelines = (): Array<string> =>
  readdirSync(packagePath("config", "pipelines")).filter((name) => existsSync(builtInFile(name)));

export const builtInList = (): string => `Built-in pipelines: ${builtInPipelines().join(", ")}.`;
