/** The arguments and flags of the run commands. */
import type { Command } from "commander";

export const declareRunCommands = (_program: Command): void => {};
