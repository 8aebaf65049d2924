/** Loads the settings: the defaults that ship with Gatecrew, overlaid by the workspace's own. */
import { join } from "node:path";
import { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { decodeAt, parseDocument } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { Settings } from "../protocol/settings.ts";
import { packagePath } from "./package-root.ts";
import { shownPath } from "./printed-command.ts";

/** Maps are merged key by key. A key with no value, as in an emptied section, changes nothing. */
const overlay = (under: unknown, over: unknown): unknown => {
  if (!isRecord(under) || !isRecord(over)) return over ?? under;
  const merged = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) merged.set(key, overlay(merged.get(key), value));
  return Object.fromEntries(merged);
};

const readLayer = Effect.fnUntraced(function* (path: string) {
  const files = yield* FileSystem;
  const text = yield* files.readFileString(path).pipe(
    Effect.catchIf(
      (error) => error._tag === "SystemError" && error.reason === "NotFound",
      () => Effect.succeed("{}"),
    ),
    Effect.mapError(
      (error) => new UsageError({ message: `Cannot read ${shownPath(path)}: ${error.message}` }),
    ),
  );
  return yield* parseDocument(Schema.Unknown, text, shownPath(path));
});

export const loadSettings = (workspace: string): Effect.Effect<Settings, UsageError, FileSystem> =>
  Effect.gen(function* () {
    const defaults = yield* readLayer(packagePath("config", "defaults.yaml"));
    const own = yield* readLayer(join(workspace, "gatecrew.yaml"));
    return yield* decodeAt(Settings, overlay(defaults.value, own.value), own.where);
  });
