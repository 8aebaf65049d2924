/** The arguments and flags of `gatecrew work`. Each subcommand is one request to the live run. */
import { type Command, InvalidArgumentError } from "commander";
import type { Request } from "../../protocol/requests.ts";
import { type CommonFlags, flags } from "./common.ts";

interface WorkFlags extends CommonFlags {
  readonly token: string;
}

const number = (text: string): number => {
  if (!(Number(text) >= 0) || text.trim() === "")
    throw new InvalidArgumentError("Give a number from 0 up.");
  return Number(text);
};

const send = async (request: Request, given: CommonFlags): Promise<void> =>
  (await import("../work.ts")).work(request, given);

const call = (tool: string, input: unknown, given: WorkFlags): Promise<void> =>
  send({ op: "call", token: given.token, tool, input }, given);

export const declareWorkCommands = (program: Command): void => {
  const work = program
    .command("work")
    .description("do the tasks of a run started with --agent external");
  const subcommand = (usage: string, description: string): Command =>
    work
      .command(usage)
      .description(description)
      .addOption(flags.dir)
      .addOption(flags.json)
      .addOption(flags.headless);
  const onTask = (usage: string, description: string): Command =>
    subcommand(usage, description).requiredOption("--token <TOKEN>", "from `work next`");

  subcommand("next", "take a task: prints its goal, your role's prompt, its folder and a token")
    .option("--role <AGENT>", "only a task of this role")
    .option("--task <TASK>", "only this task")
    .option("--wait <SECONDS>", "how long to wait for one", number, 60)
    .action((given) =>
      send({ op: "next", role: given.role, task: given.task, waitSeconds: given.wait }, given),
    );
  subcommand("list", "list the tasks that are open").action((given) => send({ op: "list" }, given));
  onTask("show", "print your task again").action((given) =>
    send({ op: "show", token: given.token }, given),
  );
  onTask("check", "run the task's checks on your folder, at no cost").action((given) =>
    call("run_checks", {}, given),
  );
  onTask("submit", "hand the work in, and get the verdict")
    .option("--summary <TEXT>", "what you did", "No summary was given.")
    .option("--confidence <SHARE>", "from 0 to 1; a low one goes to a person", number)
    .option("--uncertainty <TEXT...>", "what you assumed or left open")
    .option("--value <JSON>", "the result, if the goal asks for one; or @file")
    .action(async (given) => {
      const { summary, confidence, uncertainty: uncertainties, value, token } = given;
      const input = { summary, confidence, uncertainties };
      return (await import("../work.ts")).work(
        { op: "call", token, tool: "submit", input },
        given,
        value && { field: "value", json: value },
      );
    });
  onTask("ask <QUESTION>", "ask, and wait for the answer").action((question, given) =>
    call("ask", { question }, given),
  );
  onTask("dispute <PATH> <REASON>", "send another role's faulty file back to it").action(
    (path, reason, given) => call("dispute", { path, reason }, given),
  );
  onTask("escalate <REASON>", "give the task up to a person").action((reason, given) =>
    call("escalate", { reason }, given),
  );
  onTask("tool <NAME> [INPUT]", "call any tool of your role; INPUT is JSON, YAML or @file").action(
    async (tool, json = "{}", given) =>
      (await import("../work.ts")).work(
        { op: "call", token: given.token, tool, input: {} },
        given,
        { json },
      ),
  );
  onTask("release", "put the task back for someone else").action((given) =>
    send({ op: "release", token: given.token }, given),
  );
};
