/** The arguments and flags of the game commands. */
import type { Command } from "commander";

export const declareGameCommands = (_program: Command): void => {};
