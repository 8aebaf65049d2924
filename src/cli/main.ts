#!/usr/bin/env node
/** The `gatecrew` program. A command's code is loaded only when it is called. */
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { declareAgentCommands } from "./flags/agents.ts";
import { declareBatchCommands } from "./flags/batch.ts";
import { declareGameCommands } from "./flags/game.ts";
import { declareGateCommands } from "./flags/gate.ts";
import { declareRunCommands } from "./flags/run.ts";

const usageExitCode = 2;

const program = new Command("gatecrew")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();

declareRunCommands(program);
declareGateCommands(program);
declareGameCommands(program);
declareAgentCommands(program);
declareBatchCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : usageExitCode;
}
