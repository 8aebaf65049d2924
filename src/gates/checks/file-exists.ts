/** `file_exists`: a file is there, is not blank, and has the size or hash that is asked for. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { basename } from "node:path";
import { StringDecoder } from "node:string_decoder";
import * as Schema from "effect/Schema";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOfFile } from "../../workspace/digest.ts";
import { matcher } from "../../workspace/globs.ts";
import { defineCheck } from "../check-type.ts";
import { changedAmong, findFiles, inFile, type WorkFile } from "./files.ts";
import { Count, WorkPaths } from "./params.ts";

const Params = Schema.Struct({
  path: WorkPaths,
  min_bytes: Schema.optional(Count),
  max_bytes: Schema.optional(Count),
  sha256: Schema.optional(Schema.String.pipe(Schema.pattern(/^[0-9a-fA-F]{64}$/))),
  allow_blank: Schema.optional(Schema.Boolean),
  only_changed: Schema.optional(Schema.Boolean),
});

/** Files whose whole job is to be there. */
const markers = new Set(["__init__.py", "py.typed", ".gitkeep", ".keep", ".nojekyll"]);
const chunk = Buffer.allocUnsafe(4096);

const isVisibleAscii = (byte: number): boolean => byte > 0x20 && byte < 0x7f;

const isBlank = (file: string): boolean => {
  const descriptor = openSync(file, "r");
  const next = (): number => readSync(descriptor, chunk, 0, chunk.length, null);
  try {
    let decoder: StringDecoder | undefined;
    for (let size = next(); size > 0; size = next()) {
      // Most files are settled by their first byte.
      if (isVisibleAscii(chunk[0] ?? 0)) return false;
      decoder ??= new StringDecoder("utf8");
      const text = decoder.write(chunk.subarray(0, size));
      if (/[^\s\0\u00AD\u200B-\u200F\u2060]/.test(text)) return false;
    }
    return true;
  } finally {
    closeSync(descriptor);
  }
};

const faultOf = ({ path, file }: WorkFile, params: typeof Params.Type): Finding | undefined => {
  const { min_bytes: least, max_bytes: most, sha256 } = params;
  if (!params.allow_blank && isBlank(file) && !markers.has(basename(path))) {
    const actual = statSync(file).size === 0 ? "an empty file" : "only white space";
    const hint = `Write the real content into ${path}.`;
    return { reason: `${path} is blank.`, expected: "some content", actual, hint };
  }
  const size = least === undefined && most === undefined ? 0 : statSync(file).size;
  const actual = `${size} bytes`;
  if (least !== undefined && size < least) {
    return { reason: `${path} is too small.`, expected: `at least ${least} bytes`, actual };
  }
  if (most !== undefined && size > most) {
    return { reason: `${path} is too large.`, expected: `at most ${most} bytes`, actual };
  }
  const digest = sha256 && digestOfFile(file);
  if (digest === sha256?.toLowerCase()) return undefined;
  return { reason: `${path} has other content.`, expected: `SHA-256 ${sha256}`, actual: digest };
};

export const fileExists = defineCheck({
  type: "file_exists",
  blamesFiles: true,
  hint: "Write the whole file, at exactly this path.",
  params: Params,
  cost: "instant",
  code: { path: "glob" },
  subject: ({ path }) => path.join(", "),
  describe: ({ path, min_bytes, max_bytes, sha256, allow_blank }) =>
    [
      `${path.join(", ")} must exist`,
      !allow_blank && "not be blank",
      min_bytes !== undefined && `have at least ${min_bytes} bytes`,
      max_bytes !== undefined && `have at most ${max_bytes} bytes`,
      sha256 !== undefined && `have the SHA-256 ${sha256}`,
    ]
      .filter(Boolean)
      .join(" and "),
  reads: ({ path }) => path,
  run: (params, context) => {
    const { files, failures } = findFiles(params.path, context);
    const changed = params.only_changed ? changedAmong(files, context) : files;
    // What was there before may be blank, unless a glob has nothing else to show.
    const stale =
      changed.length === files.length
        ? []
        : params.path.flatMap((glob) => {
            const matches = files.filter(({ path }) => matcher([glob])(path));
            return matches.every((file) => faultOf(file, params)) ? matches : [];
          });
    const faults = [...new Set([...changed, ...stale])].flatMap((file) => {
      const fault = faultOf(file, params);
      return fault === undefined ? [] : [inFile(file.path, fault)];
    });
    return { failures: [...failures, ...faults] };
  },
});
