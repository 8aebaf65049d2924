/** Every command and flag of `gatecrew`. A command's code is loaded only when it is called. */
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { declareAgentCommands } from "./flags/agents.ts";
import { declareBatchCommands } from "./flags/batch.ts";
import { declareGameCommands } from "./flags/game.ts";
import { declareGateCommands } from "./flags/gate.ts";
import { declareRunCommands } from "./flags/run.ts";

export const makeProgram = (): Command => {
  const program = new Command("gatecrew")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride();
  declareRunCommands(program);
  declareGateCommands(program);
  declareGameCommands(program);
  declareAgentCommands(program);
  declareBatchCommands(program);
  return program;
};
