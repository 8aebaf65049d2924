/** Bundles a game's bot, lets it play, and tells what happened. */
import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import * as Either from "effect/Either";
import type { Plugin } from "esbuild";
import type { Condition } from "../../browser/conditions.ts";
import {
  type BotOutcome,
  framesPerSecond,
  isFatal,
  type Mismatch,
  type TimelineLine,
} from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import type { Given } from "../../browser/steps.ts";
import { messageOf } from "../../protocol/errors.ts";
import { type Checked, faultAt, isFile, onDisk } from "../studio/files.ts";
import { secondsText } from "./evidence.ts";
import type { Game } from "./game.ts";
import { sourcePositions } from "./source-position.ts";
import type { Judging, Verifier } from "./verifier.ts";

export const botPath = "playtest/bot.js";

export interface Bot {
  readonly path: string;
  /** Evaluates to the bot's module. */
  readonly script: string;
  readonly sourceMap: string;
}

const importable = ["playtest", "levels"];

const keptTo = (root: string): Plugin => ({
  name: "kept-to-playtest",
  setup: (bundler) =>
    bundler.onLoad({ filter: /./ }, ({ path }) =>
      importable.some((folder) => path.startsWith(join(root, folder) + sep))
        ? undefined
        : { errors: [{ text: "A bot may import only files in playtest/ and levels/." }] },
    ),
});

const bundle = async (root: string, path: string): Promise<Checked<Bot>> => {
  const { build } = await import("esbuild");
  try {
    const { outputFiles } = await build({
      absWorkingDir: root,
      entryPoints: [path],
      outfile: "bot.js",
      bundle: true,
      write: false,
      format: "iife",
      globalName: "bot",
      banner: { js: '"use strict";' },
      footer: { js: "bot;\n//# sourceURL=http://bot/bot.js" },
      sourcemap: "external",
      tsconfigRaw: {},
      plugins: [keptTo(root)],
      logLevel: "silent",
    });
    const text = (suffix: string) =>
      outputFiles.find((file) => file.path.endsWith(suffix))?.text ?? "";
    return Either.right({ path, script: text(".js"), sourceMap: text(".map") });
  } catch (cause) {
    // A bundler that was killed says nothing of the bot.
    if (!(cause instanceof Error && "errors" in cause)) throw cause;
    const [, location = path, text = messageOf(cause)] =
      /^(.+:\d+):\d+: ERROR: (.*)$/m.exec(messageOf(cause)) ?? [];
    return Either.left([faultAt(location, `The bot does not build: ${text}`)]);
  }
};

/** `undefined` when the game has no bot. */
export const loadBot = (root: string): Judging<Checked<Bot | undefined>> =>
  onDisk<Checked<Bot | undefined>>(() => {
    const path = [botPath, "playtest/bot.ts"].find((candidate) => isFile(root, candidate));
    return path === undefined ? Either.right(undefined) : bundle(realpathSync(root), path);
  });

export interface BotTask {
  readonly script: string;
  readonly name: string;
  readonly reach?: Condition;
  readonly within: number;
  /** For trying a bot out. What it then reaches proves no objective. */
  readonly given?: Given;
}

export type BotRun = Played<
  BotOutcome & { readonly shortfall?: Mismatch; readonly unarranged?: Mismatch }
>;

export const playBot = (
  verifier: Verifier,
  game: Game,
  { script, name, reach, within, given = {} }: BotTask,
): Judging<BotRun> =>
  verifier.play(game, given, async (session) => {
    if (session.unarranged) return { ending: "done", unarranged: session.unarranged };
    const outcome = await session.bot(script, name, Math.round(within * framesPerSecond), reach);
    session.wantsPicture = outcome.ending !== "reached";
    return { ...outcome, shortfall: reach && (await session.test(reach)) };
  });

export const endingText = ({ value, frames, faults }: BotRun): string => {
  const when = secondsText(frames);
  if (value === undefined) return `the run ended at ${when}: ${faults.find(isFatal)?.message}`;
  return {
    reached: `the bot got there at ${when}`,
    done: `the bot said that it was done, and stopped at ${when}`,
    timeout: `the time ran out at ${when}`,
    broke: `the bot broke at ${when}: ${value.problem}`,
  }[value.ending];
};

/** Where in its source the bot threw or hung, if it did. */
export const botPosition = (game: Game, bot: Bot, run: BotRun): string | undefined => {
  const stack = run.value?.stack ?? run.faults.find(({ kind }) => kind === "hang")?.stack ?? "";
  const own = stack.split("\n").filter((line) => line.includes("http://bot/"));
  return sourcePositions(
    { ...game, served: "", sourceMaps: new Map([["bot.js", bot.sourceMap]]) },
    own.join("\n"),
  )[0];
};

const mostValues = 16;

/** An even spread of about `most` of these, and the last four. */
const thinned = (lines: ReadonlyArray<TimelineLine>, most: number): Array<TimelineLine> => {
  const stride = Math.ceil(lines.length / most);
  return lines.filter((_, at) => at % stride === 0 || at >= lines.length - 4);
};

/**
 * Each kind of line is thinned by itself, so that samples never crowd out the bot's notes. A line
 * has only the state that differs from the lines shown above it.
 */
export const timelineText = ({ timeline }: Played<unknown>, most: number): string => {
  const ofKind = (kind: TimelineLine["kind"]) => timeline.filter((line) => line.kind === kind);
  const kept = new Set([
    ...thinned(ofKind("scene"), most),
    ...thinned(ofKind("note"), most),
    ...thinned(ofKind("sample"), most),
  ]);
  const lines: Array<string> = [];
  let told = new Set<string>();
  for (const { frame, text, state } of timeline.filter((line) => kept.has(line))) {
    const news = (state ?? []).filter((pair) => !told.has(pair));
    const untold = news.slice(mostValues);
    if (state) told = new Set(state.filter((pair) => !untold.includes(pair)));
    const values = [...news.slice(0, mostValues), ...(untold.length > 0 ? ["…"] : [])].join(", ");
    const line = [text, values].filter(Boolean).join(" | ");
    if (line !== "") lines.push(`${secondsText(frame).padStart(8)}  ${line}`);
  }
  return lines.join("\n");
};
