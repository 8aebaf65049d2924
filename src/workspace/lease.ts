/** The lease on a workspace. The system frees it when its holder dies, however that happens. */
import { closeSync, existsSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { hostname } from "node:os";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { CannotJudge } from "../protocol/errors.ts";
import { onDisk } from "./disk.ts";
import { makeStateFolder, statePath } from "./state-folder.ts";

const Holder = Schema.Struct({ pid: Schema.Number, host: Schema.String, since: Schema.String });

const tryLock = (descriptor: number): boolean =>
  createRequire(import.meta.url)("fs-native-extensions").tryLock(descriptor);

const describeHolder = (file: string): string =>
  Schema.decodeUnknownOption(Schema.parseJson(Holder))(
    existsSync(file) ? readFileSync(file, "utf8") : "",
  ).pipe(
    Option.map(({ pid, host, since }) => `process ${pid} on ${host}, since ${since}`),
    Option.getOrElse(() => "another process"),
  );

export const takeLease = (workspace: string): Effect.Effect<void, CannotJudge, Scope> =>
  Effect.gen(function* () {
    const holderFile = statePath(workspace, "holder.json");
    const descriptor = yield* Effect.acquireRelease(
      onDisk(() => {
        makeStateFolder(workspace);
        return openSync(statePath(workspace, "lease"), "a");
      }),
      (open) => Effect.sync(() => closeSync(open)),
    );
    if (!(yield* onDisk(() => tryLock(descriptor)))) {
      const holder = describeHolder(holderFile);
      const message = `${workspace} is leased to ${holder}. Wait for that run, or stop it.`;
      return yield* new CannotJudge({ message });
    }
    const holder = { pid: process.pid, host: hostname(), since: new Date().toISOString() };
    yield* Effect.acquireRelease(
      onDisk(() => writeFileSync(holderFile, JSON.stringify(holder))),
      () => Effect.sync(() => rmSync(holderFile, { force: true })),
    );
  });
