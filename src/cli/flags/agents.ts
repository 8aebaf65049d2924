/** The arguments and flags of the commands that join Gatecrew to a user's own coding agent. */
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { type CommonFlags, flags } from "./common.ts";
import { type GateFlags, gateOptions } from "./gate.ts";

export interface McpFlags extends CommonFlags {
  readonly attempt?: boolean;
}

export interface HookFlags extends GateFlags {
  readonly retries: number;
}

const presets = ["small", "medium", "large"] as const;

export interface InitFlags extends HookFlags {
  readonly preset?: (typeof presets)[number];
}

const hosts = ["claude-code"];

export const count = (text: string): number => {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 999.");
};

const withHookFlags = (command: Command): Command =>
  command
    .option("--retries <COUNT>", "how often in a row failures go back to the agent", count, 3)
    .addOption(gateOptions.var)
    .addOption(gateOptions.base)
    .addOption(flags.dir)
    .addOption(flags.sandbox);

export const declareAgentCommands = (program: Command): void => {
  program
    .command("mcp")
    .description("serve runs, check and verify to your own agent, over MCP on stdio")
    .addOption(flags.dir)
    .addOption(flags.agent)
    .addOption(flags.baseUrl)
    .addOption(flags.sandbox)
    .addOption(new Option("--attempt", "serve the tools of one attempt of a run").hideHelp())
    .action(async (given) => (await import("../mcp.ts")).mcp(given));

  withHookFlags(program.command("init [GATE_FILE]"))
    .description("write a gate and a pipeline from this project's own commands, or add a hook")
    .addOption(
      new Option("--preset <SIZE>", "how much the gate checks (default: small)")
        .choices(presets)
        .conflicts("hook"),
    )
    .addOption(
      new Option("--hook <AGENT>", "instead, send a gate's failures back to this agent").choices(
        hosts,
      ),
    )
    .addOption(flags.json)
    .addOption(flags.headless)
    .action(async (file, given) =>
      given.hook === undefined
        ? (await import("../init.ts")).init(file, given)
        : (await import("../init-hook.ts")).initHook(file, given),
    );

  withHookFlags(program.command("hook", { hidden: true }))
    .description("what the hook of `init --hook` runs")
    .addArgument(new Argument("<AGENT>").choices(hosts))
    .argument("<GATE_FILE>")
    .addOption(flags.agent)
    .action(async (_host, file, given) => (await import("../hook.ts")).hook(file, given));
};
