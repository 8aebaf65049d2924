/** `gatecrew check --watch` and `gatecrew verify --watch`. */
import * as Effect from "effect/Effect";
import { type OpenGate, openGateFile } from "../app/check-gate.ts";
import { openGame } from "../app/verify-game.ts";
import { type GateWatch, gateSubject, type Judged } from "../app/watch/gate-subject.ts";
import { isUrl } from "../game/verify/game.ts";
import { verdictText } from "../gates/failure-text.ts";
import { UsageError } from "../protocol/errors.ts";
import type { CheckResult } from "../protocol/verdict.ts";
import { writeJunit } from "../ui/junit.ts";
import { failureBlock } from "../ui/lines/event-lines.ts";
import { checkLine, findingLines } from "../ui/lines/gate-lines.ts";
import { checkDocument } from "./check.ts";
import { execute } from "./execute.ts";
import type { VerifyFlags } from "./flags/game.ts";
import type { GateFlags } from "./flags/gate.ts";
import { evidenceLines } from "./verify.ts";
import { type Told, watch } from "./watch.ts";

const notableSeconds = 0.1;

const watchGate = <Opened extends OpenGate>(
  open: GateWatch<Opened>["open"],
  flags: GateFlags,
  more: (judged: Judged<Opened>) => Omit<Told, "verdict">,
): Promise<void> =>
  execute(flags, (output) => {
    // A check that is as it was, and took no time, is no news.
    const statuses = new Map<string, string>();
    const onResult = (result: CheckResult): void => {
      const { name, status, reason, seconds } = result;
      const standing = `${status} ${reason}`;
      const isNews =
        statuses.get(name) !== standing || status === "failed" || seconds >= notableSeconds;
      statuses.set(name, standing);
      if (isNews) output.line(checkLine(result));
    };
    const onFailure: GateWatch<Opened>["onFailure"] = (failure) =>
      failureBlock([failure], "brief").forEach(output.line);
    const tell = (judged: Judged<Opened>) =>
      Effect.map(writeJunit(flags.junit, [judged.report]), (): Told => {
        const { details, document } = more(judged);
        return {
          details: [...findingLines(judged.report), ...details, ""],
          verdict: verdictText(judged.report),
          document,
        };
      });
    const gate = { open, base: flags.base, onResult, onFailure };
    return watch({ subject: (isOwn) => gateSubject({ ...gate, isOwn }), tell }, flags, output);
  });

export const watchCheck = (file: string, flags: GateFlags): Promise<void> =>
  watchGate(
    openGateFile(file, { ...flags, variables: flags.var }),
    flags,
    ({ opened, report }) => ({
      details: [],
      document: flags.json ? checkDocument({ ...opened, report }) : {},
    }),
  );

const noUrl =
  "--watch needs a game's folder: there is no telling which files a server is serving just now.";

export const watchVerify = (game: string | undefined, flags: VerifyFlags): Promise<void> =>
  watchGate<OpenGate>(
    isUrl(game) ? new UsageError({ message: noUrl }) : openGame(game, flags),
    flags,
    ({ opened: { root }, report }) => ({
      details: evidenceLines({ report, root }),
      document: report,
    }),
  );
