/** Turns what went wrong in a run into findings, each with its evidence and its owner. */
import { posix } from "node:path";
import * as Effect from "effect/Effect";
import type { Fault, Mismatch } from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import type { Recording } from "../../browser/session.ts";
import { pathOf } from "../../browser/site.ts";
import type { Load } from "../../browser/tab.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import type { Blame, Finding } from "../../protocol/verdict.ts";
import { isFile } from "../studio/files.ts";
import { scenePath } from "../studio/scene-list.ts";
import { type Evidence, secondsText } from "./evidence.ts";
import type { Game } from "./game.ts";
import { assetBehind, isAsset } from "./lost-assets.ts";
import { fileOf, sourcePositions } from "./source-position.ts";

export interface Findings {
  readonly failures: ReadonlyArray<Finding>;
  readonly warnings: ReadonlyArray<Finding>;
}

const presentationPath = "src/presentation/tables.ts";

/**
 * The first of these scenes that has a file. The frame's own scenes have none. In a game that was
 * not built here, it is the file in which the scene made its first object, or else the page.
 */
export const sceneBlame = (game: Game, scenes: ReadonlyArray<string | undefined>): Blame => {
  if (!game.isGatecrew) {
    const [position] = scenes.flatMap((key = "") => sourcePositions(game, game.origins.get(key)));
    return { path: fileOf(position ?? posix.join(game.served, "index.html")) };
  }
  const paths = scenes.flatMap((key) => (key && /^\w+$/.test(key) ? scenePath(key) : []));
  return { path: paths.find((path) => isFile(game.root, path)) ?? "src/frame/index.ts" };
};

const headlines: Readonly<Record<Fault["kind"], string>> = {
  boot: "The game does not boot: ",
  error: "The game threw ",
  hang: "The game hangs: ",
  texture: "A player would see that ",
  nan: "A position is not a number: ",
  blank: "The game shows nothing: ",
  notice: "",
};

const blameFor = (game: Game, run: Played<unknown>, fault: Fault, source?: string): Blame => {
  const asset = assetBehind(game, run, fault);
  if (asset !== undefined) return { path: asset };
  if (game.isGatecrew && fault.kind === "texture") {
    return {
      path: source === undefined || source.startsWith("src/frame/") ? presentationPath : source,
    };
  }
  return source ? { path: source } : sceneBlame(game, [fault.scene, run.end?.scene]);
};

const faultFinding = (
  game: Game,
  evidence: Evidence,
  name: string,
  run: Played<unknown>,
  fault: Fault,
): Finding => {
  const positions = sourcePositions(game, fault.stack);
  // The frame's helpers mostly fail by how a scene calls them.
  const location = positions.find((position) => !position.startsWith("src/frame/")) ?? positions[0];
  const when = run.hasBooted ? `${secondsText(fault.frame)} into ${name}` : "during boot";
  return {
    reason: `${headlines[fault.kind]}${fault.message}`,
    actual: fault.scene ? `in scene ${fault.scene}, ${when}` : when,
    location,
    output: positions.length > 1 ? positions.slice(0, 6).join("\n") : undefined,
    blame: blameFor(game, run, fault, location && fileOf(location)),
    evidence: evidence.of(
      name,
      run,
      fault.picture ?? run.lastPicture,
      Math.min(run.frames, fault.frame + 1),
    ),
  };
};

const isForeign = ({ origin }: Played<unknown>, { url }: Load): boolean =>
  url.startsWith("http") && new URL(url).origin !== origin;

const loadFinding = (game: Game, run: Played<unknown>, load: Load): Finding => {
  if (isForeign(run, load) && run.isOffline) {
    const hint = game.isGatecrew
      ? "A game must run offline: keep the file in assets/."
      : "It is on another server. To allow it, add --network.";
    const reason = `The game asked for ${load.url.slice(0, 200)}, which was refused.`;
    return { reason, hint, blame: sceneBlame(game, [run.end?.scene]) };
  }
  const path =
    isForeign(run, load) || !URL.canParse(load.url) ? load.url : pathOf(new URL(load.url));
  return {
    reason: `${path.slice(0, 200)} did not load (${load.problem}).`,
    blame: isAsset(path) && game.isGatecrew ? { path } : sceneBlame(game, [run.end?.scene]),
  };
};

export const lostLoads = ({ failedLoads }: Recording): Array<Load> =>
  failedLoads.filter(({ url }) => !/favicon[^/]*$/.test(url));

/** `name` completes "5 s into …". */
export const findingsOf = (
  game: Game,
  evidence: Evidence,
  name: string,
  run: Played<unknown>,
): Findings => {
  const finding = (fault: Fault) => faultFinding(game, evidence, name, run, fault);
  const loads = lostLoads(run).map((load) => loadFinding(game, run, load));
  const shown = () => loads.map((load) => ({ ...load, evidence: evidence.of(name, run) }));
  return {
    failures: [
      ...run.faults.filter(({ kind }) => kind !== "notice").map(finding),
      ...(game.isGatecrew ? shown() : []),
    ],
    warnings: [
      ...run.faults.filter(({ kind }) => kind === "notice").map(finding),
      ...(game.isGatecrew ? [] : loads),
    ],
  };
};

const distinct = (findings: ReadonlyArray<Finding>): Array<Finding> => {
  const key = ({ reason, location }: Finding) => `${reason} ${location}`;
  const keys = findings.map(key);
  return findings.filter((finding, index) => keys.indexOf(key(finding)) === index);
};

/** A fault that several runs came upon is reported once. */
export const merged = (all: ReadonlyArray<Partial<Findings>>): Findings => ({
  failures: distinct(all.flatMap(({ failures = [] }) => failures)),
  warnings: distinct(all.flatMap(({ warnings = [] }) => warnings)),
});

export const mismatchFinding = (
  subject: string,
  { reason, expected, actual }: Mismatch,
): Finding => ({
  reason: `${subject}: ${reason}`,
  expected,
  actual,
});

/** A game is not judged for what it could not get: a library from a CDN, or a build step. */
export const insistJudgeable = (
  game: Game,
  run: Played<unknown>,
): Effect.Effect<void, CannotJudge> => {
  const faults = game.isGatecrew ? [] : run.faults.filter(({ kind }) => !/notice|nan/.test(kind));
  if (faults.some(({ message }) => message.includes("Failed to resolve module specifier"))) {
    const message =
      "The game imports packages by name. Build it first, or give its dev server's URL.";
    return new CannotJudge({ message });
  }
  const lacksCode = ({ kind, message }: Fault) =>
    kind === "boot" ||
    (!run.hasBooted && /not defined|undefined|dynamically imported/.test(message));
  const lacksFile = ({ kind, message }: Fault) =>
    kind !== "hang" &&
    (kind !== "error" || !run.hasBooted || /cache|texture|frame|fetch|network/i.test(message));
  const needed = run.failedLoads.find(
    (load) =>
      run.isOffline &&
      isForeign(run, load) &&
      !/analytics|googletagmanager|doubleclick|fonts\.g/.test(load.url) &&
      (/script|document/.test(load.type) || /\.m?js(\?|$)/.test(load.url)
        ? faults.some(lacksCode)
        : /xhr|fetch|image/.test(load.type) && faults.some(lacksFile)),
  );
  if (needed === undefined) return Effect.void;
  const message = `The game needs ${needed.url.slice(0, 200)}, and may reach only its own server.`;
  return new CannotJudge({ message: `${message} Add --network to allow that.` });
};
