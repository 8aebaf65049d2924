/** The arguments and flags of the commands that start, read and review runs. */
import { type Command, InvalidArgumentError } from "commander";
import { builtInList } from "../../pipeline/built-in.ts";
import { type CommonFlags, collectPair, flags } from "./common.ts";
import { declareWorkCommands } from "./work.ts";

export interface RunFlags extends CommonFlags {
  readonly fresh?: boolean;
  readonly input?: Readonly<Record<string, string>>;
  readonly budget?: number;
  readonly record?: string;
  readonly then?: string;
  readonly approve?: ReadonlyArray<string>;
  readonly list?: boolean;
}

export const dollars = (text: string): number => {
  const amount = Number(text.replace(/^\$/, ""));
  if (!(amount > 0 && Number.isFinite(amount)))
    throw new InvalidArgumentError("Give an amount of US dollars, such as 5.");
  return amount;
};

const withOutputFlags = (command: Command): Command =>
  command.addOption(flags.dir).addOption(flags.json).addOption(flags.headless);

const withRunFlags = (command: Command): Command =>
  withOutputFlags(command).addOption(flags.junit).addOption(flags.sandbox);

const withAgentFlags = (command: Command): Command =>
  withRunFlags(command)
    .addOption(flags.agent)
    .addOption(flags.baseUrl)
    .option("--then <SPEC>", "with replay:DIR, who goes on where the recording no longer fits")
    .option("--budget <USD>", "stop once this much is spent", dollars)
    .option(
      "--approve <TASK>",
      "wait for your approval of this task's work, such as design",
      (task: string, earlier: ReadonlyArray<string> = []) => [...earlier, task],
    )
    .option("--record <DIR>", "keep the run as files that replay:DIR plays back");

export const declareRunCommands = (program: Command): void => {
  withRunFlags(program.command("demo [NAME]"))
    .description("replay a recorded run through the real gates, with no key; default: a game")
    .option("--list", "list the recorded runs")
    .action(async (name, given) => (await import("../demo.ts")).demo(name, given));

  withAgentFlags(program.command("run <PIPELINE> [REQUEST]"))
    .description("run a pipeline file or a built-in one; REQUEST is text or @file")
    .option("--input <K=V>", "set an input of the pipeline", collectPair)
    .option("--fresh", "start over instead of resuming")
    .addOption(flags.watch)
    .addHelpText("after", () => `\n${builtInList()}`)
    .action(async (pipeline, request, given) =>
      (await import("../run.ts")).run(pipeline, request, given),
    );

  withAgentFlags(program.command("resume"))
    .description("continue the workspace's last run as it was started")
    .action(async (given, command: Command) => {
      // GATECREW_AGENT chooses for new runs. Only the flag changes the agent of one that has begun.
      const agent = command.getOptionValueSource("agent") === "cli" ? given.agent : undefined;
      return (await import("../resume.ts")).resume({ ...given, agent });
    });

  withOutputFlags(program.command("undo"))
    .description("take back what the last run or change request changed, and keep your own edits")
    .action(async (given) => (await import("../undo.ts")).undo(given));

  withOutputFlags(program.command("status"))
    .description("show where the last run stands")
    .action(async (given) => (await import("../status.ts")).status(given));

  withOutputFlags(program.command("log [TASK]"))
    .description("tell the whole story of the last run, or of one task")
    .action(async (task, given) => (await import("../log.ts")).log(task, given));

  withOutputFlags(program.command("report"))
    .description("write the last run, with its evidence, as one HTML file")
    .option("--out <FILE>", "default: .gatecrew/report.html")
    .action(async (given) => (await import("../report.ts")).report(given));

  withOutputFlags(program.command("review [DECISION] [TASK] [TEXT]"))
    .description("serve a page of what waits for a person; or approve, reject or answer a task")
    .addOption(flags.port)
    .action(async (decision, task, text, given) =>
      (await import("../review.ts")).review({ decision, task, text }, given),
    );

  declareWorkCommands(program);
};
