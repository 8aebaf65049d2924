/** Turns a stack from the page into positions in the game's own source. */
import { posix } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import * as Either from "effect/Either";
import { pathOf } from "../../browser/site.ts";
import type { Game } from "./game.ts";

const isLibrary = (path: string): boolean =>
  /node_modules\/|(^|\/)phaser[^/]*\.js$|^page:|^webpack:.*phaser\//i.test(path);

const positionOf = (game: Game, url: URL, line: number, column: number): string | undefined => {
  const script = pathOf(url);
  if (isLibrary(script)) return undefined;
  const text = game.sourceMap(script);
  const map = text && Either.getOrUndefined(Either.try(() => new TraceMap(text)));
  const found = map ? originalPositionFor(map, { line, column: column - 1 }) : undefined;
  if (!found?.source) return `${posix.join(game.served, script)}:${line}:${column}`;
  if (isLibrary(found.source)) return undefined;
  const source = found.source.replace(/^webpack:\/\/[^/]*\//, "");
  const beside = source === found.source ? posix.join(game.served, posix.dirname(script)) : "";
  return `${posix.join(beside, source)}:${found.line}:${found.column + 1}`;
};

/** Innermost first, as `path:line:column`. Phaser's own frames and the driver's are left out. */
export const sourcePositions = (game: Game, stack = ""): Array<string> => {
  const frames = [...stack.matchAll(/^\s+at .*?(https?:\/\/\S+?):(\d+):(\d+)\)?$/gm)];
  const positions = frames.flatMap(([, url = "", line, column]) =>
    URL.canParse(url) ? (positionOf(game, new URL(url), Number(line), Number(column)) ?? []) : [],
  );
  return [...new Set(positions)];
};
