/** The tools that change the staging copy. */
import { mkdirSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as Schema from "effect/Schema";
import { defineTool } from "../tool.ts";
import { FilePath, readText } from "./reading.ts";
import { forReading, forWriting, onDisk, refuse } from "./scope.ts";

export const writeFile = defineTool({
  name: "write_file",
  description: "Writes a whole file, and makes its folders.",
  input: Schema.Struct({ path: FilePath, content: Schema.String }),
  run: ({ path: written, content }, attempt) =>
    onDisk(written, () => {
      const { path, absolute } = forWriting(attempt, written);
      mkdirSync(dirname(absolute), { recursive: true });
      writeFileSync(absolute, content);
      return { text: `Wrote ${path}.` };
    }),
});

export const editFile = defineTool({
  name: "edit_file",
  description: "Replaces an exact piece of text in a file.",
  input: Schema.Struct({
    path: FilePath,
    old_text: Schema.NonEmptyString.annotations({ description: "Must occur exactly once" }),
    new_text: Schema.String,
    all: Schema.optional(Schema.Boolean.annotations({ description: "Replace every occurrence" })),
  }),
  run: ({ path: written, old_text, new_text, all = false }, attempt) =>
    onDisk(written, () => {
      const { path, absolute } = forWriting(attempt, written);
      const text = readText(path, forReading(attempt, path).absolute);
      // Agents write LF whatever they read; a file with CRLF throughout keeps it.
      const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
      const asInFile = (piece: string): string =>
        isCrlf ? piece.replace(/\r?\n/g, "\r\n") : piece;
      const around = text.split(asInFile(old_text));
      const count = around.length - 1;
      if (count === 0)
        return refuse(`old_text is not in ${path}. Read it and copy the text exactly.`);
      if (count > 1 && !all) {
        return refuse(`old_text is in ${path} ${count} times. Give more of it, or pass all: true.`);
      }
      writeFileSync(absolute, around.join(asInFile(new_text)));
      return { text: `Changed ${path} in ${count === 1 ? "one place" : `${count} places`}.` };
    }),
});

export const deleteFile = defineTool({
  name: "delete_file",
  description: "Deletes one file.",
  input: Schema.Struct({ path: FilePath }),
  run: ({ path: written }, attempt) =>
    onDisk(written, () => {
      const { path, absolute } = forWriting(attempt, written, "delete");
      unlinkSync(absolute);
      return { text: `Deleted ${path}.` };
    }),
});
