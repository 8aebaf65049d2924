/** Turns what the disk refuses into a clear, resumable stop. Any other exception is a bug. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { CannotJudge } from "../protocol/errors.ts";

const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && "syscall" in error;

export const onDisk = <A>(work: () => A): Effect.Effect<A, CannotJudge> =>
  Effect.suspend(() => {
    try {
      return Effect.succeed(work());
    } catch (error) {
      if (!isSystemError(error)) return Effect.die(error);
      const isFull = error.code === "ENOSPC" || error.code === "EDQUOT";
      const advice = isFull ? "The disk is full. Free some space" : "Mend that";
      return new CannotJudge({
        message: `${error.message}\n${advice}, then run the same command.`,
      });
    }
  });

/** An empty folder that only the user can enter. It goes when the scope closes. */
export const scratchFolder: Effect.Effect<string, CannotJudge, Scope> = Effect.acquireRelease(
  onDisk(() => mkdtempSync(join(tmpdir(), "gatecrew-"))),
  (made) => Effect.sync(() => rmSync(made, { recursive: true, force: true })),
);
