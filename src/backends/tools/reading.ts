/** The tools that look at the staging copy. Their answers are bounded, however large it is. */
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import * as Schema from "effect/Schema";
import type { Attempt } from "../backend.ts";
import { defineTool, type ToolResult } from "../tool.ts";
import { isPicture } from "./pictures.ts";
import { forReading, locate, onDisk, refuse } from "./scope.ts";

const pageCharacters = 40_000;
const listedFiles = 400;
const largestFileBytes = 20_000_000;
const unlisted = new Set([".git", ".gatecrew", "node_modules", ".venv", "__pycache__"]);

export const FilePath = Schema.NonEmptyString.annotations({
  description: "Relative to the workspace",
});

/** The file's exact text, a byte order mark included, so that an edit can write it back. */
export const readText = (path: string, absolute: string): string => {
  const stats = statSync(absolute);
  if (!stats.isFile()) return refuse(`${path} is not a file. list_files shows a folder.`);
  if (stats.size > largestFileBytes)
    return refuse(`${path} is too large: over ${largestFileBytes / 1e6} MB.`);
  const bytes = readFileSync(absolute);
  if (!isUtf8(bytes)) return refuse(`${path} is not UTF-8 text (${bytes.length} bytes).`);
  return bytes.toString();
};

/** Nearest files first, so that a cut list still shows the shape of the project. */
const listing = (attempt: Attempt, start: string): string => {
  const files: Array<string> = [];
  const folders = [start];
  while (files.length < listedFiles) {
    const folder = folders.shift();
    if (folder === undefined) break;
    for (const entry of readdirSync(join(attempt.directory, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (unlisted.has(entry.name)) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (attempt.mayRead(path)) files.push(path);
    }
  }
  const shown = files.slice(0, listedFiles).sort();
  if (files.length > listedFiles) shown.push(`[${files.length - listedFiles} more files]`);
  if (folders.length > 0) {
    shown.push(`[Not listed, ask for each by path: ${folders.slice(0, 100).join("/, ")}/]`);
  }
  return shown.join("\n") || "There are no files.";
};

export const listFiles = defineTool({
  name: "list_files",
  description: "Lists the files of the workspace, or of one folder in it.",
  input: Schema.Struct({
    path: Schema.optional(Schema.String.annotations({ description: "Default: everything" })),
  }),
  run: ({ path = "." }, attempt) =>
    onDisk(path, () => {
      const folder = locate(attempt, path).path;
      if (folder !== "") forReading({ ...attempt, mayRead: () => true }, folder);
      return { text: listing(attempt, folder) };
    }),
});

/** A line longer than a page counts as several, so that every part of a file can be reached. */
const linePattern = new RegExp(
  `[^\\n]{0,${pageCharacters - 1}}\\n|[^\\n]{1,${pageCharacters}}`,
  "gu",
);

const page = (path: string, text: string, first: number): ToolResult => {
  const lines = text.match(linePattern) ?? [];
  if (lines.length === 0) return { text: `[${path} is empty]` };
  if (first > lines.length) return refuse(`${path} has only ${lines.length} lines.`);
  let shown = "";
  let last = first - 1;
  for (const line of lines.slice(last)) {
    if (shown !== "" && shown.length + line.length > pageCharacters) break;
    shown += line;
    last += 1;
  }
  if (last === lines.length) return { text: shown };
  const rest = `[Lines ${first} to ${last} of ${lines.length}. For more, pass line: ${last + 1}]`;
  return { text: `${shown}\n${rest}` };
};

export const readFile = defineTool({
  name: "read_file",
  description: "Reads a text file, a page at a time if it is long, or shows a PNG or JPEG picture.",
  input: Schema.Struct({
    path: FilePath,
    line: Schema.optional(
      Schema.Int.pipe(Schema.positive()).annotations({ description: "First line. Default: 1" }),
    ),
  }),
  run: ({ path: written, line = 1 }, attempt) =>
    onDisk(written, () => {
      const { path, absolute } = forReading(attempt, written);
      if (isPicture(path)) return { text: `The picture ${path}`, images: [absolute] };
      return page(path, readText(path, absolute), line);
    }),
});
