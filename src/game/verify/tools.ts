/** The agents' tools for playing the game in their own folder: `play_game` and `run_bot`. */
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Attempt } from "../../backends/backend.ts";
import { defineTool, type Tool, ToolError } from "../../backends/tool.ts";
import { Condition, Seconds } from "../../browser/conditions.ts";
import { Given, Steps } from "../../browser/steps.ts";
import { decodeAt, nearest } from "../../protocol/document.ts";
import {
  type Contract,
  objectives,
  type Placed,
  type Route,
  scenarios,
} from "../contracts/contracts.ts";
import { type Checked, isFile, readText } from "../studio/files.ts";
import { buildPath, shippedScript } from "../studio/ship.ts";
import { botPath, botPosition, endingText, loadBot, playBot, timelineText } from "./bot.ts";
import { Evidence, secondsText } from "./evidence.ts";
import { findingsOf, mismatchFinding } from "./faults.ts";
import { lingerFrames, playOut, spread } from "./film.ts";
import { loadGame } from "./game.ts";
import { goalOf } from "./play-agent.ts";
import { contactSheet, sheetPictures } from "./playthrough.ts";
import { givenOf, stumbleText, walk } from "./route.ts";
import { findingLines, snapshotLines } from "./run-text.ts";
import type { Verifier } from "./verifier.ts";

const mostPictures = 8;
const onlyChanges = "(a value or an object is shown once, and again when it has changed)";

const described = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.optional(schema.annotations({ description }));

/** The whole vocabulary as JSON Schema would cost thousands of tokens in every request. */
const Mapping = Schema.Record({ key: Schema.String, value: Schema.Unknown });

const decoded = <A, I>(schema: Schema.Schema<A, I>, value: unknown, name: string) =>
  Either.mapLeft(
    decodeAt(schema, value, (path) => [name, ...path].join(".")),
    ({ message }) => new ToolError({ message }),
  );

const startFields = {
  given: described(
    Mapping,
    'Where to start, such as {"scene": "Play", "state": {"lives": 1}}. ' +
      'On a phone: "window": "phone-landscape" or "phone-portrait".',
  ),
  seed: described(Schema.Int, "Another sequence of chance. Default: 1."),
};

const startOf = ({ given, seed }: { readonly given?: object; readonly seed?: number }) =>
  decoded(Given, { ...given, ...(seed !== undefined && { seed }) }, "given");

const sound = <A>(read: Checked<A>) =>
  Either.mapLeft(
    read,
    (failures) => new ToolError({ message: findingLines({ failures }).join("\n") }),
  );

const named = <A extends { readonly name: string }>(
  contract: Contract<A>,
  items: ReadonlyArray<Placed<A>>,
  name: string,
) =>
  Either.fromNullable(
    items.find((item) => item.name === name),
    () =>
      new ToolError({
        message: `${contract.path} has no "${name}".${nearest(
          name,
          items.map((item) => item.name),
        )}`,
      }),
  );

/** An agent that may not read the game's script plays the shipped build that its copy names. */
const folderToPlay = ({ directory, workspace, mayRead }: Attempt) => {
  if (mayRead(shippedScript)) return Either.right(directory);
  const [own, shipped] = [directory, workspace].map(
    (root) => isFile(root, buildPath) && readText(root, buildPath),
  );
  if (own === shipped) return Either.right(join(workspace, dirname(shippedScript)));
  return Either.left({ message: "The game was built anew meanwhile. Submit, and it comes again." });
};

const gameIn = (attempt: Attempt) =>
  Effect.flatMap(folderToPlay(attempt), (folder) => loadGame(folder)).pipe(
    Effect.mapError(({ message }) => new ToolError({ message })),
    Effect.flatMap(sound),
  );

const playGame = (verifier: Verifier): Tool =>
  defineTool({
    name: "play_game",
    description:
      "Plays the game in a browser from a fresh boot: one scenario by name, or steps of your " +
      "own. With neither, it shows the first screen. Returns the state, texts, named objects and " +
      "errors at the end, with a picture of it, and the picture and state of each screenshot step.",
    input: Schema.Struct({
      scenario: described(
        Schema.String,
        `The name of a scenario in ${scenarios.path}. With \`cases\`, as one row fills it in.`,
      ),
      ...startFields,
      steps: described(
        Schema.Array(Mapping),
        'As in a scenario: [{"click": {"text": "Start"}}, ' +
          '{"hold": {"key": "KeyD", "seconds": 1}}, ' +
          '{"press": "Space"}, {"wait": 2}, {"screenshot": "after the jump"}, ' +
          '{"drag": {"from": {"name": "card"}, "to": {"x": 640, "y": 300}}}]. ' +
          "They follow the scenario, if one is named.",
      ),
    }),
    run: (input, attempt) =>
      Effect.gen(function* () {
        const { directory, evidenceDirectory } = attempt;
        const steps = yield* decoded(Steps, input.steps ?? [], "steps");
        const given = yield* startOf(input);
        const base: Route =
          input.scenario === undefined
            ? { steps: steps.length > 0 ? [] : [{ wait: 1 }] }
            : yield* named(scenarios, yield* sound(scenarios.read(directory)), input.scenario);
        const route = {
          ...base,
          given: { ...base.given, ...given },
          steps: [...base.steps, ...steps],
        };
        const game = yield* gameIn(attempt);
        const run = yield* verifier.play(
          game,
          givenOf(route),
          (session) => {
            session.wantsPicture = true;
            return walk(session, route);
          },
          { pictured: true },
        );
        const evidence = new Evidence(evidenceDirectory);
        const stumble = run.value?.stumble;
        const pictures = [
          ...run.pictures.slice(0, mostPictures - 1),
          ...(run.lastPicture ? [run.lastPicture] : []),
        ];
        const labels = pictures.map(({ label, frame }) => `${label} (${secondsText(frame)})`);
        const outcome = stumble
          ? "A step failed"
          : run.value
            ? "All steps held"
            : "The game stopped";
        const lines = [
          `${outcome}, after ${secondsText(run.frames)} of game time.`,
          ...findingLines({
            failures: stumble && [mismatchFinding(stumbleText(route, stumble), stumble)],
          }),
          ...findingLines(findingsOf(game, evidence, "the steps", run)),
          ...(run.timeline.length > 0
            ? [
                `At each screenshot ${onlyChanges}:`,
                timelineText(run, run.timeline.length),
                "At the end:",
              ]
            : []),
          ...snapshotLines(run.end),
          `Pictures, in order: ${labels.join(", ")}`,
          ...(run.pictures.length >= mostPictures ? ["Later screenshots are not pictured."] : []),
        ];
        return {
          text: lines.join("\n"),
          images: pictures.map((picture) => evidence.picture(picture.label, picture)),
        };
      }),
  });

