/** Finds the game in a folder: a Gatecrew game is built from source, any other is served as is. */
import { randomUUID } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Source } from "../../browser/pool.ts";
import { folderFiles } from "../../browser/site.ts";
import { CannotJudge, UsageError } from "../../protocol/errors.ts";
import { digestOf } from "../../workspace/digest.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { buildGame, digestOfFiles, isGatecrewGame, type Site } from "../studio/build.ts";
import { type Checked, readText } from "../studio/files.ts";

export interface Game {
  /** The folder that holds its contracts and its bot. */
  readonly root: string;
  readonly source: Source;
  /** Equal for games that play alike. */
  readonly version: string;
  /** It is held to more: it must run offline, and every file must load. */
  readonly isGatecrew: boolean;
  /** The served folder, relative to the root. */
  readonly served: string;
  /** By script path. Those of a game that is not built here are read once a stack needs them. */
  readonly sourceMaps: Map<string, string>;
  /** By a scene's key, a stack from inside it. It is filled as the game is played. */
  readonly origins: Map<string, string>;
}

const builtFolders = ["dist", "build", "www", "public", "docs"];

/** The folder's own index.html is only a bundler's input when it names a source file. */
export const servedFolder = (root: string): Either.Either<string, string> => {
  const hasPage = (folder: string) => existsSync(join(root, folder, "index.html"));
  const page = hasPage("") ? readText(root, "index.html") : "";
  const isProject = existsSync(join(root, "package.json"));
  const isTyped = /<script[^>]+src=["'][^"']+\.(ts|tsx|jsx)["']/.test(page);
  const isBundled = isProject && (/type=["']module/.test(page) || !/<script/.test(page));
  if (isTyped || isBundled || !hasPage("")) {
    const built = (hasPage("") ? builtFolders.slice(0, 2) : builtFolders).find(hasPage);
    if (built !== undefined) return Either.right(built);
  }
  if (hasPage("") && !isTyped) return Either.right("");
  const problem = isTyped ? "holds source that a browser cannot run" : "has no index.html";
  return Either.left(
    `${shownPath(root)} ${problem}, and no dist/. ` +
      `Build the game first, or give its dev server's URL.`,
  );
};

export const isUrl = (game = ""): boolean => /^https?:\/\//i.test(game);

/** `undefined` for a game that is not named by its URL. */
export const gameUrl = (game = ""): Either.Either<string | undefined, UsageError> => {
  if (!isUrl(game)) return Either.right(undefined);
  if (URL.canParse(game)) return Either.right(game);
  return Either.left(new UsageError({ message: `${game} is no valid URL.` }));
};

/** A game's folder as a user names it: the folder itself, or its index.html. */
export const gameFolder = (path: string): Either.Either<string, UsageError> => {
  const folder = basename(path) === "index.html" ? dirname(path) : path;
  if (!existsSync(`${folder}/.`)) {
    const message = `${path} is no folder. Give a game's folder, or a URL with http://.`;
    return Either.left(new UsageError({ message }));
  }
  const root = realpathSync(folder);
  return Either.mapBoth(servedFolder(root), {
    onLeft: (message) => new UsageError({ message }),
    onRight: () => root,
  });
};

const script = 'src="game.js"';

/** Most edits change only game.js, and then Phaser and the assets need not be loaded anew. */
const builtGame = (root: string, { files, sourceMaps }: Site): Game => {
  const rest = digestOfFiles([...files].filter(([path]) => path !== "game.js"));
  const version = digestOf(rest + digestOf(files.get("game.js") ?? ""));
  const written = Buffer.from(files.get("index.html") ?? "").toString();
  const page = Buffer.from(written.replaceAll(script, `src="game.js?${version}"`));
  const family = written.includes(script) ? rest : undefined;
  return {
    root,
    version,
    source: { version, family, files: (path) => (path === "index.html" ? page : files.get(path)) },
    isGatecrew: true,
    served: "",
    sourceMaps: new Map(sourceMaps),
    origins: new Map(),
  };
};

export interface GameOptions {
  /** A running server, to play instead of the folder's own files. */
  readonly url?: string;
  /** Stands for the folder's content. Without it, nothing is shared with earlier runs. */
  readonly digest?: string;
  /** Builds a Gatecrew game without its scenes. */
  readonly emptyFrame?: boolean;
}

/** Findings are build errors. */
export const loadGame = (
  root: string,
  { url, digest = randomUUID(), emptyFrame }: GameOptions = {},
): Effect.Effect<Checked<Game>, CannotJudge> => {
  const version = digestOf(`${root} ${url} ${digest}`);
  const other = { root, version, isGatecrew: false, sourceMaps: new Map(), origins: new Map() };
  if (url !== undefined) {
    const game = { ...other, source: { url }, served: "" };
    return Effect.succeed(Either.right(game));
  }
  if (isGatecrewGame(root)) {
    return Effect.map(
      buildGame(root, { emptyFrame }),
      Either.map((site) => builtGame(root, site)),
    );
  }
  return Effect.mapBoth(servedFolder(root), {
    onFailure: (message) => new CannotJudge({ message }),
    onSuccess: (served) => {
      const files = folderFiles(join(root, served));
      return Either.right({ ...other, source: { version, files }, served });
    },
  });
};
