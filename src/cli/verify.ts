/** `gatecrew verify`: plays a Phaser game in a browser and judges it. */
import { dirname } from "node:path";
import * as Effect from "effect/Effect";
import { type Verified, verifyGame } from "../app/verify-game.ts";
import { isUrl } from "../game/verify/game.ts";
import { exitCodes } from "../protocol/errors.ts";
import { type CheckResult, failuresOf } from "../protocol/verdict.ts";
import { writeJunit } from "../ui/junit.ts";
import { checkLine, conclusionLines } from "../ui/lines/gate-lines.ts";
import { printedCommand, shownPath } from "../workspace/printed-command.ts";
import { execute } from "./execute.ts";
import type { VerifyFlags } from "./flags/game.ts";
import { tellGithub } from "./github.ts";

export const evidenceLines = ({ report, root }: Verified, url?: string): Array<string> => {
  const shown = report.checks.flatMap(({ evidence }) => evidence);
  const ofFailures = failuresOf(report.checks).flatMap(({ evidence = [] }) => evidence);
  const trace = ofFailures.find((path) => path.endsWith(".trace.json"));
  const video = shown.find((path) => path.endsWith(".webm"));
  const watch =
    trace && printedCommand("play", url ?? shownPath(root), "--trace", shownPath(trace));
  return [
    ...(shown[0] ? [`Evidence: ${shownPath(dirname(shown[0]))}`] : []),
    ...(video ? [`Video: ${shownPath(video)}`] : []),
    ...(watch ? [`Watch the first failure: ${watch}`] : []),
  ];
};

export const verify = (game: string | undefined, given: VerifyFlags): Promise<void> =>
  execute(given, (output) =>
    Effect.gen(function* () {
      const onResult = (result: CheckResult): void => output.line(checkLine(result));
      const verified = yield* verifyGame(game, { ...given, onResult });
      const { report } = verified;
      const url = isUrl(game) ? game : undefined;
      output.line([...conclusionLines(report), ...evidenceLines(verified, url)].join("\n"));
      yield* writeJunit(given.junit, [report]);
      yield* tellGithub(output, ({ publishReport }) => publishReport(report, verified.root));
      output.document(report);
      return exitCodes[report.verdict];
    }),
  );
