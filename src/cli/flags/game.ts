/** The arguments and flags of the game commands. */
import { type Command, Option } from "commander";
import { type CommonFlags, flags } from "./common.ts";

export interface VerifyFlags extends CommonFlags {
  readonly full?: boolean;
  readonly gate?: string;
  readonly only?: ReadonlyArray<string>;
  readonly network?: boolean;
}

export interface PlayFlags extends CommonFlags {
  readonly port?: number;
  readonly trace?: string;
}

export const collectNames = (names: string, earlier: ReadonlyArray<string> = []): Array<string> => [
  ...earlier,
  ...names.split(",").map((name) => name.trim()),
];

export const declareGameCommands = (program: Command): void => {
  program
    .command("verify [GAME]")
    .description("play a Phaser game, a folder or a URL, in a browser and judge it")
    .addOption(new Option("--full", "also measure performance and make a video").conflicts("gate"))
    .option("--gate <NAME>", "run this gate instead, such as iteration_ready, or a gate file")
    .option(
      "--only <CHECK>",
      "run only these checks, such as scenarios or boot,explore",
      collectNames,
    )
    .option("--network", "let the game reach other servers than its own")
    .addOption(flags.dir)
    .addOption(flags.agent)
    .addOption(flags.baseUrl)
    .addOption(flags.json)
    .addOption(flags.junit)
    .addOption(flags.headless)
    .addOption(flags.sandbox)
    .addOption(flags.watch)
    .action(async (game, given) =>
      given.watch
        ? (await import("../watch-gate.ts")).watchVerify(game, given)
        : (await import("../verify.ts")).verify(game, given),
    );

  program
    .command("play [GAME]")
    .description("serve a game on loopback and print its address")
    .option("--trace <FILE>", "show this input trace being played; GAME may then be a URL")
    .addOption(flags.port)
    .addOption(flags.dir)
    .addOption(flags.json)
    .addOption(flags.headless)
    .action(async (game, given) => (await import("../play.ts")).play(game, given));
};
