/** The arguments and flags of the commands that do many runs at once. */
import { type Command, InvalidArgumentError, Option } from "commander";
import { count } from "./agents.ts";
import { type CommonFlags, collectPair, flags, reportFile } from "./common.ts";
import { collectNames, type VerifyFlags } from "./game.ts";
import { dollars } from "./run.ts";

interface SharedFlags {
  readonly concurrency?: number;
  readonly budget?: number;
}

export interface BatchFlags extends VerifyFlags, SharedFlags {
  readonly queue?: string;
  readonly from?: string;
  readonly input?: Readonly<Record<string, string>>;
  readonly timeout?: number;
  readonly csv?: string;
}

export interface WorkerFlags extends Omit<CommonFlags, "agent">, SharedFlags {
  readonly queue: string;
  readonly agent?: ReadonlyArray<string>;
  readonly lock: number;
}

const seconds = (text: string): number => {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number of seconds, from 1 to 999999.");
};

const withSharedFlags = (command: Command): Command =>
  command
    .option("--concurrency <COUNT>", "items at once; default: by the number of cores", count)
    .option("--budget <USD>", "stop once all items in the folder have spent this much", dollars)
    .addOption(flags.baseUrl)
    .addOption(flags.sandbox)
    .addOption(flags.headless)
    .addOption(flags.json);

export const declareBatchCommands = (program: Command): void => {
  withSharedFlags(program.command("batch <PIPELINE> <INPUTS...>"))
    .description("run a pipeline on many briefs, or `verify` on many games")
    .option("--dir <DIR>", "holds a workspace for each item; default: batch-PIPELINE")
    .addOption(flags.agent)
    .option("--from <DIR>", "start each workspace as a copy of this folder")
    .option("--input <K=V>", "set an input of the pipeline", collectPair)
    .option("--timeout <SECONDS>", "stop an item after this long", seconds)
    .option("--csv <FILE>", "also write the table as CSV", reportFile)
    .addOption(flags.junit)
    .option("--queue <URL>", "leave the items to workers, through the Redis at this address")
    .addOption(new Option("--full", "as for verify").conflicts("gate"))
    .option("--gate <NAME>", "as for verify")
    .option("--only <CHECK>", "as for verify", collectNames)
    .option("--network", "as for verify")
    .action(async (pipeline, inputs, given) =>
      (await import("../batch.ts")).batch(pipeline, inputs, given),
    );

  withSharedFlags(program.command("worker"))
    .description("take the items of `batch --queue`, until stopped")
    .requiredOption("--queue <URL>", "the address of Redis or Valkey")
    .option(
      "--dir <DIR>",
      "the batch's folder on this machine; default: that of any batch of your user's",
    )
    .addOption(
      new Option("--agent <SPEC>", "an agent that items may pay with this machine's keys")
        .env("GATECREW_AGENT")
        .argParser(collectNames),
    )
    .option("--lock <SECONDS>", "how long until others take over, if this one dies", seconds, 15)
    .action(async (given) => (await import("../worker.ts")).worker(given));

  program
    .command("batch-item", { hidden: true })
    .description("what `batch` and `worker` run for each item, with its order on stdin")
    .action(async () => (await import("../batch-item.ts")).batchItem());
};
