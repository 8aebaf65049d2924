/** `game_objectives`: input alone wins and loses the game, and reaches most of its goals. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckOutcome, type CheckType, defineCheck } from "../../../gates/check-type.ts";
import type { Finding } from "../../../protocol/verdict.ts";
import { objectives, type Placed } from "../../contracts/contracts.ts";
import type { Objective } from "../../contracts/objectives.ts";
import { missingEndings } from "../../contracts/soundness.ts";
import { readDesign } from "../../studio/design.ts";
import { faultAt } from "../../studio/files.ts";
import { type Bot, botPath, botPosition, endingText, loadBot, timelineText } from "../bot.ts";
import { withContract } from "../due.ts";
import { type Evidence, secondsText } from "../evidence.ts";
import { findingsOf, merged, sceneBlame } from "../faults.ts";
import type { Game } from "../game.ts";
import { type Campaign, campaign, type Pursuit } from "../play-agent.ts";
import { type Judging, type Verifier, whenSound } from "../verifier.ts";
import { firstFailure } from "./scenarios.ts";

const missOf = (
  game: Game,
  evidence: Evidence,
  bot: Bot | undefined,
  { name, reach, at }: Placed<Objective>,
  { botRun, searchRun, disproof }: Pursuit,
): Finding => {
  const missed = `Objective "${name}" was not reached`;
  const blame = { path: bot?.path ?? botPath };
  const expected = JSON.stringify(reach);
  if (disproof !== undefined && (disproof.of === "the bot" || botRun === undefined)) {
    const isOfBot = botRun !== undefined;
    const { run } = disproof;
    const claim = isOfBot ? endingText(botRun) : "search got there";
    return {
      reason: `${missed}: ${claim}, but its input did not when replayed without it.`,
      expected: run.value?.shortfall?.expected ?? expected,
      actual: run.value?.shortfall?.actual,
      output: isOfBot ? timelineText(botRun, 20) : undefined,
      hint: isOfBot
        ? "Only the input that a bot returns counts. It must change nothing in the game itself."
        : "The game does not play alike twice. Its logic may wait on real time.",
      location: at(),
      blame: isOfBot ? blame : sceneBlame(game, [run.end?.scene]),
      evidence: evidence.of(`${name} replay`, run),
    };
  }
  if (bot === undefined || botRun === undefined) {
    const reason = `${missed}: ${searchRun ? "search found no way there" : "it was not tried"}.`;
    const actual =
      searchRun?.end &&
      `the last try ended in ${searchRun.end.scenes} ` +
        `with ${JSON.stringify(searchRun.end.state).slice(0, 400)}`;
    const hint = bot ? undefined : `Write a bot in ${botPath}.`;
    return {
      reason,
      expected,
      actual,
      hint,
      location: at(),
      blame,
      evidence: searchRun && evidence.of(name, searchRun),
    };
  }
  return {
    reason: `${missed}: ${endingText(botRun)}.`,
    expected: botRun.value?.shortfall?.expected ?? expected,
    actual: botRun.value?.shortfall?.actual,
    output: timelineText(botRun, 20),
    location: botPosition(game, bot, botRun) ?? at(),
    blame,
    evidence: evidence.of(name, botRun),
  };
};

const conclude = (
  game: Game,
  evidence: Evidence,
  bot: Bot | undefined,
  items: ReadonlyArray<Placed<Objective>>,
  { pursuits, runs }: Campaign,
  least: number,
): CheckOutcome => {
  const proofOf = ({ name }: Objective) => pursuits.get(name)?.proof;
  const weigh = (some: ReadonlyArray<Objective>) =>
    some.reduce((sum, { weight }) => sum + weight, 0);
  const reached = items.filter(proofOf);
  const accuracy = weigh(reached) / weigh(items);
  const faults = merged(runs.map(({ name, run }) => findingsOf(game, evidence, name, run)));
  // While the game itself is broken, the bot is not to blame for where it did not get.
  const missed = faults.failures.length > 0 ? [] : items.filter((item) => !proofOf(item));
  const counts = ({ kind }: Objective) => kind !== "goal" || accuracy < least - 1e-9;
  const miss = (item: Placed<Objective>) =>
    missOf(game, evidence, bot, item, pursuits.get(item.name) ?? {});
  const free = reached.flatMap((item) => {
    const run = proofOf(item)?.atBoot;
    const reason = `Objective "${item.name}" already holds at boot.`;
    return run
      ? { ...faultAt(item.at("reach"), reason), evidence: evidence.of(item.name, run) }
      : [];
  });
  const twinned = items.flatMap(({ name, at }) => {
    const { loss, run } = pursuits.get(name)?.twin ?? {};
    const reason = `One and the same ending reaches both "${name}" and "${loss}".`;
    const hint = "Give each `reach` what only its own ending shows, such as a state or a text.";
    return run ? { ...faultAt(at("reach"), reason, hint), evidence: evidence.of(name, run) } : [];
  });
  const ways = reached.flatMap((item) => proofOf(item) ?? []);
  const endings = reached
    .filter(({ kind }) => kind !== "goal")
    .flatMap((item) => proofOf(item) ?? []);
  return {
    failures: [...faults.failures, ...free, ...twinned, ...missed.filter(counts).map(miss)],
    warnings: [...faults.warnings, ...missed.filter((item) => !counts(item)).map(miss)],
    summary: [
      `${reached.length} of ${items.length} reached, accuracy ${accuracy.toFixed(2)}`,
      ...endings.map(({ by, trace }) => `"${trace.name}" in ${secondsText(trace.frames)} by ${by}`),
    ].join("; "),
    evidence: ways.map(({ trace }) => evidence.trace(trace)),
  };
};

/** A bot that loses a game whose rules are broken is not to blame: their owner is. */
const excusingBot = (
  outcome: CheckOutcome,
  bot: Bot | undefined,
  brokenRules: Judging<CheckOutcome>,
): Judging<CheckOutcome> => {
  const isOfBot = ({ blame }: Finding) => blame && "path" in blame && blame.path === bot?.path;
  if (!outcome.failures.some(isOfBot)) return Effect.succeed(outcome);
  return Effect.map(brokenRules, ({ failures: [broken] }) => {
    if (broken?.blame === undefined) return outcome;
    const excuse = { blame: broken.blame, hint: `This may be the cause: ${broken.reason}` };
    const failures = outcome.failures.map((it) => (isOfBot(it) ? { ...it, ...excuse } : it));
    return { ...outcome, failures };
  });
};

export const objectivesCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_objectives",
    params: Schema.Struct({ film: Schema.optionalWith(Schema.Boolean, { default: () => false }) }),
    cost: "slow",
    describe: () =>
      `replayed input reaches each win and loss of ${objectives.path}, and ` +
      `${verifier.settings.accuracy * 100}% of the weight of all its objectives`,
    run: ({ film }, context) =>
      verifier.judge(context, (game, evidence) =>
        Effect.gen(function* () {
          const lacking = Either.map(
            Either.all([readDesign(game.root), objectives.read(game.root)]),
            (both) => missingEndings(...both),
          );
          const failures = Either.getOrElse(lacking, () => []);
          if (failures.length > 0) return { failures };
          return yield* whenSound(yield* loadBot(game.root), (bot) =>
            withContract(game, objectives, (items) => {
              const task = {
                objectives: items,
                botScript: bot?.script,
                workspace: context.workspace,
                film,
              };
              return Effect.flatMap(verifier.shared(campaign, game, task), (result) =>
                excusingBot(
                  conclude(game, evidence, bot, items, result, verifier.settings.accuracy),
                  bot,
                  firstFailure({ verifier, game, evidence }, context),
                ),
              );
            }),
          );
        }),
      ),
  });
