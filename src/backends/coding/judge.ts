/** A coding agent as the judge of `model` checks: with no tools, away from the workspace. */
import * as Effect from "effect/Effect";
import type { Judge } from "../../gates/judge.ts";
import { scratchFolder } from "../../workspace/disk.ts";
import type { Meter } from "../model/client.ts";
import { placePictures, withPictureList } from "../tools/pictures.ts";
import type { CodingChoice } from "./choice.ts";
import { Session } from "./session.ts";

export const codingJudge =
  (choice: CodingChoice, meter: Meter): Judge =>
  (question) =>
    Effect.gen(function* () {
      const place = {
        cwd: yield* scratchFolder,
        env: {},
        confine: (command: ReadonlyArray<string>) => command,
        timeoutSeconds: choice.settings.model.patience,
      };
      const session = new Session(choice, place, meter);
      const pictures = yield* placePictures(question, place.cwd);
      const prompt = withPictureList(question.prompt, pictures);
      const { system } = question;
      const text = yield* session.run({ system, prompt, pictures, server: undefined });
      const model = choice.model === undefined ? choice.name : `${choice.name}:${choice.model}`;
      return { text, model, source: "live" as const };
    }).pipe(Effect.scoped);
