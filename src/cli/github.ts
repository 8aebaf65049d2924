/** On GitHub Actions, adds annotations and a step summary. Elsewhere their code is not loaded. */
import * as Effect from "effect/Effect";
import { isOnGithub } from "../ui/github/commands.ts";
import type * as Outcome from "../ui/github/outcome.ts";
import type { Output } from "./execute.ts";

export const tellGithub = (
  output: Output,
  publish: (outcome: typeof Outcome) => ReadonlyArray<string>,
): Effect.Effect<void> =>
  isOnGithub()
    ? Effect.promise(async () =>
        publish(await import("../ui/github/outcome.ts")).forEach(output.verbatim),
      )
    : Effect.void;
