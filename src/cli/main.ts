/** The `gatecrew` program. */
import { CommanderError } from "commander";
import { makeProgram } from "./program.ts";

const usageExitCode = 2;

export const main = async (): Promise<void> => {
  try {
    await makeProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : usageExitCode;
  }
};
