/**
 * Globs over workspace paths. `*`, `**`, `?` and `{a,b}` are special, and a leading `!` excludes.
 * Brackets and parentheses stand for themselves, because web frameworks name files with them.
 * Where one of the special signs is used, a backslash before any of them makes it plain.
 */
import { posix } from "node:path";
import picomatch from "picomatch";

export type Matcher = (path: string) => boolean;

export const isLiteral = (glob: string): boolean => !/^\\?!|[*?]|\{.*,.*\}/.test(glob);

const escapedSign = /\\([*?{,}!\\])/g;

/** Text as a part of a glob that is not literal. */
export const escapeGlob = (text: string): string => text.replace(/[*?{,}!\\]/g, "\\$&");

/** The one path that a glob spells out, if it does. */
export const pathOf = (glob: string): string | undefined => {
  if (isLiteral(glob)) return glob;
  return isLiteral(glob.replace(escapedSign, "_")) ? glob.replace(escapedSign, "$1") : undefined;
};

/** The spelling that trees use: no `./`, no doubled or trailing slash. The root is ".". */
export const normalPath = (path: string): string =>
  /(^|\/)\.{0,2}(\/|$)/.test(path) ? posix.normalize(path).replace(/(.)\/$/, "$1") : path;

/** The folders above a path, outermost first. */
export const foldersAbove = (path: string): Array<string> => {
  const folders: Array<string> = [];
  for (let at = path.indexOf("/"); at > 0; at = path.indexOf("/", at + 1)) {
    folders.push(path.slice(0, at));
  }
  return folders;
};

/** picomatch would shorten a run of backslashes, so an escaped one goes in by its number. */
const pattern = (glob: string): RegExp =>
  picomatch.makeRe(glob.replaceAll("\\\\", "\\x5c").replace(/[[\]()|]/g, "\\$&"), {
    dot: true,
    noextglob: true,
    flags: "s",
  });

const anyOf = (globs: ReadonlyArray<string>): Matcher => {
  if (globs.length === 0) return () => false;
  const literals = new Set(globs.flatMap((glob) => pathOf(glob) ?? []).map(normalPath));
  if (literals.has(".") || globs.includes("**")) return () => true;
  const patterns = globs
    .filter((glob) => pathOf(glob) === undefined)
    .map((glob) => pattern(normalPath(glob.endsWith("/") ? `${glob}**` : glob)));
  return (path) =>
    literals.has(path) ||
    patterns.some((each) => each.test(path)) ||
    (literals.size > 0 && foldersAbove(path).some((folder) => literals.has(folder)));
};

export const included = (globs: ReadonlyArray<string>): Array<string> =>
  globs.filter((glob) => !glob.startsWith("!"));

const mostCached = 4096;

const cached = <A>(cache: Map<string, A>, key: string, make: () => A): A => {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const made = make();
  if (cache.size >= mostCached) cache.clear();
  cache.set(key, made);
  return made;
};

const matchers = new Map<string, Matcher>();

/** Dot files match. A literal path matches itself and all that is below it. */
export const matcher = (globs: ReadonlyArray<string>): Matcher =>
  cached(matchers, globs.join("\0"), () => {
    const wanted = anyOf(included(globs));
    const unwanted = anyOf(globs.filter((it) => it.startsWith("!")).map((it) => it.slice(1)));
    return (path) => wanted(path) && !unwanted(path);
  });

/** `package.json` is taken for a file, unless one of `others` names something inside it. */
const mayBeFolder = (path: string, others: ReadonlyArray<string>): boolean =>
  !/[^/]\.[a-z]\w*$/i.test(path) ||
  others.some((it) => `/${it}`.includes(`/${posix.basename(path)}/`));

const segmentsOf = (glob: string, others: ReadonlyArray<string>): Array<string> => {
  const path = normalPath(isLiteral(glob) ? glob : glob.replace(escapedSign, "?"));
  if (path === ".") return ["**"];
  // Braces around a slash or a globstar may stand for any number of segments.
  const segments = path.replace(/[^/]*\{[^}]*(\/|\*\*|\{).*$/, "**").split("/");
  const plain = pathOf(glob);
  const isFolder =
    glob.endsWith("/") || (plain !== undefined && mayBeFolder(normalPath(plain), others));
  return isFolder ? [...segments, "**"] : segments;
};

const segmentsMeet = (left: string, right: string): boolean => {
  if (isLiteral(left)) return isLiteral(right) ? left === right : matcher([`./${right}`])(left);
  if (isLiteral(right)) return segmentsMeet(right, left);
  const [leftParts, rightParts] = [left.split(/[*?]|\{.*\}/), right.split(/[*?]|\{.*\}/)];
  const [leftStart = "", rightStart = ""] = [leftParts[0], rightParts[0]];
  const [leftEnd = "", rightEnd = ""] = [leftParts.at(-1), rightParts.at(-1)];
  return (
    (leftStart.startsWith(rightStart) || rightStart.startsWith(leftStart)) &&
    (leftEnd.endsWith(rightEnd) || rightEnd.endsWith(leftEnd))
  );
};

const meet = (left: ReadonlyArray<string>, right: ReadonlyArray<string>): boolean => {
  const [first, second] = [left[0], right[0]];
  if (first === undefined || second === undefined) {
    return [...left, ...right].every((segment) => segment === "**");
  }
  if (first === "**" || second === "**") {
    return meet(left.slice(1), right) || meet(left, right.slice(1));
  }
  return segmentsMeet(first, second) && meet(left.slice(1), right.slice(1));
};

/** Whether all that `glob` matches is taken out again by an exclusion among `globs`. */
const isExcluded = (glob: string, globs: ReadonlyArray<string>): boolean =>
  globs.some((each) => {
    if (!each.startsWith("!")) return false;
    const folder = normalPath(each.slice(1).replace(/\/\*\*$/, ""));
    return each === `!${glob}` || (isLiteral(folder) && matcher([folder])(normalPath(glob)));
  });

const overlap = (left: ReadonlyArray<string>, right: ReadonlyArray<string>): boolean => {
  const open = (globs: ReadonlyArray<string>, others: ReadonlyArray<string>) =>
    included(globs)
      .filter((glob) => !isExcluded(glob, others))
      .map((glob) => segmentsOf(glob, others));
  const others = open(right, left);
  return open(left, right).some((one) => others.some((other) => meet(one, other)));
};

/** The scheduler asks this of every waiting task at each move, mostly about the same scopes. */
const overlaps = new Map<string, boolean>();

/** False only when no path can match both. Write a folder that is named like a file as `a.js/`. */
export const mayOverlap = (left: ReadonlyArray<string>, right: ReadonlyArray<string>): boolean =>
  cached(overlaps, JSON.stringify([left, right]), () => overlap(left, right));
