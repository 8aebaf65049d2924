/** The arguments and flags of the gate commands. */
import { type Command, Option } from "commander";
import { type CommonFlags, collectPair, flags } from "./common.ts";

export interface GateFlags extends CommonFlags {
  readonly var?: Readonly<Record<string, string>>;
  readonly base?: string;
}

export const gateOptions = {
  var: new Option("--var <K=V>", "set a {{variable}} of the gate").argParser<GateFlags["var"]>(
    collectPair,
  ),
  base: new Option(
    "--base <REF>",
    "take the gate, its scripts, protected files and test count from this commit",
  ),
};

const withGateFlags = (command: Command): Command =>
  command
    .addOption(gateOptions.var)
    .addOption(flags.dir)
    .addOption(flags.agent)
    .addOption(flags.baseUrl)
    .addOption(flags.json)
    .addOption(flags.headless)
    .addOption(flags.sandbox);

export const declareGateCommands = (program: Command): void => {
  withGateFlags(program.command("check <GATE_FILE>"))
    .description("run one gate on the workspace, with no agent")
    .addOption(gateOptions.base)
    .addOption(flags.junit)
    .addOption(flags.watch)
    .action(async (file, given) =>
      given.watch
        ? (await import("../watch-gate.ts")).watchCheck(file, given)
        : (await import("../check.ts")).check(file, given),
    );

  withGateFlags(program.command("doctor [FILE...]"))
    .description("check the sandbox, the browser and the agent, and try gates on their samples")
    .action(async (files, given) => (await import("../doctor.ts")).doctor(files, given));
};