const runBot = (verifier: Verifier): Tool =>
  defineTool({
    name: "run_bot",
    description:
      `Lets ${botPath} play for one objective, then replays its input without it. ` +
      "The gate starts it from boot with seed 1; use `given` to practise one part, and `seed` " +
      "to see that it does not win by luck. " +
      "Returns the outcome, a timeline, the end state, a contact sheet of the playthrough " +
      "and a picture of the end, which is a second after the bot has let go.",
    input: Schema.Struct({
      objective: Schema.String.annotations({
        description: `Its name in ${objectives.path}, which the bot is told.`,
      }),
      reach: described(
        Mapping,
        'A condition at which to stop instead, such as {"scene": "Win"}. ' +
          "With no contract and none, it plays until the bot is done.",
      ),
      seconds: described(
        Seconds,
        "The most game seconds to play. Default: the objective's own, or 300.",
      ),
      ...startFields,
    }),
    run: (input, attempt) =>
      Effect.gen(function* () {
        const { directory, evidenceDirectory } = attempt;
        const name = input.objective;
        const all = yield* sound(objectives.read(directory));
        const objective =
          all.length > 0 && !input.reach ? yield* named(objectives, all, name) : undefined;
        const reach = input.reach
          ? yield* decoded(Condition, input.reach, "reach")
          : objective?.reach;
        const within = input.seconds ?? objective?.within ?? 300;
        const given = yield* startOf(input);
        const isFromBoot = Object.keys(given).length === 0;
        const bot = yield* sound(yield* loadBot(directory));
        if (bot === undefined) return yield* new ToolError({ message: `There is no ${botPath}.` });
        const game = yield* gameIn(attempt);
        const run = yield* verifier.shared(playBot, game, {
          script: bot.script,
          name,
          reach,
          within,
          ...(!isFromBoot && { given }),
        });
        const unarranged = run.value?.unarranged;
        if (unarranged) yield* sound(Either.left([mismatchFinding("given", unarranged)]));
        const { events, frames } = run;
        const replay = yield* verifier.play(
          game,
          given,
          (session) => {
            session.wantsPicture = true;
            const pictures = { frames: spread(sheetPictures, frames + lingerFrames), width: 500 };
            const goals = reach && [goalOf({ reach, within })];
            return playOut(session, { events, frames, pictures, goals });
          },
          { pictured: true },
        );
        const evidence = new Evidence(evidenceDirectory);
        const isProved = typeof replay.value?.reached[0] === "number";
        const verdict = reach === undefined ? "PLAYED" : isProved ? "REACHED" : "NOT REACHED";
        const aim = input.reach
          ? `${JSON.stringify(input.reach)}, playing for "${name}"`
          : `"${name}"`;
        const position = botPosition(game, bot, run);
        const shortfall = run.value?.shortfall;
        const lines = [
          `${verdict} ${aim}: ${endingText(run)}${position ? ` (${position})` : ""}.`,
          ...(isFromBoot
            ? []
            : [
                `It started with ${JSON.stringify(given)}. The gate starts from boot, with seed 1.`,
              ]),
          ...(run.value?.ending === "reached" && !isProved
            ? ["Its input did not get there when replayed without it."]
            : []),
          ...(shortfall ? [`Expected ${shortfall.expected}; actual ${shortfall.actual}`] : []),
          ...findingLines(findingsOf(game, evidence, "the replay", replay)),
          `Timeline ${onlyChanges}:`,
          timelineText(run, 50),
          `At the end, ${secondsText(replay.end ? replay.frames : run.frames)}:`,
          ...snapshotLines(replay.end ?? run.end),
          "Pictures: the contact sheet, then the end.",
        ];
        const sheet =
          replay.pictures.length > 0 ? yield* contactSheet(verifier, replay.pictures) : undefined;
        const images = [
          sheet && evidence.picture(`${name} sheet`, sheet),
          replay.lastPicture && evidence.picture(`${name} end`, replay.lastPicture),
        ];
        return { text: lines.join("\n"), images: images.filter((path) => path !== undefined) };
      }),
  });

export const gameTools = (verifier: Verifier): Array<Tool> => [
  playGame(verifier),
  runBot(verifier),
];
