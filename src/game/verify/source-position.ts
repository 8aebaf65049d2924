/** Turns a stack from the page into positions in the game's own source. */
import { posix } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import * as Either from "effect/Either";
import type { Played } from "../../browser/pool.ts";
import { pathOf } from "../../browser/site.ts";
import type { Game } from "./game.ts";

const isLibrary = (path: string): boolean =>
  /node_modules\/|(^|\/)phaser[^/]*\.js$|^page:|^webpack:.*phaser\//i.test(path);

const positionOf = (game: Game, url: URL, line: number, column: number): string | undefined => {
  const script = pathOf(url);
  if (isLibrary(script)) return undefined;
  const text = game.sourceMaps.get(script);
  const map = text && Either.getOrUndefined(Either.try(() => new TraceMap(text)));
  const found = map ? originalPositionFor(map, { line, column: column - 1 }) : undefined;
  if (!found?.source) return `${posix.join(game.served, script)}:${line}:${column}`;
  if (isLibrary(found.source)) return undefined;
  const source = found.source.replace(/^webpack:\/\/[^/]*\//, "");
  const beside = source === found.source ? posix.join(game.served, posix.dirname(script)) : "";
  return `${posix.join(beside, source)}:${found.line}:${found.column + 1}`;
};

const framesOf = (stack = "") =>
  [...stack.matchAll(/^\s+at .*?(https?:\/\/\S+?):(\d+):(\d+)\)?$/gm)].flatMap(
    ([, url = "", line, column]) =>
      URL.canParse(url) ? { url: new URL(url), line: Number(line), column: Number(column) } : [],
  );

/** Innermost first, as `path:line:column`. Phaser's own frames and the driver's are left out. */
export const sourcePositions = (game: Game, stack?: string): Array<string> => [
  ...new Set(
    framesOf(stack).flatMap(({ url, line, column }) => positionOf(game, url, line, column) ?? []),
  ),
];

export const fileOf = (position: string): string => position.replace(/(:\d+)+$/, "");

/** Whether a stack ends in the game's own code, and not inside Phaser or the frame. */
export const isThrownByGame = (game: Game, stack?: string): boolean => {
  const [top] = framesOf(stack);
  const position = top && positionOf(game, top.url, top.line, top.column);
  return position !== undefined && !position.startsWith("src/frame/");
};

/** Reads from the game's own server, or from a `data:` URL, and from nowhere else. */
const textAt = async ({ source }: Game, origin: string, url: URL): Promise<string> => {
  const isInline = url.protocol === "data:";
  if (!isInline && url.origin !== origin) return "";
  if (!isInline && "files" in source) return new TextDecoder().decode(source.files(pathOf(url)));
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(5000) });
  return response.ok ? response.text() : "";
};

/** Reads what places a run's stacks. A map that cannot be had only costs the original position. */
export const learnSources = async (
  game: Game,
  { faults, origin, end, lastPicture }: Played<unknown>,
): Promise<void> => {
  const origins = Object.entries(end?.origins ?? {});
  for (const [scene, stack] of origins) game.origins.set(scene, stack);
  const stacks = faults.map(({ stack }) => stack);
  // Every run that is found wanting has been pictured.
  if (lastPicture !== undefined || faults.length > 0) stacks.push(...game.origins.values());
  for (const { url } of stacks.flatMap(framesOf)) {
    const script = pathOf(url);
    if (game.sourceMaps.has(script) || isLibrary(script)) continue;
    const reading = textAt(game, origin, url).then((text) => {
      const [, named] = [...text.matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)].at(-1) ?? [];
      return textAt(game, origin, new URL(named ?? `${url.pathname}.map`, url));
    });
    game.sourceMaps.set(script, await reading.catch(() => ""));
  }
};
