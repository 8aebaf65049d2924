/** The arguments and flags of the gate commands. */
import type { Command } from "commander";

export const declareGateCommands = (_program: Command): void => {};
