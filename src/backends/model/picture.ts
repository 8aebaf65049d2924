/** Loads a picture for a model, unless a provider would refuse the request over it. */
import { basename } from "node:path";
import { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";

export interface Picture {
  readonly name: string;
  readonly mediaType: string;
  readonly base64: string;
}

/** 5 MB in base64, the lowest limit among Anthropic's platforms. */
const largestBytes = 3_750_000;

/** Providers check the bytes against the stated type, so a file's name cannot be trusted. */
const signatures = [
  ["iVBORw0KGg", "image/png"],
  ["/9j/", "image/jpeg"],
] as const;

/** Fails with the reason, in a sentence. */
export const loadPicture = (path: string): Effect.Effect<Picture, string, FileSystem> =>
  Effect.gen(function* () {
    const name = basename(path);
    const files = yield* FileSystem;
    const unreadable = Effect.mapError(() => `${name} cannot be read.`);
    const { size, type } = yield* unreadable(files.stat(path));
    if (type !== "File") return yield* Effect.fail(`${name} is not a file.`);
    if (size > largestBytes) {
      return yield* Effect.fail(`${name} is too large to show: over ${largestBytes / 1e6} MB.`);
    }
    const base64 = Buffer.from(yield* unreadable(files.readFile(path))).toString("base64");
    const mediaType = signatures.find(([start]) => base64.startsWith(start))?.[1];
    if (mediaType === undefined) return yield* Effect.fail(`${name} is not a PNG or JPEG picture.`);
    return { name, mediaType, base64 };
  });
